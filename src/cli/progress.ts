import type { Progress } from '../analysis/session.js';
import { count } from '../report/kit/format.js';
import { plain } from '../report/kit/terminal.js';

const REDRAW_MS = 100;
/** Where nothing can be redrawn, as in a CI log, a line this often. A short run prints none. */
const LINE_MS = 10_000;
/** The first moments, while the workers warm up, say little about the pace. */
const SETTLING_MS = 500;
const WIDEST_BAR = 30;
const CLEAR_LINE = '\r\x1b[K';

export interface Screen {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
  return `${Math.floor(seconds / 3600)}h ${Math.floor((seconds % 3600) / 60)}m`;
}

export class ProgressBar {
  private readonly screen: Screen;
  private readonly now: () => number;
  private readonly redraws: boolean;
  private shownAt: number;
  private drawn = false;
  private closed = false;
  /** The report from which the pace is measured. */
  private since?: { at: number; done: number; stage?: string };

  constructor(screen: Screen, now: () => number = () => performance.now()) {
    this.screen = screen;
    this.now = now;
    this.redraws = screen.isTTY === true && process.env.TERM !== 'dumb';
    this.shownAt = now();
  }

  readonly update = ({ done, total, stage, unit = 'battles' }: Progress): void => {
    const at = this.now();
    if (!this.since?.done || this.since.stage !== stage || done < this.since.done) this.since = { at, done, stage };
    if (this.closed || at - this.shownAt < (this.redraws ? REDRAW_MS : LINE_MS)) return;
    this.shownAt = at;

    const share = total > 0 ? Math.min(1, done / total) : 0;
    const [elapsed, played] = [at - this.since.at, done - this.since.done];
    const known = elapsed >= SETTLING_MS && played > 0 && done < total;
    const left = known ? `${duration(((total - done) * elapsed) / played)} left` : '';
    const percent = `${Math.floor(share * 100)}%`;
    const counts = `${count(done)} of ${count(total)} ${unit}`;
    const label = plain(stage ?? '');
    if (!this.redraws) {
      this.screen.write(`${[label, percent, counts, left].filter(Boolean).join(', ')}\n`);
      return;
    }
    // A line that reached the last column would wrap, and could not be redrawn.
    const room = (this.screen.columns || 80) - 1;
    const width = Math.min(WIDEST_BAR, Math.floor(room / 4));
    const bar = '█'.repeat(Math.round(share * width)).padEnd(width, '░');
    const join = (parts: string[]): string => [bar, percent.padStart(4), ...parts].filter(Boolean).join('  ');
    const full = join([counts, left, label]);
    this.screen.write(CLEAR_LINE + (full.length <= room ? full : join([left, label]).slice(0, room)));
    this.drawn = true;
  };

  /** Takes the bar off the screen for good. */
  close(): void {
    if (this.drawn) this.screen.write(CLEAR_LINE);
    this.drawn = false;
    this.closed = true;
  }
}
