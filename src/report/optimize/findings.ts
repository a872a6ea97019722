/** What a search found, in plain words. */
import { sum } from 'simple-statistics';
import { A_SAMPLE, strongestOf, type FoundBuild, type OptimizeResults } from '../../analysis/optimize/results.js';
import { stated, finding, type Finding } from '../kit/findings.js';
import { counted, list, percent, withInterval, rounded } from '../kit/format.js';
import { dependingOnPlay, improvements, improvementText, playFindings, sureGain } from '../kit/play-findings.js';
import { archetypesText, purchaseFindings, stallFindings } from './top.js';

const SHEETS = { text: 'See the sheets', anchor: 'sheets' };

export function foesText({ mode, foes }: OptimizeResults): string {
  return mode === 'equilibrium' ? 'the mix' : mode === 'typical' ? 'typical builds' : list(foes, 4);
}

export function optimizeSummary(results: OptimizeResults): string {
  const { request, mode, start } = results;
  const what = request.keep ? `additions to ${start?.name}` : `${request.species ?? start?.name ?? 'legal'} builds`;
  const foes = mode === 'equilibrium' ? 'their own best answers' : foesText(results);
  return `The strongest ${what} (${results.class}) against ${foes}. ${results.ruleset}, seed ${results.seed}.`;
}

/** A score above this against typical builds is too strong. */
const BROKEN = 0.8;
/** A headline's score is overturned if practice moves it this far, or across the bound that it is judged by. */
const MOVES_SCORE = 0.1;

/** For a headline that gives a build's score against its foes, or against typical builds, of which a sample was checked. */
function underPlay(results: OptimizeResults, told: Finding, name: string, score: number): Finding {
  const chosen = results.mode === 'foes';
  const checked = (results.playCheck?.matchups ?? []).filter(
    ({ where, playRange }) => playRange && (chosen || where === A_SAMPLE),
  );
  if (checked.length === 0) return told;
  const [up, down] = (['a', 'b'] as const).map(
    (side) => sum(checked.map(({ sides }) => sureGain(sides[side]))) / (chosen ? results.foes.length : checked.length),
  );
  const bound = chosen ? 0.5 : BROKEN;
  const moved = (to: number): boolean => Math.abs(to - score) > MOVES_SCORE || to > bound !== score > bound;
  const [low, high] = [Math.max(0, score - down), Math.min(1, score + up)];
  if (moved(low)) return dependingOnPlay(told, `If its foes practise, ${name} scores about ${percent(low)}.`);
  return moved(high) ? dependingOnPlay(told, `If ${name} practises, it scores about ${percent(high)}.`) : told;
}

/** For a finding on which builds make up the mix. */
function mixUnderPlay({ playCheck }: OptimizeResults, told: Finding): Finding {
  const upset = improvements(playCheck).find(
    ({ matchup, from, to }) =>
      matchup.where !== A_SAMPLE && from < 0.5 + MOVES_SCORE && to > 0.5 && to - from > MOVES_SCORE,
  );
  return upset ? dependingOnPlay(told, improvementText(upset)) : told;
}

function described({ name, lines }: FoundBuild): string {
  return `${name}: ${lines.join('; ')}.`;
}

function bestFinding(results: OptimizeResults): Finding {
  const [best] = results.builds;
  const { score, typicalScore, against } = best;
  const worst = against.reduce((least, each, i) => (each.value < against[least].value ? i : least), 0);
  const broken = results.mode === 'typical' && score.low > BROKEN;
  const details = [
    described(best),
    results.mode === 'foes' && `Against typical builds of its class it scores ${withInterval(typicalScore)}.`,
    against.length > 1 && `It does worst against ${results.foes[worst]}: ${withInterval(against[worst])}.`,
  ];
  const lost = score.high < 0.05 ? 'Almost every battle was lost, so the search had little to go by.' : undefined;
  const advice = score.low > 0.99 ? 'Builds that always win cannot be told apart: choose stronger foes.' : lost;
  const said = stated`${best.name} scores ${rounded(score)} against ${foesText(results)}.`;
  const told = finding(broken ? 'problem' : 'note', broken ? 'Too strong' : 'Best found', said, details, {
    advice,
    link: SHEETS,
  });
  return underPlay(results, told, best.name, score.value);
}

