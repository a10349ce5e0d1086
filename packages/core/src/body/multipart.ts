/** Encodes a form as one `Blob` with the given `boundary`. Files are not read or copied. */
export function encodeForm(form: FormData, boundary: string): Blob {
  const normalizeNewlines = (text: string): string => text.replace(/\r\n?|\n/g, '\r\n')
  const quoteName = (text: string): string => `"${text.replace(/[\r\n"]/g, encodeURIComponent)}"`
  const parts = [...form].flatMap(([name, value]) => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoteName(normalizeNewlines(name))}`
    if (typeof value === 'string') return `${head}\r\n\r\n${normalizeNewlines(value)}\r\n`
    const type = value.type || 'application/octet-stream'
    return [`${head}; filename=${quoteName(value.name)}\r\nContent-Type: ${type}\r\n\r\n`, value, '\r\n']
  })
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` })
}
