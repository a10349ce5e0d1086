import { hash } from 'node:crypto'
import type { Clock } from '@forbear/core'
import type { Driver, Subscriber } from './client.ts'
import { type Operation, SCRIPT } from './script.ts'

/** Redis is considered unreachable when a command has had no reply for this long. */
const COMMAND_TIMEOUT_MS = 500
/** The first calls wait this long for the connections to open, which leaves the fallback within a second. */
const FIRST_CONNECT_TIMEOUT_MS = 850
/** A subscriber that has not connected in this time is replaced. It allows for TLS and cluster discovery. */
const SUBSCRIBER_TIMEOUT_MS = 10_000
const RECONNECT_INTERVAL_MS = 250
/** After a timeout, replies that are already buffered get this long, so that a busy event loop is not an outage. */
const GRACE_PERIOD_MS = 20

/** Runs on each connect, before the status becomes `connected`. */
export type Handshake = (session: {
  subscribe(channel: string, onMessage: (message: string) => void): Promise<unknown>
  runOperation<Reply>(operation: Operation, keys: string[]): Promise<Reply>
}) => Promise<void>

/** A process's two connections to Redis. It tracks whether Redis is reachable, and estimates Redis's time. */
export class RedisConnection {
  readonly clock: Clock
  /** Called when `status` changes to `connected` or `disconnected`. */
  readonly statusListeners: Set<() => void> = new Set()
  #status: 'idle' | 'connecting' | 'connected' | 'disconnected' = 'idle'
  #statusChangedAt = 0
  readonly #driver: Driver
  readonly #handshake: Handshake
  readonly #scriptSha = hash('sha1', SCRIPT, 'hex')
  readonly #messageListeners = new Map<string, (message: string) => void>()
  readonly #pendingCommands = new Set<{ readonly sentAt: number }>()
  /** Replaced on each connect, so it also identifies the session to which a reply belongs. */
  #subscriber: Subscriber | undefined
  #isOpening = false
  #reconnectAt = -Infinity
  /** Redis's time minus the local time. */
  #clockOffset = 0

