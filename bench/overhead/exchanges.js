// An exchange is a function of a body size. It returns a stub `fetch`, a `path`, and for a POST its `inits`.

export const SIZES = { '100 B': 100, '1 MB': 1_000_000 }
const CHUNK_BYTES = 65_536
const JSON_HEADERS = { 'Content-Type': 'application/json' }

/** Delivers `content` in chunks, as a socket does. */
function createStream(content) {
  let offset = 0
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(content.subarray(offset, offset + CHUNK_BYTES))
      offset += CHUNK_BYTES
      if (offset >= content.length) controller.close()
    },
  })
}

/** A GET whose response has `byteCount` bytes. */
export const createDownload = (extraHeaders) => (byteCount) => {
  const content = new Uint8Array(byteCount).fill(120)
  const headers = { 'Content-Type': 'text/plain', 'Content-Length': byteCount, ...extraHeaders }
  return { fetch: async () => new Response(createStream(content), { headers }), path: '/items' }
}

/** A POST of about `byteCount` bytes of JSON, with a small response. */
export const createUpload = (path, createPayload, extraHeaders) => (byteCount) => ({
  fetch: async () => new Response('{"ok":true,"data":{"id":1}}', { headers: JSON_HEADERS }),
  path,
  // Two bodies alternate, so that no call gains from what was parsed for the one before.
  inits: ['x', 'y'].map((letter) => ({
    method: 'POST',
    headers: { ...JSON_HEADERS, ...extraHeaders },
    body: JSON.stringify(createPayload(letter.repeat(byteCount))),
  })),
})

/** A short chat request, and a response of about `byteCount` bytes of events of 100 bytes each. */
export function createChatStream(byteCount) {
  const formatEvent = (delta) => `data: ${JSON.stringify({ choices: [{ delta }] })}\n\n`
  const text = formatEvent({ role: 'assistant' }) + formatEvent({ content: 'x'.repeat(54) }).repeat(byteCount / 100)
  const content = new TextEncoder().encode(text)
  const upload = createUpload('/v1/chat/completions', (prompt) => ({
    model: 'm',
    stream: true,
    messages: [{ role: 'user', content: prompt }],
  }))
  const headers = { 'Content-Type': 'text/event-stream' }
  return { ...upload(10), fetch: async () => new Response(createStream(content), { headers }) }
}
