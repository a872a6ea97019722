import { NOBODY, Outcome, type Battle, type Engine } from '../battle.js';
import { Purpose, SeededDice, streamsOf } from '../dice.js';
import { favouriteOf, greedy } from './greedy.js';
import { actions, worths } from './orders.js';
import type { Player, Seating, Style } from './style.js';

/** Steps of look-ahead for one decision, unless the tactics give a `budget`. A step is one action applied to a copy. */
export function budgetOf({ searchBudget = 600 }: Engine): number {
  return searchBudget;
}

const SHORTLIST = 4;
/** A playout stops after this many steps and is judged by HP alone. */
const HORIZON = 80;
/** After this many rounds the budget shrinks, so that a stalemate does not cost a hundred duels. */
const FULL_ROUNDS = 5;
const FIRST_PLAYOUTS = 4;
/** Standard errors by which an action must beat the favourite to be taken, and trail it to be dropped. */
const CLEAR_GAIN = 1.7;
const CLEAR_LOSS = 1.5;

/** An action, with how its playouts have compared with the favourite's on the same dice. */
class Alternative {
  private playouts = 0;
  private sum = 0;
  private squares = 0;

  constructor(readonly action: number) {}

  add(gain: number): void {
    this.playouts++;
    this.sum += gain;
    this.squares += gain * gain;
  }

  /** Its mean gain, moved by so many standard errors. A little doubt is kept even when all playouts agree. */
  bound(errors: number): number {
    const { playouts, sum, squares } = this;
    if (playouts < FIRST_PLAYOUTS) return errors * Infinity;
    const variance = (squares - (sum * sum) / playouts + 0.02) / Math.max(1, playouts - 1);
    return sum / playouts + errors * Math.sqrt(variance / playouts);
  }

  get indistinct(): boolean {
    return this.squares === 0 && this.playouts >= 2 * FIRST_PLAYOUTS;
  }
}

/**
 * The `search` style. It plays each promising action out on a copy of the battle, all on the same dice of its own,
 * drops the worse ones as it goes, and overrules `greedy` only on a clear gain. It knows no game.
 */
class Search implements Player {
  private readonly ownDice = new SeededDice(0, 'look-ahead');
  private readonly copy: Battle;
  private readonly players: Player[];
  private readonly maxHp = [0, 0];
  private steps = 0;

  constructor(private readonly seating: Seating) {
    const { matchup } = seating;
    this.copy = matchup.battle({ dice: this.ownDice });
    this.players = seating.imagine(this.ownDice);
    for (const { side, maxHp } of matchup.seats) this.maxHp[side] += maxHp;
  }

  choose(battle: Battle, seat: number): number {
    const { engine, matchup, tactics, orders, dice, onThought } = this.seating;
    const count = orders.list(battle, seat, true);
    const favourite = favouriteOf(count, seat, dice);
    const budget = (tactics[seat].budget ?? budgetOf(engine)) * Math.min(1, FULL_ROUNDS / battle.round()) ** 2;
    if (count === 1 || budget < HORIZON) return favourite;
    const sign = matchup.seats[seat].side === 0 ? 1 : -1;
    let rivals = shortlist(battle, count, favourite).map((action) => new Alternative(action));
    let deal = dice.roll(2 ** 30, streamsOf(seat) + Purpose.tactics);
    const halvings = Math.ceil(Math.log2(rivals.length)) + 1;
    let stage = 1;
    this.steps = 0;
    for (let playouts = 1; rivals.length > 0 && this.steps < budget; playouts++, deal++) {
      onThought?.();
      const usual = this.playOut(battle, favourite, deal);
      for (const rival of rivals) rival.add(sign * (this.playOut(battle, rival.action, deal) - usual));
      if (playouts < FIRST_PLAYOUTS) continue;
      rivals = rivals.filter((rival) => rival.bound(CLEAR_LOSS) > 0 && !rival.indistinct);
      if (rivals.length === 1 && rivals[0].bound(-2 * CLEAR_GAIN) > 0) break;
      if (this.steps * halvings < budget * stage || rivals.length === 1) continue;
      rivals = rivals.sort((a, b) => b.bound(0.5) - a.bound(0.5)).slice(0, Math.ceil(rivals.length / 2));
      stage++;
    }
    const best = rivals.sort((a, b) => b.bound(-CLEAR_GAIN) - a.bound(-CLEAR_GAIN)).at(0);
    return best && best.bound(-CLEAR_GAIN) > 0 ? best.action : favourite;
  }

  /** For side 0: a half for a win and less a half for a loss, plus its lead in HP, which tells close playouts apart. */
  private playOut(battle: Battle, action: number, deal: number): number {
    const { copy, players } = this;
    this.ownDice.start(deal);
    copy.copyFrom(battle);
    copy.conceal?.();
    copy.apply(action);
    let steps = 1;
    for (let seat = copy.toAct(); seat !== NOBODY && steps < HORIZON; seat = copy.toAct(), steps++) {
      copy.apply(players[seat].choose(copy, seat));
    }
    this.steps += steps;
    const { seats } = this.seating.matchup;
    let lead = 0;
    for (let seat = 0; seat < seats.length; seat++) {
      const { side } = seats[seat];
      lead += (side === 0 ? copy.hp(seat) : -copy.hp(seat)) / this.maxHp[side];
    }
    const outcome = copy.outcome();
    if (outcome === Outcome.ongoing) return 1.5 * lead;
    return outcome === Outcome.win ? 0.5 + lead : outcome === Outcome.loss ? lead - 0.5 : 0;
  }
}

/** The best use of every other option first, so that none goes untried for want of a good estimate; then the rest. */
function shortlist(battle: Battle, count: number, favourite: number): number[] {
  const ranked: { action: number; option: number; worth: number }[] = [];
  for (let i = 0; i < count; i++) {
    const action = actions[i];
    if (action !== favourite) ranked.push({ action, option: battle.optionOf(action), worth: worths[i] });
  }
  ranked.sort((a, b) => b.worth - a.worth);
  const seen = new Set([battle.optionOf(favourite)]);
  const leading = ranked.filter(({ option }) => !seen.has(option) && seen.add(option));
  const rest = ranked.filter((each) => !leading.includes(each));
  return [...leading, ...rest].slice(0, Math.max(SHORTLIST, leading.length)).map(({ action }) => action);
}

export const search: Style = { work: 1000, player: (seating) => new Search(seating), understudy: greedy };
