import cliProgress, { type Options, type Params } from 'cli-progress';
import type { Progress } from '../analysis/session.js';
import { count } from '../report/kit/format.js';
import { plain } from '../report/kit/terminal.js';

const { Format, Presets, SingleBar } = cliProgress;

/** Where nothing can be redrawn, as in a CI log, a line this often. A short run prints none. */
const LINE_MS = 10_000;
/** The pace is measured over this many reports. */
const PACE_REPORTS = 200;

/** `close` takes the bar off the screen, until the next `update`. */
export function progressBar(screen: NodeJS.WriteStream): { update(progress: Progress): void; close(): void } {
  const redraws = screen.isTTY && process.env.TERM !== 'dumb';
  let latest: Progress | undefined;
  /** What earlier stages did. The bar counts on from it, so that the pace carries over. */
  let earlier = 0;

  function format(options: Options, { eta, maxWidth }: Params): string {
    if (!latest) return '';
    const { done, total, stage = '', unit = 'battles' } = latest;
    const share = total > 0 ? Math.min(1, done / total) : 0;
    const [percent, counts] = [`${Math.floor(share * 100)}%`, `${count(done)} of ${count(total)} ${unit}`];
    // The library keeps only two digits of the hours.
    const time = eta < 36_000 ? Format.TimeFormat(eta, options, 1) : `${Math.round(eta / 3600)}h`;
    const left = eta > 0 ? `${time} left` : '';
    if (!redraws) return [plain(stage), percent, counts, left].filter(Boolean).join(', ');
    const bar = Format.BarFormat(share, { ...options, barsize: Math.min(30, Math.floor(maxWidth / 4)) });
    const join = (...parts: string[]): string => [bar, percent.padStart(4), ...parts].filter(Boolean).join('  ');
    const full = join(counts, left, plain(stage));
    return full.length < maxWidth ? full : join(left, plain(stage));
  }

  // The library draws as it starts and as it stops, which a log is spared.
  const log = { write: (text: string) => latest !== undefined && screen.write(text) } as NodeJS.WriteStream;
  const timing = { noTTYOutput: true, notTTYSchedule: LINE_MS, etaBuffer: PACE_REPORTS };
  const options = { ...timing, format, stream: redraws ? screen : log, linewrap: true, clearOnComplete: true };
  const bar = new SingleBar(options, Presets.shades_classic);
  return {
    update(progress) {
      if (!latest) bar.start(progress.total, (earlier = 0));
      else if (progress.done < latest.done) earlier += latest.done;
      latest = progress;
      bar.setTotal(earlier + progress.total);
      bar.update(earlier + progress.done);
    },
    close() {
      latest = undefined;
      bar.stop();
    },
  };
}
