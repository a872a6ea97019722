/** What a search found, in plain words. */
import type { FoundBuild, OptimizeResults } from '../../analysis/optimize/results.js';
import { stated, finding, type Finding } from '../kit/findings.js';
import { counted, list, withInterval, rounded } from '../kit/format.js';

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

export function strongestOf(builds: readonly FoundBuild[]): FoundBuild {
  return builds.reduce((best, each) => (each.typicalScore.value > best.typicalScore.value ? each : best));
}

function described({ name, lines }: FoundBuild): string {
  return `${name}: ${lines.join('; ')}.`;
}

function bestFinding(results: OptimizeResults): Finding {
  const [best] = results.builds;
  const { score, typicalScore, against } = best;
  const worst = against.reduce((least, each, i) => (each.value < against[least].value ? i : least), 0);
  const broken = results.mode === 'typical' && score.low > 0.8;
  const details = [
    described(best),
    results.mode === 'foes' && `Against typical builds of its class it scores ${withInterval(typicalScore)}.`,
    against.length > 1 && `It does worst against ${results.foes[worst]}: ${withInterval(against[worst])}.`,
  ];
  const lost = score.high < 0.05 ? 'Almost every battle was lost, so the search had little to go by.' : undefined;
  const advice = score.low > 0.99 ? 'Builds that always win cannot be told apart: choose stronger foes.' : lost;
  const said = stated`${best.name} scores ${rounded(score)} against ${foesText(results)}.`;
  return finding(broken ? 'problem' : 'note', broken ? 'Too strong' : 'Best found', said, details, {
    advice,
    link: SHEETS,
  });
}

function mixFindings({ builds, equilibrium, request }: OptimizeResults): Finding[] {
  if (!equilibrium) return [];
  const { challenger, settled, rounds } = equilibrium;
  const mix = builds.flatMap(({ name, share }) => (share?.value ? [`${name} ${withInterval(share)}`] : []));
  const [top] = builds;
  const alone = (top.share?.low ?? 0) > 0.9;
  const strongest = strongestOf(builds);
  const broken = strongest.typicalScore.low > 0.8;
  const anchored = request.species !== undefined || request.build !== undefined;
  const answer = `The best answer that one more search found, ${challenger.name}, scores ${withInterval(challenger.score)} against the mix.`;
  const lead = stated`${strongest.name} scores ${rounded(strongest.typicalScore)} against typical builds of its class.`;
  const [choice, shares] =
    mix.length === 1
      ? [`No other finalist beats ${top.name}.`, described(top)]
      : [
          `Players who play to win would choose among ${mix.length} of the builds found.`,
          `Their shares are ${list(mix, 5)}.`,
        ];
  const after = `After ${counted(rounds, 'round')},`;
  const advice = 'Take these as strong builds, not the strongest. --effort 4 searches for longer.';
  return [
    finding(broken ? 'problem' : 'note', broken ? 'Too strong' : 'Strongest', lead, [described(strongest)], {
      link: SHEETS,
    }),
    finding(alone && settled ? 'problem' : 'note', alone ? 'One build' : 'The mix', choice, [shares], {
      advice: anchored ? 'They met only their own species. For foes of every kind, add --against typical.' : undefined,
      link: { text: 'See the mix', anchor: 'finalists' },
    }),
    settled
      ? finding('good', 'Settled', `${after} no new build clearly helps.`, [answer])
      : finding('caution', 'Not settled', `${after} a new build may still beat the mix.`, [answer], { advice }),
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
  const { builds, caveats, maxRounds } = results;
  const findings = [
    ...(results.equilibrium ? mixFindings(results) : [bestFinding(results)]),
    ...startFindings(results),
    ...featureFindings(results),
  ];
  const staller = builds.find(({ timeoutRate }) => timeoutRate.low > 0.1);
  if (staller) {
    const said = stated`The round limit cut off ${rounded(staller.timeoutRate)} of ${staller.name}'s battles.`;
    const detail = `After ${counted(maxRounds, 'round')} each counts as half a win, so a build can do well by not losing.`;
    findings.push(finding('caution', 'Stalls', said, [detail], { advice: 'Raise maxRounds to see how they end.' }));
  }
  return [...findings, ...caveats.map((caveat) => finding('caution', 'Bear in mind', caveat))];
}
