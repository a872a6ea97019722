/** A comparison as a page. */
import type { CompareResults, Difference, RatedBuild, VariantResult } from '../../analysis/compare/results.js';
import { aFighter } from '../../sim/words.js';
import { histogramChart, intervalChart } from '../kit/charts.js';
import { count, counted, playText, withInterval, exactly } from '../kit/format.js';
import { html, type Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, folded, legend, panel, bullets, figureHtml, foldedCard } from '../kit/parts.js';
import { playCheckFlag, playSections } from '../kit/play-sections.js';
import { dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { SHAPES } from '../kit/theme.js';
import { levelChart } from './charts.js';
import { compareFindings } from './findings.js';
import { strongestPage } from './strongest/page.js';
import * as words from './words.js';

const MOST_MOVED = 8;
const MOST_RULINGS_DETAILED = 12;

const namesOf = (variants: readonly VariantResult[]): string[] => variants.map(({ name }) => name);

/** In sets of as many as there are colours, each led by the base. */
function inSets([base, ...others]: readonly VariantResult[]): VariantResult[][] {
  const size = SHAPES.length - 1;
  return Array.from({ length: Math.ceil(others.length / size) }, (_, i) => [
    base,
    ...others.slice(i * size, (i + 1) * size),
  ]);
}

function sideBySideSection(results: CompareResults): Section {
  const { variants, differences, probeLevel, extraBattles } = results;
  const kinds = words.shownKinds(results);
  const notable = differences.filter((each) => words.isOfRoster(each) && words.mayMatter(each));
  const rows = kinds.map((kind) => [
    html`<span title="${kind.meaning}">${kind.label}</span>`,
    ...variants.map(({ name, metrics }): Content => {
      const cell = estimateCell(metrics[kind.name], words.metricUnit(kind), words.toldApart(results, kind, name));
      const gap = notable.find(({ variant, metric }) => variant === name && metric === kind.name);
      return gap ? html`<b>${gap.value > 0 ? '▲' : '▼'} ${cell}</b>` : cell;
    }),
  ]);
  const extras =
    probeLevel === null
      ? 'Moving first, skill, types and levels were not measured.'
      : `Moving first, skill, types and levels come from ${count(extraBattles)} further battles between sides that are otherwise equal; types and levels from Charmander, Bulbasaur and Squirtle at level ${probeLevel}.`;
  const meanings = kinds.map(({ label, meaning }) => html`<b>${label}.</b> ${meaning}`);
  return {
    id: 'side-by-side',
    title: 'Side by side',
    intro: `Every matchup counts equally. An arrow marks a real difference from ${variants[0].name} that may be large enough to matter.`,
    body: panel(
      dataTable([{ title: '' }, ...figures(...namesOf(variants))], rows, true),
      folded('What each figure means', [
        bullets(meanings),
        html`<p>${extras} A dash is not measured, or not part of that ruleset.</p>`,
      ]),
    ),
  };
}

function distributions({ variants, words: own }: CompareResults): Section {
  const lengths = (set: VariantResult[], key: 'rounds' | 'posts', title: string): Content => {
    const rows = set.flatMap(({ name, [key]: distribution }, series) =>
      distribution?.mean ? [{ label: name, distribution, series }] : [],
    );
    return rows.length > 0 && card(title, null, chart(title, histogramChart(rows, title, 'battles')));
  };
  const levels = (set: VariantResult[]): Content =>
    set.some(({ levelCurve }) => levelCurve.length > 0) &&
    card(
      'What a lead in levels is worth',
      `The score of ${own ? aFighter(own) : 'a Pokémon'} against its twin of a lower level.`,
      [legend(namesOf(set)), chart('Score by level gap', levelChart(set))],
    );
  return {
    id: 'lengths',
    folded: true,
    title: variants.some(({ levelCurve }) => levelCurve.length > 0) ? 'Length and levels' : 'Length',
    body: inSets(variants).map((set) => [
      columns(lengths(set, 'rounds', 'Rounds'), lengths(set, 'posts', own ? 'Turns' : 'Forum posts')),
      levels(set),
    ]),
  };
}

function movedMost(results: CompareResults, variants: readonly VariantResult[]): Section | false {
  const cards = variants.flatMap(({ name }, index) => {
    const moved = results.differences
      .filter(({ variant, a, significant }) => variant === name && a !== undefined && significant)
      .sort(words.bySize);
    if (moved.length === 0) return [];
    const rows = moved.slice(0, MOST_MOVED).map((each) => ({
      label: `${each.a} vs ${each.b}`,
      estimate: each,
      series: results.rulings ? 0 : 1 + (index % (SHAPES.length - 1)),
      tip: {
        Score: `from ${words.endsOf(each, { unit: 'share' }).join(' to ')}`,
        Change: `${words.gapOf(each, { unit: 'share' }).full} points`,
        Verdict: words.VERDICTS[each.verdict],
      },
    }));
    const caption = `${count(moved.length)} of ${counted(results.variants[0].matchups.length, 'matchup')} moved beyond chance.`;
    return [
      card(
        name,
        caption,
        chart(`Matchups that moved in ${name}`, intervalChart(rows, { unit: 'points', reference: 0 })),
      ),
    ];
  });
  const intro = `The change from ${results.variants[0].name} in the first side’s score, in points.`;
  return cards.length > 0 && { id: 'moved', title: 'The matchups that moved most', intro, body: cards, folded: true };
}

function builds({ variants, agreement }: CompareResults): Section | false {
  const names = [...new Set(variants.flatMap((variant) => variant.builds.map(({ name }) => name)))];
  const heads = [{ title: '' }, ...figures(...namesOf(variants))];
  const byBuild = (title: string, caption: string, key: Exclude<keyof RatedBuild, 'name'>): Content => {
    const cell = (variant: VariantResult, name: string): Content => {
      const figure = variant.builds.find((build) => build.name === name)?.[key];
      return estimateCell(figure, key === 'rating' ? 'number' : 'percent');
    };
    const rows = names.map((name) => [name, ...variants.map((variant) => cell(variant, name))]);
    return card(title, caption, dataTable(heads, rows));
  };
  const agreeing = (variant: string, against: string): Content => {
    const pair = agreement.find((each) => each.variant === variant && each.against === against);
    return pair && estimateCell(words.sameOrder(pair.tau, words.pairsIn(variants[0])), 'number');
  };
  const earlier = namesOf(variants.slice(0, -1));
  const ratings = 'On Elo’s scale: 0 is the roster’s average, and a lead of 400 is odds of ten to one.';
  const mix = 'How often to bring each build so that no choice from this roster beats you.';
  const agree = `How many of the ${count(words.pairsIn(variants[0]))} pairs of builds two variants put in the same order. Unrelated rankings agree on half.`;
  const pairs = variants.slice(1).map(({ name }) => [name, ...earlier.map((against) => agreeing(name, against))]);
  const body = [
    byBuild('Scores', 'Against the rest of the roster.', 'score'),
    byBuild('Ratings', ratings, 'rating'),
    byBuild('The equilibrium mix', mix, 'equilibriumShare'),
    agreement.length > 0 &&
      card('How far the rankings agree', agree, dataTable([{ title: '' }, ...figures(...earlier)], pairs)),
  ];
  return names.length > 2 && { id: 'builds', title: 'The builds', body, folded: true };
}

function differenceRow(results: CompareResults, difference: Difference): Content[] {
  const kind = words.kindOf(results, difference);
  const { general, verdict } = difference;
  const bound = `none larger than ${words.reachText(difference, kind)}`;
  return [
    words.subjectOf(difference, kind),
    ...words.endsOf(difference, kind),
    figureHtml(words.gapOf(difference, kind)),
    difference.effectSize.toFixed(1).replace('-0.0', '0.0'),
    verdict === 'no-difference'
      ? bound
      : words.mayMatter(difference)
        ? html`<b>${words.VERDICTS[verdict]}</b>`
        : words.VERDICTS[verdict],
    general && difference.significant
      ? html`${general.significant ? 'holds' : 'not shown'}
          <small>${words.gapOf({ ...difference, ...general }, kind).interval}</small>`
      : NOT_MEASURED,
  ];
}

function differences(results: CompareResults, variants: readonly VariantResult[]): Section | false {
  const shown = new Set(['buildScore', ...words.shownKinds(results).map(({ name }) => name)]);
  const heads = [
    { title: '' },
    ...figures('From', 'To', 'Difference', 'Effect size'),
    { title: 'Verdict' },
    ...figures('For other builds'),
  ];
  const cards = variants.map(({ name, changes, paired, refits, tactics, changedRate }) => {
    const own = results.differences.filter(
      (each) => each.variant === name && each.a === undefined && shown.has(each.metric),
    );
    const dice =
      paired && changedRate
        ? `On the same dice, ${withInterval(changedRate)} of battles ended otherwise.`
        : 'It had dice of its own.';
    const listed = changes.length > 12 ? [...changes.slice(0, 12), `${count(changes.length - 12)} more`] : changes;
    const caption = `${listed.join('; ') || 'No change'}. Tactics: ${playText({ ...results, tactics })}. ${dice}`;
    const table = dataTable(
      heads,
      own.map((each) => differenceRow(results, each)),
    );
    return card(name, caption, [
      bullets(refits.map(({ note }) => note)),
      variants.length > 1 ? folded(`Show ${counted(own.length, 'difference')}`, table) : table,
    ]);
  });
  const intro = [
    `Each is from ${results.variants[0].name}; those of rates are in points.`,
    `One is real if it survives Holm’s correction for all ${count(results.differences.length)} comparisons made, and matters if it is over ${exactly(results.margin, 'points')} points, or ${exactly(5 * results.margin, 'percent')} of a length or count.`,
    'An effect size of 0.2 is small and 0.8 is large. The last column takes the matchups, not the battles, as the sample.',
  ].join(' ');
  return cards.length > 0 && { id: 'differences', title: 'Every difference', intro, body: cards, folded: true };
}

function rulingSections(results: CompareResults): (Section | false)[] {
  const { rulings = [] } = results;
  const felt = rulings.filter(({ changedRate }) => changedRate.value > 0);
  const title = 'How far each reading moves the scores';
  const bars = felt.map(({ variant, shift }) => ({ label: variant, estimate: shift }));
  const rows = rulings.map(({ variant, meaning, shift, changedRate }) => [
    variant,
    estimateCell(shift, 'points'),
    estimateCell(changedRate),
    html`<div style="min-width: 18em">${meaning}</div>`,
  ]);
  const heads = [{ title: 'Reading' }, ...figures('Shift in points', 'Battles changed'), { title: 'Meaning' }];
  const caption = 'The root mean square of the change in the matchups’ scores, in points, less what chance adds.';
  const leading = felt
    .slice(0, MOST_RULINGS_DETAILED)
    .flatMap(({ variant }) => results.variants.filter(({ name }) => name === variant));
  return [
    {
      id: 'rulings',
      title: 'The rulings',
      intro: 'Each other reading of each ★ ruling was played alone, on the same dice as the scenario.',
      body: [
        bars.length > 0 && card(title, caption, chart(title, intervalChart(bars, { unit: 'points', reference: 0 }))),
        foldedCard('Every reading', '“evenmatch rules” gives the full path of each.', dataTable(heads, rows)),
      ],
    },
    movedMost(results, leading),
    differences(results, leading),
  ];
}

export function comparePage(results: CompareResults): Page {
  if (results.strongest) return strongestPage(results, results.strongest);
  const others = results.variants.slice(1);
  return {
    results,
    command: 'compare',
    flags: [...results.flags, ...playCheckFlag(results)].join(' '),
    summary: words.compareSummary(results),
    findings: compareFindings(results),
    sections: results.rulings
      ? [...rulingSections(results), ...playSections(results)]
      : [
          sideBySideSection(results),
          distributions(results),
          movedMost(results, others),
          ...playSections(results),
          builds(results),
          differences(results, others),
        ],
  };
}
