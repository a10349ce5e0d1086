import type { CallEvent, QueueReason } from '@forbear/core'
import { type Attributes, type Meter, type MeterProvider, metrics } from '@opentelemetry/api'
import { getResultAttributes, getServerAttributes } from './attributes.ts'

/** From a short delay for pacing to a wait for an hourly quota. The SDK's default boundaries assume milliseconds. */
const QUEUE_BOUNDARIES_SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600]

/** The application may register its provider after it has created a client, so it is looked up for each call. */
const instrumentsByProvider = new WeakMap<MeterProvider, ReturnType<typeof createInstruments>>()

function createInstruments(meter: Meter) {
  return {
    attempts: meter.createCounter('forbear.attempts', { unit: '{attempt}', description: 'Attempts that have ended.' }),
    queueDuration: meter.createHistogram('forbear.queue.duration', {
      unit: 's',
      description: 'Time that an attempt waited in a queue.',
      advice: { explicitBucketBoundaries: QUEUE_BOUNDARIES_SECONDS },
    }),
    rate: meter.createGauge('forbear.limit.rate', { unit: '{request}/s', description: 'The learned rate limit.' }),
    concurrency: meter.createGauge('forbear.limit.concurrency', {
      unit: '{request}',
      description: 'The learned concurrency limit.',
    }),
    isCircuitOpen: meter.createGauge('forbear.circuit.open', {
      unit: '{circuit}',
      description: '1 while the circuit breaker is open, and 0 once it has closed.',
    }),
  }
}

/** Returns a listener that records the metrics of one call, whose method and server are in `callAttributes`. */
export function createMetricsListener(callAttributes: Attributes): (event: CallEvent) => void {
  const provider = metrics.getMeterProvider()
  const instruments = instrumentsByProvider.get(provider) ?? createInstruments(provider.getMeter('forbear'))
  instrumentsByProvider.set(provider, instruments)
  let queueReason: QueueReason | undefined

  return (event) => {
    switch (event.type) {
      case 'queued':
        queueReason = event.reason
        break
      case 'dequeued':
        instruments.queueDuration.record(event.duration / 1000, {
          ...callAttributes,
          'forbear.queue.reason': queueReason,
        })
        break
      case 'attempt':
        instruments.attempts.add(1, {
          ...callAttributes,
          ...(event.origin && getServerAttributes(event.origin)),
          ...getResultAttributes(event.status, event.code),
          'forbear.is_retry': event.attempt > 1,
        })
        break
      case 'limit':
        if (event.rate !== undefined) instruments.rate.record(event.rate, getServerAttributes(event.origin))
        if (event.concurrency !== undefined)
          instruments.concurrency.record(event.concurrency, getServerAttributes(event.origin))
        break
      case 'circuit':
        instruments.isCircuitOpen.record(event.state === 'open' ? 1 : 0, getServerAttributes(event.origin))
    }
  }
}
