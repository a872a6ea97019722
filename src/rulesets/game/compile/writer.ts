/**
 * Expressions and steps as JavaScript, in which `s` is the scene, `f` whoever acts and `t` the target. A game may come
 * over the queue, so nothing of it is trusted: only numbers reach the code, and every word is from the lists here.
 */
import { Purpose } from '../../../sim/dice.js';
import { COMPARISONS, CRITICAL, GAME_LIMITS, partsOf, rollsDice } from '../game.js';
import type { Comparison, DiceExpr, Expr, Fact, Operator, Pool, Step, Test, Who } from '../game.js';
import { whole } from './helpers.js';

export function num(value: unknown): string {
  if (typeof value !== 'number' || !Number.isFinite(value)) throw new TypeError('The game holds a faulty number.');
  return value < 0 ? `(${value})` : String(value);
}

function among<Value>(choices: Record<string, Value>, key: string): Value {
  if (!Object.hasOwn(choices, key)) throw new TypeError('The game is from another version of evenmatch.');
  return choices[key];
}

/** Every function declares this, for a value that is looked at more than once. */
export const SCRATCH = 'let w;';

type Form = (args: string[]) => string;
const infix =
  (sign: string): Form =>
  (args) =>
    `(${args.join(` ${sign} `)})`;
const named =
  (name: string): Form =>
  (args) =>
    `${name}(${args.join(', ')})`;

const COMPARED: Record<Comparison, Form> = {
  ...{ '<': infix('<'), '<=': infix('<='), '>': infix('>'), '>=': infix('>='), '==': infix('==='), '!=': infix('!==') },
};
const LOGIC = { and: infix('&&'), or: infix('||'), not: named('!') };

const OPERATORS: Record<Exclude<Operator, Comparison | keyof typeof LOGIC | 'if'>, Form> = {
  ...{ '+': infix('+'), '-': infix('-'), '*': infix('*'), '/': named('divide'), '%': named('remainder') },
  ...{ min: named('Math.min'), max: named('Math.max'), round: named('Math.round'), abs: named('Math.abs') },
  ...{ floor: named('floor'), ceil: named('ceil'), clamp: named('clamp') },
};

/** `$` is whoever it is about. */
const FACT_FORMS: Record<Fact, string> = {
  ...{ hp: '$.hp', maxHp: '$.kit.maxHp', models: '$.models', maxModels: '$.kit.models', modelHp: '$.kit.modelHp' },
  ...{ lost: '$.lost', allies: 's.alliesOf($)', foes: 's.standing[1 - $.side]', side: '($.side + 1)' },
  ...{
    moved: '$.moved',
    position: '$.position',
    nearest: 's.nearest($)',
    distance: 's.between(f, t)',
    round: 's.round',
  },
};

const ENDINGS = { win: 's.concede(1 - $.side);', lose: 's.concede($.side);', flee: 's.flee($);' };

const one = (who: Who): string => (who === 'self' ? 'f' : 't');
const flag = (value: unknown): string => (value ? 'true' : 'false');
const isTruth = (expr: Expr): boolean =>
  expr.is === 'call' && (Object.hasOwn(COMPARED, expr.name) || Object.hasOwn(LOGIC, expr.name));
const isPlain = ({ reroll, explode, keep }: DiceExpr): boolean => !reroll && !explode && !keep;

/** What a function must allow for. Whatever is left out makes it short enough for V8 to inline. */
export interface Needs {
  /** A replay. */
  told: boolean;
  /** Rules that change rolls, and rules that bear on damage. */
  contested: boolean;
  armoured: boolean;
  /** An action whose actor a trigger may put out before it is over. */
  interrupted?: boolean;
}

/** Writes one function. */
export class Writer {
  /** The locals whose dice are looked at one by one. */
  private readonly pools = new Set<number>();
  private readonly read = new Set<number>();
  /** The named values that a roll's `natural` may come from. Each keeps its own first dice, or -1 if it has none. */
  private readonly named = new Set<number>();
  private purpose: number = Purpose.other;
  /** The local that takes the first dice of the roll that is being written. */
  private natural: string | undefined;

