/** The keys `checks` and `tolerance`: what the numbers must stay within. */
import { membersOf, type Engine } from '../../sim/battle.js';
import { Names } from '../find-name.js';
import type { Place, Problems } from '../input-error.js';
import { parseShare } from '../numbers.js';
import { isNull, nameOf, shown, type MapNode, type Node } from '../parse/tree.js';
import { readPair } from './matchups.js';
import { isRate, METRICS, DRIFT_METRICS, isMeasured } from './metric-names.js';
import { readName, type Sides } from './teams.js';
import { unknownKeyHint } from './validate.js';

/** Both ends are allowed. Null is no limit. */
export interface Bound {
  metric: string;
  min: number | null;
  max: number | null;
  place: Place;
}

export interface BattleCheck {
  /** Whether a figure is of one matchup, or a side's average over its opponents. */
  over: 'matchup' | 'build';
  /** Seen from the first name's side. Without it, every matchup. */
  matchup?: [string, string];
  /** A build or team. Without it, every one. */
  build?: string;
  member?: string;
  everyMember: boolean;
  bounds: Bound[];
  place: Place;
}

export interface PriceCheck {
  /** A purchase's id or name. Without it, every one. */
  price?: string;
  bound: Bound;
  place: Place;
}

/** How far a metric may drift: so much, or such a share of its recorded value. Null leaves it unwatched. */
export type Tolerance = { amount: number; relative: boolean } | null;

export interface Checks {
  battles: BattleCheck[];
  prices: PriceCheck[];
  /** Those with a `campaign` key, as written: their metrics are the campaign's own. */
  campaigns: MapNode[];
  tolerances: Map<string, Tolerance>;
}

interface CheckContext {
  sides: Sides;
  known: Names;
  metrics: string[];
  problems: Problems;
}

export const PRICE_GAP = 'priceGap';
const SUBJECTS = ['matchup', 'build', 'team', 'member', 'every', 'price'];
const EVERY = ['matchup', 'build', 'team', 'member', 'price'];
const EXAMPLE = 'Write each on a line of its own, like "- { matchup: [A, B], winRate: [0.45, 0.55] }".';

/** A pair such as `[0.4, 0.6]` or `[40%, null]`, or `{ min, max }`. `rate` holds it to between 0 and 1. */
export function readBound(metric: string, node: Node, rate: boolean, problems: Problems): Bound | undefined {
  const { place } = node;
  let ends: readonly (Node | undefined)[] = [];
  if (node.kind === 'list') ends = node.items;
  else if (node.kind === 'map' && [...node.entries.keys()].every((key) => key === 'min' || key === 'max')) {
    ends = [node.entries.get('min'), node.entries.get('max')];
  }
  const numbers = ends.map((end) => {
    if (!end || isNull(end)) return null;
    const value = end.kind === 'scalar' && (rate || !end.text.includes('%')) ? parseShare(end.value) : undefined;
    return Number.isFinite(value) ? value : undefined;
  });
  const [min, max] = numbers;
  if (numbers.length !== 2 || min === undefined || max === undefined || (min === null && max === null)) {
    const like = rate ? '[0.4, 0.6], [40%, 60%] or { max: 0.02 }' : '[2, 6] or { max: 6 }';
    problems.error(place, `"${metric}" needs the least and the most that it may be.`, `Write it like ${like}.`);
  } else if (min !== null && max !== null && min > max) {
    problems.error(place, `"${metric}" cannot be at least ${min} and at most ${max}.`, 'Put the lower number first.');
  } else if (rate && [min, max].some((end) => end !== null && (end < 0 || end > 1))) {
    problems.error(place, `"${metric}" is a share, from 0 to 1.`, 'Write 45 in a hundred as 0.45 or 45%.');
  } else return { metric, min, max, place };
  return undefined;
}

function readBounds(check: MapNode, { metrics, problems }: CheckContext): Bound[] {
  const written = [...check.entries].filter(([key]) => !SUBJECTS.includes(key));
  if (written.length === 0) problems.error(check.place, 'This check puts no bounds on anything.', EXAMPLE);
  return written.flatMap(([key, node]) => {
    if (!metrics.includes(key)) {
      const hint = metrics.includes(`${key}.mean`)
        ? `Write "${key}.mean", "${key}.median" or "${key}.p95".`
        : unknownKeyHint(key, [...SUBJECTS, ...metrics]);
      // Another ruleset's event must not keep a variant from being played.
      const foreign = key.startsWith('events.');
      problems[foreign ? 'warn' : 'error'](node.place, `There is no metric "${key}".`, hint);
      if (!foreign) return [];
    }
    return readBound(key, node, isRate(key), problems) ?? [];
  });
}

function readMember(node: Node, among: string[], { sides, problems }: CheckContext): string | undefined {
  const found = among.flatMap((name) => sides.sides.get(name)?.side ?? []);
  // A side that could not be resolved has been reported already.
  if (found.length < among.length) return nameOf(node);
  return readName(node, new Names(membersOf(found).map(({ name }) => name)), 'member', problems);
}

