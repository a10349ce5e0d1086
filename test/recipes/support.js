import { platformClock } from 'forbear'
import { manualClock } from 'forbear/testing'
import { onTestFinished } from 'vitest'
import { startServer } from '../support/loopback.js'

/** A scripted server whose `url` is a bare origin, to which the recipes add their paths. */
export async function startApiServer(...script) {
  const server = await startServer(script)
  return { ...server, url: new URL(server.url).origin }
}

/** Makes the default clock a manual one until the test ends, for recipes that take no `clock`. */
export function useManualClock() {
  const real = { ...platformClock, random: undefined }
  const clock = manualClock()
  Object.assign(platformClock, clock)
  onTestFinished(() => void Object.assign(platformClock, real))
  return clock
}

/** Makes the default clock skip every wait until the test ends. Returns their lengths. */
export function skipDefaultWaits() {
  const clock = useManualClock()
  const waits = []
  async function skipNext() {
    const wait = await clock.nextWait()
    waits.push(wait.ms)
    await wait.skip()
    skipNext()
  }
  skipNext()
  return waits
}