function mixFindings(results: OptimizeResults): Finding[] {
  const { builds, equilibrium, request, archetypes } = results;
  if (!equilibrium) return [];
  const { challenger, settled } = equilibrium;
  const mix = builds.flatMap(({ name, share }) => (share?.value ? [`${name} ${withInterval(share)}`] : []));
  const [top] = builds;
  const alone = (top.share?.low ?? 0) > 0.9;
  const strongest = strongestOf(builds);
  const broken = strongest.typicalScore.low > BROKEN;
  const anchored = request.species !== undefined || request.build !== undefined;
  const answer = `The best answer that one more search found, ${challenger.name}, scores ${withInterval(challenger.score)} against the mix.`;
  const lead = stated`${strongest.name} scores ${rounded(strongest.typicalScore)} against typical builds of its class.`;
  const [choice, shares] =
    mix.length === 1
      ? [`No other finalist beats ${top.name}.`, described(top)]
      : [
          archetypes
            ? `Players who build to win would bring ${archetypesText({ archetypes })}.`
            : `Players who play to win would choose among ${mix.length} of the builds found.`,
          `The builds' shares are ${list(mix, 5)}.`,
        ];
  const advice = 'Take these as strong builds, not the strongest. --effort 4 searches for longer.';
  const ofStrongest = finding(
    broken ? 'problem' : 'note',
    broken ? 'Too strong' : 'Strongest',
    lead,
    [described(strongest)],
    {
      link: SHEETS,
    },
  );
  const ofMix = finding(alone && settled ? 'problem' : 'note', alone ? 'One build' : 'The mix', choice, [shares], {
    advice: anchored
      ? `They met only their own ${results.words ? 'sort' : 'species'}. For foes of every kind, add --against typical.`
      : undefined,
    link: { text: 'See the mix', anchor: archetypes ? 'archetypes' : 'finalists' },
  });
  return [
    underPlay(results, ofStrongest, strongest.name, strongest.typicalScore.value),
    mixUnderPlay(results, ofMix),
    ...purchaseFindings(results.purchases ?? []),
    settled
      ? finding('good', 'Settled', 'One more search found no build that clearly beats the mix.', [answer])
      : finding(
          'caution',
          'Not settled',
          stated`One more search found a build that scores ${rounded(challenger.score)} against the mix.`,
          [answer],
          { advice },
        ),
  ];
}

function startFindings(results: OptimizeResults): Finding[] {
  const { start, builds, request } = results;
  if (!start) return [];
  const [best] = builds;
  const better = best.score.low > start.score.high;
  const changes = (from: FoundBuild, to: FoundBuild): string[] => to.features.filter((f) => !from.features.includes(f));
  const added = changes(start, best);
  // "Dexterity 4" is not given up when it becomes "Dexterity 5".
  const stem = (feature: string): string => feature.replace(/ \d+$/, '');
  const dropped = changes(best, start).filter((old) => !added.some((feature) => stem(feature) === stem(old)));
  const details = [
    better && added.length > 0 && `${best.name} adds ${list(added)}.`,
    better && dropped.length > 0 && !request.keep && `It does without ${list(dropped)}.`,
  ];
  const advice = better
    ? undefined
    : `Nothing clearly better was found.${request.keep ? ' --keep can only spend what is left over.' : ''}`;
  const score = rounded(start.score, 'percent', better ? [best.score.value] : []);
  const said = stated`${start.name} as it stands scores ${score} against ${foesText(results)}.`;
  return [finding('note', 'Your sheet', said, details, { advice })];
}

function featureFindings({ strong, features }: OptimizeResults): Finding[] {
  // Fewer have too much in common by chance.
  if (strong.length < 3) return [];
  const open = features.filter(({ typical }) => typical.value < 1);
  const every = open.filter((feature) => feature.strong === strong.length);
  const most = open.filter((f) => !every.includes(f) && f.strong > strong.length / 2 && f.typical.high < 0.3);
  const none = open.filter((feature) => feature.strong === 0 && feature.typical.value >= 0.07);
  const names = (some: typeof features): string[] => some.map(({ name }) => name);
  const usual = (some: typeof features): string =>
    `Among typical builds: ${list(
      some.map(({ name, typical }) => `${name} ${withInterval(typical)}`),
      12,
    )}.`;
  const link = { text: 'See what they choose', anchor: 'choices' };
  const findings: Finding[] = [];
  for (const [some, lead, label] of [
    [every, 'All', 'Always chosen'],
    [most, 'Most of the', 'Often chosen'],
  ] as const) {
    const headline = `${lead} ${strong.length} strong builds have ${list(names(some), 4)}.`;
    if (some.length > 0) findings.push({ tone: 'caution', label, headline, details: [usual(some)], link });
  }
  if (none.length > 0) {
    const headline = `No strong build has any of ${list(names(none), 4)}.`;
    findings.push({ tone: 'note', label: 'Never chosen', headline, details: [usual(none)], link });
  }
  return findings;
}

export function optimizeFindings(results: OptimizeResults): Finding[] {
  const { builds, caveats, maxRounds, archetypes, purchases = [] } = results;
  const findings = [
    ...(results.equilibrium ? mixFindings(results) : [bestFinding(results)]),
    ...startFindings(results),
    ...(purchases.length > 0 ? [] : featureFindings(results)),
    ...(archetypes ? stallFindings({ archetypes }, maxRounds) : []),
  ];
  const staller = builds.find(({ timeoutRate }) => timeoutRate.low > 0.1);
  if (staller && !archetypes) {
    const said = stated`The round limit cut off ${rounded(staller.timeoutRate)} of ${staller.name}'s battles.`;
    const detail = `After ${counted(maxRounds, 'round')} each counts as half a win, so a build can do well by not losing.`;
    findings.push(finding('caution', 'Stalls', said, [detail], { advice: 'Raise maxRounds to see how they end.' }));
  }
  return [
    ...findings,
    ...caveats.map((caveat) => finding('caution', 'Bear in mind', caveat)),
    ...playFindings(results),
  ];
}
