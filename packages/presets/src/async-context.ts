import { type RetryInfo, retryInfo } from '@forbear/core'
import { fileReport } from '@forbear/core/adapter'

interface ReportSlot {
  report?: RetryInfo
}

interface Storage {
  getStore(): ReportSlot | undefined
  run<Value>(slot: ReportSlot, callback: () => Value): Value
}

declare const process: { getBuiltinModule(name: 'node:async_hooks'): { AsyncLocalStorage: new () => Storage } }

/** Created on first use, so that the presets load in a browser. */
let storage: Storage | undefined

/** An `onGiveUp` hook that passes the report to the enclosing `withRetryInfo`. Every preset includes it. */
export function captureRetryInfo(report: RetryInfo): void {
  const slot = storage?.getStore()
  if (slot) slot.report = report
}

/**
 * Runs `callSdk`. If it throws, `retryInfo(error)` returns the report of the last request that failed inside it, even
 * if the SDK's error has no reference to the response. Requires `AsyncLocalStorage`.
 *
 * @example await withRetryInfo(() => generateText({ model, prompt })).catch((error) => log(retryInfo(error)))
 */
export async function withRetryInfo<Value>(callSdk: () => PromiseLike<Value>): Promise<Value> {
  storage ??= new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)()
  const slot: ReportSlot = {}
  const outerSlot = storage.getStore()
  try {
    return await storage.run(slot, callSdk)
  } catch (error) {
    if (slot.report && !retryInfo(error)) fileReport(error, slot.report)
    // The SDK may wrap this error before it reaches an outer `withRetryInfo`.
    if (outerSlot && slot.report) outerSlot.report = slot.report
    throw error
  }
}