function readCheck(node: MapNode, checks: Checks, context: CheckContext): void {
  const { sides, known, problems } = context;
  const { place } = node;
  const [matchup, build, team, member, everyNode, price] = SUBJECTS.map((key) => node.entries.get(key));
  const every = nameOf(everyNode)?.toLowerCase();
  const before = problems.count;
  if (everyNode && !EVERY.includes(every ?? '')) {
    problems.error(everyNode.place, `"every" cannot be ${shown(everyNode)}.`, `It is one of: ${EVERY.join(', ')}.`);
  }
  const bounds = readBounds(node, context);
  const gap = bounds.find(({ metric }) => metric === PRICE_GAP);
  const subjects = [matchup, build, team, price, every === 'member' ? undefined : everyNode].filter(Boolean);
  if (subjects.length > 1 || (member && every === 'member')) {
    problems.error(place, 'This check is about two things at once.', 'Write a check for each.');
  } else if (subjects.length === 0 && !member && !everyNode) {
    problems.error(place, 'This check does not say what it is about.', 'Add "matchup", "build", "member" or "every".');
  }
  if (problems.count > before) return;

  if (price || every === 'price' || gap) {
    const name = nameOf(price);
    if (gap && bounds.length === 1 && node.entries.size === 2 && (name !== undefined || every === 'price')) {
      checks.prices.push({ price: name, bound: gap, place });
    } else {
      const hint = `Write it like { price: leech, ${PRICE_GAP}: [-1, 1] }, or with "every: price".`;
      problems.error(place, `A check on a price has "${PRICE_GAP}" and no other metric.`, hint);
    }
    return;
  }
  const pair = matchup && readPair(matchup, known, problems);
  const sideNode = build ?? team;
  const side = sideNode && readName(sideNode, known, 'build or team', problems);
  if (problems.count > before) return;
  const event = bounds.find(({ metric }) => metric.startsWith('events.'));
  if (event && (member || every === 'member')) {
    problems.error(event.place, `"${event.metric}" is counted for a side, not for a member.`, 'Remove "member".');
  }
  const among = pair ? [pair.a, pair.b] : side === undefined ? [...sides.builds, ...sides.teams] : [side];
  checks.battles.push({
    over: side !== undefined || every === 'build' || every === 'team' ? 'build' : 'matchup',
    matchup: pair && [pair.a, pair.b],
    build: side,
    member: member && readMember(member, among, context),
    everyMember: every === 'member',
    bounds,
    place,
  });
}

function readTolerances(node: Node | undefined, engine: Engine, problems: Problems): Checks['tolerances'] {
  const tolerances: Checks['tolerances'] = new Map();
  if (!node) return tolerances;
  const hint = 'Write it like { winRate: 0.02, rounds.mean: 10%, damageDealt.mean: off }.';
  if (node.kind !== 'map') {
    problems.error(node.place, `"tolerance" must name its metrics, but it is ${shown(node)}.`, hint);
    return tolerances;
  }
  for (const [metric, value] of node.entries) {
    const text = nameOf(value) ?? '';
    const amount = value.kind === 'scalar' ? parseShare(value.value) : undefined;
    if (!DRIFT_METRICS.includes(metric)) {
      problems.error(value.place, `A baseline does not record "${metric}".`, unknownKeyHint(metric, DRIFT_METRICS));
    } else if (text === 'off' || text === 'false') tolerances.set(metric, null);
    else if (!isMeasured(engine, metric)) {
      problems.error(value.place, `"${metric}" is not measured for a game that is one function.`, 'Leave it out.');
    } else if (amount !== undefined && amount > 0 && amount < (isRate(metric) ? 0.5 : Infinity)) {
      tolerances.set(metric, { amount, relative: !isRate(metric) && text.includes('%') });
    } else problems.error(value.place, `The tolerance of "${metric}" cannot be ${shown(value)}.`, hint);
  }
  // Loosening one figure would be in vain if its near twin stayed tight.
  for (const [metric, tolerance] of [...tolerances]) {
    const twin = metric === 'winRate' ? 'score' : metric === 'score' ? 'winRate' : metric.replace('.mean', '.shape');
    if (tolerances.has(twin)) continue;
    if (twin.endsWith('.shape')) tolerances.set(twin, null);
    else if (tolerance) tolerances.set(twin, tolerance);
  }
  return tolerances;
}

export function readChecks(root: MapNode, sides: Sides, engine: Engine, problems: Problems): Checks {
  const tolerances = readTolerances(root.entries.get('tolerance'), engine, problems);
  const checks: Checks = { battles: [], prices: [], campaigns: [], tolerances };
  const node = root.entries.get('checks');
  if (!node) return checks;
  if (node.kind !== 'list') {
    problems.error(node.place, `"checks" must be a list, but it is ${shown(node)}.`, EXAMPLE);
    return checks;
  }
  const metrics = [
    ...METRICS.filter((metric) => isMeasured(engine, metric)),
    ...engine.events.map(({ id }) => `events.${id}`),
    PRICE_GAP,
  ];
  const context = { sides, known: new Names([...sides.builds, ...sides.teams]), metrics, problems };
  for (const item of node.items) {
    if (item.kind !== 'map') problems.error(item.place, `A check cannot be ${shown(item)}.`, EXAMPLE);
    else if (item.entries.has('campaign')) checks.campaigns.push(item);
    else readCheck(item, checks, context);
  }
  return checks;
}
