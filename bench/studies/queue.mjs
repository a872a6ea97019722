// What a job costs when it goes through a queue. It starts its own redis-server, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { run } from '../../dist/index.js';
import { at, show } from '../kit.mjs';

const said = (stream, pattern) =>
  new Promise((resolve) => stream.on('data', (text) => pattern.test(text) && resolve(String(text))));

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function load(client) {
  const info = await client.info();
  const sum = (pattern) => [...info.matchAll(pattern)].reduce((total, [, value]) => total + Number(value), 0);
  return {
    server: sum(/^used_cpu_(?:sys|user):(.*)$/gm),
    bytes: sum(/^total_net_(?:in|out)put_bytes:(.*)$/gm),
    sender: cpuSeconds(),
  };
}

export default async function queue() {
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  const { port } = finder.address();
  finder.close();
  const url = `redis://127.0.0.1:${port}`;
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  await Promise.race([said(server.stdout, /Ready to accept/), once(server, 'exit')]);
  const worker = spawn(process.execPath, [at('dist/cli/main.js'), 'worker', '--queue', url, '--workers', '1']);
  const client = new Redis(url);
  try {
    await said(worker.stderr, /Waiting/);
    const play = async (options) => {
      const start = performance.now();
      await run(at('tests/fixtures/reference/pointbuy-adjacent.yaml'), {
        battles: '250k',
        playCheck: 'none',
        ...options,
      });
      return performance.now() - start;
    };
    const local = await play({ workers: 1 });
    const left = said(worker.stderr, /Left a run/);
    const before = await load(client);
    const queued = await play({ queue: url });
    const after = await load(client);
    const jobs = Number(/after (\d+) job/.exec(await left)[1]);
    const each = (key) => (after[key] - before[key]) / jobs;
    show('Time through the queue, against one local thread', (queued / local).toFixed(2));
    show(`A job's length, over ${jobs} jobs`, `${(queued / jobs).toFixed(0)} ms`);
    show("A job's CPU time in the sending process", `${(1000 * each('sender')).toFixed(1)} ms`);
    show("A job's CPU time in the server", `${(1000 * each('server')).toFixed(1)} ms`);
    show("A job's traffic", `${(each('bytes') / 1000).toFixed(0)} kB`);
  } finally {
    client.disconnect();
    worker.kill();
    server.kill();
  }
}
