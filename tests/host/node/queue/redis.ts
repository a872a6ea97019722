// A real redis-server on loopback, and worker processes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, vi } from 'vitest';
import { start } from '../../../support/cli.js';

export const PASSWORD = 'open-sesame';
export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

/** Each battle takes a millisecond, so that a run lasts while things happen to its workers. */
export const SLOW = `const cell = new Int32Array(new SharedArrayBuffer(4));
export default (a, b, { pause }, dice) => (Atomics.wait(cell, 0, 0, pause), { winner: dice.roll(3) > 1 ? 'a' : 'b', rounds: 1 });`;

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

const children = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

/** Resolves once a stream has said something. */
export function said(stream, pattern) {
  let text = '';
  return new Promise((resolve) => stream.on('data', (more) => pattern.test((text += more)) && resolve(text)));
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export async function startRedis(...args) {
  const port = await freePort();
  const child = spawn('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--save',
    '',
    '--requirepass',
    PASSWORD,
    ...args,
  ]);
  children.push(child);
  await said(child.stdout, /Ready to accept/);
  return { child, url: `redis://:${PASSWORD}@127.0.0.1:${port}` };
}

export async function startWorker(cwd, url, ...args) {
  const worker = start(cwd, ['worker', '--queue', url, '--workers', '1', ...args]);
  children.push(worker.child);
  await said(worker.child.stderr, /Waiting for runs/);
  return worker;
}
