/** The market of a ruleset whose builds are a species, a level, moves and perhaps an ability, item or nature. */
import { z, type ZodType } from 'zod';
import { dexOf } from '../../dex/dex.js';
import type { Dice } from '../../sim/dice.js';
import { chance, pick, type Anchor, type Market, type Shop } from '../../sim/market.js';
import type { SheetContext } from '../../sim/ruleset.js';
import { speciesOf } from './homebrew.js';
import type { AnyMove, AnySpecies, DexRules, MoveEntry, SpeciesSheet } from './homebrew.js';
import { bestMoves, learnableMoves, MOST_MOVES } from './move-sets.js';
import { level } from './sheet-keys.js';

interface LevelClass {
  level: number;
}

const EXTRAS = ['ability', 'item', 'nature'] as const;
type Extra = (typeof EXTRAS)[number];

/** The keys that the market changes. It keeps any others of an anchor's sheet. */
export type LevelSheet = SpeciesSheet & { level: number; moves: MoveEntry[] } & Partial<Record<Extra, string>>;

interface LevelGame<Rules, Sheet, Build> {
  sheet: ZodType<Sheet>;
  resolve(name: string, sheet: Sheet, context: SheetContext<Rules>): Build | undefined;
  /** A sheet that resolves to the same build under any name. */
  toSheet(build: Build, rules: Rules): LevelSheet;
  /** As a `MoveScore`: 0 or less for a move that is not honoured. */
  score(move: AnyMove, species: AnySpecies, level: number, rules: Rules): number;
  /** The honoured choices, for each of these that the ruleset has. With none to choose from, the key is left out. */
  choices?: Partial<Record<Extra, (species: AnySpecies, rules: Rules) => readonly string[]>>;
  /** The levels to study when the scenario names none; 20 and 50 if left out. */
  levels?: readonly number[];
}

/** A species that evolves by other means than a level is taken to be met from this level on, by its stage. */
const LEVEL_BY_STAGE = [1, 1, 20, 36];
const TRIES = 200;
const quiet = (): void => undefined;
const nameOf = (entry: MoveEntry): string => (typeof entry === 'string' ? entry : entry.name);

/** What a player could have at a level: no legendaries or battle formes, and nothing that evolves later than that. */
function speciesAt(level: number, rules: DexRules): string[] {
  const real = dexOf(rules.generation).species.all.filter(
    (species) =>
      !(species.legendary || species.mega || species.battleOnly || species.gigantamax) &&
      (species.evolution?.level ?? LEVEL_BY_STAGE[species.stage]) <= level,
  );
  return [...real.map(({ name }) => name), ...Object.keys(rules.homebrew.species)];
}

