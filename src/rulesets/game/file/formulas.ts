/** Formulas into expressions, with every name looked up and every named formula written out in place. */
import { reasonOf } from '../../../sim/errors.js';
import { nameKey } from '../../../sim/names.js';
import { closest } from '../../../sim/suggest.js';
import { COMPARISONS, FACTS, GAME_LIMITS, rollsDice, type Expr, type Operator, type Who } from '../game.js';
import { readCall, type CallReader } from './functions.js';
import type { Fault } from './names.js';
import type { Formula } from './schema.js';
import { call, constant, plainScope, ZERO, type Placed, type Scope, type Vocabulary } from './scope.js';
import type { Stat } from './stats.js';
import { parseFormula, type DiceSyntax, type Syntax } from './syntax.js';

const MOST_OPEN = 12;

const OPERATORS = new Map<string, Operator>([
  ...[...COMPARISONS, '+', '-', '*', '/', '%', 'and', 'or'].map((name) => [name, name as Operator] as const),
  ...Object.entries({ '&&': 'and', '||': 'or', '=': '==', '===': '==', '!==': '!=' } as const),
]);

const isComparison = (node: Syntax): boolean =>
  node.type === 'BinaryExpression' && COMPARISONS.some((each) => each === OPERATORS.get(node.operator));

/** What is wrong with a condition that is written as it is spoken, and would always or never hold. */
function slipIn(name: Operator, left: Syntax, right: Syntax): [message: string, hint: string] | undefined {
  // Two conditions may be tested for being alike, but are in no order.
  const chains =
    /[<>]/.test(name) ||
    (name === '==' &&
      left.type === 'BinaryExpression' &&
      OPERATORS.get(left.operator) === name &&
      !isComparison(right));
  if (chains && isComparison(left))
    return ['Comparisons cannot be chained.', 'Write "x >= 5 and x <= 10". If x is dice, name it first with "let".'];
  const isBare = right.type === 'Literal' && typeof right.value !== 'boolean' && left.type !== 'Literal';
  if ((name === 'or' || name === 'and') && isBare)
    return [
      `"${name}" needs a whole condition on each side.`,
      'Write "x == 5 or x == 6". If x is dice, name it first with "let".',
    ];
  return undefined;
}

export class Formulas implements CallReader {
  /** The named formulas that have been read somewhere. */
  readonly used = new Set<Placed>();
  /** The expressions that give a word. In a battle each is only an index, which as a number would mean nothing. */
  readonly words = new WeakSet<Expr>();
  private parts = 0;

  constructor(
    readonly vocabulary: Vocabulary,
    private readonly fault: Fault,
  ) {}

  read(formula: Formula, scope: Scope): Expr {
    return this.ofKind(false, this.readAny(formula, scope), scope);
  }

  /** Refuses a word where a number is wanted, and the reverse. */
  ofKind(word: boolean, expr: Expr, scope: Scope): Expr {
    if (expr === ZERO || this.words.has(expr) === word) return expr;
    const why = 'A stat is a word if any of its options is neither a number nor plain dice.';
    if (word) return this.refuse(scope, 'A number stands where a word is needed.', `Put a word in quotes. ${why}`);
    const hint = `Test it with == or !=, as in size == 'large', or look it up in a table. ${why}`;
    return this.refuse(scope, 'A word stands where a number or a condition is needed.', hint);
  }

  /** A number or a word. */
  readAny(formula: Formula, scope: Scope): Expr {
    if (typeof formula !== 'string') return this.expr({ type: 'Literal', value: formula }, scope);
    if (this.parts > GAME_LIMITS.parts) return ZERO;
    let syntax: Syntax;
    try {
      syntax = parseFormula(formula);
    } catch (error) {
      const why = reasonOf(error).replace(/(?<=character )\d+$/, (at) => String(Number(at) + 1));
      const hint = /^\d+\+$/.test(formula)
        ? `Write ${formula.slice(0, -1)}.`
        : 'A formula is like "2d6 + strength". Between { }, put one that has a comma in quotes.';
      return this.refuse(scope, `"${formula.slice(0, 80)}" cannot be read. ${why}.`, hint);
    }
    return this.expr(syntax, scope);
  }

  /** For what is asked while choosing, when nothing may be rolled. */
  readStill(formula: Formula, scope: Scope): Expr {
    const expr = this.read(formula, scope);
    if (!rollsDice(expr)) return expr;
    const hint = 'Roll in a step instead, as in "if: d6 >= 5", or have a trigger roll and set a stat.';
    return this.refuse(scope, `"${scope.path.at(-1)}" cannot roll dice.`, hint);
  }

