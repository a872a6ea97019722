import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';
import { engine } from '../../../src/rulesets/tiered/engine.js';
import { whyUnsupported } from '../../../src/rulesets/tiered/sheet/honour.js';
import { Outcome } from '../../../src/sim/battle.js';
import { conformanceChecks } from '../../../src/sim/conformance.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';
import { describeConformance, shuffled } from '../../support/conformance.js';
import { mon, setupOf } from './table.js';

const builds = {
  A: mon(['Outrage', 'Fly', 'Wish', 'Counter'], { item: 'Leftovers' }),
  B: mon(['Toxic', 'Wrap', 'U-turn', 'Future Sight']),
  C: mon(['Rest', 'Snore', 'Rollout', 'Thief'], { start: { hp: 90, status: 'paralysis' } }),
  D: mon(['Sunny Day', 'Synthesis', 'Attract', 'Dragon Tail']),
};
const teams = { Left: ['A', 'B'], Right: ['C', 'D'] };
const matchups = [
  ['A', 'B'],
  ['C', 'D'],
  ['Left', 'Right'],
];
await describeConformance('tiered conforms', [{ ruleset: 'tiered', builds, teams, matchups }], {
  battles: 3,
  fairnessBattles: 60,
});

function play(setup, remember = false, battles = 1) {
  const dice = new SeededDice(1, 'tiered');
  const match = new Match(engine, setup, dice, { remember });
  return Array.from({ length: battles }, (_, number) => {
    dice.start(number);
    match.play();
    return [match.battle.outcome(), match.battle.round(), match.battle.hp(0), match.battle.hp(1)];
  });
}

describe('the whole dex', () => {
  const dex = dexOf(5);
  const dice = new SeededDice(1, 'dex');
  const moves = shuffled(
    dice,
    dex.moves.all.filter((move) => !whyUnsupported(move)).map(({ name }) => name),
  );
  const sheets = shuffled(dice, dex.species.all).map(({ name }, i) => ({
    species: name,
    level: 1 + ((7 * i) % 100),
    item: i % 3 ? 'none' : 'Leftovers',
    moves: i % 5 === 4 ? undefined : [0, 1, 2, 3].map((slot) => moves[(4 * i + slot) % moves.length]),
  }));
  const at = (i) => sheets[i % sheets.length];

  it('plays every species and every covered move to an end', () => {
    expect(new Set(sheets.flatMap((sheet) => sheet.moves ?? [])).size).toBe(moves.length);
    const setups = [];
    for (let i = 0; i < sheets.length; i += 4) {
      const rules = i % 8 ? undefined : { sideEffects: 'rolled', confusionHurts: 'foe', recoilOf: 'damage' };
      setups.push(setupOf([at(i), at(i + 1)], [at(i + 2), at(i + 3)], { rules }));
      setups.push(setupOf(at(i), at(i + 1)), setupOf(at(i + 2), at(i + 3)));
    }
    const checks = conformanceChecks(engine, setups, { battles: 1, fairnessBattles: 0, styles: ['random', 'greedy'] });
    const wanted = checks.filter(({ name }) => /ends|recorder agrees|asking.*random|log on.*random/.test(name));
    expect(wanted).toHaveLength(6);
    for (const { run } of wanted) run();
  });

  it('remembers choices without changing them', () => {
    for (let i = 0; i < 120; i++) {
      const setup = setupOf({ ...at(i), level: 50 }, { ...at(i + 200), level: 50 });
      expect(play(setup, true, 12)).toEqual(play(setup, false, 12));
    }
  });
});

describe('stalls', () => {
  const healer = mon(['Recover', 'Soft-Boiled', 'Roost', 'Pound']);
  const harmless = mon(['Tackle', 'Scratch', 'Pound'], { types: ['Ghost'] });

  it('time out between two that cannot hurt each other', () => {
    expect(play(setupOf(harmless, harmless))).toEqual([[Outcome.timeout, 100, 170, 170]]);
  });

  it('time out between two healers while their PP last', () => {
    expect(play(setupOf(healer, healer, { maxRounds: 30 }))[0][0]).toBe(Outcome.timeout);
    expect(play(setupOf(healer, healer, { rules: { countPp: false } }))[0][0]).toBe(Outcome.timeout);
  });

  it('end in Struggle once the PP are gone', () => {
    expect(play(setupOf(harmless, harmless, { maxRounds: 200 }))[0][0]).not.toBe(Outcome.timeout);
  });
});
