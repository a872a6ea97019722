import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { template as d20 } from '../../../src/cli/templates/d20.js';
import { template as wargame } from '../../../src/cli/templates/wargame.js';
import { sourceOf } from '../../../src/rulesets/game/compile/program.js';
import { InputError } from '../../../src/scenario/input-error.js';
import { readGame } from '../../../src/scenario/resolve/game-file.js';
import { conformanceChecks } from '../../../src/sim/conformance.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { filesIn } from '../../support/docs-files.js';
import { fixture, setupOf, tallyOf } from './kit.js';

const RUNS = process.env.SLOW === 'all' ? 2000 : process.env.SLOW ? 300 : 80;
const GAMES = [
  d20.files[d20.game],
  wargame.files[wargame.game],
  filesIn('reference/game-files.md')['recipes.yaml'],
  ...['standoff', 'risk', 'opposed', 'point-buy'].map((name) => readFileSync(fixture(`${name}-rules.yaml`), 'utf8')),
];

function faultsIn(text) {
  try {
    readGame(text, 'game.yaml');
  } catch (error) {
    return error.problems.map(({ line, message, hint }) => `${line}: ${message} ${hint ?? ''}`.trim());
  }
  return [];
}

describe('mistakes in a game file', () => {
  it('are all told at once, each with its line and a suggestion', () => {
    const game = `stats: { hp: 10, armour: 12 }
turns: { order: initative2 }
statuses: { Stunned: { skip: true } }
actions:
  Hit:
    rnage: 1
    roll: d20 +
    against: target.armuor
    hit: { damage: cuont(3d6 > 2), apply: Stuned }
  Again: { use: Again, when: d6 > 3 }`;
    expect(faultsIn(game)).toEqual([
      expect.stringMatching(/^2: "turns.order" must be .* Did you mean "initiative"\?/),
      expect.stringMatching(/^6: Unknown key "rnage" .* Did you mean "range"\?/),
      expect.stringMatching(/^7: "d20 \+" cannot be read/),
      '8: Nothing here is named "armuor". Did you mean "armour"?',
      '9: There is no function or table named "cuont". Did you mean "count"?',
      '9: There is no status named "Stuned". Did you mean "Stunned"?',
      expect.stringMatching(/^10: "Again" uses itself/),
      expect.stringMatching(/^10: "when" cannot roll dice/),
    ]);
  });

  it.each([
    ['formulas: { a: b, b: a }', /is worked out from itself/],
    ['upgrades: { A: { needs: B }, B: { needs: A } }', /needs itself/],
    ['upgrades: { A: { takes: { fier: 0 } } }', /Did you mean "fire"/],
    ['formulas: { power: 1 }', /is a name under "stats" already/],
    ['turns: { initiative: target.power }', /no target here/],
    ['triggers: { T: { damage: 1 } }', /does not say when it fires/],
    ['triggers: { T: { on: hurt, add: { hp: 1 } } }', /Use "damage" or "heal"/],
    ['triggers: { T: { on: taking, when: kind == fire, damage: 1 } }', /goes in quotes/],
    ['triggers: { T: { on: hurt, hit: { damage: 1 } } }', /means nothing without "roll"/],
    ['triggers: { T: { on: hurt, damage: count(3d6 + 2d8 >= 4) } }', /one handful of dice/],
    ['triggers: { T: { on: hurt, let: { a: 3d6, b: 2d6 }, damage: count(a + b >= 4) } }', /one handful of dice/],
    ['triggers: { T: { on: hurt, let: { a: 3d6 + 1 }, damage: count(a >= 4) } }', /"a" is only a total/],
    ['triggers: { T: { on: hurt, let: { a: "if(power, 3d6, 2d6)" }, damage: highest(a) } }', /"a" is only a total/],
    ['triggers: { T: { on: hurt, let: { a: 3d6 }, add: { a: d6 }, do: { damage: lowest(a) } } }', /only a total/],
    ['triggers: { T: { on: hurt, roll: 3d6, against: 9, hit: { damage: count(roll == 6) } } }', /only a total/],
    ['triggers: { T: { on: hurt, if: 5 <= d20 <= 10, damage: 1 } }', /cannot be chained/],
    ['triggers: { T: { on: hurt, if: d6 == 5 or 6, damage: 1 } }', /"or" needs a whole condition/],
    [`triggers: { T: { on: taking, when: "kind == 'fire' or 'fire'", damage: 1 } }`, /"or" needs a whole condition/],
    ['triggers: { T: { on: hurt, roll: d20, against: 9, damage: 1 } }', /Nothing depends on this roll/],
    ['triggers: { T: { on: hurt, to: foes, do: { add: { power: 1 } } } }', /Write target.power or self.power/],
    [
      'triggers: { T: { on: hurt, let: { flee: d6 }, if: flee > 3, damage: 1 } }',
      /"if" is worked out before the "let"/,
    ],
    ['triggers: { T: { on: hurt, damage: size } }', /A word stands where a number/],
    ['triggers: { T: { on: hurt, if: target.size, damage: 1 } }', /A word stands where a number/],
    [`triggers: { T: { on: hurt, let: { own: size }, do: { if: "own >= 'large'", damage: 1 } } }`, /A word stands/],
    ['triggers: { T: { on: hurt, when: kind == 1, damage: 1 } }', /A number stands where a word/],
    ['triggers: { T: { on: hurt, set: { size: 2 } } }', /A number stands where a word/],
    ['triggers: { T: { on: hurt, with: { hram: 2 }, damage: 1 } }', /Nothing reads this "hram"/],
    ['triggers: { T: { on: hurt, damage: "count(3d6 + if(power, d6, 0) >= 5)" } }', /one handful of dice/],
    ['triggers: { T: { on: hurt, let: { a: d8 + 3 }, damage: dice(a) } }', /cannot roll a named value again/],
    ['triggers: { T: { on: hurt, damage: min(3) } }', /"min" is not used like this/],
    ['tables: { chart: { 1-2: 5, 6: 9 } }', /No row has 3/],
    ['tables: { chart: { 1-3: 5, 3-6: 9 } }', /3 is in two rows/],
    ['triggers: { T: { on: hurt, damage: 5000d6 } }', /at most 1000 dice/],
    [`formulas: { f0: 1, ${Array.from({ length: 10 }, (_, i) => `f${i + 1}: ${`f${i} + `.repeat(9)}1`)} }`, /too long/],
  ])('%s', (line, fault) => {
    const game = `stats: { hp: 5, power: 1, size: { options: [small, large] } }\nactions: { Hit: { damage: 1, kind: fire } }\n${line}`;
    expect(faultsIn(game)[0]).toMatch(new RegExp(`^3: .*${fault.source}`));
  });

  it('has a JSON Schema that takes every game and no misspelt key', () => {
    const schema = JSON.parse(readFileSync(new URL('../../../dist/schemas/game.json', import.meta.url), 'utf8'));
    const valid = new Ajv({ strict: false }).compile(schema);
    for (const game of GAMES) expect(valid(parse(game)), JSON.stringify(valid.errors)).toBe(true);
    expect(valid({ actions: { Hit: { hit: [{ damge: 1 }] } } })).toBe(false);
  });
});

