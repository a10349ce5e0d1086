/** Compares as JSON, which every runtime can do. */
export function assertEqual(actual, expected) {
  const [actualText, expectedText] = [actual, expected].map((value) => JSON.stringify(value))
  if (actualText !== expectedText) throw new Error(`expected ${expectedText}, got ${actualText}`)
}

export function assertAtLeast(actual, minimum) {
  if (!(actual >= minimum)) throw new Error(`expected at least ${minimum}, got ${actual}`)
}

/** Checks why a call ended, and after how many attempts. */
export function assertStopReason({ info, error }, reason, attempts) {
  if (info?.reason === reason && info.attempts.length === attempts) return
  const actualText = `${JSON.stringify(info)} with ${describe(error)}`
  throw new Error(`expected ${reason} after ${attempts} attempts, got ${actualText}`)
}

function describe(error) {
  return error
    ? `${error.name} [${error.code}] ${error.message}${error.cause ? ` < ${describe(error.cause)}` : ''}`
    : ''
}
