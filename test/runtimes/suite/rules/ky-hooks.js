import { retryHooks } from 'forbear/ky'
import ky from 'ky'
import { assertEqual } from '../check.js'
import { defineRule, POST } from './rule.js'

export const KY_HOOKS = [
  defineRule(
    "ky's own hooks run on each attempt, and their changes are sent",
    async ({ serve }) => {
      const server = await serve([429, 200, 201])
      const seen = []
      const hooks = {
        beforeRequest: [({ request }) => request.headers.set('X-Try', 'first')],
        beforeRetry: [({ request, retryCount }) => request.headers.set('X-Try', retryCount)],
        afterResponse: [
          async ({ response }) => {
            seen.push(await response.text())
            if (response.status === 200) return ky.retry()
          },
        ],
      }
      const text = await ky(server.url, { ...POST, hooks: retryHooks({ backoff: { initial: 5 } }, hooks) }).text()
      assertEqual([text, seen], ['response 201', ['response 429', 'response 200', 'response 201']])
      assertEqual(
        (await server.requests()).map(({ headers, body }) => [headers['x-try'], body]),
        ['first', '1', '2'].map((mark) => [mark, POST.body]),
      )
    },
    ({ clientName }) => clientName === 'ky',
  ),
]