  constructor(
    all: unknown = [],
    private readonly needs: Needs = { told: false, contested: false, armoured: false },
  ) {
    for (const part of partsOf(all)) if (part.is === 'local') this.read.add(part.index);
    for (const part of partsOf(all))
      if ((part.is === 'count' || part.is === 'ranked') && part.pool.is === 'local') this.pools.add(part.pool.index);
    if (![...partsOf(all)].some((part) => part.is === 'test' && this.needsNatural(part))) return;
    for (const part of partsOf(all)) if (part.is === 'let') this.named.add(part.index);
  }

  /** Those below `from` are parameters. */
  declare(from: number, count: number): string {
    const values = Array.from({ length: Math.max(0, count - from) }, (_, i) => `let v${num(from + i)} = 0;`);
    const pools = [...this.pools].map((index) => `let p${num(index)} = [];`);
    return [...values, ...pools, ...[...this.named].map((index) => `let n${num(index)} = -1;`)].join(' ');
  }

  value(expr: Expr, purpose: number): string {
    this.purpose = purpose;
    return this.expr(expr);
  }

  holds(expr: Expr, purpose: number): string {
    this.purpose = purpose;
    return this.truth(expr);
  }

  steps(steps: readonly Step[]): string {
    return steps.map((step) => this.step(step)).join(`\n${this.halt}`);
  }

  tell(call: string): string {
    return this.needs.told ? `s.narrator.${call};` : '';
  }

  private get halt(): string {
    return this.needs.interrupted ? 'if (s.cutDown === f) return;' : '';
  }

  private get stream(): string {
    return `f.stream + ${this.purpose}`;
  }

  private expr(expr: Expr): string {
    switch (expr.is) {
      case 'constant':
        return num(expr.value);
      case 'number':
        return `s.numbers[${num(expr.index)}]`;
      case 'local': {
        const { natural } = this;
        if (!natural || !this.named.has(expr.index)) return `v${num(expr.index)}`;
        return `(${natural} < 0 && (${natural} = n${num(expr.index)}), v${num(expr.index)})`;
      }
      case 'stat':
        return `${one(expr.who)}.stats[${num(expr.slot)}]`;
      case 'status':
        return `(${one(expr.who)}.statuses >> ${num(expr.index)} & 1)`;
      case 'upgrade':
        return `${one(expr.who)}.kit.has[${num(expr.index)}]`;
      case 'took':
        return `(${one(expr.who)}.took === ${num(expr.index)} ? 1 : 0)`;
      case 'fact':
        return among(FACT_FORMS, expr.name).replace('$', one(expr.who));
      case 'call':
        return isTruth(expr) ? `(${this.unnoted(() => this.truth(expr))} ? 1 : 0)` : this.call(expr);
      case 'table':
        return `table${num(expr.index)}(${expr.args.map((each) => this.expr(each)).join(', ')})`;
      case 'ranked':
        return this.noted(() => `ranked(${this.pool(expr.pool)}, ${this.expr(expr.rank)}, ${flag(expr.lowest)})`);
      case 'count':
        return this.noted(() => {
          const test = `${num(COMPARISONS.indexOf(expr.test))}, ${this.expr(expr.than)}`;
          const { pool } = expr;
          return pool.is === 'dice' && !pool.explode && !pool.keep && !(pool.reroll && rollsDice(expr.than))
            ? `successes(${this.handful(pool)}, ${this.reroll(pool)}, ${test})`
            : `count(${this.pool(pool)}, ${test})`;
        });
      default:
        return expr.bonus ? this.unnoted(() => this.dice(expr)) : this.noted(() => this.dice(expr), 1);
    }
  }

