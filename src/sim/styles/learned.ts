import { NO_OPTION, type Battle } from '../battle.js';
import { Perception } from '../practice/perception.js';
import { advantages, policyOf, type Policy } from '../practice/policy.js';
import { favourites, greedy, Greedy } from './greedy.js';
import { actions, drawLot } from './orders.js';
import type { Player, Seating, Style } from './style.js';

/** Plays as `greedy` does, except where its side's practice has found better. */
class Pupil implements Player {
  private readonly greedy: Greedy;
  private readonly perception: Perception;
  /** By side. */
  private readonly policies: (Policy | undefined)[];

  constructor(private readonly seating: Seating) {
    const { setup, matchup, orders, dice, memory, practice } = seating;
    this.greedy = new Greedy(orders, dice, memory);
    this.perception = new Perception(matchup.seats);
    this.policies = setup.sides.map(({ lesson }, side) => practice?.learners?.[side] ?? policyOf(lesson));
  }

  begin(): void {
    this.perception.begin();
  }

  see(battle: Battle, seat: number, action: number): void {
    this.perception.see(battle, seat, action);
  }

  choose(battle: Battle, seat: number): number {
    const { matchup, orders, dice, practice, log } = this.seating;
    const advice = favourites[drawLot(dice, seat, this.greedy.rank(battle, seat))];
    const policy = this.policies[matchup.seats[seat].side];
    const count = policy ? this.greedy.listed || orders.list(battle, seat, false) : 1;
    if (!policy || count === 1) return advice;
    const usual = actions.indexOf(advice);
    this.perception.look(battle, seat, count, favourites[0]);
    const chosen = policy.choose(this.perception, count, usual, dice, seat);
    const action = actions[chosen];
    if (chosen === usual || !(log ?? practice?.onDeparture)) return action;
    const { name, options } = matchup.seats[seat];
    const [does, instead] = [action, advice].map((each) => {
      const option = battle.optionOf(each);
      return battle.intent?.(each) ?? (option === NO_OPTION ? battle.describe(each) : options[option].name);
    });
    practice?.onDeparture?.(seat, does, instead, advantages[chosen] - advantages[usual]);
    const told = does === instead ? [action, advice].map((each) => battle.describe(each)) : [does, instead];
    log?.(`(${name} has learned to choose "${told[0]}" here, where greedy chooses "${told[1]}".)`);
    return action;
  }
}

export const learned: Style = { work: 2, player: (seating) => new Pupil(seating), understudy: greedy };
