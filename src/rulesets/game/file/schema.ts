/** The shape of a game file. What its names and formulas mean is checked afterwards. */
import { z } from 'zod';
import { anyNames, nameList } from '../../shared/values.js';
import { GAME_LIMITS, MOMENTS, type Moment, type Price } from '../game.js';

const formula = z.union([z.string(), z.number(), z.boolean()], { error: 'Expected a number or a formula.' });
const value = z.union([z.number(), z.string()], { error: 'Expected a number, dice or a word.' });
const number = z.number().min(-GAME_LIMITS.value).max(GAME_LIMITS.value);
const word = z.string().trim().min(1).max(40);
const distance = z.int().min(0).max(GAME_LIMITS.distance);
const named = <Value>(schema: z.ZodType<Value>): z.ZodType<Record<string, Value>> =>
  anyNames(z.record(z.string(), schema));
const may = <Value>(schema: z.ZodType<Value>, description: string): z.ZodOptional<z.ZodType<Value>> =>
  schema.optional().meta({ description });

export const flatPrice = number;
export const price: z.ZodType<Price> = z.union([number, z.strictObject({ first: number, step: number })], {
  error: 'Expected a price, such as 2 or { first: 1, step: 1 }.',
});

export type Formula = z.output<typeof formula>;

const effects = {
  if: may(formula, 'The step is taken only if this holds.'),
  repeat: may(formula, 'How many times the step is taken.'),
  to: may(z.enum(['target', 'self', 'foes', 'allies']), 'Whom the step affects.'),
  within: may(formula, 'With "to: foes" or "allies", only those this near.'),
  let: may(named(formula), 'Names for values, worked out in order.'),
  roll: may(formula, 'A roll to hit.'),
  against: may(formula, 'The number or roll that it must reach.'),
  hitIf: may(formula, 'What counts as a hit; "roll >= against" if left out.'),
  criticalIf: may(formula, 'What counts as a critical, such as "natural == 20".'),
  damage: may(formula, 'HP lost, rounded down.'),
  kind: may(z.string(), 'The kind of damage, such as fire.'),
  spill: may(z.boolean(), 'With false, what is left after one model falls is wasted.'),
  heal: may(formula, 'HP regained.'),
  set: may(named(formula), 'New values for stats or named values.'),
  add: may(named(formula), 'Amounts to add to stats or named values.'),
  apply: may(nameList(), 'Statuses to give.'),
  turns: may(formula, "How long they last, instead of the status's own turns."),
  remove: may(nameList(), 'Statuses to end.'),
  advance: may(formula, 'A move towards the foe, or if negative away.'),
  use: may(nameList(), 'Actions whose steps are taken at once if it has them, whatever their range, uses and cost.'),
  tally: may(word, 'Counts an event of this name for reports.'),
  end: may(z.enum(['win', 'lose', 'flee']), 'Ends the battle for a side, or takes one member out of it.'),
};

type Branch = 'hit' | 'miss' | 'critical' | 'do' | 'else';
export type WrittenSteps = WrittenStep | WrittenStep[];
export type WrittenStep = z.output<z.ZodObject<typeof effects>> & { [Key in Branch]?: WrittenSteps };

const steps: z.ZodType<WrittenSteps> = z.lazy(() => z.union([step, z.array(step)])).meta({ id: 'steps' });
const stepKeys = {
  ...effects,
  hit: may(steps, 'What a hit does.'),
  miss: may(steps, 'What a miss does.'),
  critical: may(steps, 'What a critical does, instead of "hit".'),
  do: may(steps, 'Further steps.'),
  else: may(steps, 'What happens when "if" does not hold.'),
};
const step: z.ZodType<WrittenStep> = z.strictObject(stepKeys);

const forSale = {
  price: may(flatPrice, 'Its points. Only sheets that list it under "upgrades" have it.'),
  needs: may(nameList(), 'Upgrades that a sheet must have too.'),
  group: may(word, 'A sheet may have only one upgrade of a group.'),
};

const modifiers = {
  adds: may(named(formula), 'Amounts added to stats.'),
  takes: may(named(formula), 'Multipliers for damage taken, by its kind, or "all".'),
};

const abilityKeys = {
  ...forSale,
  optional: may(z.boolean(), 'Only sheets that list it under "upgrades" have it, and it is not for sale.'),
  like: may(z.string(), 'An earlier entry whose keys it starts from.'),
  with: may(named(formula), 'Names for formulas, worked out afresh wherever they are used.'),
  when: may(formula, 'A condition for using it.'),
  uses: may(formula, 'How often it can be used.'),
  per: may(z.enum(['battle', 'round', 'turn']), 'When its uses come back.'),
  spend: may(named(formula), 'Stats that it uses up.'),
};

const action = z.strictObject({
  ...abilityKeys,
  phase: may(nameList(), 'The phases in which it can be taken; the first if left out.'),
  target: may(z.enum(['foe', 'ally', 'self', 'fallen']), 'Whom it is aimed at; a foe if left out.'),
  targets: may(formula, 'How many it reaches, or "all".'),
  range: may(formula, 'How far it reaches; any distance if left out.'),
  ...stepKeys,
});

