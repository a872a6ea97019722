/** What a run shows, in plain words. Like is compared with like, and nothing is claimed that chance could explain. */
import { inTurns } from '../../analysis/play/check.js';
import type { MatchupResult, MemberResult, RunResults, Standing } from '../../analysis/run/results.js';
import type { Estimate } from '../../stats/types.js';
import { figureOf, surelyAbove, surelyAhead, surelyBelow } from '../kit/estimates.js';
import { finding, stated, type Finding } from '../kit/findings.js';
import { count, counted, list, percent, playText, withInterval, rounded } from '../kit/format.js';
import { playFindings } from '../kit/play-findings.js';
import { ladderFinding } from './ladder.js';
import { isChecked, restsOn, underPlay, type Claim, type Claiming } from './play.js';
import { viewOf, viewsByName, groupBy, optionUses, reasons, sum, type SideView } from './profile.js';
import { everyMatchup, ordersText, pairingsOf, seatFindings, type Pairing } from './seats.js';
import * as verdicts from './verdict.js';

export interface RunFinding extends Claiming {
  /** The matchups that it rests on, the most telling first, as indices into the results' `matchups`. */
  matchups: number[];
}

/** The most classes that get a finding each, and the most examples that one finding names. */
const MAX_CLASSES = 5;
const MAX_NAMED = 3;
/** With no more opponents than this, one good or bad pairing makes most of a score. */
const FEW_OPPONENTS = 3;

/** What each verdict on a matchup says of its favourite's score. */
const BOUNDS = new Map<string, Omit<Claim, 'views'>>([
  ['Lopsided', { above: verdicts.LOPSIDED }],
  ['Favourite', { above: 0.5 }],
  ['Even', { above: 0.5 - verdicts.EVEN, below: 0.5 + verdicts.EVEN }],
]);
/** Play seldom turns a matchup that is this far from even, so it is checked last. */
const FOREGONE = 0.4;
const URGENCY: Finding['tone'][] = ['problem', 'caution', 'good', 'note'];

interface RankedSide {
  name: string;
  score: Estimate;
  views: SideView[];
}

function cite(
  told: Finding,
  views: readonly Pick<SideView, 'index' | 'matchup'>[] = [],
  claims: Claim[] = [],
): RunFinding {
  const [first] = views;
  const link = first && {
    text: `See ${verdicts.matchupName(first.matchup)}`,
    anchor: verdicts.matchupAnchor(first.index),
  };
  return { ...told, ...(link && { link }), matchups: views.slice(0, MAX_NAMED).map(({ index }) => index), claims };
}

function why(name: string, views: SideView[], result: 'wins' | 'loses'): string[] {
  const sentences = reasons(name, views, result);
  return sentences.length > 0 ? [`Why: ${sentences.join(' ')}`] : [];
}

