const banner = document.querySelector('#banner') as HTMLElement
let retryAt = 0
let timer: number | undefined

/** Counts down to a retry that is `waitMs` away. */
export function showRetryCountdown(waitMs: number): void {
  retryAt = Math.max(retryAt, performance.now() + waitMs)
  renderBanner()
}

function renderBanner(): void {
  const remainingMs = retryAt - performance.now()
  banner.hidden = navigator.onLine && remainingMs <= 0
  // A server's wait has some jitter added, so 3.1 s reads as 3 s.
  banner.textContent = navigator.onLine
    ? `Retrying in ${Math.max(1, Math.round(remainingMs / 1000))} s`
    : 'Offline. Requests are sent when you reconnect.'
  clearTimeout(timer)
  if (remainingMs > 0) timer = window.setTimeout(renderBanner, Math.min(remainingMs, 250))
}

addEventListener('online', renderBanner)
addEventListener('offline', renderBanner)
renderBanner()
