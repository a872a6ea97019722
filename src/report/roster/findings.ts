/** What a designer should know of a roster's new values, most pressing first. */
import { EVEN } from '../../analysis/roster/matchups.js';
import type { RosterResults, RosterUnit } from '../../analysis/roster/results.js';
import { surelyAbove, surelyBelow } from '../kit/estimates.js';
import { finding, stated, type Finding } from '../kit/findings.js';
import { capped, counted, list, percent, rounded, withInterval } from '../kit/format.js';
import type { Estimate } from '../../stats/types.js';
import { fairText, keyText, termsText, valueText } from './words.js';

const MOST_LINES = 12;
/** An interval that reaches further than this share of its value is rough. */
const ROUGH = 0.05;
/** A cost in mixed armies matters if it is surely this far from that in armies of one kind. */
const MIXED_GAP = 1.1;
const MANY_TIMEOUTS = 0.1;
const MATCHUPS = { text: 'See every matchup', anchor: 'matchups' };

const names = (units: readonly RosterUnit[]): string =>
  list(
    units.map(({ name }) => name),
    4,
  );
const isUneven = (score: Estimate, among: number): boolean =>
  surelyAbove(score, 0.5 + EVEN, among) || surelyBelow(score, 0.5 - EVEN, among);

function changes(results: RosterResults): Finding[] {
  const { units } = results;
  const by = keyText(results);
  const changed = units.filter(({ from, to }) => from !== to);
  if (changed.length === 0)
    return [finding('good', 'No change', `No other ${by} was found that would make the builds more even.`)];
  const priced = units.flatMap(({ before, ...unit }) =>
    before && !unit.beyond && unit.from !== unit.to ? { ...unit, before } : [],
  );
  const ranked = priced.sort((a, b) => b.before.value - a.before.value);
  const ends = [
    ['Too strong', ranked.filter(({ before }) => before.low > 0.5).at(0)],
    ['Too weak', ranked.filter(({ before }) => before.high < 0.5).at(-1)],
  ] as const;
  return ends.flatMap(([label, unit]) => {
    if (!unit) return [];
    const { name, from, to, fair, before, after } = unit;
    return finding(
      Math.abs(before.value - 0.5) > EVEN ? 'problem' : 'note',
      label,
      stated`${name} scores ${rounded(before)} ${termsText(results)}: its ${by} should go from ${valueText(from)} to ${valueText(to)}.`,
      [`Its fair ${by} is ${fairText(fair)}. With every build at its new ${by}, it scores ${withInterval(after)}.`],
      { link: { text: 'See every build', anchor: 'values' } },
    );
  });
}

function outcome(results: RosterResults): Finding {
  const { units, method, armies } = results;
  const by = keyText(results);
  const ranked = units.toSorted((a, b) => a.after.value - b.after.value);
  const [least, most] = [ranked[0], ranked[ranked.length - 1]];
  const uneven = units.filter(({ after }) => isUneven(after, units.length));
  const where = armies?.kind === 'mixed' ? ' in armies of one kind' : method === 'duels' ? ' of the points' : '';
  const said = stated`At the new values, builds score from ${rounded(least.after)} to ${rounded(most.after)}${where} against the rest.`;
  const details = capped(
    uneven.map(
      ({ name, to, fair, after }) =>
        `${name} scores ${withInterval(after)} at ${valueText(to)}; fair is ${fairText(fair)}.`,
    ),
    MOST_LINES,
  );
  if (uneven.length === 0)
    return finding('good', 'Even', said, ['These battles had fresh dice: no value was tuned on them.']);
  if (armies?.kind === 'mixed')
    return finding('note', 'Alone', said, details, {
      advice: 'The costs are for mixed armies, so that is to be expected.',
    });
  const swing = results.whole
    ? `The ${by} goes in whole steps, and one step moves a score far.`
    : `A small change of ${by} moves a score far.`;
  const cause = units.some(({ beyond }) => beyond)
    ? `That counts the builds that no ${by} can make even.`
    : results.settled
      ? swing
      : undefined;
  return finding('caution', 'Not even', said, details, { advice: cause });
}

function beyondReach(results: RosterResults): Finding[] {
  const { units } = results;
  const by = keyText(results);
  return (['weak', 'strong'] as const).flatMap((way) => {
    const found = units.filter(({ beyond }) => beyond === way);
    if (found.length === 0) return [];
    const details = found.map(({ name, to, after }) => `${name} scores ${withInterval(after)} at ${valueText(to)}.`);
    const advice =
      'The value given is only where the search ended, and the mean counts it. Change the sheet, or leave it out.';
    return finding(
      'problem',
      'Out of reach',
      `${names(found)} ${found.length > 1 ? 'are' : 'is'} too ${way} at any ${by} that could be tried.`,
      capped(details, MOST_LINES),
      { advice },
    );
  });
}

