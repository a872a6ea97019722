/** A changed price or limit changes no battle by itself, so each build is refitted to keep its total. */
import { dequal } from 'dequal';
import { nameKey } from '../../sim/names.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Source } from '../import/source.js';
import { InputError, Problems } from '../input-error.js';
import { grouped } from '../limits.js';
import { childOf, fromData, mapNode, nameOf, toData, withEntry, type MapNode, type Node } from '../parse/tree.js';
import { overspent, readBuilds, type Roster } from './builds.js';
import { openData } from './data-folder.js';
import { editText } from './edit-text.js';
import { atOldPrices, priceKeys, type Rules } from './price-rules.js';
import { withGeneration } from './generation.js';
import { withRoster } from './roster.js';
import { findRuleset } from './ruleset.js';
import { readSettings, type Settings } from './settings.js';
import { validate } from './validate.js';

export interface Refit {
  build: string;
  /**
   * `refitted`: HP was traded, or something was trimmed. `respent`: its sheet spends a budget by rule, and did so at
   * the new prices. `impossible`: no edit keeps its total, so it plays as written. `kept`: `overBudget` says not to refit.
   */
  outcome: 'refitted' | 'respent' | 'impossible' | 'kept';
  /** Its total at the old prices. */
  was: number;
  /** The total of what is played, at the new prices. */
  total: number;
  /** All this as a sentence. */
  note: string;
}

/** The same game at other prices. */
interface Repricing {
  ruleset: Ruleset;
  /** The keys under `rules` that make the difference. */
  keys: string[];
  rules: Rules;
  /** The new rules at the old prices. */
  old: Rules;
  /** The new scenario's builds under any rules. Whatever is wrong with them is left for its resolving to report. */
  read: (rules: Rules, overBudget: Settings['overBudget']) => Roster['entries'];
  written: Roster['entries'];
}

const rulesetOf = (root: MapNode): string => nameKey(nameOf(root.entries.get('ruleset')) ?? '');
const dataOf = (node: Node | undefined): unknown => node && toData(node);
const ruleAt = (root: MapNode, key: string): Node | undefined => childOf(root.entries.get('rules'), key);

/** Nothing unless `changed` is the same game as `base` with a difference in what builds cost or may buy. */
export async function repricingOf(base: MapNode, changed: Source): Promise<Repricing | undefined> {
  const { root, reader } = changed;
  const [named, problems] = [root.entries.get('ruleset'), new Problems()];
  const id = nameOf(named);
  if (!named || id === undefined || rulesetOf(base) !== rulesetOf(root)) return undefined;
  if (dequal(dataOf(base.entries.get('rules')), dataOf(root.entries.get('rules')))) return undefined;
  const ruleset = withRoster(await findRuleset(id, named.place, reader), root);
  const newCosts = !dequal(dataOf(ruleAt(base, 'costs')), dataOf(ruleAt(root, 'costs')));
  if (!newCosts && !ruleset.market?.prices?.refit) return undefined;
  const [was, rules] = [base, root].map(
    (each) =>
      validate(
        ruleset.rules,
        withGeneration(each, ruleset, problems).entries.get('rules') ?? mapNode(each.place),
        { path: [] },
        problems,
      ) as Rules,
  );
  if (problems.count > 0) return undefined;
  const data = openData(changed, ruleset, problems);
  const read: Repricing['read'] = (under, overBudget) =>
    readBuilds(root, { ruleset, rules: under, data, overBudget, illegal: 'list', problems }).entries;
  const written = read(rules, 'allow');
  const builds = [...written.values()].map(({ build }) => build);
  const keys = [...new Set([...(newCosts ? ['costs'] : []), ...priceKeys(ruleset, was, rules, builds)])];
  return keys.length > 0 ? { ruleset, keys, rules, old: atOldPrices(was, rules, keys), read, written } : undefined;
}