function matchupFinding(pairing: Pairing, { builds, words }: RunResults): RunFinding {
  const { matchup, index, other: otherOrder, outcomes } = pairing;
  const { side, name, foe, score } = verdicts.favourite(outcomes);
  const details =
    matchup.a !== matchup.b && surelyAbove(score, 0.5) && !verdicts.isEven(score)
      ? why(name, [viewOf(pairing, side)], 'wins')
      : [];
  if (otherOrder) details.unshift(ordersText(matchup, otherOrder));
  if (matchup.timeouts < matchup.battles) {
    const [rounds, posts] = [matchup.rounds, matchup.posts].map(
      (of) => of?.mean && withInterval(figureOf(of), 'number'),
    );
    details.push(
      matchup.battles === 1
        ? `The one battle lasted ${counted(matchup.rounds.mean, 'round')}.`
        : `A battle lasts ${rounds} rounds on average${posts ? `, or ${posts} ${words ? 'turns' : 'forum posts'}` : ''}.`,
    );
  }
  const worst = (members: MemberResult[], rate: 'faintRate' | 'oneShotRate'): MemberResult[] =>
    members.toSorted((x, y) => y[rate].value - x[rate].value);
  for (const team of ['a', 'b'] as const) {
    const members = matchup.members.filter((member) => member.side === team);
    const [first, second] = worst(members, 'faintRate');
    if (first && second && surelyAhead(first.faintRate, second.faintRate)) {
      details.push(
        `In ${matchup[team]}, ${first.name} is most at risk, ${words?.out ?? 'fainting'} in ${withInterval(first.faintRate)} of battles.`,
      );
    }
  }
  const [frail] = worst(matchup.members, 'oneShotRate');
  if (frail && frail.oneShot > 1 && surelyAbove(frail.oneShotRate, 0.02, matchup.members.length)) {
    details.push(`${frail.name} falls from full HP to one hit in ${withInterval(frail.oneShotRate)} of battles.`);
  }
  const told = verdicts.verdict(outcomes, otherOrder !== undefined);
  told.details.push(...details);
  const [own, other] = [name, foe].map((who) => builds.find((build) => build.name === who)?.class);
  if (own && other && own !== other) {
    told.advice = 'They are not of one class.';
    told.details.push(`${name} is in the class “${own}” and ${foe} in “${other}”.`);
    if (told.tone === 'caution') told.tone = 'note';
  }
  return cite(told, [{ index, matchup }], [{ views: [viewOf(pairing, side)], ...BOUNDS.get(told.label) }]);
}

/** One crushing matchup can carry a score, so "too strong" and "too weak" must also hold against most opponents. */
function againstMost({ views }: RankedSide, surely: typeof surelyAbove): boolean {
  return views.filter(({ score }) => surely(score, 0.5)).length > views.length / 2;
}

/** `rivals` are best first. `among` words the group, and `fair` says whether its members should be equal. */
function leaderFindings(rivals: RankedSide[], among: string, fair: boolean): RunFinding[] {
  const [best, second] = rivals;
  const last = rivals.at(-1);
  if (!best || !second || !last) return [];
  const n = rivals.length;
  const scored = ({ name, score }: RankedSide): string =>
    `${name} at ${withInterval(score, 'percent', [best.score.value])}`;
  const spread = `Scores run from ${scored(last)} to ${scored(best)}.`;

  const all = rivals.flatMap(({ views }) => views);
  // Timeouts score 50% each, which must not pass for balance.
  if (sum(all, ({ matchup }) => matchup.timeouts / matchup.battles) > all.length / 2) {
    return [cite(finding('caution', 'Unclear', `Too few battles finish to say who is strongest ${among}.`, [spread]))];
  }
  if (rivals.every(({ score }) => verdicts.isEven(score))) {
    const headline = `Nobody stands out ${among}: every score is within ${verdicts.EVEN * 100} points of even.`;
    return [
      cite(
        finding('good', 'Even', headline, [spread]),
        [],
        rivals.map(({ views }) => ({ views, ...BOUNDS.get('Even') })),
      ),
    ];
  }

  const weakness = stated`${last.name} is too weak ${among}: it scores ${rounded(last.score)}.`;
  const weak =
    fair && n > 2 && surelyBelow(last.score, 1 - verdicts.TOO_STRONG, n) && againstMost(last, surelyBelow)
      ? [
          cite(
            finding('caution', 'Too weak', weakness, why(last.name, last.views, 'loses')),
            [],
            [{ views: last.views, below: 1 - verdicts.TOO_STRONG }],
          ),
        ]
      : [];
  if (!surelyAbove(best.score, 0.5, n)) {
    const headline = `These battles show no sure leader ${among}.`;
    return weak.length > 0 ? weak : [cite(finding('note', 'Unclear', headline, [spread]), [], [{ views: best.views }])];
  }

  const strong = fair
    ? rivals.filter((rival) => surelyAbove(rival.score, verdicts.TOO_STRONG, n) && againstMost(rival, surelyAbove))
    : [];
  const tooStrong = strong[0] === best;
  const clear = surelyAhead(best.score, second.score);
  const claim = tooStrong
    ? 'is too strong'
    : clear
      ? againstMost(best, surelyAbove)
        ? 'is the strongest'
        : 'leads'
      : 'is one of the strongest';
  const views = best.views.toSorted((x, y) => y.score.value - x.score.value);
  const against = ({ foe, score }: SideView): string => `${foe} at ${withInterval(score, 'percent', [0.5])}`;
  const beaten = views.filter(({ score }) => surelyAbove(score, 0.5, views.length));
  const beatenBy = views.filter(({ score }) => surelyBelow(score, 0.5, views.length)).reverse();
  const record = [
    ...(beaten.length > 0 ? [`beats ${list(beaten.map(against), MAX_NAMED)}`] : []),
    ...(beatenBy.length > 0 ? [`loses to ${list(beatenBy.map(against), MAX_NAMED)}`] : []),
  ];
  const details = [
    record.length > 0 && `It ${record.join(', but ')}.`,
    n > 2 && `Next is ${scored(second)}${clear ? '' : ', too close to tell apart'}.`,
    tooStrong && strong.length > 1 && `In all, ${count(strong.length)} are too strong.`,
    ...why(best.name, best.views, 'wins'),
  ];
  const label = tooStrong ? 'Too strong' : againstMost(best, surelyAbove) ? 'Strongest' : 'Top score';
  const said = stated`${best.name} ${claim} ${among}: it scores ${rounded(best.score, 'percent', [0.5])}.`;
  const advice =
    tooStrong && views.length <= FEW_OPPONENTS ? `It met only ${counted(views.length, 'opponent')}.` : undefined;
  const claims: Claim[] =
    clear && !tooStrong
      ? [
          { views, above: Math.max(0.5, second.score.value) },
          { views: second.views, below: best.score.value },
        ]
      : [{ views, above: tooStrong ? verdicts.TOO_STRONG : 0.5 }];
  return [cite(finding(tooStrong ? 'problem' : 'note', label, said, details, { advice }), views, claims), ...weak];
}

