"""The Lua scripts that are run in Redis. A room's keys are passed as room, log, deadlines, archive, expiries."""

import hashlib


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


# Redis checks its memory at a script's first write only, and undoes nothing after an error. So the first write is one
# that needs memory, and the one that fails if the log is no list. A refused publish must not fail a stored move.
# After the named arguments come the channels, then the archive's changes: a name behind + or -, and a value.
COMMIT = Script("""
local room, log, deadlines, archive, expiries = unpack(KEYS)
local base, state, entry, code, due, expires, entries_kept, folded, channels = unpack(ARGV, 1, 9)
if redis.call('GETRANGE', room, '0', '15') ~= base then return 0 end
local changes = 10 + (channels or 0)
if state == '' then
    redis.call('DEL', room, log, archive)
    redis.call('ZREM', deadlines, code)
    redis.call('ZREM', expiries, code)
else
    redis.call('RPUSH', log, entry)
    redis.call('SET', room, state, 'KEEPTTL')
    if due ~= '0' then redis.call('ZADD', deadlines, due, code) end
    if not expires then return 1 end
    if entries_kept ~= '0' then redis.call('LTRIM', log, '-' .. entries_kept, '-1') end
    if folded ~= '' then
        redis.call('LTRIM', log, '-1', '-1')
        redis.call('LPUSH', log, folded)
    end
    for i = changes, #ARGV, 2 do
        local name = string.sub(ARGV[i], 2)
        if string.sub(ARGV[i], 1, 1) == '+' then redis.call('HSET', archive, name, ARGV[i + 1])
        else redis.call('HDEL', archive, name) end
    end
    if expires ~= '0' then
        redis.call('ZADD', expiries, 'GT', expires, code)
        for _, key in ipairs({room, log, archive}) do redis.call('PERSIST', key) end
    end
end
for i = 10, changes - 1 do redis.pcall('SPUBLISH', ARGV[i], code) end
return 1
""")

READ = Script("""
local room, log, deadlines = KEYS[1], KEYS[2], KEYS[3]
local known, after, code = unpack(ARGV)
local state = redis.call('GET', room)
if not state then redis.call('ZREM', deadlines, code) return nil end
if string.sub(state, 1, 16) == known then return {'', {}} end
local missed = after ~= '' and (tonumber(string.sub(state, 1, 8), 16) or 0) - tonumber(after) or 0
if missed <= 0 then return {state, {}} end
return {state, redis.call('LRANGE', log, string.format('-%d', missed), '-1')}
""")

# Every room is in its partition's deadlines, so this counts the rooms too.
OVERDUE = Script(
    "return {redis.call('ZCARD', KEYS[1]), redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', '0', '100')}"
)

SET_DEFAULT = Script("redis.call('HSETNX', KEYS[1], ARGV[1], ARGV[2]) return redis.call('HGET', KEYS[1], ARGV[1])")

# The keys are the expiries, then room, log and archive of several rooms; the arguments their codes, then the fields.
# A key of the wrong type has no fields, and fails nobody else.
SURVEY = Script("""
local rooms, count = {}, (#KEYS - 1) / 3
for n = 1, count do
    local size = 0
    for i = 3 * n - 1, 3 * n + 1 do size = size + (redis.call('MEMORY', 'USAGE', KEYS[i]) or 0) end
    local found = {size, redis.call('ZSCORE', KEYS[1], ARGV[n])}
    for i = count + 1, #ARGV do
        local value = redis.pcall('HGET', KEYS[3 * n + 1], ARGV[i])
        found[#found + 1] = type(value) == 'string' and value
    end
    rooms[n] = found
end
return rooms
""")

DUMP = Script("""
local room, log, deadlines, archive, expiries = unpack(KEYS)
local code, now = unpack(ARGV)
local state, left = redis.call('GET', room), redis.call('PTTL', room)
if not state then return nil end
if left < 0 then left = (redis.call('ZSCORE', expiries, code) or now) - now end
local due = redis.call('ZSCORE', deadlines, code) or '0'
return {state, redis.call('LRANGE', log, '0', '-1'), redis.call('HGETALL', archive), due, left}
""")

# The first write needs no memory, so a full Redis takes the others too. No deadline is within a day of the expiry.
UPGRADE = Script("""
local room, log, deadlines, archive, expiries = unpack(KEYS)
local code, now, never, unsalted = unpack(ARGV)
local left = redis.call('PTTL', room)
if left >= 0 then
    for _, key in ipairs({room, log, archive}) do redis.call('PERSIST', key) end
    redis.call('ZADD', expiries, 'GT', now + left, code)
    local due = tonumber(redis.call('ZSCORE', deadlines, code)) or 0
    if due > now + left - 86400000 then redis.call('ZADD', deadlines, never, code) end
end
redis.pcall('HDEL', archive, unsalted)
""")

# After the named arguments come the log's entries, then the archive's names and values.
RESTORE = Script("""
local room, log, deadlines, archive, expiries = unpack(KEYS)
local code, overwrite, state, due, expires, entries = unpack(ARGV, 1, 6)
if overwrite == '0' and redis.call('EXISTS', room) == 1 then return 0 end
redis.call('SET', room, state)
redis.call('DEL', log, archive)
for i = 7, 6 + entries do redis.call('RPUSH', log, ARGV[i]) end
for i = 7 + entries, #ARGV, 2 do redis.call('HSET', archive, ARGV[i], ARGV[i + 1]) end
redis.call('ZADD', expiries, expires, code)
redis.call('ZADD', deadlines, due, code)
return 1
""")

DELETE = Script("""
local room, log, deadlines, archive, expiries = unpack(KEYS)
redis.call('ZREM', deadlines, ARGV[1])
redis.call('ZREM', expiries, ARGV[1])
return redis.call('DEL', room, log, archive)
""")