function countered(results: RosterResults): Finding[] {
  const { counters, circles, matchups, armies, method } = results;
  const by = keyText(results);
  if (counters.length === 0) return [];
  const details = capped(
    counters.map(({ winner, loser, score }) => `${winner} scores ${withInterval(score)} against ${loser}.`),
    MOST_LINES,
  );
  const share = `${counters.length} of ${counted(matchups.length, 'matchup')}`;
  const [circle] = circles.toSorted((a, b) => a.length - b.length);
  if (circles.length > 0) {
    const steps = circle.map(
      (name, at) => `${name} ${method === 'duels' ? 'gains on' : 'beats'} ${circle[(at + 1) % circle.length]}`,
    );
    const advice = `Mending one would worsen the next. Counters were found in ${share}; if you did not mean them, change a rule.`;
    return [
      finding('caution', 'Circle', `No ${by} can make these even: ${list(steps)}.`, details, {
        advice,
        link: MATCHUPS,
      }),
    ];
  }
  if (armies?.kind === 'mixed') return [];
  const [{ winner, loser, score }] = counters;
  const advice = `No ${by} mends that without upsetting their other matchups. Counters were found in ${share}.`;
  return [
    finding('caution', 'Counter', stated`${winner} still scores ${rounded(score)} against ${loser}.`, details, {
      advice,
      link: MATCHUPS,
    }),
  ];
}

function mixedArmies({ units }: RosterResults): Finding[] {
  const apart = units.filter(
    ({ fair, inMixed, beyond }) =>
      inMixed &&
      !beyond &&
      (surelyAbove(inMixed, fair.high * MIXED_GAP, units.length) ||
        surelyBelow(inMixed, fair.low / MIXED_GAP, units.length)),
  );
  const helpers = units.filter(
    ({ fair, inMixed, beyond }) => beyond === 'weak' && inMixed && inMixed.low > fair.value * MIXED_GAP,
  );
  const all = [...helpers, ...apart];
  if (all.length === 0) return [];
  const details = all.flatMap(({ name, to, inMixed }) =>
    inMixed ? `${name} costs ${valueText(to)}, and in mixed armies is worth ${fairText(inMixed)}.` : [],
  );
  const advice = 'If your players mix their armies, add --armies mixed.';
  return [
    finding(
      'caution',
      'Mixed armies',
      `${names(all)} would need another cost in mixed armies.`,
      capped(details, MOST_LINES),
      { advice },
    ),
  ];
}

function caveats(results: RosterResults): Finding[] {
  const { units, method, settled, timeoutRate, mean, scenario } = results;
  const by = keyText(results);
  const size = ({ fair }: RosterUnit): number =>
    units.every((each) => each.fair.low > 0) ? fair.value : Math.max(2, Math.abs(mean), Math.abs(fair.value));
  const rough = units.filter(
    (unit) =>
      !unit.beyond && (unit.fair.high - unit.fair.low) / 2 > Math.max(ROUGH * size(unit), results.whole ? 0.5 : 0),
  );
  const illegal = units.filter((unit) => unit.illegal.length > 0);
  return [
    !settled &&
      finding(
        'problem',
        'Unsettled',
        'The values were still moving when the search ended, so do not trust their intervals.',
        [],
        { advice: 'Try a larger --effort.' },
      ),
    method === 'duels' &&
      finding(
        'note',
        'No armies',
        'This game has no teams, so no armies were played: each cost follows the odds of winning a duel.',
        [
          'A build that wins two duels in three costs twice as much as its foe. If each duel costs the loser its points, neither then expects to gain.',
          'Where several can attack one, numbers count for more, and these costs are too far apart.',
        ],
        { advice: 'To price armies, let the game take teams.' },
      ),
    rough.length > 0 &&
      finding(
        'caution',
        'Rough',
        `The fair ${by} of ${names(rough)} is not known to within ${percent(ROUGH)}.`,
        capped(
          rough.map(({ name, fair }) => `${name}: ${fairText(fair)}.`),
          MOST_LINES,
        ),
        { advice: 'A larger --effort narrows it.' },
      ),
    timeoutRate.low > MANY_TIMEOUTS &&
      finding(
        'caution',
        'Unfinished',
        stated`Battles ran out of rounds ${rounded(timeoutRate)} of the time, and those count as even.`,
        [],
        { advice: 'Raise maxRounds.' },
      ),
    illegal.length > 0 &&
      finding(
        'caution',
        'Illegal',
        `The rulebook forbids ${names(illegal)} at the new ${by}.`,
        capped(
          illegal.flatMap((unit) => unit.illegal),
          MOST_LINES,
        ),
        { advice: 'The battles ignored budgets and limits.' },
      ),
    method === 'armies' &&
      results.armyLists.length > 0 &&
      finding('note', 'Army lists', `New costs change the bills of ${list(results.armyLists, 4)}.`, [], {
        advice: '"evenmatch cost" shows whether they still fit.',
      }),
    method === 'sheets' &&
      'teams' in scenario &&
      finding('note', 'Teams', `The scenario's teams were not played: the ${by} is set for one against one.`),
  ].filter((each) => each !== false);
}

export function rosterFindings(results: RosterResults): Finding[] {
  return [
    ...beyondReach(results),
    ...changes(results),
    outcome(results),
    ...countered(results),
    ...mixedArmies(results),
    ...caveats(results),
  ];
}
