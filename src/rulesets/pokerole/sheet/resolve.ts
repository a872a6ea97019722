/** A sheet into a build. */
import type { Species } from '../../../dex/data.js';
import { dexOf } from '../../../dex/dex.js';
import { speciesNamed } from '../../../dex/formes.js';
import { nameKey } from '../../../sim/names.js';
import type { SheetContext } from '../../../sim/ruleset.js';
import { AS_WRITTEN, find, findAbility, findSpecies, findType, warnIfCannotLearn } from '../../shared/lookup.js';
import { warningAt, errorAt } from '../../shared/problems.js';
import { hpOf } from '../battle/kit.js';
import { ATTRIBUTES, RANKS, SKILLS, SOCIALS, type Build, type Move, type Rank } from '../build.js';
import { abilityNamed, isHonoured } from '../catalog/abilities.js';
import { ITEM_NAMES, itemNamed } from '../catalog/items.js';
import type { Rules } from '../rules.js';
import type { SpeciesFile } from './data-files.js';
import { STATUS_TABLE } from './data-move.js';
import { dataSetOf, inDexWords } from './data-set.js';
import { deriveMove } from './derive-move.js';
import { chartOf, deriveSpecies, learnable, piercedOf, rankAt, recordOf, type SpeciesStats } from './derive-species.js';
import { POINT_KINDS, faultsOf } from './points.js';
import { withBestMoves, withPointsSpent, withRoomForMoves } from './portable.js';
import { isWrittenOut, resolveMoves, type Sources } from './resolve-moves.js';
import type { Sheet } from './schema.js';

interface SpeciesSource {
  species?: Species;
  file?: SpeciesFile;
  stats?: SpeciesStats;
}

const HOMEBREW = { baseHp: 4, weight: 30 };

function speciesSourceOf(name: string, sheet: Sheet, { dex, data, report }: Sources): SpeciesSource | undefined {
  const wanted = sheet.species ?? (sheet.types ? undefined : name);
  if (wanted === undefined) return {};
  const named = speciesNamed(wanted);
  const known = [wanted, inDexWords(wanted), named?.guessed === false ? named.species.name : wanted]
    .map((each) => dex.species.get(each))
    .find(Boolean);
  const file = data?.species(known?.name ?? wanted) ?? data?.species(wanted);
  if (file) return { species: known, file, stats: file.stats };
  const species = known ?? findSpecies(dex, wanted, ['species'], report);
  if (species && data)
    report(warningAt(['species'], `${species.name} is not in the data, so it is derived from the dex.`));
  return species && { species, stats: deriveSpecies(species) };
}

function abilityOf(sheet: Sheet, { species, stats }: SpeciesSource, { dex, report }: Sources): Build['ability'] {
  const path = ['ability'];
  const own = (stats?.abilities ?? []).map((name) => dex.abilities.get(name) ?? name);
  if (nameKey(sheet.ability ?? '') === 'none') return null;
  const name =
    sheet.ability === undefined ? (own.find(isHonoured) ?? own.at(0)) : findAbility(dex, sheet.ability, path, report);
  if (name === undefined) return null;
  if (species && ![...own, ...species.abilities].includes(name))
    report(warningAt(path, `${species.name} cannot have ${name}.`, AS_WRITTEN));
  const { lacks } = abilityNamed(name);
  if (lacks) report(warningAt(path, `The ability ${name} is played only in part: ${lacks}.`));
  if (isHonoured(name)) return name;
  const message = `The ability ${name} has no rule here, and does nothing.`;
  report(warningAt(path, message, 'Write "ability: none" to say so.'));
  return null;
}

