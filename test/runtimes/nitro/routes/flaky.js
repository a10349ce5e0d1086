const requestsById = new Map()

/** Responds with each of `?steps=` in order, and lists the requests so far. `slow` is a 200 after a second. */
export default defineEventHandler(async (event) => {
  const { id, steps } = getQuery(event)
  const requests = requestsById.get(id) ?? []
  requestsById.set(id, requests)
  const step = steps.split(',')[requests.length]
  const body = event.method === 'POST' ? await readBody(event) : undefined
  requests.push({ at: Date.now(), headers: getHeaders(event), body })
  if (step === 'slow') await new Promise((resolve) => setTimeout(resolve, 1000))
  else if (step === 'throw') throw createError({ statusCode: 503 })
  else setResponseStatus(event, Number(step))
  if (step === '429') setResponseHeader(event, 'Retry-After', 1)
  return requests
})
