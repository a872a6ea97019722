import { afterEach, expect, it, vi } from 'vitest';
import { ProgressBar } from '../../src/cli/progress.js';

afterEach(() => vi.unstubAllEnvs());

/** What is written over some seconds of a run that would take 100. */
function watch(screen, seconds) {
  vi.stubEnv('TERM', 'xterm');
  const written = [];
  let now = 0;
  const bar = new ProgressBar({ ...screen, write: (text) => written.push(text) }, () => now);
  for (; now <= seconds * 1000; now += 1000) bar.update({ done: now * 10, total: 1e6 });
  bar.close();
  return written;
}

it('redraws one line on a terminal, with the time left, and clears it', () => {
  expect(watch({ isTTY: true, columns: 80 }, 25).slice(-2)).toEqual([
    '\r\x1b[K█████░░░░░░░░░░░░░░   25%  250,000 of 1,000,000 battles  1m 15s left',
    '\r\x1b[K',
  ]);
  expect(watch({ isTTY: true, columns: 30 }, 25).at(-2)).toBe('\r\x1b[K██░░░░░   25%  1m 15s left');
});

it('elsewhere prints an occasional line, and none for a short run', () => {
  expect(watch({}, 9)).toEqual([]);
  expect(watch({}, 25)).toEqual([
    '10%, 100,000 of 1,000,000 battles, 1m 30s left\n',
    '20%, 200,000 of 1,000,000 battles, 1m 20s left\n',
  ]);
});
