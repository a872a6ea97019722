/** A game file of the right shape into a game, with every fault in its names and formulas. */
import { kebab, nameKey } from '../../../sim/names.js';
import type { Path, Problem } from '../../../sim/ruleset.js';
import { PLAIN_WORDS } from '../../../sim/words.js';
import { errorAt } from '../../shared/problems.js';
import { GAME_LIMITS, type Expr, type Game } from '../game.js';
import { checkCircles, checkGiven, entriesOf, isUpgrade, readAbility, type Entry } from './abilities.js';
import { Formulas } from './formulas.js';
import { NameList, type Fault } from './names.js';
import type { Formula, GameFile } from './schema.js';
import { plainScope, type Vocabulary } from './scope.js';
import { readStats, type Stat } from './stats.js';
import { KIND_FORMULA, type StepContext } from './steps.js';
import { keysOf, readTable } from './tables.js';
import { readResistance, readUpgrades, type Upgrade } from './upgrades.js';

/** What sheets and prices need besides the game, which battles do not. */
export interface Design {
  file: GameFile;
  game: Game;
  stats: Stat[];
  upgrades: Upgrade[];
}

const SECTIONS = ['numbers', 'stats', 'formulas', 'statuses', 'upgrades', 'tables', 'actions', 'triggers'] as const;
/** Sections within which a name must have one meaning. */
const SHARED = [
  ['numbers', 'stats', 'formulas', 'statuses'],
  ['numbers', 'stats', 'formulas', 'upgrades'],
  ['actions', 'triggers'],
  ['tables'],
] as const;
const RESERVED = {
  numbers: ['game', 'costs', 'limits', 'hp', 'models', 'cost'],
  stats: ['upgrades', 'budget', 'army', 'tactics'],
};

function checkNames(file: GameFile, fault: Fault): void {
  const namesIn = (section: (typeof SECTIONS)[number]): string[] => Object.keys(file[section] ?? {});
  for (const section of SECTIONS) {
    const [names, most] = [namesIn(section), section === 'statuses' ? GAME_LIMITS.statuses : GAME_LIMITS.entries];
    if (names.length > most) fault([section], `There are ${names.length} ${section}; the limit is ${most}.`);
    for (const name of names) {
      if (nameKey(name) === '') fault([section, name], 'A name needs a letter or a digit.');
      else if ((section === 'numbers' || section === 'stats') && RESERVED[section].includes(nameKey(name)))
        fault([section, name], `"${name}" has another meaning in a scenario.`, 'Rename it.');
    }
  }
  for (const sections of SHARED) {
    const seen = new Map<string, string>();
    for (const section of sections) {
      for (const name of namesIn(section)) {
        const first = seen.get(nameKey(name));
        if (first) fault([section, name], `"${name}" is a name under "${first}" already.`, 'Rename one of them.');
        else seen.set(nameKey(name), section);
      }
    }
  }
  if (namesIn('actions').length === 0)
    fault(['actions'], 'A game needs an action.', 'Add one, such as "Attack: { damage: 1d6 }".', true);
}

