import type { Attributes } from './scope.ts'

/** Bounds the memory of a waiting call and the cost of matching it. */
const MAX_ATTRIBUTE_COUNT = 24
/** A field such as `model` is near the start or the end of a JSON body, so only this much of each is searched. */
const BODY_SEARCH_LENGTH = 512
const JSON_STRING_FIELD = /("\w{1,32})": ?"([^"]{1,64})"/g

/** The values by which a server may partition its limits: credential, method, path, query and JSON string fields. */
export function getAttributes(
  credential: string,
  method: string,
  url: URL | undefined,
  body: unknown,
  hashText: (text: string) => string,
): Attributes {
  const attributes: Record<string, string> = { credential: hashText(credential) }
  const entries: [string, string][] = [['method', method]]
  for (const [index, segment] of url?.pathname.split('/', MAX_ATTRIBUTE_COUNT / 2).entries() ?? []) {
    // The first segment is empty. The host takes its index, since one `gate.key` may span several.
    entries.push([`/${index}`, index ? segment : (url as URL).host])
  }
  if (typeof body === 'string') {
    const text = body.slice(0, BODY_SEARCH_LENGTH) + body.slice(BODY_SEARCH_LENGTH).slice(-BODY_SEARCH_LENGTH)
    for (const [, name, value] of text.matchAll(JSON_STRING_FIELD)) entries.push([name as string, value as string])
  }
  for (const [name, value] of url?.search ? url.searchParams : []) entries.push([`?${name}`, value])
  for (const [name, value] of entries.slice(0, MAX_ATTRIBUTE_COUNT)) attributes[hashText(name)] = hashText(value)
  return attributes
}
