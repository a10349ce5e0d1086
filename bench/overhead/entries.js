import { CLIENTS } from './clients.js'
import { createDownload, SIZES } from './exchanges.js'
import { formatMicros, measureInterleaved } from './measure.js'

const EXCHANGES = [
  ['None', { fetch: async () => new Response(null) }],
  ...Object.entries(SIZES).map(([size, byteCount]) => [size, createDownload()(byteCount)]),
]

/** For each client, what its lite and its full entry add to a successful call with default options. */
export const ENTRY_CASES = Object.entries(CLIENTS).map(([clientName, createClient]) => ({
  name: `${clientName}, lite and full`,
  async measureRows() {
    const rows = []
    for (const [size, { fetch }] of EXCHANGES) {
      const createCall = (options) => {
        const call = createClient({ ...options, fetch })
        return () => call('https://api.test/items')
      }
      const { bare, lite, full } = await measureInterleaved(
        { bare: createCall(), lite: createCall({ policy: {}, isLite: true }), full: createCall({ policy: {} }) },
        { durationMs: 1500, batchMs: 15 },
      )
      rows.push([clientName, size, ...[bare, lite - bare, full - bare].map(formatMicros)])
    }
    return rows
  },
}))
