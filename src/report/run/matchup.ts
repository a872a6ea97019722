/** One matchup in depth. The browser draws it when the reader picks one, so the file holds only its figures. */
import type { Example, MatchupResult, MemberResult } from '../../analysis/run/results.js';
import type { EventKind } from '../../sim/battle.js';
import type { Words } from '../../sim/words.js';
import type { Distribution } from '../../stats/types.js';
import { histogramChart, type HistogramRow } from '../kit/charts.js';
import { complement, figureOf } from '../kit/estimates.js';
import { capital, count, counted, shellQuote } from '../kit/format.js';
import { html, type Content, type Html } from '../kit/html.js';
import { card, chart, columns, command, definitions, keyed, statementHtml, folded, storyHtml } from '../kit/parts.js';
import { rangeText } from '../kit/play-findings.js';
import { dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import { matchupName, verdict, type Outcomes } from './verdict.js';

/** What the page keeps of every matchup. Its sides are indices into `names`. */
export type OutcomeRow = [
  a: number,
  b: number,
  wins: number,
  losses: number,
  draws: number,
  timeouts: number,
  low: number,
  high: number,
];

export interface PickerData {
  names: string[];
  rows: OutcomeRow[];
  /** Where the order of the sides matters: each of `rows` over both orders. */
  bothOrders?: OutcomeRow[];
  /** The matchups that are kept in full, by their index in `rows`. */
  details: [index: number, matchup: MatchupResult][];
  /** The one shown when the page opens. */
  first: number;
  eventKinds: EventKind[];
  words?: Words;
}

function outcomesOf([a, b, wins, losses, draws, timeouts, low, high]: OutcomeRow, names: string[]): Outcomes {
  const battles = wins + losses + draws + timeouts;
  const score = { value: (wins + (draws + timeouts) / 2) / battles, low, high };
  return { a: names[a] ?? '', b: names[b] ?? '', battles, wins, losses, draws, timeouts, score };
}

const seriesOf = ({ side }: MemberResult): number => (side === 'a' ? 0 : 1);
const named = (member: MemberResult): Html => keyed(seriesOf(member), member.name);
export const matchupFlag = (matchup: Pick<Outcomes, 'a' | 'b'>): string =>
  `--matchup ${shellQuote(matchupName(matchup))}`;

function outcomeCard(
  brief: Outcomes,
  full: MatchupResult | undefined,
  both: Outcomes | undefined,
  words?: Words,
): Content {
  const { a, b, battles, wins, losses, draws, timeouts } = brief;
  const tiles: [Content, Content][] = [
    [keyed(0, `${a} scores`), estimateCell(brief.score)],
    [keyed(1, `${b} scores`), estimateCell(complement(brief.score))],
  ];
  if (full) {
    if (full.playRange) tiles.push([`${a}’s play range`, rangeText(full.playRange)]);
    if (draws > 0) tiles.push(['Draws', estimateCell(full.drawRate)]);
    if (timeouts > 0) tiles.push(['Timeouts', estimateCell(full.timeoutRate)]);
    tiles.push(['Mean rounds', estimateCell(figureOf(full.rounds), 'number')]);
    if (full.posts?.mean)
      tiles.push([words ? 'Mean turns' : 'Mean forum posts', estimateCell(figureOf(full.posts), 'number')]);
  }
  const part = (times: number, kind: string, title: string): Html =>
    html`<span class="${kind}" style="flex: ${times}" title="${title}: ${counted(times, 'battle')}"></span>`;
  return card(
    html`<span class="verdict">${matchupName(brief)}</span>`,
    `${counted(battles, 'battle')}: ${a} won ${count(wins)} and ${b} ${count(losses)}, with ${counted(draws, 'draw')} and ${counted(timeouts, 'timeout')}.`,
    html`<p>
        ${statementHtml(verdict(both ?? brief, both !== undefined))}
        ${both && `The figures below are with ${a} listed first, and include what that is worth.`}
      </p>
      <div class="split">
        ${part(wins, 'series-0', a)}${part(draws + timeouts, '', 'Draws and timeouts')}${part(losses, 'series-1', b)}
      </div>
      ${definitions('tiles', tiles)}`,
  );
}

function histogramCards({ members, rounds }: MatchupResult, words?: Words): Html {
  const rowsOf = (member: MemberResult, label: string, distribution: Distribution | null): HistogramRow[] =>
    distribution ? [{ label, distribution, series: seriesOf(member) }] : [];
  const each = (key: 'damagePerHit' | 'damageDealt' | 'damageTaken' | 'hpLeft'): HistogramRow[] =>
    members.flatMap((member) => rowsOf(member, member.name, member[key]));
  const attacks = members.flatMap((member) =>
    member.options.flatMap(({ name, damage }) => rowsOf(member, `${member.name}: ${name}`, damage)),
  );
  const draw = (title: string, caption: string, rows: HistogramRow[], axis: string, of: string): Content =>
    rows.some(({ distribution }) => distribution.mean > 0) &&
    card(title, caption, chart(title, histogramChart(rows, axis, of)));
  const lengths = [{ label: 'All battles', distribution: rounds, series: 2 }];
  return columns(
    draw('Damage per hit', 'Before the target’s remaining HP caps it.', each('damagePerHit'), 'Damage', 'hits'),
    draw('Damage by attack', 'Per hit, for each attack that dealt any.', attacks, 'Damage', 'hits'),
    draw('Damage dealt per battle', 'HP taken from foes.', each('damageDealt'), 'Damage', 'battles'),
    draw('Damage taken per battle', 'HP lost to any cause.', each('damageTaken'), 'Damage', 'battles'),
    draw(
      'HP left',
      `At the end of the battle; 0 ${words ? `is ${words.out}` : 'has fainted'}.`,
      each('hpLeft'),
      'HP',
      'battles',
    ),
    draw('Length', 'The round in which the battle ended.', lengths, 'Rounds', 'battles'),
  );
}

function riskCard({ members }: MatchupResult, words?: Words): Content {
  // A game that tells of no turn or hit cannot say who fell to one.
  const struck = members.some(({ damageTaken, options }) => damageTaken.mean > 0 || options.length > 0);
  const rates = ['faintRate', 'oneShotRate', 'faintedBeforeActingRate', 'hitRate'] as const;
  const rows = members.map((one) => [
    named(one),
    one.maxHp || NOT_MEASURED,
    ...rates.map((key) => estimateCell(one[key])),
  ]);
  const out = words ? capital(words.out) : 'Faints';
  const heads = [
    { title: words ? capital(words.fighter) : 'Member' },
    ...figures('HP', out, 'One-shot', `${out} before acting`, 'Hit rate'),
  ];
  const caption = 'Risks are shares of battles. One-shot is from full HP by a single hit.';
  return struck && card('Risks and hit rates', caption, dataTable(heads, rows));
}

function optionsCard({ members }: MatchupResult): Content {
  const rows = members.flatMap((member) =>
    member.options.map((option) => [
      html`${keyed(seriesOf(member), option.name)}<small>${member.name}, ${option.kind}</small>`,
      option.uses === 0 ? 'never used' : estimateCell(option.usesPerBattle, 'number'),
      estimateCell(option.usedRate),
      estimateCell(option.hitRate),
      estimateCell(option.damage && figureOf(option.damage), 'number'),
    ]),
  );
  const heads = [{ title: 'Option' }, ...figures('Uses a battle', 'Battles used in', 'Hit rate', 'Damage a hit')];
  return card('Attacks and powers', '', dataTable(heads, rows));
}

function statusCard({ members }: MatchupResult): Content {
  const rows = members.flatMap((member) =>
    member.statuses.map(({ name, uptime }) => [named(member), name, estimateCell(uptime)]),
  );
  const table = dataTable([{ title: 'Member' }, { title: 'Status' }, ...figures('Uptime')], rows);
  return card('Status uptime', 'The share of a member’s turns that began under each status.', table);
}

function eventsCard({ a, b, events, sides }: MatchupResult, kinds: EventKind[]): Content {
  const happened = ({ id }: EventKind): boolean => events[id]?.some((times) => times > 0) ?? false;
  const rows = kinds
    .filter(happened)
    .map(({ id, label }) => [label, ...[sides.a, sides.b].map((side) => estimateCell(side.eventRates[id], 'number'))]);
  const absent = kinds.filter((kind) => !happened(kind)).map(({ label }) => label);
  return (
    kinds.length > 0 &&
    card('Events', 'What this ruleset counts for each side, per battle.', [
      dataTable([{ title: 'Event' }, ...figures(a, b)], rows),
      absent.length > 0 && html`<p><small>Never happened: ${absent.join(', ')}.</small></p>`,
    ])
  );
}

function exampleCard(title: string, matchup: MatchupResult, example: Example | null): Content {
  if (!example) return false;
  const { battle, outcome, rounds, story } = example;
  const ending = { win: `${matchup.a} wins`, loss: `${matchup.b} wins`, draw: 'a draw', timeout: 'a timeout' }[outcome];
  return card(title, `Battle ${count(battle)}: ${ending} after ${counted(rounds, 'round')}.`, [
    story ? storyHtml(story) : html`<p>A run of this many matchups keeps no stories. This command tells it:</p>`,
    command(`evenmatch replay scenario.yaml ${matchupFlag(matchup)} --battle ${battle}`),
  ]);
}

export function matchupHtml(index: number, full: MatchupResult | undefined, data: PickerData): Html {
  const brief = outcomesOf(data.rows[index], data.names);
  const both = brief.a === brief.b ? undefined : data.bothOrders && outcomesOf(data.bothOrders[index], data.names);
  const outcome = outcomeCard(brief, full, both, data.words);
  if (!full) {
    const rerun = command(`evenmatch run scenario.yaml ${matchupFlag(brief)}`);
    const caption =
      'This file keeps only the outcome of this matchup. This command plays the same battles and shows it all:';
    return html`${outcome}${card('The rest of the detail', caption, rerun)}`;
  }
  const tables = [riskCard(full, data.words), optionsCard(full), statusCard(full), eventsCard(full, data.eventKinds)];
  const { typical, upset } = full.examples;
  return html`${[
    outcome,
    full.members.length === 0 &&
      html`<p class="caption">This game tells only who won, in which round, and its events.</p>`,
    tables.some(Boolean) && folded('What happened in the battles', [tables.slice(0, 2), columns(tables.slice(2))]),
    folded('How the battles varied', histogramCards(full, data.words)),
    folded(
      'Example battles',
      columns(exampleCard('A typical battle', full, typical), exampleCard('An upset', full, upset)),
    ),
  ]}`;
}
