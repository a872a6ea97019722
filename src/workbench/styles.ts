import { COLOURS } from '../report/kit/styles.js';
import { FONT } from '../report/kit/theme.js';

const BASE = `
:root { --soft: color-mix(in srgb, var(--ink) 6%, var(--card)); --edge: color-mix(in srgb, var(--muted) 55%, var(--card));
  --tint: color-mix(in srgb, var(--link) 9%, var(--card)); --mono: ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
* { box-sizing: border-box; min-width: 0; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 ${FONT}; overflow-wrap: anywhere;
  -webkit-text-size-adjust: 100%; }
h1, h2, h3, p, ul, ol, figure { margin: 0; padding: 0; }
ul, ol { list-style: none; }
h2 { font-size: 1.05rem; }
h3 { font-size: 1rem; }
small, .hint { color: var(--muted); font-size: 0.82rem; font-weight: 400; }
summary { cursor: pointer; }
pre, .code { font: 0.82rem/1.4 var(--mono); }
pre { overflow: auto; }
:focus-visible, .button:focus-within { outline: 2px solid var(--link); outline-offset: 1px; }
button, .button, input, select, textarea { min-height: 34px; padding: 5px 10px; border: 1px solid var(--edge);
  border-radius: 7px; background: var(--card); color: inherit; font: inherit; }
button, .button { flex: none; max-width: 100%; cursor: pointer; font-weight: 500; }
button:hover, .button:hover { background: var(--soft); }
button:disabled { opacity: 0.55; cursor: default; }
button.primary { border-color: var(--link); background: var(--link); color: var(--card); }
button.quiet { border-color: transparent; background: none; color: var(--link); }
button.link { min-height: 0; padding: 0; border: 0; background: none; color: var(--link); font-weight: inherit; text-align: left; }
button.link:hover, button.quiet:hover { text-decoration: underline; }
select { max-width: 100%; text-overflow: ellipsis; }
textarea, input[type=search] { width: 100%; resize: vertical; }
input[type=range] { padding: 0; accent-color: var(--link); }
::placeholder { color: var(--muted); opacity: 1; }
progress { width: 120px; accent-color: var(--link); }
.unseen { position: absolute; width: 1px; opacity: 0; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 8px; }
.grow { flex: 1; }
.up { color: var(--good); }
.down { color: var(--problem); }
.tag { padding: 1px 7px; border-radius: 9px; background: var(--soft); font-size: 0.75rem; font-weight: 500; white-space: nowrap; }
.meter { display: block; height: 6px; overflow: hidden; border-radius: 3px; background: var(--line); }
.meter > span { display: block; height: 100%; background: var(--series-0); }
.notice { display: grid; gap: 6px; justify-items: start; padding: 8px 12px; border-left: 4px solid var(--link);
  border-radius: 6px; background: var(--tint); font-size: 0.92rem; }
details.notice { display: block; }
.notice.error { border-color: var(--problem); background: color-mix(in srgb, var(--problem) 8%, var(--card)); }
.notice.warning { border-color: var(--caution); background: color-mix(in srgb, var(--caution) 9%, var(--card)); }
.remarks > li + li { margin-top: 4px; }
.remarks .link, .hint .link { text-decoration: underline; }
.empty { display: grid; gap: 10px; justify-items: center; padding: 48px 12px; color: var(--muted); text-align: center; }
.labelled { display: grid; gap: 2px; max-width: 100%; }
.labelled > span:first-child, .field > label, .caption { color: var(--muted); font-size: 0.78rem; font-weight: 600; }
.labelled.short { width: 118px; }
.form { align-items: end; }
@media (prefers-reduced-motion: no-preference) { .meter > span, .track > span { transition: width 0.25s, left 0.25s; } }
`;

