/** A new price list as house rules for a scenario, and as errata for a forum. */
import { Document, visit } from 'yaml';
import type { RebalanceResults } from '../../analysis/rebalance/results.js';
import { bbcode, markdown } from '../kit/escape.js';
import { plain } from '../kit/terminal.js';
import { causeText, changeText, classesText, doubtOf, illegalSheets, isRising, settingText } from './words.js';

export function houseRulesYaml(results: RebalanceResults): string {
  const { houseRules, changes, classes, version } = results;
  const document = new Document(houseRules, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, node) {
      if (node.has('first')) node.flow = true;
    },
    Seq(_, node) {
      node.flow = true;
    },
  });
  for (const change of changes.filter(({ from }) => from !== null)) {
    const node = document.getIn(['rules', ...change.rule.split('.')], true) as { comment?: string } | undefined;
    const meaning = change.kind === 'hp' ? `${settingText(change.to, change)}; ` : '';
    if (node) node.comment = ` ${meaning}was ${plain(settingText(change.from, change))}`;
  }
  const doubt = doubtOf(results);
  document.commentBefore = [
    ` Prices from evenmatch ${version}, tuned on ${plain(classes.map((each) => each.class).join('; '))}. Budgets are unchanged.`,
    ...(doubt ? [` ${doubt}`] : []),
    ' Name this file under "extends" in a scenario. Any rule that the scenario sets itself wins over these.',
  ].join('\n');
  return document.toString({ lineWidth: 0 });
}

interface Markup {
  escape(text: string): string;
  heading(text: string, level: number): string;
  items(items: string[]): string;
}

function errata(results: RebalanceResults, { escape: text, heading, items }: Markup): string {
  const { title, changes, version, seed } = results;
  const [doubt, sheets] = [doubtOf(results), illegalSheets(results)];
  const lines = changes.map((change) =>
    text(`${changeText(change)}${change.cause ? `. ${causeText(change.cause)}` : ''}`),
  );
  const ordered = changes.some(({ cause }) => cause) && changes.length > 1 ? ' The most important come first.' : '';
  const blocks = [
    heading(text(`Errata: ${title}`), 1),
    doubt && text(`${doubt} Take this as a list of things to try, not as errata.`),
    changes.length === 0 ? 'No changes.' : `Budgets, and all that is not listed, stay as they are.${ordered}`,
    changes.some(({ to }) => isRising(to)) &&
      'A row of numbers is the cost of the first step, the second, the third, and so on.',
    changes.length > 0 && items(lines),
    ...(sheets.length > 0 ? [heading('Sheets that must change', 2), items(sheets.map(text))] : []),
    text(`Worked out by evenmatch ${version} (seed ${seed}) from simulated battles at ${classesText(results)}.`),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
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