/** Every kind of damage that is dealt, so that a rule may name one before the step that deals it. */
function kindsIn(tree: unknown, given: Entry['given']): string[] {
  if (typeof tree !== 'object' || tree === null) return [];
  const { kind, damage } = tree as { kind?: unknown; damage?: unknown };
  const inner = Object.values(tree).flatMap((each) => kindsIn(each, given));
  if (typeof kind !== 'string' || damage === undefined) return inner;
  const text = String(given.find(({ name }) => nameKey(name) === nameKey(kind))?.formula ?? kind);
  return [...(KIND_FORMULA.test(text) ? [...text.matchAll(/'([^']+)'/g)].map(([, word]) => word) : [text]), ...inner];
}

type Flow = Pick<Game, 'order' | 'initiative' | 'reroll' | 'again' | 'listedFirst' | 'phases' | 'rounds' | 'score'>;

function readFlow({ turns = {}, ends = {} }: GameFile, formulas: Formulas, fault: Fault): Flow {
  const { order = turns.first === 'listed' ? 'sides' : 'initiative', phases = { action: 1 } } = turns;
  const read = (formula: Formula | undefined, path: Path): Expr | undefined =>
    formula === undefined ? undefined : formulas.read(formula, plainScope(path));
  const count = Object.keys(phases).length;
  if (count < 1 || count > GAME_LIMITS.phases)
    fault(['turns', 'phases'], `A turn has from 1 to ${GAME_LIMITS.phases} phases.`);
  if (turns.again !== undefined && (order !== 'initiative' || turns.initiative === undefined))
    fault(['turns', 'again'], '"again" needs "order: initiative" and an "initiative".', undefined, true);
  if (turns.first === 'listed' && (order === 'initiative' || order === 'together'))
    fault(['turns', 'first'], `With "order: ${order}" no side goes first.`, 'Use "order: sides" or "order: units".');
  if (ends.score !== undefined && ends.rounds === undefined)
    fault(['ends', 'score'], '"score" is counted only after the last of "rounds".', 'Add "rounds: 5".', true);
  return {
    order,
    initiative: read(turns.initiative, ['turns', 'initiative']),
    reroll: turns.reroll ?? turns.again !== undefined,
    again: read(turns.again, ['turns', 'again']),
    listedFirst: turns.first === 'listed',
    phases: Object.entries(phases).map(([name, each]) => formulas.read(each, plainScope(['turns', 'phases', name]))),
    rounds: ends.rounds === undefined ? undefined : formulas.readStill(ends.rounds, plainScope(['ends', 'rounds'])),
    score: read(ends.score, ['ends', 'score']),
  };
}

/** The design is sound only if there are no problems. A file that was `pruned` of faulty values may lack keys. */
export function checkGame(file: GameFile, pruned: boolean): { design: Design; problems: Problem[] } {
  const problems: Problem[] = [];
  const fault: Fault = (path, message, hint, omitted) => {
    if (!(omitted && pruned)) problems.push(errorAt(path, message, hint));
  };
  checkNames(file, fault);
  const words = new NameList('option or kind of damage');
  const stats = readStats(file, words, fault);
  const actions = entriesOf('actions', file.actions, fault);
  const entries = [...actions, ...entriesOf('triggers', file.triggers ?? {}, fault)];
  for (const entry of entries) for (const kind of kindsIn(entry.keys, entry.given)) words.add(kind);
  const tables = Object.entries(file.tables ?? {}).map(([name, rows]) =>
    readTable(rows, ['tables', name], words, fault),
  );
  const list = (kind: string, section: object = {}): NameList => new NameList(kind, Object.keys(section));
  const statNames = new NameList(
    'stat',
    stats.map(({ name }) => name),
  );
  const vocabulary: Vocabulary = {
    ...{ stats: statNames.names.flatMap((name) => stats.find((stat) => stat.name === name) ?? []), statNames, words },
    numbers: list('number', file.numbers),
    statuses: list('status', file.statuses),
    upgrades: list('upgrade', file.upgrades),
    actions: list('action', file.actions),
    tables: list('table', file.tables),
    tableKeys: tables.map(keysOf),
    formulas: Object.entries(file.formulas ?? {}).map(([name, formula]) => ({
      name,
      formula,
      path: ['formulas', name],
    })),
    bonuses: [],
  };
  for (const { name } of entries.filter(isUpgrade)) vocabulary.upgrades.add(name);
  const upgrades = readUpgrades(file, entries, vocabulary, fault);
  const formulas = new Formulas(vocabulary, fault);
  const statuses = Object.entries(file.statuses ?? {}).map(([name, keys]) => ({ name, ...keys }));
  const durations = statuses.map(({ name, turns }) =>
    turns === undefined ? undefined : { name: '', formula: turns, path: ['statuses', name, 'turns'] },
  );
  // What nothing uses is checked too.
  for (const each of vocabulary.formulas) formulas.writeOut(each, { ...plainScope([]), aimed: true });
  for (const each of [...vocabulary.bonuses, ...durations]) if (each) formulas.writeOut(each, plainScope([]));

  const { out = PLAIN_WORDS.out, model = 'model' } = file.words ?? {};
  const tallies = new NameList('event', ['critical', 'modelsLost', 'fled']);
  const context: StepContext = {
    formulas,
    fault,
    labels: [],
    tallies,
    durations,
    actions: actions.map(({ keys }) => keys),
  };
  const phases = list('phase', file.turns?.phases ?? { action: 1 });
  const abilities = entries.map((entry) => readAbility(entry, phases, context));
  if (problems.length === 0 && !pruned) checkGiven(entries, formulas, fault);
  checkCircles(abilities.slice(0, actions.length), fault);
  const labels = ['Criticals', 'Models lost', 'Times fled'];
  const move = statNames.find('move') ?? vocabulary.formulas.find(({ name }) => nameKey(name) === 'move');
  const game: Game = {
    ...{ numbers: vocabulary.numbers.names.map(keyFor), words: words.names, labels: context.labels },
    ...{ terms: { out, model }, tables, abilities },
    statuses: statuses.map(({ name, skip = false, save }) => ({
      ...{ name, skip },
      save: save === undefined ? undefined : formulas.read(save, plainScope(['statuses', name, 'save'])),
    })),
    events: tallies.names.map((name, at) => ({ id: labels[at] ? name : kebab(name), label: labels[at] ?? name })),
    resistance: readResistance(file, formulas, fault),
    move: move === undefined ? undefined : formulas.readStill('move', plainScope(['stats', 'move'])),
    ...readFlow(file, formulas, fault),
  };
  return { design: { file, game, stats, upgrades }, problems };
}

/** A name as a key of `rules` or of a sheet. A dot would split a path, and `__proto__` is no key to an object. */
export const keyFor = (name: string): string => (name === '__proto__' || name.includes('.') ? nameKey(name) : name);
