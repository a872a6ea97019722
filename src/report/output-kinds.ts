/** The kinds of file that commands write, and how an earlier one is told from a file of the user's own. */

/** How much of the start of a file the patterns need. */
export const OPENING_BYTES = 65_536;

/** The first columns of each command's CSV. A sweep's come after those of its axes. */
const CSV_HEADINGS = [
  'a,b,battles,wins,losses,draws,timeouts,',
  'class,id,name,step,slot,currency,listed,',
  'name,total,score,score\\.low,score\\.high,',
  'rule,name,kind,from,from\\.step,',
  'variant,ruleset,metric,build,a,b,value,',
  '.+,subject,.+,checks,failed,notes$',
  'study,case,variant,ruleset,trials,metric,',
  'scenario,kind,subject,metric,status,battles,',
];

const ERRATA_ENDING = '[^]*\\nWorked out by evenmatch ';

/** Each pattern must also fit what every earlier release wrote. */
export const OUTPUT_KINDS = {
  results: {
    called: 'file of results',
    opening: /^\s*\{\s*"format":\s*\d+,\s*("version":\s*"[^"]*",\s*"(title|command)"|"command":\s*"check"):?/,
  },
  schema: { called: 'schema', opening: /^\s*\{\s*"\$schema":\s*"[^"]*",\s*"title":\s*"An evenmatch scenario under / },
  baseline: { called: 'baseline', opening: /^\s*\{[^{]*"kind":\s*"evenmatch baseline"/ },
  report: { called: 'report', opening: /^<!doctype html>[^]*?<title>[^<]* · evenmatch \w+<\/title>/ },
  csv: { called: 'table of results', opening: new RegExp(`^(?<![^])(${CSV_HEADINGS.join('|')})`, 'm') },
  junit: { called: 'JUnit file', opening: /^<\?xml [^>]*>\s*<testsuites name="evenmatch check" / },
  summary: {
    called: 'summary of a check',
    opening:
      /^## Balance: (Recorded \S+ matchups?\.|(All|\S+ of) \S+ (check|matchup|bound)s? (passed|failed|drifted|is|are)\b|The check passed\.|Nothing was checked\.)/,
  },
  houseRules: { called: 'file of new prices', opening: /^# Prices from evenmatch / },
  errataMarkdown: { called: 'list of errata', opening: new RegExp(`^# Errata: ${ERRATA_ENDING}`) },
  errataBbcode: { called: 'list of errata', opening: new RegExp(`^\\[b\\]\\[u\\]Errata: ${ERRATA_ENDING}`) },
  /** A scenario from `init` is there to be edited, so none counts as an earlier output. */
  scenario: { called: undefined, opening: undefined },
} as const;

export type OutputKind = keyof typeof OUTPUT_KINDS;

/** Whether nothing of the user's is lost if an output of this kind replaces a file that begins with this text. */
export function mayReplace(opening: string, kind: OutputKind): boolean {
  return opening === '' || OUTPUT_KINDS[kind].opening?.test(opening) === true;
}