const FRAME = `
#workbench { display: flex; flex-direction: column; height: 100dvh; }
#workbench > .notice { flex: none; grid-template-columns: 1fr auto; align-items: center; margin: 0 14px 10px; }
header { display: flex; align-items: center; gap: 4px 14px; padding: 10px 16px; }
header h1 { flex: 1; overflow: hidden; font-size: 1.1rem; text-overflow: ellipsis; white-space: nowrap; }
button.brand { padding: 0; border: 0; background: none; color: var(--link); font-size: 1.15rem; font-weight: 700; letter-spacing: -0.02em; }
.brand b { color: var(--problem); font-weight: 700; }
.actions { display: flex; align-items: center; gap: 6px; }
.saving { margin-right: 6px; color: var(--muted); font-size: 0.82rem; }
.saving.failed { color: var(--problem); font-weight: 600; }
.panes { flex: 1; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.15fr); gap: 14px; min-height: 0; padding: 0 14px 14px; }
.pane { display: flex; flex-direction: column; overflow: hidden; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.tabs { display: flex; flex: none; gap: 2px; padding: 4px 10px 0; border-bottom: 1px solid var(--line); }
.tabs button { padding: 8px 12px; border: 0; border-bottom: 3px solid transparent; border-radius: 6px 6px 0 0; color: var(--muted); font-weight: 600; outline-offset: -2px; }
.tabs [aria-selected=true] { border-color: var(--link); color: var(--ink); }
.panel { flex: 1; position: relative; padding: 14px 18px 24px; overflow-y: auto; outline-offset: -2px; container-type: inline-size; }
:is(.panel:not(.text), .figures, .sheet, .item, dialog .body, .start section) > * + * { margin-top: 10px; }
:is(.panel, .figures) > * + h2, dialog .body > * + h3 { margin-top: 22px !important; }
nav { display: none; }
dialog { width: min(760px, 94vw); max-width: none; max-height: 92dvh; padding: 0; border: 1px solid var(--line); border-radius: 12px; background: var(--card); color: inherit; }
dialog[open] { display: flex; flex-direction: column; }
dialog::backdrop { background: #0008; }
dialog .bar { display: flex; align-items: center; gap: 8px; padding: 10px 18px; border-bottom: 1px solid var(--line); }
dialog .bar h2 { flex: 1; }
dialog .body { padding: 16px 18px 20px; overflow-y: auto; }
dialog pre { max-height: 300px; white-space: pre-wrap; }
dialog.report { width: min(1180px, 98vw); height: 96dvh; max-height: none; }
dialog.report .body { flex: 1; display: flex; padding: 0; }
iframe { flex: 1; border: 0; }
.welcome { flex: 1; padding: 28px max(16px, 50% - 430px) 48px; overflow-y: auto; }
.welcome > h2 { font-size: clamp(1.5rem, 4vw, 2rem); line-height: 1.15; letter-spacing: -0.02em; }
.welcome > p { margin: 8px 0 28px; color: var(--muted); font-size: 1.05rem; }
.start { display: grid; gap: 24px; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 215px), 1fr)); gap: 8px; }
.cards button, .inquiry > button { display: grid; align-content: start; gap: 2px; padding: 10px 12px; border-color: var(--line); text-align: left; }
.cards button:hover { border-color: var(--link); background: var(--tint); }
.kept li { display: flex; flex-wrap: wrap; align-items: center; gap: 0 12px; border-top: 1px solid var(--line); font-weight: 600; }
`;

