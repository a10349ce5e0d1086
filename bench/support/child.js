import { fork } from 'node:child_process'
import { on } from 'node:events'

/** Runs a script on `task`, which it finds as JSON in `process.argv[2]`. `ask` sends a message, and resolves with the reply. */
export function startChild(script, task) {
  const child = fork(script, [JSON.stringify(task)])
  const messages = on(child, 'message', { close: ['disconnect'] })
  async function next() {
    const { value, done } = await messages.next()
    if (done) throw new Error(`${script} ended early`)
    return value[0]
  }
  function ask(message) {
    child.send(message)
    return next()
  }
  return { next, ask, [Symbol.dispose]: () => child.kill() }
}
