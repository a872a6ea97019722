/**
 * A battle as a race between the sides, for a rough chance of winning. A side's strength is each member's HP times the
 * damage a round that goes on while that HP lasts, as in Lanchester's laws.
 */
import { FRACTION } from '../../../sim/fraction.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { ONGOING_DAMAGE, PARALYSIS, statusIndex } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import type { Outlook, Outlooks } from './outlook.js';
import { Weight } from './weights.js';

/** One Pokémon's part in the race. */
export class Runner {
  /** Its outlook on the first foe, and that foe's on it. */
  readonly own: Outlook;
  readonly against: Outlook;
  /** Its damage a round against the average foe, and the rounds that a turn of it takes. */
  readonly output: number;
  readonly turn: number;
  /** What each round of its work adds to the variance of its time. */
  readonly scatter: number;
  /** As last surveyed: its HP with what a knockout wastes, and the output of the allies beside it. */
  toughness = FRACTION;
  company = FRACTION;

  constructor(scene: Scene, outlooks: Outlooks, fighter: Fighter) {
    const foes = scene.fighters.filter(({ side }) => side !== fighter.side);
    const all = foes.map((foe) => outlooks.of(scene, fighter, foe));
    const { potency, scatter, leastOutput } = Weight.race;
    const [own] = all;
    const hit = Math.max(Weight.least.hit, own.hits.at(own.edge));
    this.own = own;
    this.against = outlooks.of(scene, foes[0], fighter);
    this.turn = 1 / (own.pace * (1 + potency * (own.potency - 1)));
    this.output = Math.max(leastOutput, all.reduce((sum, { rate }) => sum + rate, 0) / all.length) / this.turn;
    this.scatter = ((scatter.miss * (1 - hit)) / hit + scatter.turn) * this.turn;
  }

  toughnessAt(hp: number): number {
    return this.against.turns[hp] * this.against.rate;
  }

  turnsIn(fighter: Fighter, initiative: number): number {
    return initiative <= 0 ? 0 : fighter.kit.oneTurnARound ? 1 : Math.ceil(initiative / this.own.turnCost);
  }

  /** The share of a round's work that a status takes. */
  shareOf(fighter: Fighter, status: number): number {
    const { rate, pace, range } = this.against;
    if (status === ONGOING_DAMAGE) return (Weight.race.ongoing * fighter.ongoing) / (rate * pace + 1);
    return status === PARALYSIS && range > this.own.range
      ? Weight.race.pinned
      : Weight.race.statuses[statusIndex(status)];
  }

  /** The further rounds that a status is expected to last, if it needs this to save. */
  roundsUnder(need: number): number {
    return Math.min(Weight.race.mostRounds, this.against.saves.failed(need));
  }

  /** The rounds that it loses, or with less than 0 has in hand, with so many turns left and a foe so far off. */
  delay(fighter: Fighter, turns: number, gap: number): number {
    const { pace, range } = this.own;
    const { exhausted, far, thisRound } = Weight.race;
    let delay = (fighter.exhausted ? exhausted / pace : 0) - turns * this.turn;
    if (gap > range + far.slack) delay += (far.rounds * (gap - range - far.slack)) / Math.max(1, fighter.kit.move);
    for (let rest = fighter.statuses; rest !== 0; rest &= rest - 1) {
      const status = rest & -rest;
      const later = this.roundsUnder(fighter.volatility[statusIndex(status)] - fighter.kit.save);
      delay += this.shareOf(fighter, status) * (later + (status === ONGOING_DAMAGE ? 0 : (thisRound * turns) / pace));
    }
    return fighter.kit.encounterAttacks & ~fighter.spent ? delay - this.inHand(fighter) / pace : delay;
  }

  /** The turns that its unspent encounter attacks will save. */
  private inHand(fighter: Fighter): number {
    const { reaches, rate } = this.own;
    let turns = 0;
    for (let i = 0; i < reaches.length; i++) {
      const { move, hit, damage, effect } = reaches[i];
      if (move.encounter && ((fighter.spent >> move.option) & 1) === 0)
        turns += Math.max(0, hit * damage - rate) / (rate + 1) + hit * effect;
    }
    return Weight.race.encounter * turns;
  }
}

