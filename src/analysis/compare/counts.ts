/** The few sums of a tally that a comparison keeps for every batch. Both sides are added together. */
import type { Engine } from '../../sim/battle.js';
import { eventMeasure, sideMeasure, type SideMeasure, type Tally } from '../../sim/tally.js';
import { detailOf } from '../run/matchup-result.js';

const KEYS = [
  ...['battles', 'wins', 'losses', 'oneShot', 'faintedBeforeActing', 'comeback', 'turns', 'turnsLost'],
  ...['hits', 'misses', 'damagingHits', 'hitPercents'],
] as const;

export type BatchCounts = Record<(typeof KEYS)[number], number> & { events: number[] };

export function countsOf(tally: Tally, engine: Engine): BatchCounts {
  const { sums, hitShare, members } = detailOf(tally);
  const both = (name: SideMeasure): number => sums[sideMeasure(name, 0)] + sums[sideMeasure(name, 1)];
  const options = members.flatMap((member) => member.options);
  return {
    battles: tally.battles,
    wins: tally.wins,
    losses: tally.losses,
    oneShot: both('oneShot'),
    faintedBeforeActing: both('faintedBeforeActing'),
    comeback: both('comeback'),
    turns: both('turns'),
    turnsLost: both('turnsLost'),
    hits: options.reduce((sum, { hits }) => sum + hits, 0),
    misses: options.reduce((sum, { misses }) => sum + misses, 0),
    damagingHits: hitShare.reduce((sum, [, times]) => sum + times, 0),
    hitPercents: hitShare.reduce((sum, [percent, times]) => sum + percent * times, 0),
    events: engine.events.map((_, event) => sums[eventMeasure(event, 0)] + sums[eventMeasure(event, 1)]),
  };
}

export function less(whole: BatchCounts, part: BatchCounts): BatchCounts {
  const rest = { ...whole, events: whole.events.map((times, event) => times - part.events[event]) };
  for (const key of KEYS) rest[key] -= part[key];
  return rest;
}
