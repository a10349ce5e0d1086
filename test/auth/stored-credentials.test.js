import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { runCall } from '../support/loopback.js'
import { createOptions, createRefresh, requireNewToken, withToken } from './support.js'

describe.each(CLIENTS)('$name', (client) => {
  test.for([
    ['are newer', { Authorization: 'new stored' }, ['old', 'new stored'], 0],
    ['were just rejected', { Authorization: 'old' }, ['old', 'new'], 1],
    ['have expired too', { Authorization: 'stale' }, ['old', 'stale', 'new'], 1],
    ['are a placeholder', { Authorization: 'Bearer null' }, ['old', 'new'], 1],
    ['are missing', undefined, ['old', 'new'], 1],
  ])('stored credentials that %s', async ([, stored, expectedTokens, refreshCount]) => {
    const refresh = createRefresh()
    const options = createOptions(refresh, { retries: 0 }, { getCredentials: async () => stored })
    const { getHeaderValues, clock } = await runCall(client, [requireNewToken], options, withToken('old'))
    expect([getHeaderValues('Authorization'), clock.now()]).toEqual([expectedTokens, 0])
    expect(refresh).toHaveBeenCalledTimes(refreshCount)
  })

  test('`getCredentials` that returns invalid headers fails without quoting them', async () => {
    const getCredentials = () => ({ Authorization: 'secret\ntoken' })
    const { error } = await runCall(client, [401], createOptions(vi.fn(), {}, { getCredentials }))
    expect(error.message).toBe('forbear: `reauthenticate.getCredentials` must return valid headers or nothing')
  })
})
