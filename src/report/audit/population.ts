/** The builds that an audit used, as a scenario to edit and audit again. */
import { Document, isMap, visit } from 'yaml';
import type { AuditResults } from '../../analysis/audit/results.js';
import type { Tactics } from '../../sim/battle.js';

const CARRIED = ['ruleset', 'seed', 'maxRounds', 'rules', 'field', 'fights'];
const WHOSE = {
  typical: 'Typical builds',
  competitive: 'Strong builds, and then variations on them,',
  scenario: "The scenario's builds, and then variations on them,",
};

export function populationYaml({ scenario, classes, population = 'typical', tactics, version }: AuditResults): string {
  const builds = new Map(
    classes.flatMap(({ name, population: own }) =>
      (own?.sheets ?? []).map(
        ({ label, sheet }) => [classes.length > 1 ? `${label} (${name})` : label, sheet] as const,
      ),
    ),
  );
  // Tactics may name only what some build has.
  const written = JSON.stringify([...builds.values()]);
  const kept = (names: string[]): string[] => names.filter((name) => written.includes(JSON.stringify(name)));
  const play: Tactics = { ...tactics, always: kept(tactics.always), never: kept(tactics.never) };
  const document = new Document(
    {
      ...Object.fromEntries(CARRIED.filter((key) => key in scenario).map((key) => [key, scenario[key]])),
      tactics: play.always.length + play.never.length > 0 || play.budget ? play : play.style,
      // These sheets have been refitted already, if they were to be.
      ...((scenario.overBudget ?? 'error') !== 'error' && { overBudget: 'allow' }),
      population: 'scenario',
      builds,
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Collection(_, node, path) {
      // Whatever lies within a sheet's key goes on one line, unless it is a list of blocks.
      const blocks = node.items.some((item) => isMap(item));
      if (path.length > 6 && !blocks) node.flow = true;
    },
  });
  document.commentBefore = [
    ` ${WHOSE[population]} from an audit by evenmatch ${version}.`,
    ' Edit them or add your own. An audit of this file measures prices on variations of these builds.',
    ...(String(scenario.ruleset).startsWith('./') ? [' Keep it beside the plug-in, or correct "ruleset".'] : []),
  ].join('\n');
  return document.toString({ lineWidth: 0 });
}