  private call({ name, args }: Expr & { is: 'call' }): string {
    if (name === 'if')
      return `(${this.unnoted(() => this.truth(args[0]))} ? ${this.expr(args[1])} : ${this.expr(args[2])})`;
    const { natural } = this;
    const mayRoll = (each: Expr): boolean => [...partsOf(each)].some(({ is }) => is === 'dice' || is === 'local');
    if (!natural || (name !== 'max' && name !== 'min') || !args.every(mayRoll))
      return among(OPERATORS, name)(args.map((each) => this.expr(each)));
    // Of several rolls, the one that counts gives the natural.
    const own = `${natural}_`;
    const rolls = args.map((each) => `${own} = -1; x = ${this.noting(own, () => this.expr(each))};`);
    const rest = rolls.slice(1).map(
      (roll) => `${roll} { const wins = x ${name === 'max' ? '>' : '<'} best;
      if (wins) best = x; if (${own} >= 0 && (wins || kept < 0)) kept = ${own}; }`,
    );
    return `(() => { let x, ${own}; ${rolls[0]} let best = x, kept = ${own}; ${rest.join(' ')}
      if (${natural} < 0) ${natural} = kept; return best; })()`;
  }

  /** An expression that is only tested, and so need not be made 1 or 0. */
  private truth(expr: Expr): string {
    if (expr.is !== 'call' || !isTruth(expr)) return this.expr(expr);
    return Object.hasOwn(LOGIC, expr.name)
      ? among(LOGIC, expr.name)(expr.args.map((each) => this.truth(each)))
      : among(COMPARED, expr.name)(expr.args.map((each) => this.expr(each)));
  }

  /** Rounded down, from `least` to `most`. The usual case is written out, as V8 inlines only so many calls. */
  private whole(expr: Expr, least: number, most: number): string {
    if (expr.is === 'constant') return num(whole(expr.value, most) || least);
    return `((w = ${this.expr(expr)}) >= ${least} && w <= ${most} && (w | 0) === w ? w | 0 : whole(w, ${most}) || ${least})`;
  }

  /** Keeps the first dice of a roll as its natural value. Under `least`, no dice were rolled. */
  private noted(write: () => string, least = 0): string {
    const [{ natural }, code] = [this, this.unnoted(write)];
    return natural ? `(w = ${code}, ${natural} < 0 && w >= ${least} && (${natural} = w), w)` : code;
  }

  private unnoted(write: () => string): string {
    return this.noting(undefined, write);
  }

  private noting(natural: string | undefined, write: () => string): string {
    const outer = this.natural;
    this.natural = natural;
    const code = write();
    this.natural = outer;
    return code;
  }

  private needsNatural({ local }: Test): boolean {
    return this.read.has(local + 2) || this.needs.contested;
  }

  private dice(dice: DiceExpr): string {
    if (!isPlain(dice)) return `total(${this.pool(dice)})`;
    if (dice.count.is !== 'constant' || dice.count.value !== 1) return `sum(${this.handful(dice)})`;
    return `s.dice.roll(${this.whole(dice.sides, 1, GAME_LIMITS.sides)}, ${this.stream})`;
  }

  private handful({ count, sides }: DiceExpr): string {
    return `s.dice, ${this.stream}, ${this.whole(count, 0, GAME_LIMITS.dice)}, ${this.whole(sides, 1, GAME_LIMITS.sides)}`;
  }

  private reroll({ reroll }: DiceExpr): string {
    return reroll ? this.expr(reroll) : '0';
  }

  private pool(pool: Pool): string {
    if (pool.is === 'local') return `p${num(pool.index)}`;
    const explode = pool.explode ? among({ extra: 1, compound: 2 }, pool.explode) : 0;
    const faces = `pool(${this.handful(pool)}, ${this.reroll(pool)}, ${explode})`;
    return pool.keep ? `keep(${faces}, ${this.expr(pool.keep)}, ${flag(pool.lowest)})` : faces;
  }

