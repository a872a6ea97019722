/** The frame of every HTML report: one file that needs no network. */
import { encode } from 'js-base64';
import { stringify } from 'yaml';
import type { Provenance } from '../../analysis/run/results.js';
import type { Finding } from './findings.js';
import { playText, shellQuote, list, counted } from './format.js';
import { Html, html, type Content } from './html.js';
import { command, definitions, folded, statementHtml, bullets, panel } from './parts.js';
import { STYLES } from './styles.js';

export interface Section {
  /** Its anchor. */
  id: string;
  title: string;
  intro?: Content;
  body: Content;
  /** It is for looking up, so only its title shows until it is asked for. */
  folded?: boolean;
}

export interface Page {
  results: Provenance;
  /** The command's name, and any flags that the scenario does not hold. */
  command: string;
  flags?: string;
  /** What the scenario must be saved as, where its name matters. */
  file?: string;
  /** One line under the title that says what was played. */
  summary: string;
  findings: readonly Finding[];
  /** Those that are `false` are left out. */
  sections: readonly (Section | false)[];
}

/** What a report holds besides its results. */
export interface Assets {
  scripts: string[];
  /** Those of the packages of which a report holds a copy. */
  licences: string;
}

export const REPORT_KIND = { called: 'report', opening: /^<!doctype html>[^]*?<title>[^<]* · evenmatch \w+<\/title>/ };

const DEX_CREDIT = 'Species, moves and type charts come from @pkmn/dex, which is drawn from Pokémon Showdown.';

// Vega compiles its expressions, which needs eval.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

function findingItem({ tone, label, headline, figures = [], advice, details, link }: Finding): Html {
  const sentence = statementHtml({ headline, figures });
  const intervals = figures.flatMap(({ margin, full }) => (margin > 0 ? full : []));
  const head = html`<span class="label ${tone}">${label}</span>
    <h3>${sentence}${advice && html` <small>${advice}</small>`}</h3>`;
  const lines = [
    ...details,
    ...(intervals.length > 0
      ? [html`<small>The headline in full, with 95% interval: ${list(intervals)}.</small>`]
      : []),
    ...(link ? [html`<a href="#${link.anchor}">${link.text}&nbsp;→</a>`] : []),
  ].map((line) => html`<p>${line}</p>`);
  return html`<li>${lines.length > 0 ? folded(head, lines) : html`<div>${head}</div>`}</li>`;
}

function findingsSection({ findings, results }: Page): Section {
  const warnings = folded(
    counted(results.warnings.length, 'warning'),
    bullets(results.warnings),
    results.warnings.length < 3,
  );
  const body = html`<ul class="card findings">
      ${findings.map(findingItem)}
    </ul>
    ${results.warnings.length > 0 && html`<div class="card warnings">${warnings}</div>`}
    <p class="caption">
      Every figure depends on the tactics played (${playText(results)}); people may play better or worse. “About” or ≈
      marks a rough one. Point at a figure or tap it for its 95% interval: how far the dice could have moved it.
      <label><input type="checkbox" id="intervals" />&nbsp;Show them in every table</label>
    </p>`;
  return { id: 'findings', title: 'Findings', body };
}

export const scenarioYaml = (scenario: object): string =>
  stringify(scenario, { aliasDuplicateObjects: false, lineWidth: 0 });

function rerunSection({ results, command: name, flags, file = 'scenario.yaml' }: Page): Section {
  const yaml = scenarioYaml(results.scenario);
  const download = `data:application/yaml;base64,${encode(yaml)}`;
  const body = [
    definitions('facts', [
      ['Ruleset', results.ruleset],
      ['Seed', results.seed],
      ['Tactics', playText(results)],
      ['Version', `evenmatch ${results.version}`],
    ]),
    html`<p>Save the scenario as <a download="${file.split('/').at(-1)}" href="${download}">${file}</a>, then run:</p>`,
    command(`evenmatch ${name} ${shellQuote(file)}${flags ? ` ${flags}` : ''}`),
    folded('Show the scenario', html`<pre id="scenario">${yaml}</pre>`),
  ];
  return {
    id: 'again',
    title: 'Run it again',
    intro: 'The same scenario, seed and version give the same numbers on any machine.',
    body: panel(body),
    folded: true,
  };
}

function sectionHtml({ id, title, intro, body, folded: shut }: Section): Html {
  const [head, rest] = [html`<h2>${title}</h2>`, [intro && html`<p class="intro">${intro}</p>`, body]];
  return html`<section id="${id}">${shut ? folded(head, rest) : [head, rest]}</section>`;
}

export function pageHtml(content: Page, { scripts, licences: all }: Assets): string {
  const { results } = content;
  // The dex's licence comes last, and a game that is not Pokémon has nothing from the dex.
  const licences = results.words ? all.split('\n== Pokémon Showdown')[0] : all;
  const sections = [findingsSection(content), ...content.sections.filter((s) => s !== false), rerunSection(content)];
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <title>${results.title} · evenmatch ${content.command}</title>
        <link rel="icon" href="data:," />
        ${new Html(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <header>
          <p class="brand">evenmatch ${content.command}</p>
          <h1>${results.title}</h1>
          <p>${content.summary}</p>
          <nav>${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
        </header>
        <noscript><p class="card warnings">The charts need JavaScript, which is turned off here.</p></noscript>
        <main>${sections.map(sectionHtml)}</main>
        <footer>
          ${results.credit && html`<p>Rules: ${results.credit}</p>`}
          <p>
            ${!results.words && DEX_CREDIT} Charts are drawn by Vega and Vega-Lite, © University of Washington
            Interactive Data Lab, under the BSD 3-Clause licence.
          </p>
          ${folded('Licences of the code and data in this file', html`<pre id="licences">${licences}</pre>`)}
        </footer>
        ${scripts.map((code) => new Html(`<script>${code}</script>\n`))}
      </body>
    </html> `.markup;
}
