/** The parts of a JSON request that are known to have no side effects. Each list is separated by whitespace. */
export interface Allowlist {
  /** The allowed keys of an object, by the key that contains it or its array. The request itself is `request`. */
  keysByParent: Record<string, string>
  /** The allowed values of `type`, at any depth. */
  types?: string
  /** Keys whose values are data, such as a JSON schema, and are not inspected. */
  dataKeys: string
  /** Maps the spellings of a key or a type to the one in the lists. */
  normalizeName?: (name: string) => string
  /** An additional condition on every object. */
  allowsObject?: (object: Record<string, unknown>, parentKey: string) => boolean
}

const parseNames = (names = ''): Set<string> => new Set(names.match(/\S+/g))

/** Returns a predicate that accepts a parsed request only if `allowlist` contains every part of it. */
export function compileAllowlist(allowlist: Allowlist): (request: object) => boolean {
  const { normalizeName = (name) => name, allowsObject = () => true } = allowlist
  const keysByParent = new Map(Object.entries(allowlist.keysByParent).map(([key, names]) => [key, parseNames(names)]))
  const types = parseNames(allowlist.types)
  const dataKeys = parseNames(allowlist.dataKeys)

  function isAllowed(value: unknown, parentKey: string): boolean {
    if (typeof value !== 'object' || !value) return true
    if (Array.isArray(value)) return value.every((element) => isAllowed(element, parentKey))
    const allowedKeys = keysByParent.get(parentKey)
    return (
      allowsObject(value as Record<string, unknown>, parentKey) &&
      Object.entries(value).every(([name, child]) => {
        const key = normalizeName(name)
        if (child === null) return true
        if (allowedKeys && !allowedKeys.has(key)) return false
        if (key === 'type' && types.size) return typeof child === 'string' && types.has(normalizeName(child))
        return dataKeys.has(key) || isAllowed(child, key)
      })
    )
  }
  return (request) => isAllowed(request, 'request')
}