function strengthFindings(results: RunResults): RunFinding[] {
  const views = viewsByName(results);
  const classes = groupBy(results.ranking, (standing) => standing.class);
  const rivalsOf = (standings: Standing[], of: 'all' | 'peers'): RankedSide[] =>
    standings
      .flatMap(({ name, score, peerScore }) => {
        const own = views.get(name)?.[of] ?? [];
        return own.length > 0 ? [{ name, score: of === 'all' ? score : (peerScore ?? score), views: own }] : [];
      })
      .sort((x, y) => y.score.value - x.score.value);
  const groups = [...classes]
    .map(([name, standings]) => ({ name, rivals: rivalsOf(standings, 'peers') }))
    .filter(({ rivals }) => rivals.length > 1)
    .sort((x, y) => (y.rivals[0]?.score.low ?? 0) - (x.rivals[0]?.score.low ?? 0));

  if (groups.length === 0) {
    const advice = 'No two of one class met, so this is not like with like.';
    return leaderFindings(rivalsOf(results.ranking, 'all'), 'in this field', false).map((told) => ({
      ...told,
      advice,
    }));
  }
  const findings = groups
    .slice(0, MAX_CLASSES)
    .flatMap(({ name, rivals }) =>
      leaderFindings(rivals, classes.size === 1 ? 'in this field' : `in the class “${name}”`, true),
    );
  if (groups.length > MAX_CLASSES) {
    const more = counted(groups.length - MAX_CLASSES, 'more class is', 'more classes are');
    const details = [`Those above are the ${MAX_CLASSES} whose leaders are furthest ahead.`];
    findings.push(cite(finding('note', 'Other classes', `${more} in the ranking.`, details)));
  }
  return findings;
}

