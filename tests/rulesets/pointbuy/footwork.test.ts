// Duels in which practice once found a far better player than greedy.
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { engine } from '../../../src/rulesets/pointbuy/engine.js';
import { DistanceGame, ordersOf } from '../../../src/rulesets/pointbuy/tactics/distance-game.js';
import { practise, withLessons, withPupil } from '../../../src/sim/practice/practise.js';
import { scoreOf } from '../../../src/stats/intervals.js';
import { loadScenario } from '../../support/host.js';
import { pairedGap, playHere } from '../../support/tactics-trials.js';

const path = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url));
const setupOf = async (file, matchup, set) =>
  (await loadScenario(path(file), { matchups: [matchup], set })).matchups[0];
const CLOSE = 'tests/fixtures/play/close-duels.yaml';

describe('the game of distance', () => {
  const roller = { initiatives: [1, 2, 3, 4], turnCost: 4 };
  const orders = [ordersOf(roller, roller), ordersOf(roller, roller)];
  const game = new DistanceGame(10, 2, orders, 7);
  const duellist = (sign, hazard, range, move) => {
    const hazards = Float64Array.from({ length: 10 }, (_, gap) => (gap <= range ? hazard : 0));
    return { standing: hazards, arriving: hazards, hazards, move, rooted: false, protectedBeyond: 10, sign };
  };

  it('values a trade of blows as the arithmetic does', () => {
    // With a turn each and either first, side 0 wins (0.5 + 0.75 * 0.5) / 2 of the 1 - 0.5 * 0.75 rounds that end it.
    expect(game.toeToToe([duellist(1, 0.5, 1, 4), duellist(-1, 0.25, 1, 4)])).toBeCloseTo((2 * 0.4375) / 0.625 - 1, 9);
  });

  it('is even between twins at every distance', () => {
    for (const value of game.solve([duellist(1, 0.3, 2, 4), duellist(-1, 0.3, 2, 4)], 0, 5))
      expect(value).toBeCloseTo(0, 9);
  });

  it('is won by one that can shoot a foe that cannot move', () => {
    const values = game.solve([duellist(1, 0.3, 4, 4), duellist(-1, 0.9, 1, 0)], 0, 30);
    expect(values[2]).toBeCloseTo(1, 3);
    expect(values[1]).toBeLessThan(0.2);
  });
});

describe("greedy's footwork", () => {
  it.each([
    [CLOSE, 'A51 vs B51', []],
    [CLOSE, 'A51 vs B51', ['field.distance=12', 'rules.turnCost=3']],
    [CLOSE, 'A41 vs B41', []],
  ])('leaves little for practice to gain in %s, %s %j', async (file, matchup, set) => {
    const setup = await setupOf(file, matchup, set);
    const pupil = withPupil(setup, 0, 4000);
    const arms = [setup, withLessons(pupil, practise(engine, pupil, 1))];
    const tallies = await playHere(engine, arms, 1500, matchup);
    expect(pairedGap(tallies).value).toBeLessThan(0.06);
    expect(tallies[0].timeouts).toBeLessThan(15);
  });
});

describe('Protect that can be renewed', () => {
  it('is raised by a shooter on its last turn, and so pays for itself', async () => {
    const setups = [['builds.Roserade.tactics.never=[Protect]'], []].map((set) =>
      setupOf('scenarios/examples.yaml', 'Charizard vs Roserade', set),
    );
    expect(pairedGap(await playHere(engine, await Promise.all(setups), 1500, 'protect')).high).toBeLessThan(-0.05);
  });
});

describe('Endure that can be kept up', () => {
  it('lowers no score', async () => {
    const arms = await Promise.all(
      ['Plain vs Foe', 'WithEndure vs Foe'].map((each) => setupOf('tests/fixtures/play/endure.yaml', each)),
    );
    const [plain, enduring] = (await playHere(engine, arms, 1000, 'endure')).map(scoreOf);
    expect(plain).toBeCloseTo(0.5, 1);
    expect(enduring).toBeGreaterThan(plain + 0.1);
  });
});

describe('a plan that rests on one purchase', () => {
  it.each([
    ['Counter that is kept up', 'Counterer vs Turtle', 0.68],
    ['Protect against a foe with one turn a round', 'Guard vs Sluggard', 0.84],
    ['Push from the edge of its range', 'Pusher vs Luller', 0.6],
    ['Stall, to move second', 'Staller vs Shooter', 0.47],
  ])('is followed: %s', async (_, matchup, least) => {
    const [tally] = await playHere(engine, [await setupOf('tests/fixtures/play/plans.yaml', matchup)], 4000, matchup);
    expect(scoreOf(tally)).toBeGreaterThan(least);
  });
});

describe('a remembered double move', () => {
  it('is never to a distance that cannot be reached from here', async () => {
    const attacks = [
      { name: 'Tackle', slot: 'main', type: 'Normal' },
      {
        name: 'Swift',
        slot: 'encounter',
        type: 'Normal',
        accuracy: 7,
        damage: '7d4',
        range: 16,
        effects: ['Confusion'],
      },
    ];
    const Sniper = { types: ['Bug'], die: 8, hp: 25, agility: 4, attacks };
    const bolt = { name: 'Ice Beam', type: 'Ice', accuracy: 4, damage: '4d4', range: 6 };
    const Foe = { types: ['Ice'], die: 8, agility: 5, powers: ['Endure'], attacks: [bolt] };
    const { matchups } = await loadScenario({ ruleset: 'pointbuy', maxRounds: 40, builds: { Foe, Sniper } });
    const forgetful = {
      ...engine,
      compile(setup) {
        const matchup = engine.compile(setup);
        return { ...matchup, battle: (table) => Object.assign(matchup.battle(table), { situation: undefined }) };
      },
    };
    expect(await playHere(engine, matchups, 2000, 'far')).toEqual(await playHere(forgetful, matchups, 2000, 'far'));
  });
});
