/** Scores as bars, each with its interval and where it stood before. */
import type { ComponentChildren, VNode } from 'preact';
import type { PreviewRow, Shift } from '../../../analysis/run/preview.js';
import { amount, percent, rounded } from '../../../report/kit/format.js';
import type { Estimate } from '../../../stats/types.js';

/** A matchup's timeouts are named from this share. */
const STALLING = 0.05;

const at = (share: number): string => `${100 * share}%`;

export function Figure({ estimate }: { estimate: Estimate }): VNode {
  const { short, interval } = rounded(estimate);
  return (
    <span class="figure">
      <b>{short}</b> <small>{interval}</small>
    </span>
  );
}

export function Moved({ shift }: { shift: Shift | undefined }): VNode {
  if (!shift || shift.verdict === 'same') return <span class="moved" />;
  const { gap, before, verdict } = shift;
  const title = `Before: ${rounded(before).full}. Change, in points: ${rounded(gap, 'points').full}.`;
  return (
    <span class="moved" title={title}>
      {verdict === 'real' ? (
        <b class={gap.value > 0 ? 'up' : 'down'}>
          {gap.value > 0 ? '▲' : '▼'} {amount(Math.abs(gap.value), 'points')}
        </b>
      ) : (
        <span>within luck</span>
      )}{' '}
      <small>was {rounded(before).short}</small>
    </span>
  );
}

export function ScoreRow({
  row,
  shift,
  children,
}: {
  row: PreviewRow;
  shift?: Shift;
  children: ComponentChildren;
}): VNode {
  const { value, low, high } = row.score;
  return (
    <li class={row.names.length > 1 ? 'score duel' : 'score'}>
      <span class="who">
        {children}
        {row.timeoutRate && row.timeoutRate.low > STALLING && (
          <small title={rounded(row.timeoutRate).full}> {percent(row.timeoutRate.value)} unfinished</small>
        )}
      </span>
      <span class="track" aria-hidden>
        <span class="fill" style={{ width: at(value) }} />
        <span class="whisker" style={{ left: at(low), width: at(high - low) }} />
        {shift?.verdict === 'real' && <span class="was" style={{ left: at(shift.before.value) }} />}
      </span>
      <Figure estimate={row.score} />
      <Moved shift={shift} />
    </li>
  );
}