function itemOf(sheet: Sheet, { species }: SpeciesSource, { dex, report }: Sources): Pick<Build, 'item'> {
  if (sheet.item === undefined || nameKey(sheet.item) === 'none') return {};
  const key = nameKey(sheet.item);
  const played = ITEM_NAMES.find((name) => nameKey(name) === key);
  const item = played ?? dex.items.get(sheet.item) ?? sheet.item;
  if (!played) report(warningAt(['item'], `The held item ${item} has no rule here, and does nothing.`));
  if (!itemNamed(item)?.forTheYoung || species?.stagesLeft !== 0) return { item };
  report(warningAt(['item'], `${species.name} cannot evolve, so it goes without its ${item}.`));
  return {};
}

function movePool({ species, file }: SpeciesSource, rank: Rank, rules: Rules, { dex, data, report }: Sources): Move[] {
  const fromDex = (): Move[] => (species ? learnable(dex, species, rank, rules) : []);
  if (!file) return fromDex();
  const learnedBy = (last: Rank): Move[] =>
    file.learnset
      .filter(({ Learned }) => RANKS.indexOf(Learned) <= RANKS.indexOf(last))
      .map(({ Name }) => data?.move(Name) ?? [dex.moves.get(Name)].map((source) => source && deriveMove(source))[0])
      .flatMap((lookup) => (lookup?.move && !lookup.lacks ? [lookup.move] : []));
  const own = learnedBy(rank);
  if (own.length > 0) return own;
  // The data has a legendary learn everything at Master rank, which no level gives.
  const later = RANKS.find((each) => learnedBy(each).length > 0);
  const moves = later ? learnedBy(later) : fromDex();
  const whence = later ? `those of ${later} rank` : 'the dex';
  if (moves.length > 0)
    report(
      warningAt(
        ['moves'],
        `The data gives it no move that is played by ${rank} rank, so its moves come from ${whence}.`,
      ),
    );
  return moves;
}

function checkLearning(
  sheet: Sheet,
  { species, file }: SpeciesSource,
  rank: Rank,
  { dex, data, report }: Sources,
): void {
  sheet.moves?.forEach((move, at) => {
    if (isWrittenOut(move)) return;
    const source = dex.moves.get(move.name);
    const path = ['moves', at];
    const ranks = (file?.learnset ?? [])
      .filter(({ Name }) => data?.isSameMove(Name, move.name))
      .map(({ Learned }) => RANKS.indexOf(Learned));
    const first = Math.min(...ranks);
    if (ranks.length > 0 && first > RANKS.indexOf(rank))
      report(warningAt(path, `${move.name} is learned at ${RANKS[first]} rank.`, AS_WRITTEN));
    if (ranks.length === 0 && species && source) warnIfCannotLearn(dex, species, source, path, report);
  });
}

/** A sheet with a level has whatever kind of points it leaves out spent for it. */
function filledIn(build: Build, sheet: Sheet, pool: Move[], rules: Rules): Build {
  const choose = (now: Build): Build => (sheet.moves ? now : withBestMoves({ ...now, moves: [] }, pool, rules));
  if (sheet.level === undefined) return choose(build);
  const drafted = sheet.attributes ? choose(build) : withRoomForMoves(choose(build), rules);
  const [attributes, ...others] = POINT_KINDS.map((kind) => (sheet[kind.key] ? [] : [kind]));
  return withPointsSpent(choose(withPointsSpent(drafted, rules, attributes)), rules, others.flat());
}

export function usualGender(species: Species | undefined): Build['gender'] {
  const { male = 0, female = 0 } = species?.genderRatio ?? {};
  return male + female === 0 ? 'none' : female > male ? 'female' : 'male';
}

