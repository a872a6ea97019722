import { afterEach, expect, it, vi } from 'vitest';
import { watchForHang } from '../../../dist/host/node/watchdog.js';

afterEach(() => vi.useRealTimers());

it.each([
  ['has a core to itself', 1, 16],
  ['gets a quarter of a core', 0.25, 61],
  ['is blocked', 0, 121],
])('a thread without progress that %s is given its 15 seconds', (_, share, seconds) => {
  vi.useFakeTimers();
  const onHang = vi.fn();
  watchForHang({ progress: () => 7, share: () => share }, 15, onHang);
  vi.advanceTimersByTime(1000 * (seconds - 1));
  expect(onHang).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(onHang).toHaveBeenCalledOnce();
});