const FORMS = `
.chips { display: flex; flex-wrap: wrap; align-items: center; gap: 5px; }
.picker > button { min-height: 30px; padding: 3px 11px; border-color: var(--line); border-radius: 15px; font-size: 0.9rem; }
.picker > [aria-pressed=true] { border-color: var(--link); background: var(--link); color: var(--card); }
.picker > .faulty { box-shadow: 0 0 0 2px var(--problem); }
.chip { display: inline-flex; align-items: center; padding-left: 10px; border-radius: 15px; background: var(--tint); font-size: 0.9rem; }
.chip.faulty { box-shadow: 0 0 0 1px var(--problem); }
button.remove { width: 28px; min-height: 28px; padding: 0; border: 0; border-radius: 14px; background: none; color: var(--muted); }
button.remove:hover { color: var(--problem); }
.picker .adder input { width: 150px; }
.adder input:focus { width: 170px; }
.adder input, .chips > select:has([value='']), .more select { width: 96px; min-height: 30px; padding-block: 3px; border-style: dashed; border-radius: 15px; font-size: 0.85rem; }
.chips > select:has([value='']), .more select { width: auto; max-width: 150px; color: var(--muted); field-sizing: content; }
.more .adder input { width: 100%; }
.sheet { padding-top: 10px; border-top: 1px solid var(--line); }
input.name { margin-left: -6px; padding: 2px 5px; border-color: transparent; font-size: 1.25rem; font-weight: 700; }
.item input.name { font-size: 1rem; }
input.name:hover { border-color: var(--edge); }
.sheet > .hint { margin-top: 0; }
.running { position: sticky; top: -14px; z-index: 1; background: var(--card); }
.bill summary { overflow: hidden; padding: 6px 0; font-size: 0.9rem; }
.bill .meter { margin-top: 4px; }
.bill.over summary { color: var(--problem); }
.bill.over .meter > span { background: var(--problem); }
.bill table { width: 100%; border-collapse: collapse; font-size: 0.85rem; }
.bill td { padding: 2px 0; border-bottom: 1px solid var(--line); }
.bill td + td { text-align: right; white-space: nowrap; }
.running:has([open]) { position: static; }
.own-score { display: none; }
.fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(104px, 1fr)); grid-auto-flow: dense; align-items: end; gap: 8px; }
.field { display: grid; gap: 2px; }
.field.wide { grid-column: span 2; }
.field.more { padding-bottom: 2px; }
.faults { grid-column: 1 / -1; font-size: 0.85rem; }
.faults:empty { display: none; }
.faults .error { color: var(--problem); font-weight: 500; }
.faults .warning { color: var(--caution); }
.value { display: flex; }
.value input { flex: 1; width: 100%; }
.value input[aria-invalid=true] { border-color: var(--problem); box-shadow: 0 0 0 1px var(--problem); }
.stepped input { z-index: 0; margin: 0 -1px; padding-inline: 0; border-radius: 0; font-weight: 600; text-align: center; }
.stepped input::placeholder { font-weight: 400; }
.stepped button { width: 29px; padding: 0; background: var(--soft); touch-action: manipulation; }
.stepped button:first-child { border-radius: 7px 0 0 7px; }
.stepped input + button { border-radius: 0 7px 7px 0; }
.list { display: grid; gap: 4px; }
.item { position: relative; padding: 10px 12px; border: 1px solid var(--line); border-radius: 10px; }
.item > .remove { position: absolute; top: 0; right: 0; }
.item > .remove + * { margin-top: 0; }
.place { padding-bottom: 8px; border-bottom: 1px solid var(--line); }
.pair { flex-wrap: nowrap; }
.pair select { flex: 1; }
.group { margin-top: 0 !important; border-bottom: 1px solid var(--line); }
.group > summary { padding: 10px 0; font-weight: 600; }
.setting { display: grid; grid-template-columns: 1fr 170px; align-items: start; gap: 2px 14px; padding: 6px 0 8px; }
.setting label { font-weight: 500; }
.setting.changed { margin-left: -10px; padding-left: 7px; border-left: 3px solid var(--link); }
.setting textarea { grid-column: 1 / -1; }
.panel.text { display: flex; flex-direction: column; padding: 0; }
.panel.text > .row { padding: 8px 10px; border-bottom: 1px solid var(--line); }
.panel.text > .notice { flex: none; max-height: 30%; overflow-y: auto; border-radius: 0; }
.editor { flex: 1; min-height: 0; }
.editor .cm-editor { height: 100%; outline: 0; font-size: 0.84rem; }
.editor .cm-editor .cm-scroller { font-family: var(--mono); line-height: 1.55; }
.editor .cm-editor .cm-content { caret-color: var(--ink); outline: 0; }
.editor .cm-editor .cm-gutters { border: 0; background: var(--card); color: var(--muted); }
.editor .cm-gutter { flex: none; }
.editor .cm-editor .cm-activeLine { background: none; }
.editor .cm-editor.cm-focused .cm-activeLine { background: #8882; }
.editor .cm-editor .cm-tooltip { max-width: min(420px, 80vw); border-color: var(--edge); background: var(--card); }
`;

