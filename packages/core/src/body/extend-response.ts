import type { BodyDeadline } from './body-deadline.ts'
import { type Bytes, errorByStream } from './streams.ts'

const STATE = /* @__PURE__ */ Symbol()
const READER_NAMES = ['json', 'text', 'arrayBuffer', 'blob', 'bytes', 'formData']
/** The constructor cannot set these, or rejects values that a server may send. */
const HEAD_NAMES = ['url', 'redirected', 'type', 'statusText'] as const

interface ResponseState {
  /** Applies to `json()`, `text()` and the other readers. */
  readonly deadline?: BodyDeadline
  /** The response that this one was rebuilt from, and its new body, whose errors the readers throw. */
  readonly original?: Response
  readonly body?: Bytes
}

type ExtendedResponse = Response & { [STATE]: ResponseState }

const prototypeCache = /* @__PURE__ */ new WeakMap<object, object>()

/** Adds `state` to `response` and its clones, through a shared prototype. The response remains the same native object. */
export function extendResponse(response: Response, state: ResponseState): Response {
  if (!(STATE in response)) {
    if (!Object.isExtensible(response)) return response
    const native: Response = Object.getPrototypeOf(response)
    Object.setPrototypeOf(response, prototypeCache.get(native) ?? createPrototype(native))
  }
  const extended = response as ExtendedResponse
  extended[STATE] = { ...extended[STATE], ...state }
  return response
}

function createPrototype(native: Response): object {
  const members: Record<string, unknown> & ThisType<ExtendedResponse> = {
    get body() {
      this[STATE].deadline?.take()
      return Reflect.get(native, 'body', this)
    },
    clone() {
      return extendResponse(native.clone.call(this), this[STATE])
    },
  }
  for (const name of HEAD_NAMES) {
    Object.defineProperty(members, name, {
      enumerable: true,
      get(this: ExtendedResponse) {
        return this[STATE].original?.[name] ?? Reflect.get(native, name, this)
      },
    })
  }
  for (const name of READER_NAMES) {
    const read: ((this: Response) => Promise<unknown>) | undefined = Reflect.get(native, name)
    if (!read) continue
    members[name] = function (this: ExtendedResponse) {
      const { deadline, body } = this[STATE]
      let reading = read.call(this)
      if (body) reading = reading.catch((error) => Promise.reject(errorByStream.get(body) ?? error))
      reading = deadline?.read(reading) ?? reading
      return deadline?.relaysAbort ? reading.finally(() => deadline.release()) : reading
    }
  }
  prototypeCache.set(native, Object.setPrototypeOf(members, native))
  return members
}
