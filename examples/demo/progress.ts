import type { GateStatus } from 'forbear'

const WIDTH = 30

/** An `onChange` that draws how much of a batch has left the rate limiter. It redraws a terminal's line, and adds lines to a log. */
export function createProgressBar(calls: number): (status: GateStatus) => void {
  const { isTTY } = process.stdout
  const steps = isTTY ? calls : 5
  let drawnStep = -1
  return ({ state, waiting, inFlight, rate, timeLeft }) => {
    const share = 1 - (waiting + inFlight) / calls
    const step = Math.floor(share * steps)
    if (step <= drawnStep) return
    drawnStep = step
    const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░')
    const estimate = rate && timeLeft ? `, ${Math.round(rate)} a second, ${Math.ceil(timeLeft / 1000)} s left` : ''
    const line = `   ${bar}  ${state}, ${waiting} waiting${estimate}`
    process.stdout.write(isTTY ? `\r${line}\x1b[K` : `${line}\n`)
  }
}
