import type { Clock } from 'forbear'
import { withRetry } from 'forbear/ky'
import ky from 'ky'

export const createClient = (baseUrl: string, clock?: Clock) =>
  withRetry(ky.create({ baseUrl }), { maxDuration: 60_000, clock })
