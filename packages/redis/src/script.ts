// The Lua script stores, locks and publishes, and knows nothing of the limiter's algorithms. It is one script with
// four operations, so that the first command loads all of them. Each replies with a JSON object that has Redis's time.

/** A lock that has not been renewed for this long may be taken by another member. */
export const LOCK_LEASE_MS = 500
/** A process counts in the fleet's size for this long after it has registered. */
const PRESENCE_MS = 10_000
/** A scope counts as contended for this long after the leader last left a demand waiting. */
const CONTENTION_MS = 1000
/** With no leader, reports of healthy calls are applied in batches of this size. */
const MAX_INBOX_LENGTH = 64
/** The change log names every record and this many deleted ones. A replica that is further behind is reloaded. */
const MAX_TOMBSTONE_COUNT = 256
/** Redis rejects an expiry beyond its range. */
export const MAX_TTL_MS: number = 400 * 86_400_000

export type Operation = 'listLimited' | 'markLimited' | 'post' | 'commit'

export const SCRIPT: string = `
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
if ARGV[2] ~= '' and now > tonumber(ARGV[2]) then return redis.error_reply('STALE The command has timed out') end
local reply = { now = string.format('%.3f', now) }
local state, changes, inbox, processes = unpack(KEYS)
local operations = {}

local function incrementVersion()
  reply.version = string.format('%.0f', redis.call('HINCRBY', state, '#version', 1))
end

local function extendTtl(ttl)
  ttl = math.max(ttl, redis.call('PTTL', state))
  for index = 1, 3 do redis.call('PEXPIRE', KEYS[index], ttl) end
end

-- Adds the records that changed after the version 'since', or all records if the change log does not reach it.
local function readRecords(since, base, version)
  if since < base or since > version or redis.call('ZCARD', changes) == 0 then
    reply.isFull, reply.storedRecords = true, redis.call('HGETALL', state)
    return
  end
  reply.storedRecords = {}
  for index, name in ipairs(redis.call('ZRANGEBYSCORE', changes, since + 1, '+inf')) do
    reply.storedRecords[2 * index - 1], reply.storedRecords[2 * index] = name, redis.call('HGET', state, name) or ''
  end
end

function operations.listLimited()
  reply.scopes = redis.call('ZRANGEBYSCORE', KEYS[1], reply.now, '+inf', 'WITHSCORES')
end

function operations.markLimited(channel, scope, duration, minExtension)
  local endsAt = now + duration
  if endsAt < (redis.call('ZSCORE', KEYS[1], scope) or 0) + minExtension then return end
  redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, reply.now)
  redis.call('ZADD', KEYS[1], endsAt, scope)
  redis.call('PEXPIRE', KEYS[1], math.max(duration, redis.call('PTTL', KEYS[1])))
  redis.call('PUBLISH', channel, cjson.encode({ scope, tonumber(duration) }))
end

-- Appends a member's report to the inbox. It goes to the leader, or if there is none the member may take the lock.
-- The member passes the key 'processes' only when it registers.
function operations.post(channel, flags, since, ttl, report)
  if processes then
    redis.call('ZADD', processes, reply.now, channel:match('([^:]+)%.%w+$'))
    redis.call('ZREMRANGEBYSCORE', processes, 0, now - ${PRESENCE_MS})
    redis.call('PEXPIRE', processes, ${PRESENCE_MS})
    redis.call('HSET', state, '#processCount', redis.call('ZCARD', processes))
  end
  local sequence = redis.call('HINCRBY', state, '#sequence', 1)
  local entry = string.format('[%d,%s,%s]', sequence, reply.now, report)
  local inboxLength = redis.call('RPUSH', inbox, entry)
  local leader, renewedAt, contendedAt, base, version, processCount =
    unpack(redis.call('HMGET', state, '#leader', '#renewedAt', '#contendedAt', '#base', '#version', '#processCount'))
  reply.processCount = tonumber(processCount)
  reply.isContended = contendedAt and math.abs(now - contendedAt) < ${CONTENTION_MS}
  if leader and math.abs(now - renewedAt) < ${LOCK_LEASE_MS} then
    redis.call('PUBLISH', leader, '["entry",' .. entry .. ']')
  elseif flags:find('l') or inboxLength >= ${MAX_INBOX_LENGTH} then
    -- Versions start at the time in microseconds, so that they do not repeat after a flush.
    redis.call('HSET', state, '#leader', channel, '#renewedAt', reply.now, '#version', version or time[1] .. '000000')
    incrementVersion()
    reply.inbox, reply.queuedDemands = redis.call('LRANGE', inbox, 0, -1), redis.call('HGET', state, '#demands') or nil
  end
  if base and (reply.inbox or flags:find('r')) then
    reply.version = reply.version or version
    readRecords(tonumber(since), tonumber(base), tonumber(version))
  end
  if flags:find('p') then redis.call('PUBLISH', channel, '["ping"]') end
  extendTtl(ttl)
end

-- Writes delta-encoded records and publishes messages atomically, unless another leader has changed the version since.
function operations.commit(version, appliedSequence, flags, ttl, demands, messageCount)
  local storedVersion, sequence = unpack(redis.call('HMGET', state, '#version', '#sequence'))
  if storedVersion ~= version then return end
  incrementVersion()
  -- The change log starts here if this is the first commit, or if Redis has evicted it.
  if redis.call('ZCARD', changes) == 0 then redis.call('HSET', state, '#base', reply.version) end
  local firstRecordIndex = 9 + 2 * messageCount
  for index = firstRecordIndex, #ARGV, 2 do
    local name, stored = ARGV[index], redis.call('HGET', state, ARGV[index])
    local value = ARGV[index + 1]:gsub('\\n(%d+)%-(%d+)\\n', function(first, last) return stored:sub(first, last) end)
    if value == '' then redis.call('HDEL', state, name) else redis.call('HSET', state, name, value) end
    redis.call('ZADD', changes, reply.version, name)
  end
  local excess = redis.call('ZCARD', changes) - redis.call('HLEN', state) - ${MAX_TOMBSTONE_COUNT}
  if excess > 0 then redis.call('HSET', state, '#base', table.remove(redis.call('ZPOPMIN', changes, excess))) end
  for index = 9, firstRecordIndex - 1, 2 do redis.call('PUBLISH', ARGV[index], ARGV[index + 1]) end

  local unreadCount = sequence - appliedSequence
  if unreadCount > 0 then redis.call('LTRIM', inbox, -unreadCount, -1) else redis.call('DEL', inbox) end
  if flags:find('c') then redis.call('HSET', state, '#contendedAt', reply.now) end
  if flags:find('h') or (flags:find('i') and unreadCount == 0) then
    redis.call('HDEL', state, '#leader')
    redis.call('HSET', state, '#demands', demands)
  else
    redis.call('HSET', state, '#renewedAt', reply.now, '#demands', '')
    reply.inbox = redis.call('LRANGE', inbox, 0, -1)
  end
  extendTtl(ttl)
end

operations[ARGV[1]](unpack(ARGV, 3, 8))
return cjson.encode(reply)`

/** The flags of `post`. */
export const MAY_LEAD = 'l'
export const READ_RECORDS = 'r'
export const PING = 'p'

/** The flags of `commit`. */
export const CONTENDED = 'c'
export const HAND_OVER = 'h'
export const RESIGN_IF_IDLE = 'i'

/** Lua encodes an empty list as an object. */
export type LuaList = string[] | Record<string, never>

/** Converts `[key, value, key, value]` to entries. */
export function toEntries(list: LuaList): [key: string, value: string][] {
  const items = Object.values(list)
  return items.flatMap((item, index) => (index % 2 ? [] : [[item, items[index + 1] as string]]))
}
