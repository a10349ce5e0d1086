import type { Demand, Forecast } from '@forbear/core/internal'
import type { ScopeChannel } from './scope-channel.ts'

/** Reads a member's copy of the fleet's state, and converts its times to the caller's clock, on which it is `now`. */
export class Replica {
  readonly #channel: ScopeChannel

  constructor(channel: ScopeChannel) {
    this.#channel = channel
  }

  get processCount(): number {
    return this.#channel.processCount
  }

  findPartition(demand: Demand): string {
    return this.#channel.state.scope.findPartition(demand, this.#channel.getScopeTime())
  }

  getSendTime(demand: Demand, name: string, now: number): number {
    const scopeTime = this.#channel.getScopeTime()
    return now + (this.#channel.state.scope.getSendTime(demand, name, scopeTime) - scopeTime)
  }

  getForecast(demand: Demand, now: number): Forecast {
    const scopeTime = this.#channel.getScopeTime()
    const forecast = this.#channel.state.scope.getForecast(demand, scopeTime)
    const toLocalTime = (time: number): number => now + (time - scopeTime)
    const { blockedUntil, announcedUntil, outage } = forecast
    return {
      ...forecast,
      blockedUntil: toLocalTime(blockedUntil),
      announcedUntil: toLocalTime(announcedUntil),
      outage: outage && {
        ...outage,
        firstFailureAt: toLocalTime(outage.firstFailureAt),
        lastFailureAt: toLocalTime(outage.lastFailureAt),
        probeAt: toLocalTime(outage.probeAt),
      },
    }
  }
}
