// How many threads one run can feed through a queue, and what slow and cut links do. It starts its own redis-server.
//   PARTS=crowd   only these of: crowd, searches, links. The last needs root, and iproute2 for network namespaces.
import { execFileSync, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { audit, optimize, run } from '../../dist/index.js';
import { matchupKey } from '../../dist/sim/jobs.js';
import { loadScenario, withSession } from '../../tests/support/host.js';
import { at, cpuSeconds, show } from '../kit.mjs';

const [EXAMPLES, PRICES] = ['examples', 'prices'].map((name) => at(`scenarios/${name}.yaml`));
const THREADS = 400;

const said = (stream, pattern) =>
  new Promise((resolve) => stream.on('data', (text) => pattern.test(text) && resolve(String(text))));

/** Calls `study` with a server's port, and a function that has a process stopped afterwards. */
async function withServer(addresses, study) {
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  const { port } = finder.address();
  finder.close();
  const options = ['--bind', '127.0.0.1', ...addresses, '--port', `${port}`, '--save', '', '--protected-mode', 'no'];
  const children = [spawn('redis-server', options)];
  try {
    await Promise.race([said(children[0].stdout, /Ready to accept/), once(children[0], 'exit')]);
    await study(port, (child) => children[children.push(child) - 1]);
  } finally {
    for (const child of children.reverse()) child.kill('SIGKILL');
  }
}

const workerArgs = (host, port) => [
  at('dist/cli/main.js'),
  'worker',
  '--queue',
  `redis://${host}:${port}`,
  '--workers=1',
];

const PARTS = {
  /** The sender, the server and the workers' queue code are real. Only the battles are slept through. */
  crowd: () =>
    withServer([], async (port, keep) => {
      const queue = `redis://127.0.0.1:${port}`;
      const machines = keep(fork(at('bench/sleeping-machines.mjs'), [queue, EXAMPLES, `${THREADS / 4}`]));
      await once(machines, 'message');
      const client = new Redis(queue);
      const load = async () => {
        const info = await client.info();
        const sum = (pattern) => [...info.matchAll(pattern)].reduce((total, [, value]) => total + Number(value), 0);
        const [server, bytes] = [/^used_cpu_(?:sys|user):(.*)$/gm, /^total_net_(?:in|out)put_bytes:(.*)$/gm].map(sum);
        return { server, bytes, sender: cpuSeconds(), wall: performance.now() / 1000 };
      };
      const { matchups } = await loadScenario(EXAMPLES);
      const contests = matchups.map((setup) => ({ key: matchupKey(setup), arms: [setup], from: 0, to: 2e7 }));
      const cache = mkdtempSync(join(tmpdir(), 'evenmatch-'));
      const before = await load();
      await withSession({ queue, cache }, (session) => session.play(contests, 1, true));
      const after = await load();
      rmSync(cache, { recursive: true });
      client.disconnect();
      machines.send('report');
      const [{ seconds, jobs }] = await once(machines, 'message');
      const spent = (key) => after[key] - before[key];
      const busy = seconds / THREADS / spent('wall');
      show(
        `${THREADS} threads, ${jobs} jobs in ${spent('wall').toFixed(0)} s: share of time busy`,
        busy.toFixed(2),
        '0.85',
        busy >= 0.85,
      );
      for (const who of ['sender', 'server']) {
        const fed = seconds / spent(who);
        show(
          `The ${who} spends ${(1000 / fed).toFixed(2)} ms on a worker-second: threads that it can feed`,
          fed.toFixed(0),
          THREADS,
          fed >= THREADS,
        );
      }
      show('Traffic for a worker-second', `${(spent('bytes') / seconds / 1000).toFixed(1)} kB`);
    }),

  /** Their sender makes up every build, which bounds the threads that they can use. */
  searches: () =>
    withServer([], async (port, keep) => {
      await said(keep(spawn(process.execPath, workerArgs('127.0.0.1', port))).stderr, /Waiting/);
      const options = { queue: `redis://127.0.0.1:${port}` };
      for (const [name, analyse] of Object.entries({
        audit: () => audit(PRICES, { ...options, battles: 4000 }),
        optimize: () => optimize(PRICES, { ...options, quick: true, playCheck: 'none' }),
      })) {
        const [sender, started] = [cpuSeconds(), performance.now()];
        await analyse();
        show(
          `${name}: seconds on one worker for each of the sender's`,
          ((performance.now() - started) / 1000 / (cpuSeconds() - sender)).toFixed(1),
        );
      }
    }),

  async links() {
    if (process.getuid?.() !== 0) return show('Slow and cut links', 'not measured: needs root');
    const shell = (line) => execFileSync(line.split(' ')[0], line.split(' ').slice(1));
    const hosts = ['fast', 'slow', 'cut'].map((name, i) => ({
      name: `evenmatch-${name}`,
      link: `em-${name}`,
      net: `10.213.${i}`,
    }));
    try {
      for (const { name, link, net } of hosts) {
        shell(`ip netns add ${name}`);
        shell(`ip link add ${link} type veth peer name eth0 netns ${name}`);
        shell(`ip addr add ${net}.1/30 dev ${link}`);
        shell(`ip link set ${link} up`);
        shell(`ip -n ${name} addr add ${net}.2/30 dev eth0`);
        shell(`ip -n ${name} link set eth0 up`);
      }
      const narrow = 'root tbf rate 256kbit burst 2kb latency 2s';
      shell(`tc qdisc add dev ${hosts[1].link} ${narrow}`);
      shell(`tc -n ${hosts[1].name} qdisc add dev eth0 ${narrow}`);
      await withServer(
        hosts.map(({ net }) => `${net}.1`),
        async (port, keep) => {
          const workers = hosts.map(({ name, net }) =>
            keep(spawn('ip', ['netns', 'exec', name, process.execPath, ...workerArgs(`${net}.1`, port)])),
          );
          await Promise.all(workers.map(({ stderr }) => said(stderr, /Waiting/)));
          const left = workers.slice(0, 2).map(({ stderr }) => said(stderr, /Left a run/));
          const cut = said(workers[2].stderr, /Joined/).then(async () => {
            await sleep(3000);
            shell(`ip link set ${hosts[2].link} down`);
            const cutAt = performance.now();
            const [code] = await once(workers[2], 'exit');
            show(
              `The worker whose link is cut ends with exit code ${code} after`,
              `${((performance.now() - cutAt) / 1000).toFixed(1)} s`,
            );
          });
          const play = async (options) =>
            JSON.stringify(await run(EXAMPLES, { battles: '30k', playCheck: 'none', ...options }));
          const queued = await play({ queue: `redis://127.0.0.1:${port}` });
          await cut;
          const [fast, slow] = (await Promise.all(left)).map((text) => Number(/after (\d+) job/.exec(text)[1]));
          show(`Jobs played over a link of 256 kbit/s, against a fast one's ${fast}`, (slow / fast).toFixed(2));
          const same = queued === (await play({}));
          show('The results, against a local run', same ? 'the same' : 'different', 'the same', same);
        },
      );
    } finally {
      for (const { name } of hosts) execFileSync('sh', ['-c', `ip netns del ${name} || true`]);
    }
  },
};

export default async function queue(parts = process.env.PARTS?.split(',') ?? Object.keys(PARTS)) {
  for (const part of parts) await PARTS[part]();
}
