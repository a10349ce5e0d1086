/** A version 4 UUID, or nothing where the runtime has no secure source: a key must not be guessable. */
export function generateUuid(): string | undefined {
  const source: Partial<Crypto> | undefined = globalThis.crypto
  if (source?.randomUUID) return source.randomUUID()
  // Pages on plain HTTP have `getRandomValues` alone.
  const bytes = source?.getRandomValues?.(new Uint8Array(36))
  return (
    bytes &&
    'xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx'.replace(/[xv]/g, (slot, index: number) =>
      (slot === 'x' ? (bytes[index] as number) % 16 : 8 + ((bytes[index] as number) % 4)).toString(16),
    )
  )
}
