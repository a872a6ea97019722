/** The classes of builds that a scenario wants studied. */
import { SeededDice } from '../../sim/dice.js';
import { limitsOf, NoLegalBuild } from '../../sim/limits.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Problems } from '../input-error.js';
import { placeAt, type MapNode } from '../parse/tree.js';
import { LIMITS } from '../limits.js';
import { validate } from './validate.js';

/** One class or a list of them, without repeats. Null if there is no `pricing`, or it is faulty. */
export function readPricing(root: MapNode, { id, market }: Ruleset, problems: Problems): unknown[] | null {
  const node = root.entries.get('pricing');
  if (!node) return null;
  if (!market) {
    problems.warn(node.place, `${id} cannot make up builds, so it ignores "pricing".`);
    return null;
  }
  const items = node.kind === 'list' ? node.items : [node];
  if (items.length === 0 || items.length > LIMITS.classes) {
    const message = `"pricing" must name from 1 to ${LIMITS.classes} classes of builds.`;
    problems.error(node.place, message, 'Leave it out to study the usual ones.');
    return null;
  }
  const classes = items.map((item) => validate(market.classSchema, item, { path: ['pricing'] }, problems));
  if (classes.includes(undefined)) return null;
  return [...new Map(classes.map((each) => [JSON.stringify(each), each])).values()];
}

/** Refuses limits that leave a class with no build, before a command starts to make builds up. */
export function checkClasses(
  root: MapNode,
  { market, takesLimits }: Ruleset,
  rules: unknown,
  classes: unknown[] | null,
  problems: Problems,
): void {
  if (!market || !takesLimits || !limitsOf(rules)) return;
  const dice = new SeededDice(1, 'limits');
  dice.start(0);
  try {
    for (const each of classes ?? market.classes(rules)) market.sample(each, { rules, dice });
  } catch (error) {
    if (!(error instanceof NoLegalBuild)) throw error;
    problems.error(placeAt(root, ['rules', 'limits']), error.message, 'Loosen a limit.');
  }
}