  constructor(driver: Driver, clock: Clock, handshake: Handshake) {
    this.#driver = driver
    this.#handshake = handshake
    this.clock = clock
    driver.onEnd(() => this.disconnect())
    driver.onReady(() => void this.#open())
    void this.#open()
  }

  get isConnected(): boolean {
    return this.#status === 'connected'
  }

  /** False while the first connection is still expected. */
  get isDisconnected(): boolean {
    return this.#status === 'disconnected'
  }

  /** Differs after each change of the status, and so identifies the session. */
  get statusChangedAt(): number {
    return this.#statusChangedAt
  }

  get disconnectedForMs(): number {
    return this.isDisconnected ? this.clock.now() - this.#statusChangedAt : 0
  }

  getRedisTime(): number {
    return this.clock.now() + this.#clockOffset
  }

  setTimer(delayMs: number, fire: () => void): () => void {
    return this.clock.setTimer(fire, delayMs, 'background')
  }

  /** Connects if necessary. Only calls trigger a reconnect, so an idle process has no timer. */
  ensureConnected(): void {
    if (this.isConnected) return
    if (this.#status === 'idle') {
      this.#status = 'connecting'
      this.#driver.connectIfLazy()
      this.#setTimeout(FIRST_CONNECT_TIMEOUT_MS, () => this.#status === 'connecting' && this.#setStatus('disconnected'))
    }
    if (this.clock.now() >= this.#reconnectAt) void this.#open()
  }

  /** Runs an operation of the script. If it fails or times out, the connection closes and `onReply` is not called. */
  runOperation<Reply>(operation: Operation, keys: string[], values: string[], onReply?: (reply: Reply) => void): void {
    this.#runCommand((expiresAt) => this.#evaluate<Reply>(keys, [operation, `${expiresAt}`, ...values]), onReply)
  }

  /** The subscription lasts until `unsubscribe`, or until the connection closes. */
  subscribe(channel: string, onMessage: (message: string) => void, onSubscribed: () => void): void {
    this.#messageListeners.set(channel, onMessage)
    this.#runCommand(async () => this.#subscriber?.subscribe(channel), onSubscribed)
  }

  hasSubscription(channel: string): boolean {
    return this.#messageListeners.has(channel)
  }

  unsubscribe(channel: string): void {
    if (this.#messageListeners.delete(channel)) this.#runCommand(async () => this.#subscriber?.unsubscribe(channel))
  }

  disconnect(): void {
    const subscriber = this.#subscriber
    this.#subscriber = undefined
    subscriber?.close()
    this.#messageListeners.clear()
    this.#pendingCommands.clear()
    this.#reconnectAt = this.clock.now() + RECONNECT_INTERVAL_MS
    // Before the first connect has timed out, the client may simply not be ready yet.
    if (this.isConnected) this.#setStatus('disconnected')
  }

  #runCommand<Reply>(send: (expiresAt: number) => Promise<Reply>, onReply?: (reply: Reply) => void): void {
    const subscriber = this.#subscriber
    const isCurrent = (): boolean => subscriber === this.#subscriber
    const fail = (): void => void (isCurrent() && this.disconnect())
    const cancelTimeout = this.#setTimeout(COMMAND_TIMEOUT_MS, fail)
    const command = { sentAt: this.clock.now() }
    // All pending commands are abandoned when the oldest times out, and Redis must not run them after that.
    const [oldest = command] = this.#pendingCommands.add(command)
    send(Math.floor(oldest.sentAt + this.#clockOffset + COMMAND_TIMEOUT_MS))
      .finally(() => {
        cancelTimeout()
        this.#pendingCommands.delete(command)
      })
      .then((reply) => isCurrent() && onReply?.(reply))
      .catch(fail)
  }

  async #evaluate<Reply>(keys: string[], values: string[]): Promise<Reply> {
    // A command in the offline queue would keep the user's `quit()` pending until Redis returns.
    if (!this.#driver.isReady()) throw new Error('forbear: the Redis client is not ready')
    const sentAt = this.clock.now()
    const text = await this.#driver.evalSha(this.#scriptSha, keys, values).catch((error) => {
      if (!error.message.startsWith('NOSCRIPT')) throw error
      return this.#driver.eval(SCRIPT, keys, values)
    })
    const reply = JSON.parse(String(text))
    // Redis read its clock between the send and now. Any estimate inside those bounds is kept, so it does not jitter.
    this.#clockOffset = Math.max(Math.min(this.#clockOffset, reply.now - sentAt), reply.now - this.clock.now())
    return reply
  }

  async #open(): Promise<void> {
    if (this.isConnected || this.#isOpening || !this.#driver.isReady()) return
    this.#isOpening = true
    const { promise: failure, reject } = Promise.withResolvers<never>()
    const cancelTimeout = this.setTimer(SUBSCRIBER_TIMEOUT_MS, reject)
    try {
      const subscriber = this.#driver.createSubscriber(
        (message, channel) => this.#dispatchMessage(message, channel),
        () => {
          if (subscriber === this.#subscriber) this.disconnect()
          reject()
        },
      )
      this.#subscriber = subscriber
      await Promise.race([failure, subscriber.connect().then(() => this.#runHandshake(subscriber))])
      if (subscriber === this.#subscriber) this.#setStatus('connected')
    } catch {
      this.disconnect()
    } finally {
      cancelTimeout()
      this.#isOpening = false
    }
  }

  #runHandshake(subscriber: Subscriber): Promise<void> {
    return this.#handshake({
      subscribe: (channel, onMessage) => {
        this.#messageListeners.set(channel, onMessage)
        return subscriber.subscribe(channel)
      },
      runOperation: (operation, keys) => this.#evaluate(keys, [operation, '']),
    })
  }

  #dispatchMessage(message: string, channel: string): void {
    try {
      this.#messageListeners.get(channel)?.(message)
    } catch {
      // Any client can publish on a channel, and an exception would reach the subscriber's socket handler.
    }
  }

  #setTimeout(timeoutMs: number, expire: () => void): () => void {
    let cancel = this.setTimer(timeoutMs, () => {
      cancel = this.setTimer(GRACE_PERIOD_MS, expire)
    })
    return () => cancel()
  }

  #setStatus(status: 'connected' | 'disconnected'): void {
    this.#status = status
    this.#statusChangedAt = this.clock.now()
    for (const listener of [...this.statusListeners]) listener()
  }
}
