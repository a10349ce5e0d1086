/** A shorter match would save less than its reference costs. */
const MIN_MATCH_LENGTH = 16

/**
 * Delta encoding of a record against its stored text. The result is `text`, in which runs that `base` also has are
 * replaced by a line with their byte range. JSON has no line breaks of its own, and both texts must be ASCII.
 */
export function encodeDelta(text: string, base = ''): string {
  if (!base) return text
  // A match is only sought at the start of an element.
  const offsetByPrefix = new Map<string, number>()
  for (let offset = 0; offset < base.length; offset = findNextElement(base, offset))
    offsetByPrefix.getOrInsert(base.slice(offset, offset + MIN_MATCH_LENGTH), offset)
  let delta = ''
  let index = 0
  while (index < text.length) {
    const start =
      index + MIN_MATCH_LENGTH > text.length
        ? undefined
        : offsetByPrefix.get(text.slice(index, index + MIN_MATCH_LENGTH))
    if (start === undefined) {
      const nextIndex = findNextElement(text, index)
      delta += text.slice(index, nextIndex)
      index = nextIndex
      continue
    }
    let length = MIN_MATCH_LENGTH
    while (index + length < text.length && text[index + length] === base[start + length]) length++
    // Lua counts from 1, and includes the end.
    delta += `\n${start + 1}-${start + length}\n`
    index += length
  }
  return delta
}

function findNextElement(json: string, index: number): number {
  const commaIndex = json.indexOf(',', index + 1)
  return commaIndex < 0 ? json.length : commaIndex
}

/** Escapes what is not ASCII in JSON, so that a character's index is also its byte's. */
export function escapeToAscii(json: string): string {
  return json.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