export function resolveSheet(name: string, sheet: Sheet, context: SheetContext<Rules>): Build | undefined {
  const { rules, report } = context;
  const dex = dexOf(rules.generation);
  const sources: Sources = { dex, data: context.data && dataSetOf(context.data, dex), report };
  const source = speciesSourceOf(name, sheet, sources);
  if (!source) return undefined;
  const { species, stats, file } = source;
  const rank = sheet.rank ?? (sheet.level === undefined ? null : rankAt(sheet.level, rules));
  if (rank === null && stats) {
    const hint = 'Add "level: 20" to have its points spent for it, or "rank: Amateur" to spend them yourself.';
    report(errorAt([], 'A species needs a "rank" or a "level".', hint));
    return undefined;
  }
  const types = [
    ...new Set((sheet.types ?? stats?.types ?? []).flatMap((type) => findType(dex, type, ['types'], report) ?? [])),
  ];
  // With no species to say where its attributes began, a ranked sheet is taken at its word.
  const starting = recordOf(
    ATTRIBUTES,
    (key) => sheet.starting?.[key] ?? stats?.starting[key] ?? (rank && sheet.attributes?.[key]) ?? 1,
  );
  const status = sheet.start?.status;
  const overridden =
    sheet.baseHp !== undefined && ATTRIBUTES.every((key) => sheet.starting?.[key] && sheet.limits?.[key]);
  const written: Build = {
    species: species?.name ?? null,
    rank,
    types,
    chart: chartOf(dex, types),
    pierced: piercedOf(dex, types),
    baseHp: sheet.baseHp ?? stats?.baseHp ?? HOMEBREW.baseHp,
    weight: sheet.weight ?? (stats?.weight || species?.weightKg || HOMEBREW.weight),
    starting,
    limits: recordOf(ATTRIBUTES, (key) => sheet.limits?.[key] ?? stats?.limits[key] ?? rules.attributeCap),
    attributes: recordOf(ATTRIBUTES, (key) => sheet.attributes?.[key] ?? starting[key]),
    social: recordOf(SOCIALS, (key) => sheet.social?.[key] ?? 1),
    skills: recordOf(SKILLS, (key) => sheet.skills?.[key] ?? 0),
    moves: resolveMoves(sheet.moves ?? [], sources),
    ability: abilityOf(sheet, source, sources),
    ...itemOf(sheet, source, sources),
    dynamax:
      sheet.dynamax === false
        ? null
        : sheet.gigantamax
          ? 'gigantamax'
          : sheet.dynamax === true
            ? 'dynamax'
            : (sheet.dynamax ?? null),
    gender: sheet.gender ?? usualGender(species),
    start: {
      hp: sheet.start?.hp ?? null,
      status: status === undefined ? null : (find(STATUS_TABLE, 'status', status, ['start', 'status'], report) ?? null),
    },
    derived: species !== undefined && !file && !overridden,
  };
  let build = filledIn(written, sheet, rank && !sheet.moves ? movePool(source, rank, rules, sources) : [], rules);

  const warn = (key: string, message: string, hint?: string): void => report(warningAt([key], message, hint));
  const room = build.attributes.insight + rules.movesBonus;
  if (sheet.level !== undefined && !sheet.rank && !sheet.attributes && build.moves.length > room) {
    const dropped = build.moves.slice(room).map((move) => move.name);
    warn('moves', `At ${rank} rank it can know only ${room} moves, so it goes without ${dropped.join(' and ')}.`);
    build = { ...build, moves: build.moves.slice(0, room) };
  }
  if (rank) checkLearning(sheet, source, rank, sources);
  if (rank && sheet.level === undefined && !sheet.attributes && !sheet.skills)
    warn(
      'rank',
      'It has spent none of its points.',
      'Give it "attributes" and "skills", or a "level" to have them spent for it.',
    );
  if (build.moves.length === 0) warn('moves', 'It has no moves but Struggle.');
  if (build.dynamax === 'gigantamax' && species && !species.gigantamax)
    warn(sheet.gigantamax ? 'gigantamax' : 'dynamax', `${species.name} has no Gigantamax form.`, AS_WRITTEN);
  const hp = hpOf(build, rules);
  if ((build.start.hp ?? 0) > hp)
    report(errorAt(['start', 'hp'], `It cannot start with ${build.start.hp} HP, as its maximum is ${hp}.`));
  faultsOf(build, rules).forEach((fault) => report(fault));
  return build;
}
