/** Caches the last result of `parse`, since several hooks parse one request in turn. A `WeakRef` lets a large body be collected. */
export function memoizeLast<Result>(parse: (text: string) => Result): (text: string) => Result {
  let cache: WeakRef<{ text: string; result: Result }> | undefined
  return (text) => {
    let entry = cache?.deref()
    if (entry?.text !== text) {
      entry = { text, result: parse(text) }
      cache = new WeakRef(entry)
    }
    return entry.result
  }
}