describe('hostile names', () => {
  const NAMES = ['constructor', '__proto__', 'toString', '"); x(', '`${x}`*/', 'process', 'valueOf', 'a.b\n\\'];

  it.each(NAMES)('%j is just a name', async (name) => {
    const used = name.replace(/\W/g, '');
    const named = (value) => Object.fromEntries([[name, value]]);
    const hit = { damage: `d4 + ${used}` };
    const games = [
      [{ stats: { hp: 9, ...named({ default: 1, price: 1 }) }, actions: named(hit) }, named(3)],
      [{ stats: { hp: 9 }, numbers: named(1), actions: { Hit: { ...hit, kind: name, tally: name.trim() } } }, {}],
      [{ stats: { hp: 9 }, statuses: named({ turns: 1 }), actions: { Hit: { ...hit, apply: [name] } } }, {}],
      [{ stats: { hp: 9 }, upgrades: named({ price: 1 }), actions: { Hit: hit } }, { upgrades: [name] }],
      [{ stats: { hp: 9 }, tables: named({ 1: 2 }), actions: { Hit: { let: named(`${used}(1)`), ...hit } } }, {}],
    ];
    for (const [game, sheet] of games) {
      const { ruleset, setup } = setupOf(JSON.stringify({ title: name, ...game }), [sheet], [{}], 20);
      const { wins, losses } = await tallyOf({ ruleset, seed: 1 }, setup, 10);
      expect(wins + losses).toBe(10);
      expect(sourceOf(JSON.parse(setup.rules.game), true)).not.toContain(name);
      if (!ruleset.market) continue;
      expect(ruleset.bill(setup.sides[0].trainers[0].members[0].build, setup.rules).total).toBeGreaterThan(0);
      const build = ruleset.market.sample({ budget: 2 }, { rules: setup.rules, dice: new SeededDice(1, '') });
      expect(ruleset.sheet.safeParse(ruleset.market.toSheet(build, setup.rules)).success).toBe(true);
    }
  });

  it('lets no text of a forged job reach the code', () => {
    const text = setupOf(GAMES[2]).setup.rules.game;
    const leaves = [...text.matchAll(/(?<=[:,[])(-?[\d.]+|"[^"]*"|true|false)(?=[,\]}])/g)];
    for (const { index, 0: leaf } of leaves) {
      const forged = JSON.parse(`${text.slice(0, index)}"FORGED"${text.slice(index + leaf.length)}`);
      let source = '';
      try {
        source = sourceOf(forged, true);
      } catch (error) {
        expect(error).toBeInstanceOf(TypeError);
      }
      expect(source).not.toContain('FORGED');
    }
  });
});

describe('fuzzing', () => {
  /** A game is refused with places, or else its battles end and obey the interface. */
  function survives(text) {
    let made;
    try {
      made = setupOf(text, [{}], [{}, {}], 4);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.problems.filter(({ line }) => !line)).toEqual([]);
      return false;
    }
    const checks = conformanceChecks(made.ruleset.engine, [made.setup], {
      battles: 1,
      fairnessBattles: 0,
      styles: ['greedy'],
    });
    for (const { name, run } of checks) if (/ends|asking|recorder agrees|log on/.test(name)) run();
    return true;
  }

  it('survives any formula', { timeout: 300_000 }, () => {
    const atom = fc.constantFrom(...'0 1 -3 0.5 999999 d6 d1! 2d20kh1 hp target.hp n blade round nearest x'.split(' '));
    const { formula } = fc.letrec((tie) => ({
      formula: fc.oneof({ maxDepth: 3 }, atom, tie('joined'), tie('joined')),
      joined: fc
        .tuple(
          fc.constantFrom(
            ...'A+B;A*B*B;A/B;A%B;A<B;A and not B;(A)d(B);(A)d6r(B)!;3d6kl(A);count((A)d6>B);highest(2d6,A);max(A,B);dice(A);-A;t(A)'.split(
              ';',
            ),
          ),
          tie('formula'),
          tie('formula'),
        )
        .map(([form, a, b]) => `(${form.replace(/[AB]/g, (letter) => (letter === 'A' ? a : b))})`),
    }));
    const junk = fc.array(
      fc.constantFrom(..."d 6 ( ) ! kh r , . [ ] ' not target hp + ? : 1e999 null this count % =  ".split(' ')),
      { maxLength: 8 },
    );
    const key = fc.constantFrom('damage', 'heal', 'advance', 'turns', 'if');
    let played = 0;
    const property = fc.property(
      fc.oneof(
        { arbitrary: formula, weight: 3 },
        junk.map((each) => each.join('')),
      ),
      key,
      (text, at) => {
        const hit = {
          let: { x: '2d6' },
          damage: 1,
          apply: 'Slow',
          add: { n: text },
          do: { apply: 'Slow', [at]: text },
        };
        const game = {
          stats: { hp: 9, n: 2, blade: '1d4' },
          field: { distance: 5 },
          tables: { t: { 1: 2 } },
          statuses: { Slow: {} },
        };
        played += Number(survives(JSON.stringify({ ...game, actions: { Hit: hit, Wait: { target: 'self' } } })));
      },
    );
    fc.assert(property, { seed: 1, numRuns: RUNS });
    expect(played).toBeGreaterThan(RUNS / 2);
  });

  it('survives any edit of a real game', { timeout: 300_000 }, () => {
    const extra = ['0', '-1', '1e9', '.nan', 'null', '[]', '{}', 'true', '""', '__proto__', 'all', 'd0'];
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 2 });
    const property = fc.property(fc.constantFrom(...GAMES), edits, (game, swaps) => {
      const tokens = game.replace(/#.*/g, '').split(/([\w.-]+)/);
      const words = [...tokens.filter((_, at) => at % 2), ...extra, ...extra];
      for (const [at, word] of swaps) tokens[1 + 2 * (at % (tokens.length >> 1))] = words[word % words.length];
      survives(tokens.join(''));
    });
    fc.assert(property, { seed: 1, numRuns: RUNS });
  });
});
