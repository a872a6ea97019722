/** From a scenario's `campaign` to the cases that it asks for. */
import { Names } from '../../scenario/find-name.js';
import { Problems, refuse, type Place, type Located } from '../../scenario/input-error.js';
import {
  isBlock,
  mapNode,
  nameOf,
  placeAt,
  withEntry,
  shown,
  type MapNode,
  type Node,
} from '../../scenario/parse/tree.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { refusePractice } from '../../scenario/resolve/tactics.js';
import { refusedKeys, validate } from '../../scenario/resolve/validate.js';
import { membersOf, type Setup } from '../../sim/battle.js';
import type { StudyCase, Planner, Study } from '../../sim/campaign-study.js';
import type { Path } from '../../sim/ruleset.js';

/** A trial may hold hundreds of battles, so there are fewer than `run` plays. */
export const LOADING = { purpose: 'market', defaults: { battles: 2000 } } as const;

export interface Planned extends StudyCase {
  name: string;
  subject: string;
  study: string;
}

export interface Campaign {
  scenario: Scenario;
  cases: Planned[];
  /** The studies without whatever this ruleset passed over. */
  kept: MapNode;
  warnings: Located[];
}

function plannerOf(scenario: Scenario, name: string, node: MapNode, problems: Problems): Planner {
  const { ruleset, rules, field, maxRounds, sides } = scenario;
  const stop: Planner['refuse'] = (path, message, hint) => refuse(placeAt(node, path), `${name}: ${message}`, hint);
  const choose: Planner['choose'] = (written, among, kind, path) => {
    const known = new Names(among);
    const found = known.find(written);
    return (
      among.find((each) => each === found) ?? stop(path, `There is no ${kind} named "${written}".`, known.hint(written))
    );
  };
  const builds = [...scenario.builds.keys()];
  const entry = (
    written: string,
    among: string[],
    kind: string,
    path: Path,
  ): NonNullable<ReturnType<typeof sides.get>> =>
    sides.get(choose(written, among, kind, path)) ?? stop(path, `${written} cannot be fielded.`);
  return {
    rules,
    choose,
    refuse: stop,
    side: (written, path) => entry(written, [...sides.keys()], 'build or team', path).side,
    single: (written, path) => entry(written, builds, 'build', path).side,
    hasBuild: (written) => new Names(builds).find(written) !== undefined,
    party({ pokemon, team }) {
      const own = choose(pokemon, builds, 'build', ['pokemon']);
      const party = entry(team ?? own, [...sides.keys()], 'team', ['team']);
      const seat = party.builds.indexOf(own);
      if (seat < 0) stop(['team'], `${own} is not in ${party.side.name}.`);
      return { side: party.side, seat, build: membersOf([party.side])[seat].build };
    },
    setup(a, b) {
      for (const member of membersOf([a])) {
        const { name: who, sheet } = [...scenario.builds.values()].find(({ build }) => build === member.build) ?? {};
        if (
          isBlock(sheet) &&
          isBlock(sheet.start) &&
          Object.values(sheet.start).some((each) => each !== undefined && each !== null)
        )
          problems.warn(
            node.place,
            `${name}: ${who} begins every battle as its "start" says, and not healed.`,
            'Take that off its sheet.',
          );
      }
      const setup: Setup = { ruleset: ruleset.id, rules, field, maxRounds, sides: [a, b] };
      for (const { severity, message, hint } of ruleset.checkSetup?.(setup) ?? []) {
        if (severity === 'warning') problems.warn(scenario.campaign?.place ?? node.place, message, hint);
        else stop([], message, hint);
      }
      return setup;
    },
  };
}

/** `carried` says that the studies were written for another ruleset: what this one lacks is then passed over, and said. */
export async function planCampaign(scenario: Scenario, file: Place, carried = false): Promise<Campaign> {
  const { ruleset, campaign } = scenario;
  const studies = new Map<string, Study>(Object.entries((await ruleset.studies?.()) ?? {}));
  const kinds =
    studies.size > 0 ? `${ruleset.title} has: ${[...studies.keys()].join(', ')}.` : `${ruleset.title} has none.`;
  if (campaign?.kind !== 'map' || campaign.entries.size === 0) {
    const hint = `Give each a name, and its kind under "study". ${kinds}`;
    refuse(campaign?.place ?? file, 'This scenario has no block of studies under "campaign".', hint);
  }
  refusePractice(scenario, file, 'A campaign', true);
  const problems = new Problems();
  const kept: [string, Node][] = [];

  const plan = (name: string, written: Node): Planned[] => {
    if (written.kind !== 'map')
      refuse(written.place, `${name}: A study must be a block of keys, but this is ${shown(written)}.`);
    const given = written.entries.get('study');
    if (!given) refuse(written.place, `${name}: This does not say what kind of "study" it is.`, kinds);
    const kind = new Names(studies.keys()).find(nameOf(given) ?? '') ?? '';
    const study = studies.get(kind);
    if (!study) {
      const message = `${name}: ${ruleset.title} has no study of ${shown(given)}`;
      if (carried) problems.warn(given.place, `${message}, so it is left out there.`);
      else problems.error(given.place, `${message}.`, kinds);
      return [];
    }
    let node = withEntry(written, 'study', undefined);
    for (const key of carried ? refusedKeys(study.schema, node) : []) {
      problems.warn(placeAt(node, [key]), `${name}: ${ruleset.title} ignores "${key}".`);
      node = withEntry(node, key, undefined);
    }
    kept.push([name, withEntry(node, 'study', given)]);
    const asked = validate(study.schema, node, { path: [], owner: name, otherKeys: ['study'] }, problems);
    const cases = asked === undefined ? [] : study.cases(asked, plannerOf(scenario, name, node, problems));
    return cases.map((each) => ({
      ...each,
      name,
      study: kind,
      subject: cases.length > 1 ? `${name}: ${each.label}` : name,
    }));
  };

  const cases = [...campaign.entries].flatMap(([name, node]) => problems.attempt(() => plan(name, node)) ?? []);
  problems.throwIfAny();
  return { scenario, cases, kept: mapNode(campaign.place, kept), warnings: problems.warnings() };
}
