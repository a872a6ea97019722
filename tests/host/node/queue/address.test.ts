import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { describe, expect, it } from 'vitest';
import { InputError, run } from '../../../../dist/index.js';
import { folder } from '../../../support/cli.js';
import { hasRedis, PASSWORD, startRedis, startWorker } from './redis.js';

const cwd = folder();
const runOn = (queue) => run(`${cwd}/duel.yaml`, { queue, battles: 10 });

describe("a queue's address", () => {
  it.each([
    ['rediss', 'localhost', true],
    ['REDISS', 'localhost', true],
    [' rediss', 'localhost', true],
    ['Rediss', '127.0.0.1', false],
  ])('"%s://" at %s opens with TLS, naming the server unless by number', async (scheme, host, named) => {
    const openings = [];
    const server = createServer((socket) => socket.once('data', (bytes) => (openings.push(bytes), socket.destroy())));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await expect(runOn(`${scheme}://:${PASSWORD}@${host}:${server.address().port}`)).rejects.toThrow(
      'cannot be reached',
    );
    server.close();
    const TLS_HANDSHAKE = 0x16;
    expect([openings[0][0], openings[0].includes(host)]).toEqual([TLS_HANDSHAKE, named]);
  });

  it.each([':100%sure', ':sure%', ':sure%ff', '1%:sure'])('is bad input with %s before the host', async (login) => {
    const error = await runOn(`redis://${login}@127.0.0.1:1`).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain('%25');
    expect(error.message).not.toContain('sure');
  });

  it.skipIf(!hasRedis && !process.env.CI)('uses the name, password and database that it gives, or fails', async () => {
    const { url } = await startRedis('--user', 'me', 'on', '>100%/', '~*', '&*', '+@all');
    const mine = url.replace(`:${PASSWORD}`, 'me:100%25%2F');
    await expect(runOn(`${mine}/99`)).rejects.toThrow(/\/99 cannot be used: .*DB index is out of range/);
    await startWorker(cwd, `${mine}/3`);
    const client = new Redis(url);
    expect(await client.client('LIST')).toMatch(/ db=3 .* user=me/);
    client.disconnect();
    expect((await runOn(`${mine}/3`)).matchups).toHaveLength(1);
  });
});
