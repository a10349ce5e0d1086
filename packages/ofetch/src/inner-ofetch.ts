import { createFetch, type FetchOptions, type FetchRequest } from 'ofetch'

// ofetch does not export its URL builder, serializer or parser, so an instance with a stub `fetch` runs them.

type FetchArguments = [FetchRequest, RequestInit & { headers: Headers }]

let captured: FetchArguments | undefined

/** Takes the place of the `Headers` constructor, whose copy would be most of the cost of a call. */
// biome-ignore lint/complexity/useArrowFunction: ofetch calls it with `new`, and the build turns declarations into arrows.
const reuseHeaders = function (headers: unknown): unknown {
  return headers
}

const capturingClient = /* @__PURE__ */ createFetch({
  Headers: reuseHeaders as never,
  fetch(...args) {
    captured = args as FetchArguments
    return new Promise(() => {})
  },
})

const parsingClient = /* @__PURE__ */ createFetch({
  Headers: reuseHeaders as never,
  fetch: (response) => response as never,
})

/** Returns what ofetch would pass to `fetch`, which without hooks is synchronous. If it fails first, returns its rejection. */
export function captureFetchArguments(request: FetchRequest, options: FetchOptions): FetchArguments | Promise<unknown> {
  const sending = capturingClient.raw(request, options)
  const result = captured ?? sending
  captured = undefined
  if (result === sending) sending.catch(() => {})
  return result
}

/** Reads `response` into its `_data`, as ofetch would for `options`. */
export function parseBody(response: object, { method, responseType, parseResponse }: FetchOptions): Promise<unknown> {
  const options = { method, responseType, parseResponse, ignoreResponseError: true }
  return parsingClient.raw(response as never, options as FetchOptions)
}