const trigger = z.strictObject({
  on: may(z.enum(Object.keys(MOMENTS) as Moment[]), 'When it fires.'),
  ...abilityKeys,
  ...stepKeys,
});

const stat = z.strictObject({
  default: may(value, 'Its value on a sheet that gives none, which costs nothing.'),
  min: may(number, 'The least that a sheet may have.'),
  max: may(number, 'The most that a sheet may have.'),
  price: may(price, 'Points for each step from the default.'),
  step: may(number, 'How much one step adds; 1 if left out, and negative where lower is better.'),
  options: may(z.union([z.array(value), named(flatPrice)]), 'The values that it may have, or each with its price.'),
});

export interface WrittenTable {
  [key: string]: number | WrittenTable;
}
const table: z.ZodType<WrittenTable> = z.lazy(() => named(z.union([number, table]))).meta({ id: 'table' });

/** An entry with nothing after its colon is one with no keys. */
const orBare = <Value extends object>(schema: z.ZodType<Value>): z.ZodType<Value | null> => schema.nullable();

export const gameFile = z.strictObject({
  $schema: z.string().optional(),
  title: may(z.string(), "The game's name."),
  credit: may(z.string(), 'Who wrote it, for reports.'),
  words: may(
    z.strictObject({ fighter: word.optional(), out: word.optional(), model: word.optional() }),
    'What reports call one member of a side, one with no HP left, and one model.',
  ),
  numbers: may(named(z.union([number, z.boolean()])), 'Named numbers, which a scenario can change under "rules".'),
  stats: may(named(z.union([z.number(), z.string(), stat])), 'What a sheet says, each with its default.'),
  formulas: may(named(formula), 'Names for formulas about one member.'),
  tables: may(named(table), 'Look-up tables.'),
  budget: may(number.min(0), 'The points that one sheet may spend.'),
  army: may(
    z.strictObject({
      budget: may(number.min(0), 'The points that an army may spend.'),
      units: may(z.int().min(1).max(GAME_LIMITS.unitsAnArmy), 'The most units in an army.'),
      copies: may(z.int().min(1).max(GAME_LIMITS.unitsAnArmy), 'The most of any one unit.'),
    }),
    "Makes armies of the scenario's units the thing that is bought.",
  ),
  upgrades: may(
    named(orBare(z.strictObject({ ...forSale, ...modifiers, sets: may(named(value), 'Stats that it replaces.') }))),
    'Gear, traits and keywords that a sheet may list.',
  ),
  field: may(
    z.strictObject({
      distance: may(distance, 'How far apart the sides start.'),
      behind: may(distance, 'The room to fall back behind the starting line.'),
      reach: may(distance, 'Moving out of this distance of a foe sets off its "foeLeaves".'),
    }),
    'The line that battles are fought on.',
  ),
  turns: may(
    z.strictObject({
      order: may(z.enum(['initiative', 'sides', 'units', 'together']), 'Who acts when.'),
      initiative: may(formula, 'The highest goes first.'),
      reroll: may(z.boolean(), 'Whether who goes first is settled afresh every round.'),
      again: may(formula, 'A turn takes this from initiative, and whoever has some left acts again.'),
      first: may(z.enum(['rolled', 'listed']), 'With "listed", the first side of a matchup starts.'),
      phases: may(named(formula), 'The parts of a turn, each with the actions that it allows.'),
    }),
    'How turns go.',
  ),
  ends: may(
    z.strictObject({
      rounds: may(formula, 'The battle stops after this round.'),
      score: may(formula, 'What each member still standing then scores for its side.'),
    }),
    'What ends a battle, besides a side having nobody left.',
  ),
  statuses: may(
    named(
      orBare(
        z.strictObject({
          turns: may(formula, "How many of its bearer's turns it lasts; for good if left out."),
          save: may(formula, "It ends if this holds at the end of its bearer's turn."),
          skip: may(z.boolean(), 'Its bearer loses its turns.'),
          ...modifiers,
        }),
      ),
    ),
    'Conditions that come and go.',
  ),
  actions: named(action).meta({ description: 'What one may do in a turn.' }),
  triggers: may(named(trigger), 'Traits, reactions and rules that fire by themselves.'),
});

export type GameFile = z.output<typeof gameFile>;
export type WrittenStat = z.output<typeof stat>;
export type WrittenAbility = z.output<typeof action> & z.output<typeof trigger>;

/** For editors. */
export function gameFileSchema(): Record<string, unknown> {
  const override: NonNullable<Parameters<typeof z.toJSONSchema>[1]>['override'] = ({ jsonSchema }) => {
    // A list of names may also be written as one line of them.
    const { type, items } = jsonSchema;
    if (type === 'array' && (items as { type?: string } | undefined)?.type === 'string')
      Object.assign(jsonSchema, { type: ['array', 'string'] });
  };
  const schema = z.toJSONSchema(gameFile, { target: 'draft-7', io: 'input', unrepresentable: 'any', override });
  return { title: 'An evenmatch game file', ...schema };
}
