/** What a scenario may change in a game: its named numbers, its prices, limits on purchases, and the field. */
import type { ZodType } from 'zod';
import type { Limits } from '../../sim/limits.js';
import { limitsById, limitsSchema } from '../shared/limits-schema.js';
import { group, rule, whole, yesOrNo } from '../shared/rule.js';
import { keyFor, type Design } from './file/check.js';
import { flatPrice, price } from './file/schema.js';
import { GAME_LIMITS, type Field, type Rules } from './game.js';
import type { Good } from './market/goods.js';
import { ownKeys } from './sheet.js';

const block = <Value>(shape: Record<string, ZodType>): ZodType<Value> => ownKeys<Value>(shape).prefault({});

export function rulesSchema({ file, game }: Design, goods: readonly Good[]): ZodType<Rules> {
  const numbers = Object.entries(file.numbers ?? {}).map(([name, value]): [string, ZodType] => [
    keyFor(name),
    typeof value === 'boolean'
      ? yesOrNo(value, `The game's switch "${name}".`, `"${name}" is ${value ? 'off' : 'on'}.`)
      : rule(flatPrice, value, `The game's number "${name}".`),
  ]);
  const costs = goods.map((good): [string, ZodType] => [
    good.id,
    good.kind === 'stat'
      ? rule(price, good.price, `The points for each step of ${good.name}.`)
      : rule<unknown>(flatPrice, good.price, `The points for ${good.name}.`),
  ]);
  const priced = { costs: block(Object.fromEntries(costs)), limits: limitsSchema('Stats are counted in steps.') };
  const text = JSON.stringify(game);
  const ids = goods.map(({ id }) => id);
  return block<{ limits?: Limits }>({ ...Object.fromEntries(numbers), ...(goods.length > 0 && priced) }).transform(
    ({ limits, ...rest }, context) => ({
      costs: {},
      ...rest,
      ...(limits && { limits: limitsById(limits, ids, goods, context) }),
      game: text,
    }),
  );
}

export function fieldSchema({ file: { field = {} } }: Design): ZodType<Field> {
  const most = GAME_LIMITS.distance;
  return group({
    distance: whole(field.distance ?? 0, 'How far apart the sides start.', 0, most),
    behind: whole(field.behind ?? 0, 'The room to fall back behind the starting line.', 0, most),
    reach: whole(field.reach ?? 0, 'Moving out of this distance of a foe sets off its "foeLeaves" triggers.', 0, most),
  });
}
