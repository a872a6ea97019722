/** The report of `optimize`. */
import { strongestOf, type FoundBuild, type OptimizeResults } from '../../analysis/optimize/results.js';
import { intervalChart } from '../kit/charts.js';
import { requestFlags } from '../kit/flags.js';
import { counted, withInterval } from '../kit/format.js';
import type { Content } from '../kit/html.js';
import type { Section, Page } from '../kit/page.js';
import { card, chart, columns, foldedCard, panel } from '../kit/parts.js';
import { playCheckFlag, playSections } from '../kit/play-sections.js';
import { tableSection, dataTable, estimateCell, figures } from '../kit/tables.js';
import { foesText, optimizeFindings, optimizeSummary } from './findings.js';
import { sheetCard } from './sheet.js';
import { archetypesTable, PURCHASES_INTRO, purchasesTable } from './top.js';

const MOST_FOES = 40;

function everyBuild({ builds, start, equilibrium }: OptimizeResults): FoundBuild[] {
  return [...builds, ...(equilibrium ? [equilibrium.challenger] : []), ...(start ? [start] : [])];
}

function finalistsSection(results: OptimizeResults): Section {
  const plot = (title: string, caption: string, key: 'share' | 'score' | 'typicalScore'): Content => {
    const rows = everyBuild(results).flatMap((build) => {
      const estimate = build[key];
      return estimate ? [{ label: build.name, estimate, series: results.builds.includes(build) ? 0 : 1 }] : [];
    });
    const spec = intervalChart(rows, { unit: 'percent', reference: key === 'share' ? 0 : 0.5, domain: [0, 1] });
    return (key === (results.equilibrium ? 'share' : 'score') ? card : foldedCard)(title, caption, chart(title, spec));
  };
  const others = [
    results.equilibrium && `${results.equilibrium.challenger.name} is the last search's answer to the mix.`,
    results.start && `${results.start.name} is your sheet as it stands.`,
  ];
  const mix = 'How often to bring each build so that no finalist has the edge. Builds that are alike can trade shares.';
  const typical = `Made-up builds of the same class${results.words ? '' : ' and of any species'}, such as a sensible player might bring.`;
  return {
    id: 'finalists',
    title: 'The finalists',
    intro: 'Every figure comes from dice that the search never saw, so none is flattered by having been chosen.',
    body: [
      results.equilibrium && plot('Share of the mix', mix, 'share'),
      plot(`Score against ${foesText(results)}`, others.filter(Boolean).join(' '), 'score'),
      results.mode !== 'typical' && plot('Score against typical builds', typical, 'typicalScore'),
    ],
  };
}

function foesSection(results: OptimizeResults): Section | false {
  const foes = results.foes.slice(0, MOST_FOES);
  const rows = everyBuild(results).map(({ name, against }) => [name, ...foes.map((_, i) => estimateCell(against[i]))]);
  const rest = results.foes.length > foes.length ? ` These are the first ${MOST_FOES} foes; --json has all.` : '';
  const table = foes.length > 1 && dataTable([{ title: 'Build' }, ...figures(...foes)], rows);
  return tableSection('foes', 'Who beats whom', `The score of each row against each column.${rest}`, table);
}

function choicesSection({ features, strong }: OptimizeResults): Section {
  const table = (title: string, chosen: boolean): Content => {
    const rows = features
      .filter((feature) => feature.strong > 0 === chosen)
      .map((feature) => [feature.name, `${feature.strong} of ${strong.length}`, estimateCell(feature.typical)]);
    return card(title, '', dataTable([{ title: 'Choice' }, ...figures('Strong builds', 'Typical builds')], rows));
  };
  return {
    id: 'choices',
    title: 'What strong builds choose',
    intro:
      'A strong build is in the mix, or within 5 points of the best score. Something cheap can ride along without helping.',
    body: columns(table('Chosen', true), table('Chosen by none', false)),
    folded: true,
  };
}

function topSections({ archetypes, concentration, purchases = [] }: OptimizeResults): (Section | false)[] {
  if (!archetypes || !concentration) return [];
  const intro = `The mix is how often to bring each build so that none of those found has the edge. Two builds drawn from it have ${withInterval(concentration)} of their choices in common.`;
  return [
    { id: 'archetypes', title: 'The game at the top', intro, body: panel(archetypesTable({ archetypes })) },
    tableSection('purchases', 'Must-haves and traps', PURCHASES_INTRO, purchasesTable(purchases)),
  ];
}

export function optimizePage(results: OptimizeResults): Page {
  const first = results.equilibrium ? strongestOf(results.builds) : results.builds[0];
  const rest = everyBuild(results).flatMap((each) => (each === first || each === results.start ? [] : sheetCard(each)));
  return {
    results,
    command: 'optimize',
    flags: [requestFlags(results.request), ...playCheckFlag(results)].join(' ').trim(),
    summary: optimizeSummary(results),
    findings: optimizeFindings(results),
    sections: [
      ...topSections(results),
      { ...finalistsSection(results), folded: results.archetypes !== undefined },
      foesSection(results),
      ...playSections(results),
      results.features.length > 0 && !results.purchases?.length && choicesSection(results),
      {
        id: 'sheets',
        title: 'The sheets',
        body: [sheetCard(first), rest.length > 0 && foldedCard(counted(rest.length, 'other sheet'), '', columns(rest))],
      },
    ],
  };
}
