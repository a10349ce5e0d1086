import { retryHooks, withRetry } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky, { replaceOption } from 'ky'
import { ofetch } from 'ofetch'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { getRejection, NO_BACKOFF } from '../support/fixture.js'
import { startServer } from '../support/mocked.js'

const createUser = () => ({ name: 'a', password: 'secret' })
const hidePassword = (user) => Object.defineProperty(user, 'toJSON', { value: () => ({ name: user.name }) })
const publicViews = new WeakMap()

class UserList extends Array {
  toJSON() {
    return Array.from(this, ({ name }) => name)
  }
}

class PrivateUser {
  #name = 'a'
  password = 'secret'
  toJSON() {
    return this.#name
  }
}

/** Each row has a factory for the payload, and its JSON. */
const PAYLOADS = [
  ['a non-enumerable toJSON', () => ({ user: hidePassword(createUser()) }), '{"user":{"name":"a"}}'],
  ['a non-enumerable toJSON at the root', () => hidePassword(createUser()), '{"name":"a"}'],
  ['an Array subclass', () => ({ users: UserList.of(createUser()) }), '{"users":["a"]}'],
  ['an array with its own toJSON', () => [Object.assign([createUser()], { toJSON: () => 1 })], '[1]'],
  ['an inherited toJSON', () => [Object.assign(Object.create({ toJSON: () => 1 }), createUser())], '[1]'],
  ['a toJSON that reads a private field', () => [new PrivateUser()], '["a"]'],
  [
    'a toJSON that depends on identity',
    () => {
      const user = {
        ...createUser(),
        toJSON() {
          return publicViews.get(this)
        },
      }
      publicViews.set(user, 'a')
      return [user]
    },
    '["a"]',
  ],
  [
    'a Proxy that supplies toJSON',
    () => [new Proxy(createUser(), { get: (user, key) => (key === 'toJSON' ? () => 1 : user[key]) })],
    '[1]',
  ],
  ['JSON.rawJSON', () => ({ id: JSON.rawJSON('12345678901234567890') }), '{"id":12345678901234567890}'],
  ['a typed array', () => ({ vector: Float32Array.of(1.5) }), '{"vector":{"0":1.5}}'],
  ['a __proto__ key', () => JSON.parse('{"__proto__":{"a":1}}'), '{"__proto__":{"a":1}}'],
]

describe.for(PAYLOADS)('a payload with %s', ([, createPayload, expected]) => {
  const put = (api, url, json) => api.put(url, { json })
  const sendWithOfetch = (onRequest) => (url, body) =>
    ofetch.create(retryOptions(NO_BACKOFF, { onRequest }))(url, { method: 'PUT', body })

  test.for([
    ['ky', (url, json) => put(withRetry(ky, NO_BACKOFF), url, json)],
    ['ky, called directly', (url, json) => withRetry(ky, NO_BACKOFF)(url, { method: 'put', json })],
    ['ky, after create()', (url, json) => withRetry(ky, NO_BACKOFF).create({ json }).put(url)],
    ['ky, after extend()', (url, json) => withRetry(ky, NO_BACKOFF).extend({ json }).extend({}).put(url)],
    [
      'ky, after extend(function)',
      (url, json) =>
        withRetry(ky, NO_BACKOFF)
          .extend(() => ({ json }))
          .put(url),
    ],
    ['ky, as a default of the wrapped instance', (url, json) => withRetry(ky.create({ json }), NO_BACKOFF).put(url)],
    ['ky, wrapped twice', (url, json) => put(withRetry(withRetry(ky), NO_BACKOFF), url, json)],
    [
      'ky, with an init hook',
      (url, json) => put(withRetry(ky.create({ hooks: { init: [() => {}] } }), NO_BACKOFF), url, json),
    ],
    ['ky, with hooks cleared', (url, json) => withRetry(ky, NO_BACKOFF).put(url, { json, hooks: { init: undefined } })],
    ['ofetch', sendWithOfetch()],
    ['ofetch, with onRequest', sendWithOfetch(() => {})],
    [
      'ofetch, with an onRequest that modifies the query',
      sendWithOfetch(({ options }) => {
        options.query = { page: 1 }
      }),
    ],
  ])('is sent unchanged on every attempt through %s', async ([, send]) => {
    const { url, getRequestBodies } = await startServer([503, 503, 200])
    await send(url, createPayload())
    expect(getRequestBodies()).toEqual(Array(3).fill(expected))
  })

  test("keeps its JSON inside a body that ofetch's onRequest modifies in place", async () => {
    const { url, getRequestBodies } = await startServer([503, 503, 200])
    await sendWithOfetch(({ options }) => void options.body.count++)(url, { count: 0, data: createPayload() })
    expect(getRequestBodies()).toEqual(Array(3).fill(`{"count":1,"data":${expected}}`))
  })
})

