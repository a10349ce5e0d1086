/**
 * Copies the plain objects and arrays in `value`, whose copies serialize exactly as they do. Any other object may
 * depend on its identity, its prototype or a hidden `toJSON`, so it is kept by reference and added to `shared`.
 */
export function copyPlainData<Value>(
  value: Value,
  shared: object[] = [],
  copies: Map<object, object> = new Map(),
): Value {
  if (typeof value !== 'object' || !value) return value
  if (!copies.has(value)) {
    if (!isPlainData(value)) {
      shared.push(value)
      return value
    }
    const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
    copies.set(value, copy)
    for (const key of Object.keys(copy)) copy[key] = copyPlainData(copy[key], shared, copies)
  }
  return copies.get(value) as Value
}

function isPlainData(value: object & { toJSON?: unknown }): boolean {
  const prototype = Object.getPrototypeOf(value)
  if (typeof value.toJSON === 'function') return false
  if (Array.isArray(value)) return prototype === Array.prototype
  return prototype === Object.prototype && Reflect.ownKeys(value).length === Object.keys(value).length
}
