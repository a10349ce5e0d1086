// What members send to the leader. On the wire each value is a tuple, so renaming a field changes nothing in Redis.
import { hash } from 'node:crypto'
import type { Charge, Demand, Quota, Sample } from '@forbear/core/internal'

/** Part of every key. Increment it when a tuple or the script changes, so that two formats never meet. */
export const PROTOCOL_VERSION = 3

/** Asks for up to `count` permits, whose ids start at `id`. The leader grants it once, perhaps in part. */
export interface PermitDemand {
  readonly id: number
  readonly count: number
  readonly demand: Demand
}

/** Consecutive permit ids of one member. */
export type PermitRange = readonly [firstId: number, count: number]

/** The current state of an attempt that has been sent. It renews the lease of the permit `id`. */
export interface AttemptUpdate {
  /** An id that the leader has not granted belongs to an attempt that was sent without a permit. */
  readonly id: number
  readonly demand: Demand
  /** The time from the send until the sample, or until the report if there is no sample yet. */
  readonly elapsedMs: number
  /** Implied by a sample. */
  readonly hasResponse: boolean
  readonly sample: Sample | undefined
  readonly isReleased: boolean
}

/** Quotas that `gate.quota` read from the response to an attempt that was sent `ageMs` ago. */
export interface QuotaUpdate {
  readonly demand: Demand
  readonly ageMs: number
  readonly quotas: readonly Quota[]
}

export interface Report {
  readonly memberId: string
  readonly demands: readonly PermitDemand[]
  /** Permits that will not be used, and demands that are withdrawn. */
  readonly unusedRanges: readonly PermitRange[]
  readonly attemptUpdates: readonly AttemptUpdate[]
  readonly quotaUpdates: readonly QuotaUpdate[]
}

/** A report in a scope's inbox, with the time at which Redis received it. */
export type InboxEntry = readonly [sequence: number, time: number, report: EncodedReport]

/** What is published on a member's channel. `lead` asks it to take over from a leader that has resigned. */
export type Message =
  | readonly ['entry', InboxEntry]
  | readonly ['grant', grantedAt: number, ranges: readonly PermitRange[]]
  | readonly ['lead']
  | readonly ['ping']

/** A 66-bit name for a text that may hold a credential. */
export const hashText = (text: string): string => hash('sha256', text, 'base64url').slice(0, 11)

/** Like `JSON.stringify`, but writes an infinite number in an array as one that `JSON.parse` overflows back to it. */
export function stringifyTuple(value: unknown): string {
  if (Number.isFinite(value)) return `${value}`
  if (Array.isArray(value)) return `[${value.map(stringifyTuple).join()}]`
  return value === Infinity ? '1e999' : value === -Infinity ? '-1e999' : JSON.stringify(value ?? null)
}

/** JSON has no `undefined`, so an absent field is `null` in a tuple. */
const orUndefined = <Value>(value: Value | null | undefined): Value | undefined => value ?? undefined

/** The two lowest bits of a demand's flags hold the index of its mode. */
const MODES = ['normal', 'probe', 'forced'] as const
const MODE_MASK = 3
const WAS_DELAYED = 4
const IS_STRICT = 8
/** The higher bits hold the count of earlier attempts. */
const ATTEMPT_COUNT_SHIFT = 5
const IS_OVERFLOW = 16

type EncodedCharge = readonly [name: string, limit: number, interval: number, burst: number, cost: number]
export type EncodedDemand = readonly [
  callId: number,
  flags: number,
  charges: readonly EncodedCharge[],
  attributes: Demand['attributes'],
  bucket: string | undefined,
  cost: number | undefined,
]

const encodeCharge = ({ name, limit, interval, burst, cost }: Charge): EncodedCharge => [
  name,
  limit,
  interval,
  burst,
  cost,
]

/** Packs the fields by which one partition gives demands different send times. */
export function getAdmissionFlags({ mode, isStrict, isOverflow, attemptCount }: Demand): number {
  return (
    MODES.indexOf(mode) |
    (isStrict ? IS_STRICT : 0) |
    (attemptCount << ATTEMPT_COUNT_SHIFT) |
    (isOverflow ? IS_OVERFLOW : 0)
  )
}

/** Whether the leader may learn a pattern from `sample`, for which it needs the demand's attributes. */
export const mayShowLimit = ({ outcome, quotas }: Sample): boolean => outcome !== 'accepted' || !!quotas?.length

/** The attributes are most of a demand's bytes. Empty ones still show that it has a partition. */
export const clearAttributes = (demand: Demand): Demand => ({ ...demand, attributes: demand.attributes && {} })

