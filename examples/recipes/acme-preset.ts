import { preset, readBody, readJson } from 'forbear/presets'

interface Failure {
  error: { code: string; wait_ms?: number }
}

export const acme = () =>
  preset({
    // A search is a POST that only reads.
    idempotent: ({ url }) => new URL(url).pathname === '/search',
    shouldRetry(response) {
      if (response.status !== 400) return undefined
      // This API throttles with a 400, and puts the wait in the body.
      return readBody(response, ({ error }: Failure) =>
        error.code === 'throttled' ? { refused: true, after: error.wait_ms } : undefined,
      )
    },
    // Each index has a limit of its own.
    gate: { bucket: ({ body }) => readJson(body, ({ index }: { index: string }) => index) },
  })
