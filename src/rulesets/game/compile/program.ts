/** A game as functions, compiled once for all its matchups and house rules. */
import { Purpose } from '../../../sim/dice.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { MOMENT_VALUES, MOMENTS, type Ability, type Expr, type Game, type Lookup, type Moment } from '../game.js';
import { HELPERS, SLACK } from './helpers.js';
import { num, SCRATCH, Writer, type Needs } from './writer.js';

type Own = (scene: Scene, fighter: Fighter) => number;
type Indexed = (scene: Scene, index: number, fighter: Fighter) => number;
type Aimed<Result> = (scene: Scene, index: number, fighter: Fighter, target: Fighter) => Result;
/** Fires a moment's triggers, and leaves its values in the scene's `first`, `second` and `third`. */
export type Handler = (scene: Scene, holder: Fighter, other: Fighter, a: number, b: number, c: number) => void;

/** An index is an ability's, but for `save` a status's and for `allowance` a phase's. */
export interface Program {
  act: Aimed<void>;
  /** Its `when`. */
  suits: Aimed<number>;
  /** Whether it has a use left, and all that it spends. */
  affords: Indexed;
  pay: Indexed;
  range: Indexed;
  targets: Indexed;
  save: Indexed;
  allowance: Indexed;
  initiative: Own;
  again: Own;
  move: Own;
  rounds: Own;
  score: Own;
  resistance(scene: Scene, fighter: Fighter, kind: number): number;
  on: Partial<Record<Moment, Handler>>;
}

const written = (expr: Expr | undefined, otherwise: string, purpose: number = Purpose.other): string =>
  expr ? new Writer().value(expr, purpose) : otherwise;

function indexed(name: string, bodies: string[], parameters = 's, i, f'): string {
  const cases = bodies.map((body, index) => `case ${index}: { ${body} }`);
  return `function ${name}(${parameters}) { ${SCRATCH} switch (i) { ${cases.join('\n')} } return 0; }`;
}

function affords({ uses, spend }: Ability, index: number): string {
  const enough = spend.map(({ held, amount }) => `${written(held, '')} >= ${written(amount, '')}`);
  return [...(uses ? [`f.used[${index}] + 1 <= ${written(uses, '')}`] : []), ...enough].join(' && ') || 'true';
}

function pay({ uses, spend }: Ability, index: number): string {
  const less = spend.map(({ slot, amount }) => `f.stats[${num(slot)}] -= ${written(amount, '')};`);
  const costs = [...(uses ? [`f.used[${index}]++;`] : []), ...less];
  return costs.length > 0 ? `${costs.join(' ')} f.revision++;` : '';
}

function action({ steps, locals }: Ability, index: number, needs: Needs): string {
  const writer = new Writer(steps, needs);
  return `function act${index}(s, f, t) { ${SCRATCH} ${writer.declare(0, locals)} ${writer.steps(steps)} }`;
}

function handler(moment: string, abilities: readonly Ability[], needs: Needs): string[] {
  const triggers = abilities.flatMap((ability, index) => {
    if (ability.on !== moment) return [];
    const writer = new Writer([ability.when, ability.steps], needs);
    const when = ability.when ? writer.holds(ability.when, Purpose.save) : '1';
    return `if (f.kit.able[${index}] && s.mayFire(f, ${index}) && ${affords(ability, index)}) {
      ${writer.declare(MOMENT_VALUES, ability.locals)}
      if (${when}) { s.enter(f, ${index}); ${pay(ability, index)} ${writer.steps(ability.steps)} s.leave(); }
      else { ${writer.tell('forget()')} } }`;
  });
  const body = `${triggers.join('\n')} s.first = v0; s.second = v1; s.third = v2;`;
  return [`${moment}: ${triggers.length > 0 ? `(s, f, t, v0, v1, v2) => { ${SCRATCH} ${body} }` : 'undefined'}`];
}

/** The last row that fits holds. `depth` picks the key that a table is looked up by. */
function rowsOf(table: number | Lookup, depth: number): string {
  if (typeof table !== 'object') return `return ${num(table)};`;
  const rows = table.rows.map(([from, row]) => {
    const fits = table.exact ? `=== keys[${depth}]` : `<= keys[${depth}] + ${SLACK}`;
    return `if (${num(from)} ${fits}) { ${rowsOf(row, depth + 1)} }`;
  });
  return `${rows.reverse().join('\n')} ${rowsOf(table.otherwise, depth + 1)}`;
}

export function sourceOf(game: Game, told: boolean): string {
  const { abilities } = game;
  const fires = (...moments: Moment[]): boolean => abilities.some(({ on }) => on && moments.includes(on));
  const armoured = game.resistance !== undefined || fires('dealing', 'taking', 'hurt', 'down', 'kill');
  const needs = { told, armoured, contested: fires('attacking', 'attacked') };
  const interrupted = armoured || needs.contested || fires('foeLeaves');
  const actions = abilities.filter(({ on }) => !on);
  const returning = (exprs: (Expr | undefined)[], otherwise: string, purpose?: number): string[] =>
    exprs.map((expr) => `return ${written(expr, otherwise, purpose)};`);
  const own = (expr: Expr | undefined, purpose?: number): string =>
    `(s, f) => { ${SCRATCH} return ${written(expr, '0', purpose)}; }`;
  return `'use strict';
    const { ${Object.keys(HELPERS).join(', ')} } = helpers;
    ${game.tables.map((table, index) => `function table${index}(...keys) { ${rowsOf(table, 0)} }`).join('\n')}
    ${actions.map((each, index) => action(each, index, { ...needs, interrupted })).join('\n')}
    return {
      act: ${indexed(
        'act',
        actions.map((_, index) => `return act${index}(s, f, t);`),
        's, i, f, t',
      )},
      suits: ${indexed(
        'suits',
        returning(
          actions.map(({ when }) => when),
          '1',
        ),
        's, i, f, t',
      )},
      affords: ${indexed(
        'affords',
        actions.map((each, index) => `return ${affords(each, index)} ? 1 : 0;`),
      )},
      pay: ${indexed(
        'pay',
        actions.map((each, index) => `${pay(each, index)} break;`),
      )},
      range: ${indexed(
        'range',
        returning(
          actions.map(({ range }) => range),
          '1e9',
        ),
      )},
      targets: ${indexed(
        'targets',
        returning(
          actions.map(({ targets }) => targets),
          '1',
        ),
      )},
      save: ${indexed(
        'save',
        returning(
          game.statuses.map(({ save }) => save),
          '0',
          Purpose.save,
        ),
      )},
      allowance: ${indexed('allowance', returning(game.phases, '1'))},
      initiative: ${own(game.initiative, Purpose.initiative)},
      again: ${own(game.again, Purpose.initiative)},
      move: ${own(game.move)},
      rounds: ${own(game.rounds)},
      score: ${game.score ? own(game.score) : '(s, f) => f.hp / f.kit.maxHp'},
      resistance: (s, f, v1) => { ${SCRATCH} return ${written(game.resistance, '1')}; },
      on: { ${Object.keys(MOMENTS)
        .flatMap((moment) => handler(moment, abilities, needs))
        .join(',\n')} },
    };`;
}

/** One that is `told` needs a narrator. */
export function programOf(game: Game, told = false): Program {
  const make = new Function('helpers', sourceOf(game, told)) as (helpers: object) => Program;
  return make(HELPERS);
}
