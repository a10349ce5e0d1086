/** Converts axios's headers, in which `false` and `null` mean none and an array means repeated fields. */
export function toHeaders(source: object | undefined): Headers {
  const headers = new Headers()
  for (const [name, value] of Object.entries(source ?? {})) {
    if (value === false || value === null || value === undefined) continue
    try {
      headers.set(name, Array.isArray(value) ? value.join(', ') : value)
    } catch {
      // axios accepts text that `Headers` rejects. Escaping keeps distinct values distinct.
      if (/^[\w-]+$/.test(name))
        headers.set(
          name,
          JSON.stringify(value).replace(/[^ -~]/g, (c) => `%${c.charCodeAt(0)}`),
        )
    }
  }
  return headers
}
