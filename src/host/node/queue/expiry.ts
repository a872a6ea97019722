/** A run's keys expire unless it renews them, so that nothing stays when it and its workers are all killed. */
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';

const EXPIRY_SECONDS = 60;

/**
 * BullMQ has no expiry of its own, and its scripts make a list or set anew whenever it has been empty. So each script
 * that it defines on this connection sets the expiry too, in the same atomic step. One that adds a job returns its id.
 */
export function expireWrites(client: Redis): void {
  const define = client.defineCommand.bind(client);
  client.defineCommand = (name, script) => {
    const lua = `
      local result = (function() ${script.lua}
      end)()
      local function expire(key)
        if redis.call('TTL', key) == -1 then redis.call('EXPIRE', key, ${EXPIRY_SECONDS}) end
      end
      for _, key in ipairs(KEYS) do expire(key) end
      if KEYS[1] and type(result) == 'string' then expire(string.match(KEYS[1], '.*:') .. result) end
      return result`;
    define(name, { ...script, lua });
  };
}

/** Puts off the expiry of a queue and these jobs of it. Returns the jobs that the server does not have. */
export async function renew(client: Redis, queue: Pick<Queue, 'keys' | 'toKey'>, jobs: string[]): Promise<string[]> {
  // Stalled jobs are looked for only once this key has expired.
  const shared = Object.values(queue.keys).filter((key) => key !== queue.toKey('stalled-check'));
  const keys = [...jobs.map((id) => queue.toKey(id)), ...shared];
  const found = await Promise.all(keys.map((key) => client.expire(key, EXPIRY_SECONDS)));
  return jobs.filter((_, i) => found[i] === 0);
}
