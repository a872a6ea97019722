import type { CoverageListing, RuleListing, RulesetList, RulesResults } from '../../analysis/rules/rules.js';
import { plain, table, wrap } from '../kit/terminal.js';

/** The column in which meanings start, where there is room for them beside the values. */
const GUTTER = 46;

/** A value as it would be written in a scenario. */
function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return value === '' ? '""' : String(value);
  const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${valueText(inner)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function ruleText(rule: RuleListing, columns: number): string {
  const star = rule.otherReadings.length > 0 ? '★' : ' ';
  const head = plain(`${star} ${rule.path}: ${rule.default === null ? '(not set)' : valueText(rule.default)}`);
  const told = rule.otherReadings.length + 1 >= (rule.choices?.length ?? 0);
  const meaning = told ? rule.meaning : `${rule.meaning} One of: ${rule.choices?.map(valueText).join(', ')}.`;
  const paragraphs = [meaning, ...rule.otherReadings.map((other) => `Or ${valueText(other.value)}: ${other.meaning}`)];
  const indent = columns >= 2 * GUTTER ? GUTTER : 6;
  const body = paragraphs.map((text) => wrap(text, columns, ' '.repeat(indent))).join('\n');
  return (head.length + 2 <= indent ? head + body.slice(head.length) : `${head}\n${body}`).trimEnd();
}

function coverageLine({ kind, total, covered }: CoverageListing): string {
  // Rounded down, so that 100% means all.
  const share = covered > 0 && covered < total ? ` (${Math.floor((100 * covered) / total)}%)` : '';
  return plain(`${covered} of ${total} ${kind}${share}`);
}

function coverageLines({ ruleset, coverage }: RulesResults, columns: number): string[] {
  const lines = coverage.map((listing) => `  ${coverageLine(listing)}`);
  if (coverage.every(({ unsupported }) => unsupported.length === 0)) return lines;
  const rest = `A build with any of the rest gets a warning. "evenmatch rules ${ruleset} --unsupported" lists them.`;
  return [...lines, wrap(rest, columns, '  ')];
}

/** What a ruleset cannot honour, by kind and then by reason. */
export function unsupportedText({ ruleset, coverage }: RulesResults, { columns }: { columns: number }): string {
  if (coverage.length === 0) return plain(`The ruleset "${ruleset}" does not count what it covers of the dex.`);
  const sections = coverage.map((listing) => {
    const byReason = new Map<string, string[]>();
    for (const { name, reason } of listing.unsupported) byReason.set(reason, [...(byReason.get(reason) ?? []), name]);
    const groups = [...byReason].flatMap(([reason, names]) => [
      wrap(reason, columns, '  '),
      wrap(names.join(', '), columns, '    '),
    ]);
    return [`Covered: ${coverageLine(listing)}${groups.length > 0 ? '. Not covered:' : '.'}`, ...groups].join('\n');
  });
  return sections.join('\n\n');
}

export function rulesText(results: RulesResults, { columns }: { columns: number }): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[title, ...lines].join('\n')] : [];
  const rules = (list: RuleListing[]): string[] => list.map((rule) => ruleText(rule, columns));
  const width = Math.max(...results.metrics.map(({ name }) => name.length));
  const metrics = results.metrics.map(({ name, meaning }) =>
    wrap(meaning, columns, `  ${plain(name).padEnd(width)}  `),
  );
  const how =
    'Each value is shown with its default. Change it in a scenario, under "rules" or "field", or for one run with ' +
    '--set PATH=VALUE. ★ marks a ruling that has other readings and is likely to move the rankings.';
  return [
    `${plain(`${results.title} (${results.ruleset})`)}\n${wrap(results.credit, columns)}`,
    wrap(how, columns),
    ...section('Rules', rules(results.rules)),
    ...section('Field', rules(results.field)),
    ...section('Metrics', metrics),
    ...section('Covered', coverageLines(results, columns)),
  ].join('\n\n');
}

export function rulesetsText({ rulesets }: RulesetList): string {
  const rows = rulesets.map(({ id, title }) => [id, title]);
  const next = `"evenmatch rules ${rulesets[0].id}" lists a ruleset's rules, and "evenmatch init ${rulesets[0].id}" starts a scenario.`;
  return `${table([{ title: 'Ruleset' }, { title: 'Title' }], rows)}\n\n${next}`;
}
