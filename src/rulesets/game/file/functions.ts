/** Calls in a formula: the functions, and looking up tables. */
import { suggest } from '../../../sim/suggest.js';
import { COMPARISONS, rollsDice, type Expr, type Operator, type Pool } from '../game.js';
import { call, constant, ZERO, type Scope, type Vocabulary } from './scope.js';
import type { Syntax } from './syntax.js';

/** What reads the values between a call's brackets. */
export interface CallReader {
  vocabulary: Vocabulary;
  expr(node: Syntax, scope: Scope): Expr;
  number(node: Syntax, scope: Scope): Expr;
  choice(nodes: [Syntax, Syntax, Syntax], scope: Scope): Expr;
  ofKind(word: boolean, expr: Expr, scope: Scope): Expr;
  refuse(scope: Scope, message: string, hint?: string): Expr;
}

/** With the fewest and most values that each takes, and an example. */
const FUNCTIONS = new Map<string, [least: number, most: number, example: string]>([
  ['min', [2, 20, 'min(3, models)']],
  ['max', [2, 20, 'max(d8!, d6!)']],
  ['floor', [1, 1, 'floor(level / 2)']],
  ['ceil', [1, 1, 'ceil(level / 2)']],
  ['round', [1, 1, 'round(level / 2)']],
  ['abs', [1, 1, 'abs(margin)']],
  ['clamp', [3, 3, 'clamp(save + 1, 2, 6)']],
  ['if', [3, 3, 'if(target.prone, 2, 0)']],
  ['count', [1, 1, 'count(5d6 >= 4)']],
  ['highest', [1, 2, 'highest(3d6), or highest(pool, 2) for the second highest']],
  ['lowest', [1, 2, 'lowest(3d6), or lowest(pool, 2) for the second lowest']],
  ['dice', [1, 1, 'dice(weapon)']],
]);

/** An expression without its flat bonuses. */
function diceOf(expr: Expr): Expr {
  if (!rollsDice(expr)) return ZERO;
  if (expr.is !== 'call') return expr;
  if (expr.name === 'if') return call('if', expr.args[0], ...expr.args.slice(1).map(diceOf));
  return expr.name === '+' || expr.name === '-' ? call(expr.name, ...expr.args.map(diceOf)) : expr;
}

/** Dice, a stat that holds them, or a name that keeps their faces. */
const isHandful = (expr: Expr, scope: Scope): boolean =>
  expr.is === 'dice' ||
  (expr.is === 'call' && expr.name === '+' && isHandful(expr.args[0], scope)) ||
  (expr.is === 'call' && expr.name === 'if' && expr.args.slice(1).some((each) => isHandful(each, scope))) ||
  [...scope.locals.values()].some(({ value, faces }) => faces && value === expr);

export function readCall(reader: CallReader, callee: Syntax, nodes: Syntax[], scope: Scope): Expr {
  if (callee.type !== 'Identifier') return reader.refuse(scope, 'A bracket follows a value.', 'To multiply, use *.');
  const { tables, tableKeys } = reader.vocabulary;
  const [name, table] = [callee.name.toLowerCase(), tables.find(callee.name)];
  if (table !== undefined) {
    const keys = tableKeys[table];
    if (nodes.length !== keys.length)
      return reader.refuse(scope, `The table "${callee.name}" is looked up by ${keys.length}, not ${nodes.length}.`);
    const args = nodes.map((node, at) => reader.ofKind(keys[at], reader.expr(node, scope), scope));
    return { is: 'table', index: table, args };
  }
  const [least, most, example] = FUNCTIONS.get(name) ?? [0, 0, ''];
  if (most === 0) {
    const hint = suggest(name, [...tables.names, ...FUNCTIONS.keys()]);
    return reader.refuse(scope, `There is no function or table named "${callee.name}".`, hint);
  }
  const misused = (): Expr => reader.refuse(scope, `"${name}" is not used like this.`, `Write it like ${example}.`);
  if (nodes.length < least || nodes.length > most) return misused();
  if (name === 'if') return reader.choice([nodes[0], nodes[1], nodes[2]], scope);
  const values = nodes.map((node) => reader.number(node, scope));
  const [first, second] = values;
  const ofPool = (pool: Expr, make: (pool: Pool) => Expr): Expr => {
    if (pool.is === 'dice') return make(pool);
    const named = [...scope.locals.values()].find(({ value }) => value === pool);
    if (pool.is !== 'local' || !named) return misused();
    if (named.faces) return make(pool);
    const hint = 'Give "let" dice and nothing else, as in pool: (3 + charging)d6, and use that name.';
    return reader.refuse(scope, `"${name}" looks at each die, but "${named.name}" is only a total.`, hint);
  };
  if (name === 'dice' && first.is === 'local')
    return reader.refuse(scope, '"dice" cannot roll a named value again.', 'Give it the dice, as in dice(weapon).');
  if (name === 'dice') return diceOf(first);
  if (name === 'highest' || name === 'lowest')
    return ofPool(first, (pool) => ({ is: 'ranked', pool, rank: second ?? constant(1), lowest: name === 'lowest' }));
  if (name !== 'count') return call(name as Operator, ...values);
  const test = COMPARISONS.find((each) => first.is === 'call' && first.name === each);
  if (!test || first.is !== 'call') return misused();
  let [counted, than] = first.args;
  // A modifier is for each die, so it moves to the other side.
  while (counted.is === 'call' && (counted.name === '+' || counted.name === '-')) {
    const [rest, modifier] = counted.args;
    if (counted.name === '+' && isHandful(modifier, scope)) {
      const hint = 'Count each by itself: count(3d6 >= 4) + count(2d8 >= 4).';
      return reader.refuse(scope, '"count" takes one handful of dice at a time.', hint);
    }
    [counted, than] = [rest, call(counted.name === '+' ? '-' : '+', than, modifier)];
  }
  return ofPool(counted, (pool) => ({ is: 'count', pool, test, than }));
}
