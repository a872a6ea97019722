/** The text of a formula into a syntax tree: jsep, taught dice and the words "and", "or" and "not". */
import jsep from 'jsep';
import { GAME_LIMITS } from '../game.js';

export interface DiceSyntax {
  type: 'Dice';
  count?: Syntax;
  sides: Syntax;
  reroll?: Syntax;
  explode?: 'extra' | 'compound';
  keep?: Syntax;
  lowest?: boolean;
}

export type Syntax =
  | DiceSyntax
  | { type: 'Literal'; value: unknown }
  | { type: 'Identifier'; name: string }
  | { type: 'MemberExpression'; computed: boolean; object: Syntax; property: Syntax }
  | { type: 'UnaryExpression'; operator: string; argument: Syntax }
  | { type: 'BinaryExpression'; operator: string; left: Syntax; right: Syntax }
  | { type: 'ConditionalExpression'; test: Syntax; consequent: Syntax; alternate: Syntax }
  | { type: 'CallExpression'; callee: Syntax; arguments: Syntax[] }
  | { type: 'Compound' | 'ArrayExpression' | 'SequenceExpression' | 'ThisExpression' };

type Scanner = jsep.HookScope & { index: number };

const literal = (value: number): Syntax => ({ type: 'Literal', value });

function take(scanner: Scanner, pattern: RegExp): string | undefined {
  const [text] = pattern.exec(scanner.expr.slice(scanner.index)) ?? [];
  scanner.index += text?.length ?? 0;
  return text;
}

/** Digits, or a formula in brackets. */
function operand(scanner: Scanner): Syntax | undefined {
  const digits = take(scanner, /^\d+/);
  if (digits !== undefined) return literal(Number(digits));
  if (scanner.expr[scanner.index] !== '(') return undefined;
  return (scanner.gobbleGroup() as Syntax | undefined) || scanner.throwError('Empty brackets');
}

const DIE = /^d(?=[\d(%])/i;

/** From just after the "d". */
function dice(scanner: Scanner, count: Syntax | undefined): jsep.Expression {
  const node: DiceSyntax = { type: 'Dice', count, sides: operand(scanner) ?? (take(scanner, /^%/), literal(100)) };
  for (let mark; (mark = take(scanner, /^(k[hl]|r(?=[\d(])|!!?(?!=))/i)?.toLowerCase());) {
    if (mark === 'r') node.reroll = operand(scanner);
    else if (mark.startsWith('!')) node.explode = mark === '!' ? 'extra' : 'compound';
    else [node.keep, node.lowest] = [operand(scanner) ?? literal(1), mark === 'kl'];
  }
  if (/^\w/.test(scanner.expr.slice(scanner.index))) scanner.throwError('Only kh, kl, r and ! may follow dice');
  return node as unknown as jsep.Expression;
}

jsep.addBinaryOp('or', 1);
jsep.addBinaryOp('and', 2);
// As an operator with a dummy on its left, "not" binds more loosely than a comparison, as it does in speech.
jsep.addBinaryOp('not', 3, true);
jsep.addBinaryOp('=', 6);

jsep.hooks.add('gobble-token', function (this: Scanner, found) {
  if (/^not[ (]/.test(this.expr.slice(this.index))) found.node = { type: 'ThisExpression' };
  const start = take(this, /^(\d+ *)?d(?=[\d(%])/i);
  if (start !== undefined) found.node = dice(this, start.length > 1 ? literal(parseInt(start)) : undefined);
});

jsep.hooks.add('after-token', function (this: Scanner, found) {
  if (found.node && take(this, DIE) !== undefined) found.node = dice(this, found.node as Syntax);
});

const SIGNS: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/', '≥': '>=', '≤': '<=', '≠': '!=' };

/** Throws an error whose message says what is wrong. */
export function parseFormula(text: string): Syntax {
  if (text.length > GAME_LIMITS.formulaLength)
    throw new Error(`It is longer than ${GAME_LIMITS.formulaLength} characters`);
  return jsep(text.replace(/[−–×÷≥≤≠]/g, (sign) => SIGNS[sign]).replace(/\s/g, ' ')) as Syntax;
}
