import type { ReplayResults } from '../../analysis/replay/replay.js';
import { count, counted } from '../kit/format.js';
import { plain, wrap } from '../kit/terminal.js';

function ending({ a, b, outcome, rounds }: ReplayResults): string {
  if (outcome === 'timeout') return `a timeout after ${counted(rounds, 'round')}`;
  if (outcome === 'draw') return `a draw in round ${count(rounds)}`;
  const winner = a === b ? `the ${outcome === 'win' ? 'first' : 'second'} ${a}` : outcome === 'win' ? a : b;
  return `${winner} wins in round ${count(rounds)}`;
}

export function replayText(results: ReplayResults, { columns }: { columns: number }): string {
  const { a, b, battle, seed, story } = results;
  const lines = story.map(({ kind, text }) => {
    if (kind === 'heading') return `\n${plain(text)}`;
    return kind === 'map' ? `    ${plain(text)}` : wrap(text, columns, '  ');
  });
  const head = plain(`${a} vs ${b}: battle ${battle} of seed ${seed}`);
  return [head, ...lines, '', plain(`Result: ${ending(results)}.`)].join('\n');
}
