/** A map that drops its oldest entry when it has more than `maxSize`. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  readonly #maxSize: number

  constructor(maxSize: number) {
    super()
    this.#maxSize = maxSize
  }

  override set(key: Key, value: Value): this {
    this.delete(key)
    if (this.size >= this.#maxSize) this.delete(this.keys().next().value as Key)
    return super.set(key, value)
  }
}