/** `root` with these keys of its rules as `base` writes them. */
export function atPricesOf(base: MapNode, root: MapNode, keys: readonly string[]): MapNode {
  const rules = root.entries.get('rules') ?? mapNode(root.place);
  if (rules.kind !== 'map') return root;
  return withEntry(
    root,
    'rules',
    keys.reduce((map, key) => withEntry(map, key, ruleAt(base, key)), rules),
  );
}

/** The root of `changed`, with its sheets refitted to whatever prices and limits differ from those of `base`. */
export async function refitForPrices(base: MapNode, changed: Source): Promise<{ root: MapNode; refits: Refit[] }> {
  const { root } = changed;
  const repricing = await repricingOf(base, changed);
  if (!repricing) return { root, refits: [] };
  const { ruleset, rules, old, read, written } = repricing;
  const { market } = ruleset;
  const { overBudget } = readSettings(root, new Problems());
  const mode = root.entries.has('overBudget') ? overBudget : 'refit';
  const [oldWritten, oldPlayed] = [read(old, 'allow'), read(old, overBudget)];
  const refits: Refit[] = [];
  let sheets = root.entries.get('builds') as MapNode | undefined;
  const hasArmies = [...written.values()].some(({ build }) => ruleset.isArmy?.(build));

  for (const [name, entry] of written) {
    // A unit's price shows in the armies that buy it.
    if (hasArmies && !ruleset.isArmy?.(entry.build)) continue;
    const [before, node] = [oldPlayed.get(name), sheets?.entries.get(name)];
    if (!entry.bill || !sheets || !node) continue;
    const legal = entry.illegal.length === 0;
    if (!before?.bill || before.illegal.length > 0) {
      // It was not made for the old prices, so it must fit the new ones as it is.
      const over = legal && mode === 'refit' && overspent(name, entry.bill, node.place, false);
      if (over) throw new InputError([over]);
      continue;
    }
    const [was, { total }] = [before.bill.total, entry.bill];
    const tell = (outcome: Refit['outcome'], played: number, note: string): void =>
      void refits.push({ build: name, outcome, was, total: played, note: `${name} ${note}` });
    // What a sheet leaves out follows the new rules, whether it is a whole budget or a baseline.
    const follows = !dequal(entry.build, oldWritten.get(name)?.build);
    if (follows && legal && (ruleset.spendsByRule?.(entry.sheet) ?? true)) {
      tell('respent', total, 'spends its budget afresh under the new rules.');
      continue;
    }
    const start = follows ? entry.build : before.build;
    if (legal && total === was && dequal(entry.build, start)) continue;
    const dearer = ruleset.bill?.(start, rules).total ?? total;
    const bill = `${grouped(dearer)} points instead of ${grouped(was)}`;
    const fitted = mode === 'refit' ? market?.prices?.refit?.(start, was, rules) : undefined;
    if (fitted === undefined || !market || (legal && dearer !== was && dequal(fitted, start))) {
      // One that is left illegal is not played at all, and is named for that.
      if (!legal) continue;
      if (mode !== 'refit') tell('kept', total, `costs ${bill}, and plays as written, as "overBudget" is ${mode}.`);
      else tell('impossible', total, `cannot be refitted, so it plays as written, at ${bill}.`);
      continue;
    }
    const sheet = fromData(market.toSheet(fitted, rules), node.place) as MapNode;
    sheets = withEntry(sheets, name, withEntry(sheet, 'tactics', childOf(node, 'tactics')));
    if (dequal(fitted, start)) continue;
    const why = legal ? `would cost ${bill}` : 'would be illegal';
    const note = `${why}, so it is refitted: ${editText(ruleset, start, fitted, rules)}.`;
    tell('refitted', ruleset.bill?.(fitted, rules).total ?? was, note);
  }
  if (mode !== 'refit') return { root, refits };
  return { root: withEntry(withEntry(root, 'builds', sheets), 'overBudget', fromData('allow', root.place)), refits };
}
