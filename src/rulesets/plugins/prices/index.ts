/** Gives a game of one function a bill and a market, from the `prices` and `budget` that it declares. */
import { z, type ZodType } from 'zod';
import type { Ruleset } from '../../../sim/ruleset.js';
import { suggest } from '../../../sim/suggest.js';
import { group, rule } from '../../shared/rule.js';
import type { Game, TeamGame } from '../definition.js';
import { hpKeyOf } from '../game-engine.js';
import { budgetSchema, marketOf } from './market.js';
import { totalOf, type PricedRules } from './shopper.js';
import { costOf, priceSchema, waresOf, type Sheet } from './wares.js';

function withKey(schema: ZodType, of: string, key: string, value: ZodType): ZodType {
  const { def } = (schema as unknown as z.core.$ZodTypes)._zod;
  if (def.type !== 'object')
    throw new Error(`With "prices", its "${of}" must be an object of defaults, or a z.object.`);
  if (key in def.shape) throw new Error(`With "prices", "${key}" is added to its "${of}". Rename its own.`);
  return (schema as z.ZodObject).safeExtend({ [key]: value });
}

export function withPrices(ruleset: Ruleset, game: Game | TeamGame): Ruleset {
  const { data: budget } = budgetSchema.safeParse(game.budget);
  if (!budget) throw new Error('With "prices" it needs a "budget": the points that a build may spend, such as 20.');
  const sheet = withKey(ruleset.sheet, 'sheet', 'budget', rule(budgetSchema, budget, 'The points that it may spend.'));
  const blank = sheet.safeParse({}).data as Sheet | undefined;
  if (!blank) throw new Error('With "prices", every key of its "sheet" needs a default.');
  const wares = waresOf(game.prices, blank);
  const hpKey = typeof blank[hpKeyOf(game)] === 'number' ? hpKeyOf(game) : undefined;
  if (game.hpKey !== undefined && hpKey === undefined) throw new Error('Its "hpKey" must name a number on its sheet.');
  const costs = wares.map(
    ({ id, name, kind, price }) =>
      [id, rule(kind === 'stat' ? priceSchema : z.number(), price, `The points for ${name}.`)] as const,
  );
  const own = game.rules === undefined ? z.object({}).catchall(z.json()) : ruleset.rules;

  const priced: Pick<Ruleset<PricedRules, unknown, Sheet, Sheet>, 'resolve' | 'profile' | 'bill' | 'market'> = {
    resolve(_name, written, { report }) {
      for (const ware of wares.filter((each) => each.countIn(written) > each.most)) {
        const message = `Its ${ware.key} is ${String(written[ware.key])}, and the limit is ${String(ware.valueAt(ware.most))}.`;
        report({ severity: 'illegal', path: [ware.key], message });
      }
      for (const key of new Set(wares.filter(({ kind }) => kind === 'option').map((ware) => ware.key))) {
        const options = [blank[key], ...wares.filter((ware) => ware.key === key).map((ware) => ware.valueAt(1))].map(
          String,
        );
        const chosen = String(written[key]);
        if (!options.includes(chosen))
          report({
            severity: 'error',
            path: [key],
            message: `There is no ${key} "${chosen}".`,
            hint: suggest(chosen, options),
          });
      }
      return written;
    },
    profile: ({ budget: points, ...rest }, rules) => ({
      class: `${String(points)} points`,
      lines: ruleset.profile(rest, rules).lines,
    }),
    bill: (build, rules) => ({
      items: wares
        .filter((ware) => ware.countIn(build) > 0)
        .map((ware) => ({
          label: ware.kind === 'stat' ? `${ware.key} ${String(build[ware.key])}` : ware.name,
          points: Number(costOf(rules.costs[ware.id], ware.countIn(build)).toFixed(9)),
        })),
      total: totalOf(wares, build, rules),
      budget: Number(build.budget),
    }),
    market: marketOf({ wares, blank, hpKey, teams: game.teams === true || Number(game.teams) > 1 }),
  };
  return {
    ...ruleset,
    ...(priced as Partial<Ruleset>),
    sheet,
    rules: withKey(own, 'rules', 'costs', group(Object.fromEntries(costs))),
  };
}
