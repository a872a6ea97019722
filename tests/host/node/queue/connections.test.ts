// Each of a run's two connections and a worker's four is lost in turn.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { describe, it } from 'vitest';
import { nodeHost } from '../../../../dist/host/node/index.js';
import { runWorker } from '../../../../dist/host/node/queue/index.js';
import { run } from '../../../../dist/index.js';
import { firstOf, folder } from '../../../support/cli.js';
import { hasRedis, SLOW, startRedis, startWorker } from './redis.js';

const cwd = folder({
  'slow.mjs': SLOW,
  'slow.yaml': 'ruleset: ./slow.mjs\nbattles: 1500\nrules: { pause: 1 }\nbuilds: { A: {}, B: {} }\n',
});
const play = (options) => run(`${cwd}/slow.yaml`, options).then(({ matchups }) => matchups);
const local = await play({ set: ['rules.pause=0'], workers: 1 });

/** Stands between a server and its clients, whose connections it lists in the order in which they were made. */
async function relay(url, onTestFinished) {
  const links = [];
  const address = new URL(url);
  const port = Number(address.port);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    near.on('error', cut).pipe(far).on('error', cut).pipe(near);
    links.push({ cut, silenced: () => (near.unpipe(far), far.unpipe(near)) });
    onTestFinished(cut);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  address.port = server.address().port;
  return { url: address.href, links };
}

/** A worker in this process, which starts sooner. Resolves to the list of what it says. */
function addWorker(url, onTestFinished) {
  const [news, controller] = [[], new AbortController()];
  return new Promise((resolve, reject) => {
    const onNews = (text) => (news.push(text), resolve(news));
    const ended = runWorker(url, [`${cwd}/slow.mjs`], nodeHost, { threads: 1, signal: controller.signal, onNews });
    ended.catch(reject);
    onTestFinished(() => (controller.abort(), ended));
  });
}

/** Resolves once the first of its battles have been played. */
function begin(queue) {
  return new Promise((resolve) => {
    const ended = play({ queue, onProgress: ({ done }) => done > 0 && resolve({ ended }) }).catch((error) => error);
  });
}

describe.skipIf(!hasRedis && !process.env.CI).concurrent('a queue', () => {
  it.for(
    firstOf(1, [
      ['cut', 2],
      ['cut', 3],
      ['silenced', 2],
    ]),
  )('finishes a run when BullMQ has its connection %s (%i)', async ([fate, link], { expect, onTestFinished }) => {
    const { url } = await startRedis();
    const between = await relay(url, onTestFinished);
    const news = await addWorker(between.url, onTestFinished);
    const { ended } = await begin(url);
    between.links[link][fate]();
    expect(await ended).toEqual(local);
    expect(news.join('\n')).toMatch(/failed a worker[^]*Joined a run/);
  });

  it.for(
    firstOf(1, [
      ['cut', 0],
      ['silenced', 1],
    ]),
  )('ends a run and a worker whose own connection is %s (%i)', async ([fate, link], { expect, onTestFinished }) => {
    const { url } = await startRedis();
    const [ofRun, ofWorker] = [await relay(url, onTestFinished), await relay(url, onTestFinished)];
    const worker = await startWorker(cwd, ofWorker.url, '--plugin', 'slow.mjs');
    const { ended } = await begin(ofRun.url);
    for (const { links } of [ofRun, ofWorker]) links[link][fate]();
    expect((await ended).message).toMatch(/^The queue's server at .* (was lost|failed)/);
    expect(await worker.ended).toMatchObject({ code: 3, err: expect.stringContaining('was lost') });
  });

  it.for([
    [/failed a worker: .*(max number of clients|maxclients)/, '--maxclients 5', '+@all'],
    [/failed a worker: NOPERM/, '--maxclients 50', '+@all -@scripting'],
  ])('says why the server refuses a worker: %s', async ([reason, limit, rights], { expect, onTestFinished }) => {
    const { url } = await startRedis(...`${limit} --user worker on nopass ~* &* ${rights}`.split(' '));
    const news = await addWorker(url.replace('//', '//worker'), onTestFinished);
    await expect(play({ queue: url })).rejects.toThrow(reason);
    expect(news.find((text) => text.startsWith('Passed over'))).toMatch(reason);
  });

  it('sends again the jobs that the server has lost', async ({ expect, onTestFinished }) => {
    const { url } = await startRedis();
    const worker = await startWorker(cwd, url, '--plugin', 'slow.mjs');
    const { ended } = await begin(url);
    worker.child.kill('SIGKILL');
    await worker.ended;
    const client = new Redis(url);
    await client.flushdb();
    client.disconnect();
    await addWorker(url, onTestFinished);
    expect(await ended).toEqual(local);
  });
});
