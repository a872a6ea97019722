/** Rulebooks without builds, side by side: each is searched, and judged by the game at its top. */
import { dequal } from 'dequal';
import { refuse } from '../../scenario/input-error.js';
import { refusePractice } from '../../scenario/resolve/tactics.js';
import { Evaluator, type Ground } from '../optimize/evaluator.js';
import { compareTops, measuresOf } from '../optimize/measures.js';
import { checkField, effortOf, usualClass, QUICK_BATTLES } from '../optimize/request.js';
import type { OptimizeRequest } from '../optimize/results.js';
import { FULL_WORK } from '../optimize/search.js';
import type { Space } from '../optimize/space.js';
import { survey } from '../optimize/survey.js';
import type { Session } from '../session.js';
import { changesOf, provenanceOfAll, type Entrant } from './entrants.js';
import { DEFAULT_MARGIN } from './index.js';
import { battlesOf } from './play.js';
import type { CompareResults, SearchedRulebook } from './results.js';

/** One rulebook, in one class. */
interface Search {
  entrant: Entrant;
  ground: Ground;
  space: Space;
}

export interface SearchPlan {
  /** The base first. */
  entrants: readonly Entrant[];
  request: Pick<OptimizeRequest, 'quick' | 'effort'>;
  effort: number;
  /** For each class, a search for each entrant. */
  classes: Search[][];
}

function searchesOf(entrant: Entrant): Search[] {
  const { name, source, scenario } = entrant;
  const { ruleset, rules, field, maxRounds, seed, tactics, pricing } = scenario;
  const { market } = ruleset;
  const placeOf = (key: string): typeof source.root.place => (source.root.entries.get(key) ?? source.root).place;
  if (!market) {
    const hint = 'Add "builds" to the scenario, and they will be played instead.';
    refuse(placeOf('ruleset'), `In ${name}: ${ruleset.id} has no market, so builds cannot be made up for it.`, hint);
  }
  refusePractice(scenario, placeOf('tactics'), 'A search for builds', false);
  const ground = { ruleset, rules, field, maxRounds, seed, tactics };
  return (pricing ?? [usualClass(scenario, market)]).map((buildClass) => ({
    entrant,
    ground,
    space: { market, buildClass, tactics },
  }));
}

/** A variant may have classes of its own, which meet the base's in the order written. */
export function planSearches(entrants: readonly Entrant[], { quick, effort }: SearchPlan['request']): SearchPlan {
  const all = entrants.map(searchesOf);
  const odd = entrants.find((_, i) => all[i].length !== all[0].length);
  if (odd) {
    const { root } = odd.source;
    const message = `In ${odd.name}: "pricing" must name as many classes as in ${entrants[0].name}, which is ${all[0].length}.`;
    refuse((root.entries.get('pricing') ?? root).place, message, 'They are compared in the order written.');
  }
  const request = { quick, effort };
  return {
    entrants,
    request,
    effort: effortOf(request, all[0][0].space.market),
    classes: all[0].map((_, i) => all.map((own) => own[i])),
  };
}

const termsOf = ({ ground, space }: Search): unknown => [{ ...ground, ruleset: ground.ruleset.id }, space.buildClass];

/** Searches on the same terms could differ only by luck, so the first stands for the rest. */
const firstsOf = (searches: readonly Search[]): Search[] =>
  searches.map((search) => searches.find((other) => dequal(termsOf(other), termsOf(search))) ?? search);

export async function compareStrongest(
  session: Session,
  { entrants, request, effort, classes }: SearchPlan,
  warnings: readonly string[],
): Promise<CompareResults> {
  for (const { ground, space } of classes.flat()) checkField(new Evaluator(session, ground), space);
  const battles = Math.min(battlesOf(entrants[0].scenario), request.quick ? QUICK_BATTLES : Infinity);
  let left = new Set(classes.flatMap(firstsOf)).size;
  const compared: SearchedRulebook[][] = [];
  for (const searches of classes) {
    const firsts = firstsOf(searches);
    const distinct = [...new Set(firsts)];
    left -= distinct.length;
    const surveys = await survey(
      distinct.map(({ ground, space }) => ({ evaluator: new Evaluator(session, ground), space })),
      { effort, battles, later: left * effort * FULL_WORK },
    );
    const measures = surveys.map(({ top, verdicts }, i) =>
      measuresOf(top, verdicts, (at) => `${distinct[i].entrant.name} #${at + 1}`),
    );
    compared.push(
      searches.map(({ entrant, ground, space: { market, buildClass } }, i): SearchedRulebook => {
        const at = distinct.indexOf(firsts[i]);
        // Under another ruleset, a must-have that is not on sale would pass for one that was mended.
        const judged = i > 0 && ground.ruleset.id === searches[0].ground.ruleset.id;
        const finalists = surveys[at].top.finalists.map(({ build }) => build);
        return {
          name: entrant.name,
          ruleset: ground.ruleset.id,
          changes: changesOf(entrant.overlay),
          class: market.describeClass(buildClass),
          pricing: buildClass,
          maxRounds: ground.maxRounds,
          sameAs: firsts[i].entrant === entrant ? null : firsts[i].entrant.name,
          top: measures[at],
          outcome: judged ? compareTops(measures[0], measures[at], effort) : null,
          caveats: [
            ...(market.caveats?.(finalists, ground.rules) ?? []),
            ...['fights', 'population']
              .filter((key) => key in entrant.scenario.document)
              .map((key) => `The searches play duels between builds of their own, whatever "${key}" says.`),
          ],
        };
      }),
    );
  }
  return {
    ...provenanceOfAll(entrants, warnings),
    command: 'compare',
    flags: request.quick ? ['--quick'] : request.effort === undefined ? [] : [`--effort ${effort}`],
    battles: session.work,
    extraBattles: 0,
    margin: DEFAULT_MARGIN,
    sameRoster: false,
    leftOut: [],
    probeLevel: null,
    metricKinds: [],
    variants: [],
    differences: [],
    agreement: [],
    strongest: { effort, classes: compared.map((rulebooks) => ({ class: rulebooks[0].class, rulebooks })) },
  };
}
