/** The report of `compare` on rulebooks without builds. */
import type { CompareResults, SearchedClass, Strongest } from '../../../analysis/compare/results.js';
import { intervalChart } from '../../kit/charts.js';
import { capital, capped } from '../../kit/format.js';
import type { Content } from '../../kit/html.js';
import type { Page } from '../../kit/page.js';
import { bullets, card, chart, columns, foldedCard } from '../../kit/parts.js';
import { sheetCard } from '../../optimize/sheet.js';
import { TOP_FIGURES, topCards } from '../../optimize/top.js';
import { strongestFindings, strongestSummary } from './findings.js';

const MOST_CHANGES = 20;

function compared({ class: name, rulebooks }: SearchedClass): Content {
  const own = rulebooks.filter((each) => each.class !== name).map((each) => `under ${each.name}, ${each.class}`);
  const caption = [name, ...own].join('; ');
  const charts = TOP_FIGURES.map(({ title, of }) => {
    const rows = rulebooks.flatMap(({ name: label, top }) => {
      const estimate = of(top);
      return typeof estimate === 'number' ? [] : { label, estimate };
    });
    const spec =
      rows.some(({ estimate }) => estimate.value > 0) && intervalChart(rows, { unit: 'percent', reference: 0 });
    return spec && card(title, `${caption}. Lower is better.`, chart(title, spec));
  });
  const [table, ...details] = topCards(caption, rulebooks);
  return [table, columns(charts), details];
}

function sheets({ rulebooks }: SearchedClass): Content {
  return rulebooks
    .filter(({ sameAs }) => sameAs === null)
    .map(({ name, class: className, top }) =>
      foldedCard(
        `${name} (${className})`,
        '',
        columns(top.archetypes.map((sort) => sheetCard(sort.example, capital(sort.name)))),
      ),
    );
}

export function strongestPage(results: CompareResults, strongest: Strongest): Page {
  const { classes } = strongest;
  const variants = classes[0].rulebooks
    .slice(1)
    .map(({ name, changes }) =>
      card(name, '', bullets(changes.length > 0 ? capped(changes, MOST_CHANGES) : ['Nothing'])),
    );
  return {
    results,
    command: 'compare',
    flags: results.flags.join(' '),
    summary: strongestSummary(results, strongest),
    findings: strongestFindings(strongest),
    sections: [
      {
        id: 'compared',
        title: 'Side by side',
        intro:
          'Each rulebook was searched for the builds that win duels. Intervals cover the dice, and not the luck of a search: another seed may move the counts and find other builds. A verdict allows for some such luck.',
        body: classes.map(compared),
      },
      { id: 'builds', title: 'The builds', intro: 'The most played of each sort.', body: classes.map(sheets) },
      { id: 'changes', title: 'What each variant sets', body: columns(variants), folded: true },
    ],
  };
}