export function encodeDemand(demand: Demand): EncodedDemand {
  const { callId, wasDelayed, charges, attributes, bucket, cost } = demand
  const flags = getAdmissionFlags(demand) | (wasDelayed ? WAS_DELAYED : 0)
  // A bucket replaces the attributes in choosing the partition.
  const usedAttributes = bucket === undefined ? attributes : attributes && {}
  return [callId, flags, charges.map(encodeCharge), usedAttributes, bucket, cost]
}

/** Its type requires every field, so a new one cannot be left out of the wire format by accident. */
export function decodeDemand([callId, flags, charges, attributes, bucket, cost]: EncodedDemand): Required<Demand> {
  return {
    callId,
    attemptCount: flags >> ATTEMPT_COUNT_SHIFT,
    mode: MODES[flags & MODE_MASK] as Demand['mode'],
    wasDelayed: (flags & WAS_DELAYED) !== 0,
    isStrict: (flags & IS_STRICT) !== 0,
    isOverflow: (flags & IS_OVERFLOW) !== 0,
    charges: charges.map(([name, limit, interval, burst, cost]) => ({ name, limit, interval, burst, cost })),
    attributes: orUndefined(attributes),
    bucket: orUndefined(bucket),
    cost: orUndefined(cost),
    // Only the call's own process uses it.
    deadline: Infinity,
  }
}

type EncodedQuota = readonly [
  remaining: number,
  limit: Quota['limit'],
  reset: Quota['reset'],
  refill: Quota['refill'],
  unit: Quota['unit'],
  steady: Quota['steady'],
  name: Quota['name'],
]

function encodeQuota({ remaining, limit, reset, refill, unit, steady, name }: Quota): EncodedQuota {
  // A server may name a quota after the credential that it belongs to.
  return [remaining, limit, reset, refill, unit, steady, name && hashText(name)]
}

function decodeQuota(encoded: EncodedQuota): Quota {
  const [remaining, limit, reset, refill, unit, steady, name] = encoded.map(orUndefined) as unknown as EncodedQuota
  return { remaining, limit, reset, refill, unit, steady, name }
}

type EncodedSample = readonly [outcome: Sample['outcome'], retryAfter: number, ...quotas: EncodedQuota[]]

function encodeSample({ outcome, retryAfter = 0, quotas = [] }: Sample): EncodedSample {
  return [outcome, Math.ceil(retryAfter), ...quotas.map(encodeQuota)]
}

function decodeSample([outcome, retryAfter, ...quotas]: EncodedSample): Sample {
  return { outcome, retryAfter, quotas: quotas.map(decodeQuota) }
}

export type EncodedPermitDemand = readonly [id: number, count: number, demand: EncodedDemand]

export function encodePermitDemand({ id, count, demand }: PermitDemand): EncodedPermitDemand {
  return [id, count, encodeDemand(demand)]
}

export function decodePermitDemand([id, count, demand]: EncodedPermitDemand): PermitDemand {
  return { id, count, demand: decodeDemand(demand) }
}

type EncodedReport = readonly [
  memberId: string,
  demands: readonly EncodedPermitDemand[],
  unusedRanges: readonly PermitRange[],
  attemptUpdates: readonly (readonly [
    id: number,
    demand: EncodedDemand,
    elapsedMs: number,
    hasResponse: number,
    isReleased: number,
    sample: EncodedSample | undefined,
  ])[],
  quotaUpdates: readonly (readonly [demand: EncodedDemand, ageMs: number, quotas: EncodedQuota[]])[],
]

export function encodeReport({ memberId, demands, unusedRanges, attemptUpdates, quotaUpdates }: Report): EncodedReport {
  return [
    memberId,
    demands.map(encodePermitDemand),
    unusedRanges,
    attemptUpdates.map(({ id, demand, elapsedMs, hasResponse, isReleased, sample }) => [
      id,
      encodeDemand(demand),
      Math.floor(elapsedMs),
      Number(hasResponse),
      Number(isReleased),
      sample && encodeSample(sample),
    ]),
    quotaUpdates.map(({ demand, ageMs, quotas }) => [encodeDemand(demand), Math.floor(ageMs), quotas.map(encodeQuota)]),
  ]
}

export function decodeReport([memberId, demands, unusedRanges, attemptUpdates, quotaUpdates]: EncodedReport): Report {
  return {
    memberId,
    demands: demands.map(decodePermitDemand),
    unusedRanges,
    attemptUpdates: attemptUpdates.map(([id, demand, elapsedMs, hasResponse, isReleased, sample]) => ({
      id,
      demand: decodeDemand(demand),
      elapsedMs,
      hasResponse: hasResponse === 1,
      isReleased: isReleased === 1,
      sample: sample ? decodeSample(sample) : undefined,
    })),
    quotaUpdates: quotaUpdates.map(([demand, ageMs, quotas]) => ({
      demand: decodeDemand(demand),
      ageMs,
      quotas: quotas.map(decodeQuota),
    })),
  }
}
