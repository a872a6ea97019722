import { PASS, Question, Verb, choiceOf, numberOf, verbOf } from '../battle/actions.js';
import { canStrike, isUsable, listActions } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import type { Scene } from '../battle/scene.js';
import type { Trainers } from '../battle/trainers.js';
import { adjacent } from '../grid/bodies.js';
import { targetWorth, useWorth } from './attack-worth.js';
import { danger } from './forecast.js';
import { Judge } from './judge.js';
import { knackWorth } from './knack-worth.js';
import { orderWorth } from './order-worth.js';
import type { Outlooks } from './outlook.js';
import { positionWorth } from './position.js';
import { nextAttackWorth } from './power-worth.js';
import type { Shortlist } from './shortlist.js';

/** What a move costs for its own sake, so that a Pokémon with nothing to gain stays put. */
const EFFORT = 1e-4;
const scratch = new Int32Array(4096);

/** Ranks the actions of a decision. What several of them share is worked out once, on the first that asks. */
export class Greedy {
  private readonly judge: Judge;
  private surveyed = false;
  /** The worth of ending the turn where it stands, on each shortlisted square, and at the best of all these. */
  private here = 0.5;
  private readonly there: number[] = [];
  private bestPlace = 0.5;
  /** By move, in a duel: the worth of using it on the foe, where `known` has this decision's stamp. */
  private readonly attacks: Float64Array;
  private readonly known: Int32Array;
  private stamp = 0;

  constructor(
    private readonly scene: Scene,
    private readonly trainers: Trainers,
    private readonly shortlist: Shortlist,
    outlooks: Outlooks,
  ) {
    this.judge = new Judge(scene, outlooks);
    const most = Math.max(...scene.fighters.map(({ kit }) => kit.moves.length));
    this.attacks = new Float64Array(most);
    this.known = new Int32Array(most);
  }

  /** A new decision has begun. */
  forget(): void {
    this.surveyed = false;
  }

  estimate(action: number): number {
    const { scene, judge } = this;
    const fighter = scene.fighters[scene.decider];
    if (scene.question === Question.orders) return orderWorth(judge, this.trainers.of(fighter), action);
    if (!this.surveyed) {
      // With no foe in play there is nothing to weigh an action against.
      if (scene.sides[1 - fighter.side].length === 0) return action === PASS ? 0 : -1;
      this.survey(fighter);
    }
    if (scene.question === Question.knack)
      return action === PASS ? 0 : knackWorth(judge, fighter, scene.offered, choiceOf(action));
    const verb = verbOf(action);
    if (verb === Verb.move) return this.moveWorth(fighter, choiceOf(action));
    if (verb === Verb.doubleMove) return this.worthAt(fighter, choiceOf(action), 0) - this.leaving(fighter) - EFFORT;
    if (scene.question === Question.afterwards) return this.here;
    const worth = this.actionWorth(fighter, action);
    if (scene.question === Question.act) return worth;
    const rooted = verb === Verb.charge || (verb === Verb.attack && fighter.kit.moves[numberOf(action)].exhausting);
    return worth + (rooted ? this.here : this.bestPlace);
  }

  private survey(fighter: Fighter): void {
    const { scene, judge, shortlist } = this;
    this.surveyed = true;
    this.stamp = (this.stamp + 1) | 0;
    judge.survey(fighter.side);
    if (scene.question !== Question.turn && scene.question !== Question.afterwards) return;
    const turnsLeft = judge.turnsLeft(fighter);
    const cost = this.leaving(fighter) + EFFORT;
    let best = (this.here = positionWorth(judge, fighter, turnsLeft));
    for (let i = 0; i < shortlist.count; i++) {
      const worth = (this.there[i] = this.worthAt(fighter, shortlist.squares[i], turnsLeft) - cost);
      if (worth > best) best = worth;
    }
    this.bestPlace = best;
  }

  /** What stepping away from Spikes would cost. */
  private leaving(fighter: Fighter): number {
    const { book, inPlay, rules } = this.scene;
    if (book.kinds.spikes === 0) return 0;
    let dice = 0;
    for (const other of inPlay) if (adjacent(other, fighter)) dice += book.sum(other.boons, 'spikes');
    return this.judge.hurtWorth(fighter, (dice * (rules.damageDie + 1)) / 2);
  }

