/** What a campaign's studies and checks found, in plain words. */
import { bestOf, type CampaignResults } from '../../analysis/campaign/results.js';
import { stated, finding, type Finding } from '../kit/findings.js';
import { capital, counted } from '../kit/format.js';
import { figureOf, figureText, caseFigure, checkRow, groupsOf, type StudyCases } from './words.js';

function studyFinding({ name, anchor, cases, labels }: StudyCases): Finding {
  const [first] = cases[0].figures;
  // A closed form that tells the cases apart, such as one throw's chance, says why they differ.
  const telling = cases[0].figures.find(
    ({ metric, simulated, exact }) =>
      !simulated && exact !== null && cases.some((each) => (figureOf(each, metric)?.exact ?? exact) !== exact),
  );
  const values = cases.map((each, i) => {
    const why = telling ? ` ${telling.label}: ${figureText(figureOf(each, telling.metric)).full}.` : '';
    return `${labels[i]}: ${caseFigure(each, first).full}.${why}`;
  });
  const what = first.label.replace(/^(.*), mean$/, 'mean $1').replace(/^(mean )?./, (start) => start.toLowerCase());
  const ranked = cases
    .flatMap(({ figures }) => figures.filter((figure) => figure.metric === first.metric && bestOf(figure)))
    .sort((x, y) => (bestOf(x)?.value ?? 0) - (bestOf(y)?.value ?? 0));
  const [least, most] = [ranked.at(0), ranked.at(-1)].map(figureText);
  const range =
    least.words === most.words
      ? stated`${name}, ${what}: ${most}.`
      : stated`${name}, ${what}: from ${least} to ${most}.`;
  const said = ranked.length > 0 ? range : `${name}: ${what} could not be measured.`;
  const link = { text: 'See the study', anchor };
  return finding('note', capital(cases[0].study), said, cases.length === 1 ? [cases[0].about] : values, { link });
}

function shortFinding({ name, anchor, cases, labels }: StudyCases): Finding[] {
  const short = cases.flatMap((each, i) => {
    const reached = figureOf(each, 'reachedRate');
    return reached?.simulated && reached.simulated.value < 1
      ? [`${labels[i]}. ${reached.label}: ${figureText(reached).full}.`]
      : [];
  });
  const advice = 'Its counts are of those that did, so they flatter the pace. "limit" sets how long a trial may run.';
  const more = { advice, link: { text: 'See the study', anchor } };
  return short.length > 0 ? [finding('caution', 'Cut short', `${name}: not every trial got there.`, short, more)] : [];
}

function checkFindings({ checks }: CampaignResults): Finding[] {
  const link = { text: 'See the checks', anchor: 'checks' };
  const told = (status: string, tone: Finding['tone'], label: string, verdict: string): Finding[] => {
    const rows = checks.filter((check) => check.status === status).map(checkRow);
    const details = rows.map(
      ([subject, metric, bounds, is]) =>
        `${subject}: ${metric} is ${typeof is === 'string' ? is : is.full}, and must be ${bounds}.`,
    );
    const headline = `${rows.length} of ${counted(checks.length, 'check')} ${verdict}.`;
    return rows.length > 0 ? [finding(tone, label, headline, details, { link })] : [];
  };
  return [
    ...told('fail', 'problem', 'Failed', 'failed'),
    ...(checks.every(({ status }) => status === 'pass') ? told('pass', 'good', 'Passed', 'passed') : []),
    ...told('inconclusive', 'caution', 'Unclear', 'could go either way, and more trials would tell'),
  ];
}

export function campaignFindings(results: CampaignResults): Finding[] {
  const groups = groupsOf(results);
  return [...checkFindings(results), ...groups.flatMap(shortFinding), ...groups.map(studyFinding)];
}