export function levelMarket<Rules extends DexRules, Field, Sheet, Build>(
  game: LevelGame<Rules, Sheet, Build>,
): Market<Rules, Field, Build, LevelClass> {
  const speciesIn = (sheet: SpeciesSheet, rules: Rules): AnySpecies | undefined =>
    speciesOf('Homebrew', sheet, { rules, report: quiet });

  function build(sheet: LevelSheet, rules: Rules): Build | undefined {
    const parsed = game.sheet.safeParse(sheet);
    return parsed.success
      ? game.resolve(sheet.species ?? 'Homebrew', parsed.data, { rules, report: quiet })
      : undefined;
  }

  function blank(level: number, { rules, dice }: Shop<Rules>, anchor?: Anchor<Build>): LevelSheet {
    if (!anchor) return { species: pick(dice, speciesAt(level, rules)), level, moves: [] };
    const sheet = game.toSheet(anchor.build, rules);
    if (anchor.keep === 'everything') return sheet;
    const kept = Object.entries(sheet).filter(([key]) => !game.choices?.[key as Extra]);
    return { ...Object.fromEntries(kept), level: sheet.level, moves: [] };
  }

  /** Fills whatever is open with good moves, though not always the best, and any honoured ability, item and nature. */
  function filled(sheet: LevelSheet, rules: Rules, dice: Dice): Build | undefined {
    const species = speciesIn(sheet, rules);
    if (!species) return undefined;
    const known = sheet.moves.map(nameOf);
    const open = learnableMoves(species, sheet.level, rules, 'any').filter(({ name }) => !known.includes(name));
    const whim = (move: AnyMove): number => game.score(move, species, sheet.level, rules) * (50 + dice.roll(100, 0));
    const added = bestMoves(open, whim, MOST_MOVES - known.length);
    if (known.length === 0 && added.every(({ category }) => category === 'Status')) return undefined;
    const full = { ...sheet, moves: [...sheet.moves, ...added.map(({ name }) => name)] };
    for (const key of EXTRAS) {
      const choices = game.choices?.[key]?.(species, rules) ?? [];
      if (choices.length > 0) full[key] ??= pick(dice, choices);
    }
    return build(full, rules);
  }

  function sample({ level }: LevelClass, shop: Shop<Rules>, anchor?: Anchor<Build>): Build {
    for (let tries = 0; tries < TRIES; tries++) {
      const made = filled(blank(level, shop, anchor), shop.rules, shop.dice);
      if (made !== undefined) return made;
      if (anchor) return anchor.build;
    }
    throw new Error(`No species has an attack that can be played at level ${level}.`);
  }

  function neighbour(
    from: Build,
    buildClass: LevelClass,
    shop: Shop<Rules>,
    anchor?: Anchor<Build>,
  ): Build | undefined {
    const { rules, dice } = shop;
    if (!anchor && chance(dice, 0.2)) return sample(buildClass, shop);
    const sheet = game.toSheet(from, rules);
    const species = speciesIn(sheet, rules);
    if (!species) return undefined;
    const fixed = anchor?.keep === 'everything' ? game.toSheet(anchor.build, rules) : undefined;
    const extras = EXTRAS.filter((key) => game.choices?.[key] && fixed?.[key] === undefined);
    if (extras.length > 0 && chance(dice, 0.35)) {
      const key = pick(dice, extras);
      const others = game.choices?.[key]?.(species, rules).filter((choice) => choice !== sheet[key]) ?? [];
      return others.length > 0 ? build({ ...sheet, [key]: pick(dice, others) }, rules) : undefined;
    }
    const known = sheet.moves.map(nameOf);
    const free = known.flatMap((name, i) => (fixed?.moves.map(nameOf).includes(name) ? [] : [i]));
    if (free.length > 0 && known.length > 1 && chance(dice, 0.05))
      return build({ ...sheet, moves: sheet.moves.toSpliced(pick(dice, free), 1) }, rules);
    const open = learnableMoves(species, sheet.level, rules, 'any').filter(
      (move) => !known.includes(move.name) && game.score(move, species, sheet.level, rules) > 0,
    );
    const slots = known.length < MOST_MOVES ? [...free, known.length] : free;
    if (open.length === 0 || slots.length === 0) return undefined;
    return build({ ...sheet, moves: sheet.moves.toSpliced(pick(dice, slots), 1, pick(dice, open).name) }, rules);
  }

  return {
    classSchema: z.strictObject({ level }),
    classes: () => (game.levels ?? [20, 50]).map((level) => ({ level })),
    classOf: (of, rules) => ({ level: game.toSheet(of, rules).level }),
    describeClass: ({ level }) => `level ${level}`,
    sample,
    neighbour,
    features(of, rules) {
      const sheet = game.toSheet(of, rules);
      const types = speciesIn(sheet, rules)?.types.map((type) => `${type} type`) ?? [];
      const extras = [sheet.ability, sheet.item, sheet.nature && `${sheet.nature} nature`];
      const chosen = extras.filter((extra): extra is string => extra !== undefined && extra !== 'none');
      return [...(sheet.species === undefined ? [] : [sheet.species]), ...types, ...sheet.moves.map(nameOf), ...chosen];
    },
    toSheet: (of, rules) => ({ ...game.toSheet(of, rules) }),
  };
}
