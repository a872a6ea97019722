import { FORUM } from '../../rulesets/layouts.js';
import { refuse, atOption } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { bbcode as inert } from '../kit/escape.js';

export async function sheetsText({ ruleset, rules, builds }: Scenario, { bbcode = false } = {}): Promise<string> {
  const [{ market, id }, entries] = [ruleset, [...builds.values()]];
  if (!market || !entries.every(({ build }) => FORUM.fits(build))) {
    const message = `Only ${FORUM.ruleset} has a layout for sheets, and this scenario is under ${id}.`;
    refuse(atOption('sheets'), message, `Add \`ruleset\` ${FORUM.ruleset} to convert portable sheets.`);
  }
  const write = await FORUM.writer();
  const sheets = entries.map((entry) =>
    write(entry, { short: market.toSheet(entry.build, rules), rules, bbcode, inert }),
  );
  return `${sheets.join('\n\n\n')}\n`;
}
