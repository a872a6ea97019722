// One thread against the two yardsticks, and memory against the number of battles.
import { at, median, probe, show } from '../kit.mjs';
import { duelInC, showdown } from '../yardsticks.mjs';

const REPEATS = 3;
const duel = { file: at('tests/fixtures/reference/pointbuy-adjacent.yaml'), matchup: 'Bulwark vs Striker' };
const repeat = (measure) => median(Array.from({ length: REPEATS }, measure));

export default function speed() {
  const share = repeat(() => probe('rate', { ...duel, battles: 1e6 }).battles / duelInC());
  show('Bulwark against Striker, against the same duel in C', `1/${(1 / share).toFixed(1)}`, '1/15', share >= 1 / 15);

  const moves = repeat(showdown);
  const times = repeat(() => probe('rate', { file: at('scenarios/examples.yaml'), battles: 20_000 }).turns) / moves;
  show("pointbuy's examples: turns against Showdown's moves", `${times.toFixed(0)} times`, '500', times >= 500);

  const pools = repeat(() => probe('rate', { file: at('scenarios/pokerole.yaml'), battles: 50_000 }).turns) / moves;
  show("pokerole's duels: turns against Showdown's moves", `${pools.toFixed(0)} times`, '1000', pools >= 1000);

  const growth = probe('run', { ...duel, battles: 1e7 }).megabytes / probe('run', { ...duel, battles: 1e6 }).megabytes;
  show('Peak memory at 10 million battles, against 1 million', growth.toFixed(2), '1.2', growth <= 1.2);
}
