/**
 * Makes `calls` calls: all at once, from a pool of `workers`, or `perSecond`.
 * `call(index)` resolves with whether it succeeded. Gives the number that did.
 */
export async function applyLoad({ calls, workers = calls, perSecond }, call, sleep) {
  let next = 0
  let completed = 0
  const once = async (index) => {
    if (await call(index)) completed++
  }
  const worker = async () => {
    while (next < calls) await once(next++)
  }
  const paced = async (_, index) => {
    await sleep((index * 1000) / perSecond)
    await once(index)
  }
  await Promise.all(perSecond ? Array.from({ length: calls }, paced) : Array.from({ length: workers }, worker))
  return completed
}

export const succeeds = (call) =>
  call.then(
    () => true,
    () => false,
  )