/** Each matchup from its favourite's side, the widest margin first. */
function byMargin(results: RunResults): (SideView & { winner: Standing; loser: Standing })[] {
  const standings = new Map(results.ranking.map((standing) => [standing.name, standing]));
  return pairingsOf(results)
    .flatMap((pairing) => {
      const { side, name, foe } = verdicts.favourite(pairing.outcomes);
      const [winner, loser] = [standings.get(name), standings.get(foe)];
      return winner && loser && winner !== loser ? [{ ...viewOf(pairing, side), winner, loser }] : [];
    })
    .sort((x, y) => y.score.value - x.score.value);
}

function marginFindings(results: RunResults): RunFinding[] {
  const views = byMargin(results);
  const findings: RunFinding[] = [];
  const eachAbove = (some: SideView[], above: number): Claim[] =>
    some.map((view) => ({ views: [view], above })).reverse();

  const cheaper = views.filter(
    ({ winner: w, loser: l }) => w.class !== l.class && w.points !== null && l.points !== null && w.points < l.points,
  );
  const bargains = cheaper.filter(({ score }) => surelyAbove(score, 0.5 + verdicts.EVEN, cheaper.length));
  if (bargains.length > 0) {
    const priced = ({ name, points }: Standing): string => `${name} (${counted(points ?? 0, 'point')})`;
    const details = bargains
      .slice(0, MAX_NAMED)
      .map(({ winner, loser, score }) => `${priced(winner)} scores ${withInterval(score)} against ${priced(loser)}.`);
    const headline = `In ${counted(bargains.length, 'matchup')}, the cheaper side beats one of a dearer class.`;
    findings.push(cite(finding('caution', 'Beats its price', headline, details), bargains, eachAbove(bargains, 0.5)));
  }

  const peers = views.filter(({ winner, loser }) => winner.class === loser.class);
  const lopsided = peers.filter(({ score }) => surelyAbove(score, verdicts.LOPSIDED, peers.length));
  if (lopsided.length > 0) {
    const share = `${count(lopsided.length)} of the ${counted(peers.length, 'matchup')}`;
    const where = peers.length < views.length ? ' within a class' : '';
    const verb = lopsided.length === 1 ? 'is' : 'are';
    const headline = `${share}${where} ${verb} lopsided.`;
    const worst = lopsided.map(
      ({ winner, foe, score }) =>
        `${winner.name} over ${foe} at ${withInterval(score, 'percent', [verdicts.LOPSIDED])}`,
    );
    const details = [`One side scores over ${percent(verdicts.LOPSIDED)}: ${list(worst, MAX_NAMED)}.`];
    findings.push(
      cite(finding('caution', 'Lopsided', headline, details), lopsided, eachAbove(lopsided, verdicts.LOPSIDED)),
    );
  }
  return findings;
}

function stallFindings({ matchups, maxRounds }: RunResults): RunFinding[] {
  const stalls = matchups
    .map((matchup, index) => ({ matchup, index }))
    .filter(({ matchup }) => surelyAbove(matchup.timeoutRate, verdicts.STALLS))
    .sort((x, y) => y.matchup.timeoutRate.value - x.matchup.timeoutRate.value);
  if (stalls.length === 0) return [];
  const details = stalls.slice(0, MAX_NAMED).map(({ matchup }, at) => {
    const harmless = (['a', 'b'] as const).filter((side) => matchup.sides[side].damageDealt?.mean === 0);
    const cause = harmless.length > 0 ? ` ${list(harmless.map((side) => matchup[side]))} dealt no damage.` : '';
    const rule = matchup.stall && at > 0 ? ` In battle ${matchup.stall.battle}, ${matchup.stall.cause}` : '';
    return `${verdicts.matchupName(matchup)} times out in ${withInterval(matchup.timeoutRate)} of battles.${cause}${rule}`;
  });
  details.push('A timeout counts as half a win for each side.');
  const which =
    matchups.length === 1 ? 'The matchup stalls' : counted(stalls.length, 'matchup stalls', 'matchups stall');
  const headline = `${which}, with battles still undecided after ${counted(maxRounds, 'round')}.`;
  // The terminal shows no details, so the worst stall's rule goes in the advice.
  const [{ matchup: worst }] = stalls;
  const where = matchups.length === 1 ? '' : ` of ${verdicts.matchupName(worst)}`;
  const advice = worst.stall
    ? `In battle ${worst.stall.battle}${where}, ${worst.stall.cause}`
    : 'If they are only slow, raise maxRounds.';
  return [cite(finding('problem', 'Stalls', headline, details, { advice }), stalls)];
}