  /** What there is to spend of a stat, which is asked while choosing. */
  spendable(name: string, scope: Scope): Expr {
    const { stats, statNames } = this.vocabulary;
    const held = this.ofKind(false, this.stat(stats[statNames.add(name)], 'self', scope), scope);
    return rollsDice(held) ? this.refuse(scope, `"${name}" cannot be spent, as dice are added to it.`) : held;
  }

  /** With all that statuses and upgrades add. */
  stat(stat: Stat, who: Who, scope: Scope): Expr {
    const slot = (offset: number): Expr => ({ is: 'stat', who, slot: stat.slot + offset });
    const dice: Expr = { is: 'dice', count: slot(0), sides: slot(1), bonus: this.isInBonus(scope) };
    let sum = stat.kind === 'dice' ? call('+', dice, slot(2)) : slot(0);
    if (stat.kind === 'word') return this.word(sum);
    // Within a bonus, stats are read without their bonuses.
    if (dice.bonus || (scope.setting?.stat === stat && scope.setting.who === who)) return sum;
    for (const bonus of this.vocabulary.bonuses.filter((each) => each.stat === stat)) {
      const amount = this.writeOut(bonus, { ...plainScope(scope.path), self: who, open: scope.open });
      sum = call('+', sum, call('if', { is: bonus.is, who, index: bonus.index }, amount, ZERO));
    }
    return sum;
  }

  writeOut(placed: Placed, scope: Scope): Expr {
    if (scope.open.length >= MOST_OPEN)
      return this.refuse(scope, `Formulas use one another more than ${MOST_OPEN} deep.`);
    this.used.add(placed);
    return this.readAny(placed.formula, { ...scope, path: placed.path, open: [...scope.open, placed] });
  }

  word(expr: Expr): Expr {
    this.words.add(expr);
    return expr;
  }

  number(node: Syntax, scope: Scope): Expr {
    return this.ofKind(false, this.expr(node, scope), scope);
  }

  /** Two things that are compared or chosen between, which must both be words or both numbers. */
  private alike(nodes: [Syntax, Syntax], scope: Scope): [Expr, Expr] {
    const [first, second] = nodes.map((node) => this.expr(node, scope));
    return [first, first === ZERO ? second : this.ofKind(this.words.has(first), second, scope)];
  }

  choice([test, ...branches]: [Syntax, Syntax, Syntax], scope: Scope): Expr {
    const [holds, [then, otherwise]] = [this.number(test, scope), this.alike(branches, scope)];
    const chosen = call('if', holds, then, otherwise);
    return this.words.has(then) ? this.word(chosen) : chosen;
  }

  private isInBonus({ open }: Scope): boolean {
    return this.vocabulary.bonuses.some((bonus) => open.includes(bonus));
  }

  refuse({ path }: Scope, message: string, hint?: string): Expr {
    this.fault(path, message, hint);
    return ZERO;
  }

  expr(node: Syntax, scope: Scope): Expr {
    if (++this.parts === GAME_LIMITS.parts + 1)
      this.refuse(scope, "With their names written out, this game's formulas are too long.", 'Use "let" for a part.');
    if (this.parts > GAME_LIMITS.parts) return ZERO;
    const read = (inner: Syntax): Expr => this.number(inner, scope);
    switch (node.type) {
      case 'Literal':
        return this.literal(node.value, scope);
      case 'Dice':
        return this.dice(node, scope);
      case 'Identifier':
        return this.name(node.name, scope.self, true, scope);
      case 'MemberExpression':
        return this.member(node, scope);
      case 'CallExpression':
        return readCall(this, node.callee, node.arguments, scope);
      case 'ConditionalExpression':
        return this.choice([node.test, node.consequent, node.alternate], scope);
      case 'UnaryExpression':
        if (node.operator === '~') break;
        return node.operator === '!'
          ? call('not', read(node.argument))
          : call(node.operator === '-' ? '-' : '+', ZERO, read(node.argument));
      case 'BinaryExpression': {
        if (node.operator === 'not' && node.left.type === 'ThisExpression') return call('not', read(node.right));
        const name = OPERATORS.get(node.operator);
        const slip = name && slipIn(name, node.left, node.right);
        if (slip) return this.refuse(scope, ...slip);
        if (name === '==' || name === '!=') return call(name, ...this.alike([node.left, node.right], scope));
        if (name) return call(name, read(node.left), read(node.right));
        const hint = 'The operators are + - * / % < <= > >= == != and, or, not.';
        return this.refuse(scope, `"${node.operator}" cannot be used here.`, hint);
      }
    }
    const hint = 'Put an operator between its parts, and write a name of several words as one: greatWeapon.';
    return this.refuse(scope, 'This is not one formula.', hint);
  }

