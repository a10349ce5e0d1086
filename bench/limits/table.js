import { markdownTable } from '../support/publish.js'

/** Rounded down, so that 100% means every call. */
export const percent = (share) => `${Math.floor(share * 1000 + 1e-6) / 10}%`

export function formatResult({ completed, requestsPerCall, ms, ideal }) {
  const time = ideal ? `${(ms / ideal).toFixed(2)}x` : `${(ms / 1000).toFixed(1)} s`
  return `${percent(completed)}, ${requestsPerCall.toFixed(2)}, ${time}`
}

/** One table for the limited servers and one for the failing servers, each with a row for every client. */
export function formatTables(results) {
  return [results.filter(({ ideal }) => ideal), results.filter(({ ideal }) => !ideal)]
    .filter((part) => part.length > 0)
    .map((part) => {
      const rows = Map.groupBy(part, ({ client }) => client)
      const workloads = [...new Set(part.map(({ workload }) => workload))]
      return markdownTable(
        ['Client', ...workloads],
        [...rows].map(([client, cells]) => [
          client,
          ...workloads.map((name) =>
            cells
              .filter(({ workload }) => workload === name)
              .map(formatResult)
              .join(),
          ),
        ]),
      )
    })
    .join('\n\n')
}
