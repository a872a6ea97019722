/** A changed price changes no battle by itself, so each build trades HP to keep its total. */
import { dequal } from 'dequal';
import { nameKey } from '../../sim/names.js';
import { grouped } from '../limits.js';
import { childOf, fromData, mapNode, nameOf, toData, withEntry, type MapNode, type Node } from '../parse/tree.js';
import type { ResolvedBuild, Scenario } from './scenario.js';

export interface Refit {
  build: string;
  /**
   * `refitted`: HP was traded. `respent`: its sheet spends a budget by rule, and did so at the new prices.
   * `impossible`: no trade keeps its total, so it plays as written. `kept`: `overBudget` says not to refit.
   */
  outcome: 'refitted' | 'respent' | 'impossible' | 'kept';
  /** Its total at the old prices. */
  was: number;
  /** The total of what is played, at the new prices. */
  total: number;
  /** All this as a sentence. */
  note: string;
}

export const costsOf = (root: MapNode): Node | undefined => childOf(root.entries.get('rules'), 'costs');
const rulesetOf = (root: MapNode): string => nameKey(nameOf(root.entries.get('ruleset')) ?? '');
const dataOf = (node: Node | undefined): unknown => node && toData(node);

/** Whether `changed` is the same game as `base` at other prices. */
export function changesPrices(base: MapNode, changed: MapNode): boolean {
  return rulesetOf(base) === rulesetOf(changed) && !dequal(dataOf(costsOf(base)), dataOf(costsOf(changed)));
}

export function atPricesOf(base: MapNode, root: MapNode): MapNode {
  const rules = root.entries.get('rules') ?? mapNode(root.place);
  return rules.kind === 'map' ? withEntry(root, 'rules', withEntry(rules, 'costs', costsOf(base))) : root;
}

const allowing = (root: MapNode): MapNode => withEntry(root, 'overBudget', fromData('allow', root.place));

/** The lines of a bill that a refit changed, as "from HP 26 to HP 24". */
function trade(before: ResolvedBuild, after: unknown, { ruleset, rules }: Scenario): string {
  const [was, is] = [before.build, after].map((build) => ruleset.bill?.(build, rules).items.map(({ label }) => label));
  const only = (these: string[] = [], those: string[] = []): string =>
    these.filter((label) => !those.includes(label)).join(', ') || 'the baseline';
  return `from ${only(was, is)} to ${only(is, was)}`;
}

/** Resolves `root`, with its builds refitted to whatever prices differ from those of `base`. */
export async function refitForPrices(
  base: MapNode,
  root: MapNode,
  resolve: (root: MapNode) => Promise<Scenario>,
): Promise<{ scenario: Scenario; refits: Refit[] }> {
  if (!changesPrices(base, root)) return { scenario: await resolve(root), refits: [] };
  const mode = nameOf(root.entries.get('overBudget')) ?? 'refit';
  const written = await resolve(mode === 'refit' ? allowing(root) : root);
  const oldWritten = await resolve(allowing(atPricesOf(base, root)));
  const old = await resolve(atPricesOf(base, root));
  const { ruleset, rules } = written;
  const refits: Refit[] = [];
  let sheets = fromData(written.document.builds ?? {}, root.place) as MapNode;
  const own = root.entries.get('builds');
  if (own?.kind === 'map') sheets = mapNode(own.place, [...sheets.entries, ...own.entries]);

  for (const [name, entry] of written.builds) {
    const before = old.builds.get(name);
    if (!before?.bill || !entry.bill) continue;
    const was = before.bill.total;
    const tell = (outcome: Refit['outcome'], total: number, note: string): void =>
      void refits.push({ build: name, outcome, was, total, note: `${name} ${note}` });
    const { total } = entry.bill;
    if (!dequal(entry.build, oldWritten.builds.get(name)?.build)) {
      tell('respent', total, 'spends its budget afresh at the new prices.');
      continue;
    }
    if (total === was && dequal(entry.build, before.build)) continue;
    const dearer = ruleset.bill?.(before.build, rules).total ?? total;
    const bill = `${grouped(dearer)} points instead of ${grouped(was)}`;
    const fitted = mode === 'refit' ? ruleset.market?.prices?.refit?.(before.build, was, rules) : undefined;
    if (mode !== 'refit') tell('kept', total, `costs ${bill}, and plays as written, as "overBudget" is ${mode}.`);
    else if (fitted === undefined || !ruleset.market || (dearer !== was && dequal(fitted, before.build))) {
      tell('impossible', total, `cannot be refitted by trading HP, so it plays as written, at ${bill}.`);
    } else {
      const node = sheets.entries.get(name);
      const sheet = fromData(ruleset.market.toSheet(fitted, rules), node?.place ?? root.place) as MapNode;
      sheets = withEntry(sheets, name, withEntry(sheet, 'tactics', childOf(node, 'tactics')));
      const fittedTotal = ruleset.bill?.(fitted, rules).total ?? was;
      if (dequal(fitted, before.build)) continue;
      tell('refitted', fittedTotal, `would cost ${bill}, so it goes ${trade(before, fitted, written)}.`);
    }
  }
  if (mode !== 'refit') return { scenario: written, refits };
  return { scenario: await resolve(allowing(withEntry(root, 'builds', sheets))), refits };
}
