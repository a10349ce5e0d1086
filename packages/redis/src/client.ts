/** An ioredis or node-redis client, standalone or cluster. */
export interface RedisClient {
  eval(...parameters: never[]): Promise<unknown>
  duplicate(): unknown
}

interface Emitter {
  on(event: string, listener: (...values: never[]) => void): unknown
}

interface Ioredis extends Emitter {
  readonly status: string
  readonly isCluster: boolean
  readonly options: { readonly redisOptions?: object }
  eval(source: string, keyCount: number, ...keysAndValues: string[]): Promise<unknown>
  evalsha(sha: string, keyCount: number, ...keysAndValues: string[]): Promise<unknown>
  duplicate(...overrides: object[]): Ioredis
  connect(): Promise<void>
  subscribe(channel: string): Promise<unknown>
  unsubscribe(channel: string): Promise<unknown>
  disconnect(): void
}

interface NodeRedis extends Emitter {
  readonly isOpen: boolean
  /** Absent on a cluster of node-redis 5. */
  readonly isReady?: boolean
  eval(source: string, input: { keys: string[]; arguments: string[] }): Promise<unknown>
  evalSha(sha: string, input: { keys: string[]; arguments: string[] }): Promise<unknown>
  duplicate(): NodeRedis
  connect(): Promise<unknown>
  subscribe(channel: string, listener: MessageListener): Promise<void>
  unsubscribe(channel: string): Promise<void>
  /** Absent on a cluster. */
  unref?(): void
  destroy(): void
}

type MessageListener = (message: string, channel: string) => void

/** A second connection, because one that subscribes can run no other command. */
export interface Subscriber {
  connect(): Promise<unknown>
  subscribe(channel: string): Promise<unknown>
  unsubscribe(channel: string): Promise<unknown>
  close(): void
}

/** What the store needs of a client, in one interface. */
export interface Driver {
  /** Whether a command would be written at once, and not added to the client's offline queue. */
  isReady(): boolean
  /** Connects a client that was created with `lazyConnect`. */
  connectIfLazy(): void
  eval(source: string, keys: string[], values: string[]): Promise<unknown>
  evalSha(sha: string, keys: string[], values: string[]): Promise<unknown>
  createSubscriber(onMessage: MessageListener, onDisconnect: () => void): Subscriber
  /** Calls `listener` when the user closes the client, or the client stops reconnecting. */
  onEnd(listener: () => void): void
  onReady(listener: () => void): void
}

function addListener(emitter: Emitter, events: string[], listener: () => void): void {
  for (const event of events) emitter.on(event, listener)
}

function createIoredisDriver(client: Ioredis): Driver {
  return {
    isReady: () => client.status === 'ready',
    connectIfLazy() {
      // The client reports a failure through its own `error` event.
      if (client.status === 'wait') client.connect().catch(() => {})
    },
    eval: (source, keys, values) => client.eval(source, keys.length, ...keys, ...values),
    evalSha: (sha, keys, values) => client.evalsha(sha, keys.length, ...keys, ...values),
    createSubscriber(onMessage, onDisconnect) {
      // By default, a dead connection keeps the process alive for two seconds after it is closed.
      const overrides = { disconnectTimeout: 0 }
      // ioredis 5 replaces a cluster's `redisOptions`, with the password and TLS settings, instead of merging them.
      const subscriber = client.isCluster
        ? client.duplicate([], { lazyConnect: true, redisOptions: { ...client.options.redisOptions, ...overrides } })
        : client.duplicate({ lazyConnect: true, ...overrides })
      subscriber.on('message', (channel: string, message: string) => onMessage(message, channel))
      addListener(subscriber, ['error', 'reconnecting', 'end'], onDisconnect)
      return {
        connect: () => subscriber.connect(),
        subscribe: (channel) => subscriber.subscribe(channel),
        unsubscribe: (channel) => subscriber.unsubscribe(channel),
        close: () => subscriber.disconnect(),
      }
    },
    onEnd: (listener) => client.on('end', listener),
    onReady: (listener) => client.on('ready', listener),
  }
}

function createNodeRedisDriver(client: NodeRedis): Driver {
  return {
    isReady: () => client.isReady ?? client.isOpen,
    connectIfLazy() {},
    eval: (source, keys, values) => client.eval(source, { keys, arguments: values }),
    evalSha: (sha, keys, values) => client.evalSha(sha, { keys, arguments: values }),
    createSubscriber(onMessage, onDisconnect) {
      const subscriber = client.duplicate()
      // Only the user's client decides whether the process stays alive.
      subscriber.unref?.()
      addListener(subscriber, ['error', 'node-error'], onDisconnect)
      return {
        connect: () => subscriber.connect(),
        subscribe: (channel) => subscriber.subscribe(channel, onMessage),
        unsubscribe: (channel) => subscriber.unsubscribe(channel),
        close: () => void (subscriber.isOpen && subscriber.destroy()),
      }
    },
    // A cluster emits the last event of each list.
    onEnd: (listener) => addListener(client, ['end', 'terminated', 'disconnect'], listener),
    onReady: (listener) => addListener(client, ['ready', 'connect'], listener),
  }
}

export function isRedisClient(value: unknown): boolean {
  const client = Object(value)
  return 'eval' in client && 'duplicate' in client && ('status' in client || 'destroy' in client)
}

export function createDriver(client: RedisClient): Driver {
  return 'status' in client
    ? createIoredisDriver(client as unknown as Ioredis)
    : createNodeRedisDriver(client as unknown as NodeRedis)
}
