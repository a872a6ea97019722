/** A new price list as house rules for a scenario, and as errata for a forum. */
import { Document, isScalar, visit } from 'yaml';
import type { PriceChange, Price, RebalanceResults } from '../../analysis/rebalance/results.js';
import { bbcode, markdown } from '../kit/escape.js';
import { list } from '../kit/format.js';
import { plain } from '../kit/terminal.js';

const round = (points: number): string => String(Number(points.toFixed(2)));
/** The n of a price that is 1/n. */
const parts = (price: number): number | undefined =>
  price > 0 && price < 1 && Math.abs(1 / price - Math.round(1 / price)) < 1e-6 ? Math.round(1 / price) : undefined;

export function priceText(price: Price, kind: string): string {
  if (typeof price !== 'number') return `${[0, 1, 2].map((n) => round(price.first + n * price.step)).join(', ')}, …`;
  const n = parts(price);
  if (kind === 'multiplier') return `×${n ? `1/${n}` : round(price)}`;
  if (kind === 'hp') return n ? `1 for ${n} HP` : `${round(price)} each`;
  return kind === 'stat' ? `${round(price)} each` : round(price);
}

export function changeText({ name, kind, from, to }: PriceChange): string {
  return `${name}: ${priceText(to, kind)} (was ${priceText(from, kind)})`;
}

export function overBudget({ builds }: RebalanceResults): string[] {
  return builds.flatMap(({ name, budget, after }) =>
    budget !== null && after > budget + 1e-9 ? [`${name} (${round(after)} of ${budget})`] : [],
  );
}

export function houseRulesYaml({ houseRules, changes, classes, version }: RebalanceResults): string {
  const document = new Document(houseRules, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, node) {
      if (node.has('first')) node.flow = true;
    },
  });
  for (const { rule, from, to, kind } of changes) {
    const node = document.getIn(['rules', ...rule.split('.')], true) as { comment?: string } | undefined;
    const meaning = isScalar(node) && kind === 'hp' ? `${priceText(to, kind)}; ` : '';
    if (node) node.comment = ` ${meaning}was ${priceText(from, kind)}`;
  }
  document.commentBefore = [
    ` Prices from evenmatch ${version}, tuned on ${plain(classes.map((each) => each.class).join('; '))}. Budgets are unchanged.`,
    ' Name this file under "extends" in a scenario. Any price that the scenario sets itself wins over these.',
  ].join('\n');
  return document.toString({ lineWidth: 0 });
}

interface Markup {
  escape(text: string): string;
  heading(text: string, level: number): string;
  items(items: string[]): string;
}

function headingOf(kind: string): string {
  if (kind === 'multiplier') return 'Shares of the full cost';
  const noun = kind === 'hp' ? 'stat' : kind;
  return `${noun[0].toUpperCase()}${noun.slice(1)}${/(ing|s)$/.test(noun) ? '' : 's'}`;
}

function errata(results: RebalanceResults, { escape: text, heading, items }: Markup): string {
  const { title, changes, classes, version, seed } = results;
  const groups = [...new Set(changes.map(({ kind }) => headingOf(kind)))].flatMap((name) => [
    heading(text(name), 2),
    items(changes.filter(({ kind }) => headingOf(kind) === name).map((change) => text(changeText(change)))),
  ]);
  const over = overBudget(results);
  const rising = changes.some(({ from, to }) => typeof from !== 'number' || typeof to !== 'number');
  const blocks = [
    heading(text(`Errata: ${title}`), 1),
    changes.length === 0 ? 'No price changes.' : 'These prices change. Budgets and all other prices stay as they are.',
    ...(rising ? ['A row of numbers is the cost of the first step, the second, the third, and so on.'] : []),
    ...groups,
    ...(over.length > 0 ? [heading('Sheets that are now over budget', 2), items(over.map(text))] : []),
    text(
      `Worked out by evenmatch ${version} (seed ${seed}) from simulated battles at ${list(classes.map((each) => each.class))}.`,
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function errataMarkdown(results: RebalanceResults): string {
  return errata(results, {
    escape: markdown,
    heading: (text, level) => `${'#'.repeat(level)} ${text}`,
    items: (items) => items.map((item) => `- ${item}`).join('\n'),
  });
}

export function errataBbcode(results: RebalanceResults): string {
  return errata(results, {
    escape: bbcode,
    heading: (text, level) => (level === 1 ? `[b][u]${text}[/u][/b]` : `[b]${text}[/b]`),
    items: (items) => ['[list]', ...items.map((item) => `[*]${item}`), '[/list]'].join('\n'),
  });
}
