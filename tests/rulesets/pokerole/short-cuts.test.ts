/** What a battle keeps or passes over for speed, against the long way, on builds drawn from the whole catalog. */
import { expect, it } from 'vitest';
import { damageBoost, damageCut, isEventful, rareDice } from '../../../src/rulesets/pokerole/battle/damage.js';
import { ITEM_NAMES } from '../../../src/rulesets/pokerole/catalog/items.js';
import { RULE_NAMES } from '../../../src/rulesets/pokerole/catalog/moves/index.js';
import { engine } from '../../../src/rulesets/pokerole/engine.js';
import { Identity } from '../../../src/rulesets/pokerole/tactics/identity.js';
import { MAX_ACTIONS, NOBODY, SITUATION_WORDS } from '../../../src/sim/battle.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';
import { loadScenario } from '../../support/host.js';

const SPECIES = ['Charmeleon', 'Wartortle', 'Ivysaur', 'Raichu', 'Golem', 'Pidgeot', 'Machoke'];
const ABILITIES = ['Blaze', 'Multiscale', 'Intimidate', 'Sand Stream', 'Cursed Body', 'Guts', 'Technician', 'Static'];
const ATTACKS = ['Flamethrower', 'Surf', 'Bite', 'Rock Slide', 'Giga Drain', 'Thrash', 'Quick Attack', 'Brine'];
const SUPPORT = ['Growl', 'Sleep Powder', 'Reflect', 'Rain Dance', 'Recover', 'Roar', 'Protect', 'Stealth Rock'];
const TEAMS = 24;

const lots = new SeededDice(1, 'builds');
const anyOf = (list) => list[lots.roll(list.length, 0) - 1];
const builds = Array.from({ length: 2 * TEAMS }, (_, at) => ({
  species: anyOf(SPECIES),
  level: 30,
  ability: anyOf(ABILITIES),
  ...(at % 3 === 0 && { item: anyOf(ITEM_NAMES) }),
  moves: [...new Set([anyOf(ATTACKS), anyOf(ATTACKS), anyOf(SUPPORT), anyOf(RULE_NAMES)])],
}));
const teams = Array.from({ length: TEAMS }, (_, at) => {
  const members = [`B${2 * at}`, `B${2 * at + 1}`];
  return [`T${at}`, at % 6 < 4 ? members : { together: members }];
});
const { matchups } = await loadScenario({
  ruleset: 'pokerole',
  maxRounds: 10,
  field: { cover: 1 },
  builds: Object.fromEntries(builds.map((build, at) => [`B${at}`, build])),
  teams: Object.fromEntries(teams),
  matchups: Array.from({ length: TEAMS / 2 }, (_, at) => [`T${2 * at}`, `T${2 * at + 1}`]),
});

/** Shows `look` every decision of some battles of each matchup. */
function watch(battles, look) {
  for (const setup of matchups) {
    const dice = new SeededDice(1, 'short cuts');
    const { battle, players } = new Match(engine, setup, dice);
    for (let number = 0; number < battles; number++) {
      dice.start(number);
      battle.reset();
      for (let seat = battle.toAct(); seat !== NOBODY; seat = battle.toAct()) {
        look(battle, setup);
        battle.apply(players[seat].choose(battle, seat));
      }
    }
  }
}

const [actions, worths] = [new Int32Array(MAX_ACTIONS), new Float64Array(MAX_ACTIONS)];
function weighed(battle) {
  const count = battle.legal(actions);
  battle.estimate(actions, count, worths);
  return Array.from(actions.subarray(0, count), (action, at) => `${action}: ${worths[at]}`).join();
}

it('weighs a decision by its notes as it would with none', () => {
  watch(8, (battle, setup) => {
    const { matchup } = battle.scene;
    const { identity } = matchup;
    const byNotes = weighed(battle);
    matchup.identity = new Identity(setup);
    expect(byNotes).toBe(weighed(battle));
    matchup.identity = identity;
  });
});

it('weighs equal situations alike, whoever is on the bench', () => {
  const words = new Int32Array(SITUATION_WORDS);
  const seen = new Map();
  let repeats = 0;
  watch(40, (battle, setup) => {
    if (!battle.situation(words)) return;
    const situation = [setup.sides[0].name, battle.toAct(), ...words].join();
    if (!seen.has(situation)) return void seen.set(situation, weighed(battle));
    expect(weighed(battle)).toBe(seen.get(situation));
    repeats++;
  });
  expect(repeats).toBeGreaterThan(500);
});

it('passes over no rule in a hit that it calls plain', () => {
  let plain = 0;
  watch(5, ({ scene }) => {
    for (const user of scene.inPlay())
      for (const target of scene.foesOf(user))
        for (const move of user.kit.moves) {
          const hit = [scene, user, move, target];
          if (!move.damaging || isEventful(...hit)) continue;
          expect(Math.abs(rareDice(...hit)) + damageBoost(scene, move) + damageCut(...hit)).toBe(0);
          plain++;
        }
  });
  expect(plain).toBeGreaterThan(500);
});

it('shares notes between equal matchups only', () => {
  const numberOf = (setup) => {
    const identity = new Identity(structuredClone(setup));
    for (let decision = 0; decision < 1000; decision++) identity.count();
    return identity.number;
  };
  const [setup] = matchups;
  expect(numberOf(setup)).toBe(numberOf(setup));
  expect(numberOf({ ...setup, field: { ...setup.field, cover: 2 } })).not.toBe(numberOf(setup));
  expect(numberOf(matchups[1])).not.toBe(numberOf(setup));
});