/** A side as it was last surveyed. */
class Team {
  standing = 0;
  strength = FRACTION;
  /** Of those in play. */
  output = FRACTION;
  toughness = FRACTION;
  delay = FRACTION;
  scatter = FRACTION;
  initiative = 0;
}

export class Race {
  /** By seat. */
  readonly runners: Runner[];
  private readonly teams = [new Team(), new Team()];
  /** The rounds of lead that a unit of strength is. */
  private scale = FRACTION;

  /** Everyone must have their own types. */
  constructor(
    private readonly scene: Scene,
    outlooks: Outlooks,
  ) {
    this.runners = scene.fighters.map((fighter) => new Runner(scene, outlooks, fighter));
  }

  /** Reads how the sides stand. Until the round's initiative has been rolled, each has the turns of an average round. */
  survey(rolled: boolean): void {
    const first = this.teams[0];
    const second = this.teams[1];
    this.surveyTeam(0, rolled);
    this.surveyTeam(1, rolled);
    this.scale = 1 / (first.output * second.output);
    if (rolled) first.delay += Weight.race.first * Math.sign(second.initiative - first.initiative);
  }

  /** Side 0's chance, less a half, if a Pokémon had this HP and lost so many more rounds. */
  chance({ seat, side }: Fighter, hp: number, delay: number): number {
    const own = this.teams[side];
    const foe = this.teams[1 - side];
    const half = side === 0 ? 0.5 : -0.5;
    if (hp <= 0 && own.standing <= 1) return -half;
    const runner = this.runners[seat];
    const { together, scatter } = Weight.race;
    let strength =
      own.strength + (runner.toughnessAt(hp) - runner.toughness) * (runner.output + together * runner.company);
    if (hp <= 0) strength -= together * runner.output * (own.toughness - runner.toughness);
    const lasts = Math.max(0, strength * this.scale);
    const needs = foe.strength * this.scale;
    const lead = lasts - needs + foe.delay - own.delay - (delay * runner.output) / own.output;
    return (half * lead) / Math.sqrt(lead * lead + needs * own.scatter + lasts * foe.scatter + scatter.least);
  }

  private surveyTeam(side: number, rolled: boolean): void {
    const { fighters, sides, actor } = this.scene;
    const team = this.teams[side];
    const foes = sides[1 - side];
    team.standing = team.initiative = 0;
    team.strength = team.output = team.toughness = team.delay = team.scatter = 0;
    for (let seat = 0; seat < fighters.length; seat++) {
      const fighter = fighters[seat];
      if (fighter.side !== side) continue;
      const runner = this.runners[seat];
      runner.toughness = runner.toughnessAt(fighter.hp);
      if (fighter.hp === 0) continue;
      team.standing++;
      team.strength += runner.toughness * runner.output;
      if (!fighter.inPlay) continue;
      const left = Math.max(0, fighter.initiative - (actor === seat ? runner.own.turnCost : 0));
      let gap = foes.length > 0 ? distance(fighter, foes[0]) : 0;
      for (let i = 1; i < foes.length; i++) gap = Math.min(gap, distance(fighter, foes[i]));
      team.initiative = Math.max(team.initiative, left);
      team.strength += Weight.race.together * (runner.toughness * team.output + team.toughness * runner.output);
      team.output += runner.output;
      team.toughness += runner.toughness;
      team.delay +=
        runner.output * runner.delay(fighter, rolled ? runner.turnsIn(fighter, left) : runner.own.pace, gap);
      team.scatter += runner.scatter * runner.output ** 2;
    }
    for (let i = 0; i < sides[side].length; i++) {
      const runner = this.runners[sides[side][i].seat];
      runner.company = Math.max(0, team.output - runner.output);
    }
    // Between a knockout and its replacement, nobody may be in play.
    team.output ||= this.runners[side === 0 ? 0 : fighters.length - 1].output;
    team.delay /= team.output;
    team.scatter /= team.output ** 2;
  }
}