  private literal(value: unknown, scope: Scope): Expr {
    if (typeof value === 'string') {
      const index = this.vocabulary.words.need(value, scope.path, this.fault);
      return index === undefined ? ZERO : this.word(constant(index));
    }
    if (value !== null && Math.abs(Number(value)) <= GAME_LIMITS.value) return constant(Number(value));
    return this.refuse(scope, `${String(value)} is not a number from -1,000,000 to 1,000,000.`);
  }

  private dice({ count, sides, reroll, keep, explode, lowest }: DiceSyntax, scope: Scope): Expr {
    const [many, faces] = [count ? this.number(count, scope) : constant(1), this.number(sides, scope)];
    if (many.is === 'constant' && many.value > GAME_LIMITS.dice)
      this.refuse(scope, `One roll may have at most ${GAME_LIMITS.dice} dice.`);
    if (sides.type === 'Literal' && !(Number(sides.value) >= 1 && Number(sides.value) <= GAME_LIMITS.sides))
      this.refuse(scope, `A die has from 1 to ${GAME_LIMITS.sides} sides.`);
    return {
      ...{ is: 'dice', count: many, sides: faces, explode, lowest, bonus: this.isInBonus(scope) },
      ...{ reroll: reroll && this.number(reroll, scope), keep: keep && this.number(keep, scope) },
    };
  }

  private member({ computed, object, property }: Syntax & { type: 'MemberExpression' }, scope: Scope): Expr {
    const owner = object.type === 'Identifier' ? nameKey(object.name) : '';
    if (computed || property.type !== 'Identifier' || !['self', 'target'].includes(owner))
      return this.refuse(scope, 'Only "target" or "self" may come before a dot.', 'Write it like target.armour.');
    if (owner === 'self') return this.name(property.name, scope.self, false, scope);
    if (!scope.aimed) return this.refuse(scope, 'There is no target here.', `Write "${property.name}" for its own.`);
    return this.name(property.name, scope.self === 'self' ? 'target' : 'self', false, scope);
  }

  private name(name: string, who: Who, bare: boolean, scope: Scope): Expr {
    const { stats, statNames, numbers, statuses, upgrades, actions, formulas } = this.vocabulary;
    const key = nameKey(name);
    const usable = (each: Placed): boolean => nameKey(each.name) === key && !scope.open.includes(each);
    if (bare) {
      const [local, given, number] = [scope.locals.get(key), scope.given.find(usable), numbers.find(name)];
      if (local) return local.value;
      if (given) return this.writeOut(given, scope);
      if (number !== undefined) return { is: 'number', index: number };
    }
    const [stat, formula] = [statNames.find(name), formulas.find(usable)];
    // `hp` and `models` are what is left of them.
    if (stat !== undefined && stat > 1) return this.stat(stats[stat], who, scope);
    if (formula) return this.writeOut(formula, { ...scope, self: who, locals: new Map(), given: [] });
    const fact = FACTS.find((each) => nameKey(each) === key);
    for (const [is, list] of [
      ['status', statuses],
      ['upgrade', upgrades],
      ['took', actions],
    ] as const) {
      const index = list.find(name);
      if (index !== undefined && !(fact && is === 'took')) return { is, who, index };
    }
    if (fact === 'distance' && !scope.aimed)
      return this.refuse(scope, 'There is no target here to be distant from.', 'Use "nearest".');
    if (fact) return { is: 'fact', who, name: fact };
    if (scope.open.some((each) => nameKey(each.name) === key))
      return this.refuse(scope, `"${name}" is worked out from itself.`, 'Break the circle.');
    if (bare && scope.later?.some((each) => nameKey(each) === key)) {
      const message = `"${scope.path.at(-1)}" is worked out before the "let" that names "${name}".`;
      return this.refuse(scope, message, 'Keep "let" here, and put the rest of the step under "do".');
    }
    const own = bare ? [...scope.locals.values(), ...scope.given].map((each) => each.name) : [];
    const lists = [statNames, ...(bare ? [numbers] : []), statuses, upgrades];
    const known = [...own, ...lists.flatMap(({ names }) => names), ...formulas.map((each) => each.name), ...FACTS];
    const near = closest(name, known);
    const hint =
      this.vocabulary.words.find(name) !== undefined
        ? `A word goes in quotes: '${name}'.`
        : near === undefined
          ? 'Add it under "stats" or "numbers", or name it first with "let".'
          : `Did you mean "${near}"?`;
    return this.refuse(scope, `Nothing here is named "${name}".`, hint);
  }
}