  /** The Pokémon is stood on the square for a moment, so that every rule that looks at the grid applies. */
  private worthAt(fighter: Fighter, square: number, turnsLeft: number): number {
    const { x, y } = fighter;
    fighter.x = this.scene.arena.xs[square];
    fighter.y = this.scene.arena.ys[square];
    const worth = positionWorth(this.judge, fighter, turnsLeft);
    fighter.x = x;
    fighter.y = y;
    return worth;
  }

  private moveWorth(fighter: Fighter, square: number): number {
    const { scene } = this;
    const place = this.there[this.shortlist.squares.indexOf(square)];
    if (scene.question === Question.afterwards) return place;
    const { x, y, charged } = fighter;
    const { allowance } = scene;
    fighter.x = scene.arena.xs[square];
    fighter.y = scene.arena.ys[square];
    fighter.charged = -1;
    scene.allowance = 0;
    const best = scene.inPlay.length === 2 ? this.bestInDuel(fighter) : this.bestInTeam(fighter);
    fighter.x = x;
    fighter.y = y;
    fighter.charged = charged;
    scene.allowance = allowance;
    return place + best - EFFORT;
  }

  /** Powers are left out: in a duel they are as good before the move as after it. */
  private bestInDuel(fighter: Fighter): number {
    const { scene } = this;
    const foe = scene.sides[1 - fighter.side][0];
    const { usable } = fighter.kit;
    let best = 0;
    for (let i = 0; i < usable.length; i++) {
      const move = usable[i];
      if (move.power || !canStrike(scene, fighter, move, foe) || !isUsable(scene, fighter, move)) continue;
      best = Math.max(best, move.delayed ? this.chargeWorth(fighter, move) : this.attackWorth(fighter, move, foe.bit));
    }
    return best;
  }

  private bestInTeam(fighter: Fighter): number {
    let best = 0;
    for (let i = listActions(this.scene, fighter, scratch) - 1; i >= 0; i--) {
      const selfish =
        verbOf(scratch[i]) === Verb.power && fighter.kit.moves[numberOf(scratch[i])].power?.aim === 'self';
      if (!selfish) best = Math.max(best, this.actionWorth(fighter, scratch[i]));
    }
    return best;
  }

  private actionWorth(fighter: Fighter, action: number): number {
    const verb = verbOf(action);
    if (verb === Verb.pass || verb === Verb.recharge) return 0;
    const move = fighter.kit.moves[numberOf(action)];
    if (verb === Verb.attack) return this.attackWorth(fighter, move, choiceOf(action));
    if (verb === Verb.charge) return this.chargeWorth(fighter, move);
    const worth = move.power?.worth?.(this.judge, fighter, move, choiceOf(action)) ?? 0;
    // A single use is not spent on next to nothing.
    return worth - (move.encounter ? 0.05 * this.judge.turnWorth[fighter.seat] : EFFORT);
  }

  private attackWorth(fighter: Fighter, move: Move, targets: number): number {
    const { scene, judge } = this;
    const foes = scene.sides[1 - fighter.side];
    if (foes.length === 1) {
      if (this.known[move.index] === this.stamp) return this.attacks[move.index];
      this.known[move.index] = this.stamp;
      const worth = targetWorth(judge, fighter, move, foes[0], fighter.boons);
      return (this.attacks[move.index] = useWorth(judge, fighter, move, worth, judge.hit * judge.knockout));
    }
    let worth = 0;
    for (const foe of foes) if (targets & foe.bit) worth += targetWorth(judge, fighter, move, foe, fighter.boons);
    return useWorth(judge, fighter, move, worth, 0);
  }

  /** Charging takes this turn and uses the next, so it is worth what the release adds to another attack then. */
  private chargeWorth(fighter: Fighter, move: Move): number {
    const { judge } = this;
    const release = useWorth(judge, fighter, move, nextAttackWorth(judge, fighter, 0, move), 0);
    const worth = Math.max(release - nextAttackWorth(judge, fighter, 0), 0) * (1 - danger(judge, fighter, 0));
    return Math.min(worth, release / 2) - EFFORT;
  }
}
