import { redisStore } from 'forbear/redis'
import { Redis } from 'ioredis'
import { describe, expect, test } from 'vitest'

describe('redisStore', () => {
  const createLazyClient = () => new Redis({ host: '127.0.0.1', port: 0, lazyConnect: true })

  test.each([undefined, 'redis://localhost', {}, Promise.resolve(createLazyClient())])(
    'rejects %o as a client',
    (client) => {
      expect(() => redisStore(client)).toThrow('takes an ioredis or node-redis client')
    },
  )

  test.each([
    [{ prefix: '' }, '`prefix` must be'],
    [{ prefix: 'a{}' }, '`prefix` must be'],
    [{ prefix: 1 }, '`prefix` must be'],
    [{ keyPrefix: 'a' }, 'unknown option `keyPrefix`'],
    ['prefix', '`options` must be an object'],
  ])('rejects the options %o', (options, message) => {
    expect(() => redisStore(createLazyClient(), options)).toThrow(message)
  })

  test('does not connect a lazy client', () => {
    const client = createLazyClient()
    redisStore(client)
    expect(client.status).toBe('wait')
  })
})
