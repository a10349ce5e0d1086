import { platformClock } from '@forbear/core'
import { takeOption } from '@forbear/core/adapter'
import type { GateStore } from '@forbear/core/internal'
import { createDriver, isRedisClient, type RedisClient } from './client.ts'
import { Fleet } from './fleet.ts'
import { Member } from './member.ts'
import { hashText } from './protocol.ts'

export interface RedisStoreOptions {
  /**
   * The prefix of every key and channel. Processes share a limiter only if they have the same prefix.
   * @default 'forbear'
   * @example redisStore(client, { prefix: 'staging:forbear' })
   */
  prefix?: string | undefined
}

/** In a cluster, empty braces would spread a scope's keys over several slots. */
const isPrefix = (value: unknown): boolean => typeof value === 'string' && value !== '' && !value.includes('{}')

/**
 * Shares the rate limiter between processes, through your own ioredis or node-redis client, standalone or cluster.
 * It opens one more connection, to subscribe, and closes it when you close the client.
 *
 * @example retryFetch({ gate: { store: redisStore(new Redis()) } })
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): GateStore {
  if (!isRedisClient(client)) throw new TypeError('forbear: `redisStore` takes an ioredis or node-redis client')
  const [prefix = 'forbear', otherOptions] = takeOption(
    options,
    'prefix',
    'a string that is not empty and has no "{}"',
    isPrefix,
  )
  for (const name in otherOptions) throw new TypeError(`forbear: unknown option \`${name}\``)
  const fleet = new Fleet(createDriver(client), prefix, platformClock)
  return { openScope: (key, wake, countWaiting) => new Member(fleet, key, wake, countWaiting), hashText }
}