  private step(step: Step): string {
    const value = (expr: Expr, purpose: number = Purpose.accuracy): string => this.value(expr, purpose);
    switch (step.is) {
      case 'test':
        return this.test(step);
      case 'if':
        return `{ const holds = ${this.holds(step.test, Purpose.accuracy)}; ${this.tell(`checked(${num(step.label)}, holds)`)}
          if (holds) { ${this.steps(step.then)} } else { ${this.steps(step.else)} } }`;
      case 'repeat':
        return `for (let left = whole(${value(step.times)}, ${GAME_LIMITS.repeats}); left > 0 && s.goesOn(f, t); left--) {
          ${this.steps(step.steps)} }`;
      case 'each':
        return `{ const all = s.around(f, ${flag(step.foes)}, ${step.within ? value(step.within) : 'Infinity'});
          for (const t of all) if (s.goesOn(f, t)) { ${this.steps(step.steps)} } }`;
      case 'let':
        return `${this.assign(step.index, step.value)} ${this.tell(`named(${num(step.label)}, v${num(step.index)})`)}`;
      case 'set':
        return `s.set(${one(step.who)}, ${num(step.slot)}, bounded(${value(step.value, Purpose.other)}), ${num(step.label)});`;
      case 'damage':
        this.purpose = Purpose.damage;
        if (!this.needs.told && !this.needs.armoured)
          return `v${num(step.dealt)} += s.wound(f, ${one(step.who)},
            ${this.whole(step.amount, 0, GAME_LIMITS.value)}, ${flag(step.spill)});`;
        return `v${num(step.dealt)} += s.damage(f, ${one(step.who)}, ${value(step.amount, Purpose.damage)},
          ${value(step.kind)}, ${flag(step.spill)});`;
      case 'heal':
        return `s.heal(${one(step.who)}, ${value(step.amount, Purpose.other)}, ${flag(step.revives)});`;
      case 'apply':
        return `s.afflict(${one(step.who)}, ${num(step.index)}, ${step.turns ? value(step.turns, Purpose.status) : 'Infinity'});`;
      case 'remove':
        return `s.cure(${one(step.who)}, ${num(step.index)});`;
      case 'advance':
        return `s.advance(${one(step.who)}, ${value(step.by, Purpose.other)}, ${flag(step.who === 'self')});`;
      case 'use':
        return `if (f.kit.able[${num(step.index)}] && s.goesOn(f, ${one(step.who)})) { ${this.tell(`follows(f, ${num(step.index)})`)} act${num(step.index)}(s, f, ${one(step.who)}); }`;
      case 'tally':
        return `s.recorder?.event(f.seat, ${num(step.index)});`;
      default:
        return among(ENDINGS, step.how).replace('$', one(step.who));
    }
  }

  private assign(index: number, value: Expr): string {
    const [total, faces] = [`v${num(index)}`, `p${num(index)}`];
    this.purpose = Purpose.accuracy;
    const write = (): string => {
      if (!this.pools.has(index)) return `${total} = ${this.expr(value)};`;
      if (value.is !== 'dice') return `${total} = ${this.expr(value)}; ${faces} = [${total}];`;
      return `${total} = ${this.noted(() => `total(${faces} = ${this.pool(value)})`, 1)};`;
    };
    return this.named.has(index) ? `{ let n = -1; ${this.noting('n', write)} n${num(index)} = n; }` : write();
  }

  private test(test: Test): string {
    const [roll, against, natural] = [0, 1, 2].map((offset) => `v${num(test.local + offset)}`);
    const values = `${roll}, ${against}, ${natural}`;
    const kept = this.needsNatural(test) ? natural : undefined;
    const rolled = this.noting(kept, () => this.value(test.roll, Purpose.accuracy));
    const contest = `if (s.contest(f, t, ${values})) { ${roll} = s.first; ${against} = s.second; ${natural} = s.third; }`;
    const [hit, miss] = [this.steps(test.hit), this.steps(test.miss)];
    return `${natural} = -1; ${roll} = ${rolled}; ${against} = ${this.value(test.against, Purpose.accuracy)};
      if (${natural} < 0) ${natural} = ${roll};
      ${this.tell(`rolled(${roll}, ${against})`)}
      ${this.needs.contested ? contest + this.halt : ''}
      { const critical = ${test.criticalIf ? this.holds(test.criticalIf, Purpose.accuracy) : false};
        const hit = critical || ${this.holds(test.hitIf, Purpose.accuracy)};
        if (critical) s.recorder?.event(f.seat, ${CRITICAL});
        ${this.tell('judged(critical, hit)')}
        if (hit) { s.land();
          ${test.critical ? `if (critical) { ${this.steps(test.critical)} } else { ${hit} }` : hit}
        } else { ${miss} } }`;
  }
}
