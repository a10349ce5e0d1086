/** The approximate token count of an image, a sound or a document, whatever its size. */
const ATTACHMENT_TOKENS = 1000
const CHARACTERS_PER_TOKEN = 4

/** Estimates the token count of the text in `part`, at any depth. */
export function estimateTokens(part: unknown): number {
  // A prompt may be given as token ids.
  if (typeof part === 'number') return 1
  if (typeof part === 'string') {
    return /^(data:[\w/.+-]+;base64,)?[\w+/]{256}/.test(part) && !part.includes(' ')
      ? Math.min(ATTACHMENT_TOKENS, part.length / CHARACTERS_PER_TOKEN)
      : part.length / CHARACTERS_PER_TOKEN
  }
  return Object.values(part ?? {}).reduce((sum: number, inner) => sum + estimateTokens(inner), 0)
}
