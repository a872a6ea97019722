import type { Engine } from '../sim/battle.js';

const DISTRIBUTIONS = {
  rounds: 'the round in which a battle ends',
  posts: 'the forum posts that a battle takes',
  damageDealt: 'the HP that a side or member takes from its foes in a battle',
  damageTaken: 'the HP that a side or member loses in a battle',
  hpLeft: 'the HP that a side or member ends with',
};

/** The figures that can be named in a scenario or on the command line. */
export function listMetrics(engine: Engine): { name: string; meaning: string }[] {
  const metrics = [
    ['winRate', 'The share of battles won.'],
    ['score', 'The same, counting draws and timeouts as half.'],
    ['drawRate', 'The share of battles that end in a double knockout.'],
    ['timeoutRate', 'The share of battles that reach maxRounds.'],
    ...Object.entries(DISTRIBUTIONS).flatMap(([name, what]) => [
      [`${name}.mean`, `The mean of ${what}.`],
      [`${name}.median`, 'Its median.'],
      [`${name}.p95`, 'Its 95th percentile.'],
    ]),
    ['faintRate', 'The share of battles in which the member, or any of the side, faints.'],
    ['oneShotRate', 'The same, from full HP by one hit.'],
    ['faintedBeforeActingRate', 'The same, before it has acted.'],
    ...engine.events.map(({ id, label }) => [`events.${id}`, `${label}, per battle.`]),
  ];
  return metrics.map(([name, meaning]) => ({ name, meaning }));
}
