import { type Attempt, resolveUrl, type Transport } from '@forbear/core/adapter'
import type { Route } from './raw-request.ts'

let observer: PerformanceObserver | undefined
/** The page's latest timings. The browser's buffer stops recording once it is full. */
let timings: PerformanceEntry[] = []

/** The size of the browser's own buffer. */
const MAX_TIMING_COUNT = 250

function recordTimings(entries: PerformanceEntry[]): void {
  timings = timings.concat(entries).slice(-MAX_TIMING_COUNT)
}

/**
 * An XHR reports its final URL but not whether it was redirected, and a POST can be redirected to its own URL.
 * Resource Timing reports that, for the page's origin and for servers that send `Timing-Allow-Origin`.
 */
export function observeXhr(transport: Transport, attempt: Attempt): () => Route {
  if (!observer && globalThis.PerformanceObserver?.supportedEntryTypes?.includes('resource')) {
    observer = new PerformanceObserver((list) => recordTimings(list.getEntries()))
    observer.observe({ type: 'resource' })
  }
  const sentAt = performance.now()
  return () => {
    const url = (attempt.answer?.native as { request?: XMLHttpRequest } | undefined)?.request?.responseURL
    const requestUrl = resolveUrl(attempt.url ?? transport.url)?.href ?? ''
    if (url !== requestUrl.split('#')[0]) return { url, redirected: url ? true : undefined }
    recordTimings(observer?.takeRecords() ?? [])
    const recentTimings = timings.filter(
      ({ name, startTime }) => name === requestUrl && startTime >= sentAt - 1,
    ) as PerformanceResourceTiming[]
    const isDirect =
      recentTimings.length > 0 &&
      recentTimings.every(({ requestStart, redirectEnd }) => requestStart > 0 && !redirectEnd)
    return { url, redirected: isDirect ? false : undefined }
  }
}
