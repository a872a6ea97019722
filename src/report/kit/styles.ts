import { DARK, FONT, LIGHT, type Palette } from './theme.js';

function variables({ colors, series, diverging }: Palette): string {
  return [
    ...Object.entries(colors).map(([name, color]) => `--${name}: ${color};`),
    ...series.map((color, i) => `--series-${i}: ${color};`),
    `--diverging: ${diverging.join(', ')};`,
  ].join(' ');
}

export const COLOURS = `:root { color-scheme: light dark; ${variables(LIGHT)} }
@media screen and (prefers-color-scheme: dark) { :root { ${variables(DARK)} } }`;

export const STYLES = `
${COLOURS}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0 auto; max-width: 1080px; padding: 40px 24px 64px; background: var(--page); color: var(--ink);
  font: 16px/1.5 ${FONT}; overflow-wrap: anywhere; -webkit-text-size-adjust: 100%; }
h1 { margin: 4px 0 6px; font-size: 2.1rem; line-height: 1.15; letter-spacing: -0.02em; }
h2 { margin: 32px 0 6px; font-size: 1.4rem; letter-spacing: -0.01em; }
section > details:first-child { padding: 12px 0; border-top: 1px solid var(--line); }
section > details h2 { display: inline; font-size: 1.1rem; }
#matchup > details { margin-bottom: 10px; }
h3 { margin: 0; font-size: 1rem; }
p { margin: 6px 0; }
a { color: var(--link); }
header p, .intro, .caption, small, dt { color: var(--muted); }
.brand { font-size: 0.8rem; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
.intro { max-width: 78ch; margin-bottom: 14px; }
.caption { margin: 2px 0 10px; font-size: 0.85rem; }
nav { display: flex; flex-wrap: wrap; gap: 4px 16px; margin-top: 14px; font-size: 0.85rem; }
nav a, .findings a { text-decoration: none; }
nav a:hover, .findings a:hover { text-decoration: underline; }
#findings h2 { margin: 30px 0 12px; }

.card { min-width: 0; margin: 0 0 14px; padding: 16px 18px; background: var(--card); border: 1px solid var(--line);
  border-radius: 10px; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 0 14px; }
.columns.small { grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr)); font-size: 0.9rem; }
details.card { padding-block: 10px; margin-bottom: 8px; }
.card ul { max-height: 640px; margin: 6px 0; padding-left: 18px; overflow-y: auto; }

.card.findings { padding: 0; list-style: none; }
.findings > li + li { border-top: 1px solid var(--line); }
.findings li > div, .findings summary { position: relative; display: grid; grid-template-columns: 116px 1fr; gap: 0 16px;
  padding: 12px 44px 12px 18px; }
.findings summary::after { content: '+'; position: absolute; top: 8px; right: 16px; color: var(--link); font-size: 1.3rem; }
.findings details[open] > summary::after { content: '−'; }
.findings h3 { font-size: 1.05rem; font-weight: 500; line-height: 1.35; }
.findings h3 small { display: block; font-size: 0.88rem; font-weight: 400; }
.findings p { margin: -4px 18px 12px 150px; font-size: 0.93rem; }
.figure { cursor: help; white-space: nowrap; }
h3 .figure { font-weight: 700; }
:is(.intervals, body:has(#intervals:checked)) :is(td, dd) .figure::after { content: attr(data-interval); display: block;
  color: var(--muted); font-size: 0.75rem; font-weight: 400; line-height: 1.2; }
.label { padding-top: 3px; color: var(--muted); font-size: 0.74rem; font-weight: 700; letter-spacing: 0.05em;
  text-transform: uppercase; }
.label.problem { color: var(--problem); } .label.caution { color: var(--caution); } .label.good { color: var(--good); }
.warnings { border-left: 4px solid var(--caution); }

.chart { width: 100%; }
.chart svg, .chart canvas { display: block; }
.chart.vega-embed { display: block; }
.tall { max-height: 640px; overflow-y: auto; }
.legend { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 16px; margin: 0 0 8px; font-size: 0.85rem; }
.ramp { display: inline-block; width: 90px; height: 10px; margin: 0 8px; border-radius: 2px;
  background: linear-gradient(to right, var(--diverging)); }
${LIGHT.series.map((_, i) => `.series-${i} { color: var(--series-${i}); }`).join(' ')}
#vg-tooltip-element.vg-tooltip { max-width: min(340px, 90vw); padding: 8px 10px; background: var(--card);
  color: var(--ink); border: 1px solid var(--muted); border-radius: 6px; font: 13px/1.35 ${FONT}; }
#vg-tooltip-element.vg-tooltip h2 { margin: 0 0 4px; font-size: 13px; letter-spacing: 0; }
#vg-tooltip-element.vg-tooltip td { padding: 1px 4px 1px 0; border: 0; font-size: 13px; }
#vg-tooltip-element.vg-tooltip table tr td.key { color: var(--muted); }

/* The first layer scrolls with the table and hides the second, a shadow, once there is no more to the right. */
.scroll { overflow-x: auto; background: linear-gradient(var(--card), var(--card)) right / 24px 100% no-repeat local,
  linear-gradient(to left, #8886, transparent) right / 16px 100% no-repeat scroll; }
.scroll table { width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums;
  overflow-wrap: normal; }
.scroll th, .scroll td { padding: 6px 10px; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
.scroll thead th { position: sticky; top: 0; z-index: 1; border: 0; background: var(--card); color: var(--muted);
  font-size: 0.8rem; font-weight: 600; vertical-align: bottom; }
.scroll tbody th { min-width: 7.5em; position: sticky; left: 0; background: var(--card); font-weight: 600; }
.scroll tr > :first-child { padding-left: 0; }
.scroll .right { text-align: right; }
.scroll td.right, .scroll td small { white-space: nowrap; }
.scroll small, .tiles small { display: block; font-size: 0.75rem; font-weight: 400; line-height: 1.2; }

.uses { display: grid; grid-template-columns: repeat(auto-fill, minmax(170px, 1fr)); gap: 6px 16px; }
tr:has(.uses) > th { width: 20%; }
.unused { color: var(--problem); font-weight: 600; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(125px, 1fr)); gap: 12px 16px; margin: 12px 0 0; }
.tiles dt { font-size: 0.85rem; }
.tiles dd { margin: 0; font-size: 1.4rem; font-weight: 600; line-height: 1.3; }
.split { display: flex; height: 14px; margin: 12px 0; overflow: hidden; border-radius: 7px; color: var(--muted); }
.split span { background: currentColor; }
.verdict { font-size: 1.15rem; }
.picker { display: flex; flex-wrap: wrap; gap: 8px 16px; margin-bottom: 14px; }
.picker label { max-width: 100%; color: var(--muted); font-size: 0.85rem; }
select { display: block; max-width: 100%; padding: 8px 10px; background: var(--card); color: var(--ink);
  border: 1px solid var(--muted); border-radius: 8px; font: 1rem ${FONT}; }

summary { cursor: pointer; font-weight: 600; }
details[open] > summary:not(.findings *) { margin-bottom: 8px; }
.card:not(.findings, .warnings) details > summary { margin-top: 8px; color: var(--link); font-size: 0.9rem; font-weight: 400; }
pre, code { font: 0.82rem/1.45 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
pre { max-height: 480px; margin: 8px 0; padding: 10px 12px; overflow: auto; background: var(--page); border-radius: 6px; }
pre.command { white-space: pre-wrap; }
.story { max-height: 400px; overflow-y: auto; font-size: 0.88rem; }
.story h4 { margin: 12px 0 2px; }
.story p { margin: 2px 0; }
.facts { display: grid; grid-template-columns: max-content 1fr; gap: 4px 20px; margin: 0 0 12px; }
.facts dd { margin: 0; }
footer { margin-top: 24px; color: var(--muted); font-size: 0.85rem; }
footer pre { background: var(--card); white-space: pre-wrap; overflow-wrap: anywhere; }

@media (max-width: 600px) {
  body { padding: 24px 12px 40px; }
  h1 { font-size: 1.6rem; }
  nav { display: none; }
  .intro { font-size: 0.9rem; }
  .card { padding: 12px; }
  .findings li > div, .findings summary { grid-template-columns: 1fr; padding: 8px 36px 10px 12px; }
  .findings p { margin-inline: 12px; }
  .scroll th, .scroll td { padding: 6px; }
}
@media print { nav, .picker { display: none; } .tall, .story, .card ul, pre { max-height: none; } figure { break-inside: avoid; } }
`;