function unusedFindings(results: RunResults): RunFinding[] {
  const unused = optionUses(results).filter(({ uses, kind }) => uses === 0 && kind !== 'action');
  if (unused.length === 0) return [];
  const builds = [...groupBy(unused, ({ build }) => build)].map(
    ([build, own]) => `${build}'s ${list(own.map((use) => use.option + (use.forbidden ? ' (forbidden)' : '')))}`,
  );
  const most = 12;
  const more = builds.length > most ? `; and options of ${counted(builds.length - most, 'more build')}` : '';
  const headline = `${counted(unused.length, 'option was', 'options were')} never used, so this run says nothing of ${unused.length === 1 ? 'its' : 'their'} worth.`;
  const link = { text: 'See how often each option was used', anchor: 'options' };
  return [cite(finding('note', 'Never used', headline, [`${builds.slice(0, most).join('; ')}${more}.`], { link }))];
}

function roughFindings({ matchups }: RunResults): RunFinding[] {
  const widest = matchups.reduce((most, { score }) => Math.max(most, rounded(score).margin), 0);
  if (widest <= 100 * verdicts.EVEN) return [];
  const headline = `With so few battles, a matchup's score may be out by ${Math.ceil(widest)} points.`;
  const advice = '--battles 10k brings that to about 1.';
  return [cite(finding('caution', 'Rough figures', headline, [], { advice }))];
}

/** With so few matchups, a ranking would say less than the matchups themselves. */
function toldOneByOne({ matchups, ranking }: RunResults): boolean {
  const fair = ranking.some(({ peers }) => peers > 1);
  return matchups.length <= 6 && !fair;
}

function scoreFindings(results: RunResults): RunFinding[] {
  return toldOneByOne(results)
    ? pairingsOf(results).map((pairing) => matchupFinding(pairing, results))
    : [...strengthFindings(results), ...marginFindings(results)];
}

/** What the play check should look at, the most important first. */
export function matchupsBehind(results: RunResults): MatchupResult[][] {
  const findings = scoreFindings(results).sort((x, y) => URGENCY.indexOf(x.tone) - URGENCY.indexOf(y.tone));
  const isForegone = ([{ score }, other]: MatchupResult[]): number => {
    const lead = other ? (score.value - other.score.value) / 2 : score.value - 0.5;
    return Number(Math.abs(lead) > FOREGONE);
  };
  return inTurns(findings.map(restsOn), MAX_NAMED).sort((x, y) => isForegone(x) - isForegone(y));
}

export function runFindings(results: RunResults): RunFinding[] {
  const ofScores = scoreFindings(results);
  const unchecked = ofScores.filter((told) => !isChecked(told)).map(({ headline }) => headline);
  const findings = [
    ...underPlay(ofScores, results),
    ...seatFindings(results).map((told) => cite(told)),
    ...(results.ladder ? [cite(ladderFinding(results.ladder))] : []),
    ...stallFindings(results),
    ...roughFindings(results),
    ...unusedFindings(results),
  ];
  if (findings.length === 0) findings.push(cite(finding('note', 'Mirror', 'Only mirror matches were played.')));
  return [...findings, ...playFindings(results, unchecked).map((told) => cite(told))];
}

/** What was played, in one line. */
export function runSummary(results: RunResults): string {
  const { matchups, ruleset, seed } = results;
  const battles = sum(everyMatchup(results), (matchup) => matchup.battles);
  const played = `${counted(battles, 'battle')} in ${counted(matchups.length, 'matchup')}${results.seats?.reversed.length ? ', in both orders' : ''}`;
  return `${played} · ${ruleset} rules · tactics: ${playText(results)} · seed ${seed}`;
}