const RESULTS = `
.status { display: flex; align-items: center; gap: 10px; min-height: 34px; color: var(--muted); font-size: 0.85rem; font-variant-numeric: tabular-nums; }
.balance > .status { margin-top: -6px; }
.stale { opacity: 0.45; transition: opacity 0.2s 0.3s; }
.effect { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 12px; min-height: 62px; padding: 8px 12px; border-radius: 8px; background: var(--soft); }
.effect.real { background: var(--tint); }
.effect .grow { flex-basis: 240px; }
.effect select { font-size: 0.82rem; }
.score { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1.25fr) 84px; align-items: center; gap: 0 12px; min-height: 40px; border-top: 1px solid var(--line); }
.compared .score { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 78px 92px; }
.figures:not(.compared) .moved { display: none; }
.who .link { color: inherit; font-size: 0.92rem; }
.who b, .score:not(.duel) .link { font-weight: 600; }
.who small { display: block; color: var(--caution); }
.track { position: relative; height: 14px; border-radius: 4px; background: var(--soft); }
.duel .track { background: color-mix(in srgb, var(--series-1) 45%, var(--card)); }
.track > span, .track::after { position: absolute; inset-block: 0; }
.track::after { content: ''; left: 50%; inset-block: -3px; border-left: 1px dashed var(--muted); }
.fill { border-radius: 4px 0 0 4px; background: var(--series-0); }
.track .whisker { inset-block: 6px; background: var(--ink); }
.track .was { inset-block: -4px; width: 4px; margin-left: -2px; border: 1px solid var(--card); border-radius: 2px; background: var(--ink); }
.figure, .moved { font-variant-numeric: tabular-nums; line-height: 1.15; text-align: right; white-space: nowrap; }
.figure small, .moved small { display: block; font-size: 0.72rem; }
.moved > span { color: var(--muted); font-size: 0.78rem; }
.findings { margin-bottom: 10px; }
.findings li { display: grid; grid-template-columns: 104px 1fr; gap: 0 12px; padding: 8px 0; border-top: 1px solid var(--line); }
.findings small { display: block; }
.label { padding-top: 3px; color: var(--muted); font-size: 0.72rem; letter-spacing: 0.04em; text-transform: uppercase; }
.label.problem { color: var(--problem); }
.label.caution { color: var(--caution); }
.label.good { color: var(--good); }
.answer { margin-bottom: 10px; padding: 10px 14px; border: 1px solid var(--link); border-radius: 10px; }
.answer summary h2 { display: inline; margin-right: 8px; }
.answer[open] > summary { margin-bottom: 8px; }
.answer > .hint { margin-top: 8px; }
.inquiry { margin-bottom: 8px; border: 1px solid var(--line); border-radius: 10px; }
.inquiry > button { width: 100%; border: 0; border-radius: 9px; }
.inquiry > :not(button) { margin: 2px 12px 12px; }
.controls .hint { width: 62px; text-align: right; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 18px; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
.sides .row { flex-wrap: nowrap; }
.sides .meter { height: 10px; border-radius: 5px; }
.sides .side-b .meter > span { background: var(--series-1); }
.sides .out b { color: var(--muted); text-decoration: line-through; }
.held { display: flex; flex-wrap: wrap; gap: 3px; min-height: 23px; padding: 3px 0 1px; }
.scene { display: grid; align-items: start; gap: 12px; }
.story { height: 360px; padding: 6px; overflow-y: auto; border-radius: 8px; background: var(--page); color: var(--muted); font-size: 0.88rem; }
.story li { padding: 4px 6px; border-radius: 6px; }
.story .latest { background: var(--card); color: var(--ink); box-shadow: 0 0 0 1px var(--line); }
.story .round { display: block; }
.story .ending { color: var(--ink); font-weight: 700; }
.map > div { display: grid; grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), 1fr); gap: 1px; aspect-ratio: var(--columns) / var(--rows); container-type: inline-size; }
.map > div > * { display: grid; place-items: center; min-height: 0; overflow: hidden; border-radius: 2px; font-size: calc(58cqw / var(--columns)); line-height: 1; }
.map span { background: var(--soft); color: var(--muted); }
.map .wall { background: var(--muted); }
.map .water { background: color-mix(in srgb, var(--series-4) 45%, var(--card)); }
.map .ledge { background: repeating-linear-gradient(45deg, var(--edge) 0 2px, var(--soft) 2px 5px); }
.map .side-a, .map .side-b { border-radius: 30%; background: var(--link); color: var(--card); font-weight: 700; }
.map .side-b { background: var(--series-1); color: #000; }
@container (min-width: 560px) { .mapped { grid-template-columns: 1fr 1fr; } }
@container (max-width: 559px) { .story { height: 170px; } .scene:not(.mapped) .story { height: 300px; } }
@container (max-width: 470px) {
  .score { grid-template-columns: 1fr auto; padding: 6px 0 10px; }
  .compared .score { grid-template-columns: 1fr auto auto; }
  .track { order: 1; grid-column: 1 / -1; height: 10px; margin-top: 4px; }
  .track .whisker { inset-block: 4px; }
  .findings li { grid-template-columns: 1fr; }
  .setting { grid-template-columns: 1fr 124px; }
  .status progress { width: 70px; }
}
`;

const NARROW = `
@media (max-width: 860px) {
  body { font-size: 16px; }
  header { flex-wrap: wrap; padding: 6px 12px; }
  header h1 { font-size: 1rem; }
  .actions { flex-basis: 100%; font-size: 0.9rem; }
  .saving { flex: 1; margin: 0; font-size: 0.72rem; line-height: 1.1; }
  .panes { grid-template-columns: minmax(0, 1fr); padding: 0; }
  .pane { border-width: 1px 0; border-radius: 0; }
  .showing-edit .results, .showing-results .edit, .results .tabs { display: none; }
  .panel { padding-inline: 12px; }
  .own-score { display: flex; align-items: center; gap: 12px; padding: 4px 0 6px; border-bottom: 1px solid var(--line); font-size: 0.9rem; }
  .picker { flex-wrap: nowrap; margin: -4px -12px 0; padding: 4px 12px; overflow-x: auto; }
  .picker .adder { flex: none; }
  nav { display: flex; flex: none; padding-bottom: env(safe-area-inset-bottom); background: var(--card); }
  nav button { flex: 1; min-height: 48px; border: 0; border-top: 3px solid transparent; border-radius: 0; color: var(--muted); font-weight: 600; }
  nav [aria-current=true] { border-color: var(--link); color: var(--link); }
}
`;

export const STYLES = COLOURS + BASE + FRAME + FORMS + RESULTS + NARROW;