test.for(CLIENTS.filter(({ name }) => name.startsWith('axios')))('$name applies toJSON on a retry', async (client) => {
  const { url, getRequestBodies } = await startServer([503, 200])
  await client.create(NO_BACKOFF)(url, { method: 'PUT', body: { users: [new PrivateUser()] } })
  expect(getRequestBodies()).toEqual(Array(2).fill('{"users":["a"]}'))
})

describe("ofetch's onRequest", () => {
  test('is not applied twice to an object that cannot be copied', async () => {
    const { url, getRequestBodies } = await startServer([503, 503, 200])
    const onRequest = ({ options }) => void options.body.users.push({ name: 'b' })
    const body = { users: UserList.of(createUser()) }
    await ofetch.create(retryOptions(NO_BACKOFF, { onRequest }))(url, { method: 'PUT', body })
    expect(getRequestBodies()).toEqual(Array(3).fill('{"users":["a","b"]}'))
  })

  test("receives the caller's own objects while they are unmodified", async () => {
    const { url, getRequestBodies } = await startServer([503, 200])
    const secret = createUser()
    const onRequest = ({ options }) => {
      options.body = JSON.stringify(options.body, (_, value) => (value === secret ? undefined : value))
    }
    await ofetch.create(retryOptions(NO_BACKOFF, { onRequest }))(url, { method: 'PUT', body: { id: 1, secret } })
    expect(getRequestBodies()).toEqual(Array(2).fill('{"id":1}'))
  })
})

describe('withRetry', () => {
  test.for([
    ['two objects', { a: { b: 1 }, list: [1] }, { a: { c: 2 }, list: [2] }],
    ['a replaced default', { a: 1 }, replaceOption({ b: 2 })],
    ['a replaced key', { a: { b: 1 } }, { a: replaceOption({ c: 2 }) }],
    ['replaceOption with no default', undefined, replaceOption(hidePassword(createUser()))],
    ['a cleared default', { a: 1 }, undefined],
    ['null', { a: 1 }, null],
    ['a hidden field in a default', { user: hidePassword(createUser()) }, { id: 1 }],
  ])('merges `json` as ky does: %s', async ([, defaultJson, json]) => {
    const { url, getRequestBodies } = await startServer([200])
    await ky.extend({ json: defaultJson }).post(url, { json })
    await withRetry(ky).extend({ json: defaultJson }).post(url, { json })
    await withRetry(ky).extend({ json: defaultJson }).extend({ json }).post(url)
    const [expected, ...actual] = getRequestBodies()
    expect(actual).toEqual([expected, expected])
  })

  test("passes the caller's object to stringifyJson, once", async () => {
    const { url } = await startServer([503, 200])
    const json = { id: 1 }
    const stringifyJson = vi.fn(JSON.stringify)
    await withRetry(ky, NO_BACKOFF).put(url, { json, stringifyJson })
    expect(stringifyJson).toHaveBeenCalledOnce()
    expect(stringifyJson.mock.calls[0][0]).toBe(json)
  })

  test("lets an init hook modify `json` without changing the caller's object", async () => {
    const { url, getRequestBodies } = await startServer([200])
    const json = { count: 0 }
    const api = withRetry(ky.create({ json, hooks: { init: [(options) => void options.json.count++] } }))
    await api.put(url)
    await api.put(url)
    expect(getRequestBodies()).toEqual(Array(2).fill('{"count":1}'))
    expect(json).toEqual({ count: 0 })
  })

  test.for([
    ['withRetry over withRetry', (first, second) => withRetry(withRetry(ky, first), second)],
    ['withRetry over retryHooks', (first, second) => withRetry(ky.create({ hooks: retryHooks(first) }), second)],
    ['retryHooks over withRetry', (first, second) => withRetry(ky, first).extend({ hooks: retryHooks(second) })],
  ])('applies the later policy: %s', async ([, createClient]) => {
    const { url, requests } = await startServer([503])
    await getRejection(createClient({ ...NO_BACKOFF, retries: 5 }, { ...NO_BACKOFF, retries: 1 })(url))
    expect(requests).toHaveLength(2)
  })

  test('has every member of a ky instance, and leaves the wrapped instance unchanged', async () => {
    const { url, requests } = await startServer([429])
    const base = ky.create()
    expect(Object.keys(withRetry(base)).sort()).toEqual(Object.keys(base).sort())
    await getRejection(base.post(url))
    expect(requests).toHaveLength(1)
  })
})
