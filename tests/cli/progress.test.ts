import { afterEach, expect, it, vi } from 'vitest';
import { progressBar } from '../../src/cli/progress.js';

afterEach(() => vi.unstubAllEnvs().useRealTimers());

/** What is written over some seconds of a run whose stages would each take 100. */
function watch(screen, seconds, term = 'xterm') {
  vi.stubEnv('TERM', term).useFakeTimers();
  let written = '';
  const bar = progressBar({ ...screen, write: (text) => (written += text) });
  for (let second = 0; second <= seconds; second++) {
    bar.update({ done: (second > 100 ? second - 100 : second) * 1e4, total: 1e6 });
    vi.advanceTimersByTime(second < seconds ? 1000 : 100);
  }
  bar.close();
  expect(vi.getTimerCount()).toBe(0);
  return written;
}

it('redraws one line on a terminal, with the time left, and clears it', () => {
  const written = watch({ isTTY: true, columns: 80 }, 25);
  expect(written).toContain('█████░░░░░░░░░░░░░░░   25%  250,000 of 1,000,000 battles  1m15s left');
  expect(written).not.toContain('\n');
  expect(written.endsWith('\x1b[2K')).toBe(true);
  expect(watch({ isTTY: true, columns: 30 }, 25)).toContain('██░░░░░   25%  1m15s left');
});

it.each([[{}], [{ isTTY: true }, 'dumb']])(
  'on %j prints an occasional line, and none for a short run',
  (screen, term) => {
    expect(watch(screen, 9, term)).toBe('');
    expect(watch(screen, 25, term)).toBe(
      '9%, 90,000 of 1,000,000 battles, 1m31s left\n19%, 190,000 of 1,000,000 battles, 1m21s left\n',
    );
  },
);

it('keeps its pace into the next stage', () => {
  expect(watch({}, 115).split('\n').at(-2)).toBe('9%, 90,000 of 1,000,000 battles, 1m31s left');
});
