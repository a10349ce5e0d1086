// Serves the file at /whole, and truncated at /truncated. /sent-bytes gives the bytes sent since the last download began.
import { createServer } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { BLOCK, FILE_LENGTH, TRUNCATION_COUNT } from './content.js'

let sentByteCount = 0
let truncationCount = 0

function* generateChunks(start, end) {
  for (let offset = start; offset < end;) {
    const chunk = BLOCK.subarray(offset % BLOCK.length).subarray(0, end - offset)
    offset += chunk.length
    sentByteCount += chunk.length
    yield chunk
  }
}

const server = createServer(async ({ url, headers: { range } }, response) => {
  if (url === '/sent-bytes') return response.end(`${sentByteCount}`)
  if (!range) sentByteCount = truncationCount = 0
  const start = Number(/\d+/.exec(range ?? 0))
  const end =
    url === '/truncated' ? Math.floor((FILE_LENGTH * ++truncationCount) / (TRUNCATION_COUNT + 1)) : FILE_LENGTH
  if (range) response.setHeader('Content-Range', `bytes ${start}-${FILE_LENGTH - 1}/${FILE_LENGTH}`)
  response.writeHead(range ? 206 : 200, { ETag: '"file"', 'Content-Length': FILE_LENGTH - start })
  await pipeline(generateChunks(start, end), response, { end: end === FILE_LENGTH })
  if (end < FILE_LENGTH) response.socket.end()
})
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`))
process.on('disconnect', () => process.exit())
