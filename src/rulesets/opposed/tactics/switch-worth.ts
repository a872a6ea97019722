/** Who of a team should be in play: each is priced by what it would cost to finish the foe with Pokémon like it. */
import { NOT_DECLARED, type Fighter } from '../fighter.js';
import { hpLevels, type Kit } from '../kit.js';
import type { Scene } from '../scene.js';
import { withItem } from './pace.js';
import type { Pairings } from './pairings.js';
import type { Verdict } from './verdict.js';
import { Weight } from './weights.js';

/** A member's columns: its price against the foe, the same if the foe has a free attack first, and the turns it needs. */
const [PRICE, LATE_PRICE, TURNS, COLUMNS] = [0, 1, 2, 3];
/** The worth of a switch that is ruled out. */
export const NEVER = -2;

/** In whole Pokémon, a price levels off at 2 for one that has no hope. */
const levelled = (price: number): number => (price <= 1 ? price : 2 - 1 / Math.sqrt(price));

/** One for each side. It offers each member that could come in to a verdict, by its place in the team. */
export class SwitchWorth {
  /** By place, what it has last offered. */
  readonly worths: Float64Array;
  /** A row for each foe at each HP, which is 0 until it is needed. */
  private readonly table: Float64Array;
  private readonly width: number;
  /** The first `others` are the rows of the foes that wait on the bench. */
  private readonly otherRows: number[];
  private others = 0;

  constructor(
    private readonly team: readonly Kit[],
    foes: readonly Kit[],
    private readonly pairings: Pairings,
  ) {
    this.worths = new Float64Array(team.length);
    this.width = team.length * COLUMNS;
    this.table = new Float64Array(hpLevels(foes) * this.width);
    this.otherRows = foes.map(() => 0);
  }

  offerReplacements({ attacker, defender: foe, teams }: Scene, verdict: Verdict): void {
    const team = teams[attacker.side];
    const row = this.rowOf(foe);
    this.findOthers(foe, teams[foe.side]);
    for (let place = 0; place < team.length; place++) {
      if (team[place].hp <= 0) continue;
      this.worths[place] = -this.table[row + place * COLUMNS + PRICE] * this.dearness(place);
      verdict.offer(place, this.worths[place]);
    }
  }

  offerSwitches(scene: Scene, verdict: Verdict): void {
    const { attacker, defender: foe, teams } = scene;
    const { table, worths } = this;
    const team = teams[attacker.side];
    const row = this.rowOf(foe);
    this.findOthers(foe, teams[foe.side]);
    const own = attacker.kit.place;
    const kept = Weight.switch.perBonus * (attacker.attack.bonus + attacker.defence.bonus);
    const staying = table[row + own * COLUMNS + PRICE] * this.dearness(own) - Weight.switch.margin - kept;
    const stuck = this.mayStall(attacker, row) && this.deadlocked(attacker, foe);
    for (let place = 0; place < team.length; place++) {
      const target = team[place];
      if (place === own || target.hp <= 0) continue;
      worths[place] = staying - table[row + place * COLUMNS + LATE_PRICE] * this.dearness(place);
      if (stuck || (this.mayStall(target, row) && this.deadlocked(target, foe))) this.mindDeadlock(target, scene);
      verdict.offer(place, worths[place]);
    }
  }

  private rowOf({ kit, hp }: Fighter): number {
    const row = (kit.firstHpLevel + hp) * this.width;
    if (this.table[row + TURNS] === 0) this.fill(row, kit, hp);
    return row;
  }

  private fill(row: number, foe: Kit, hp: number): void {
    const { table } = this;
    for (const own of this.team) {
      const { dealing, taking } = this.pairings.of(own, foe);
      const at = row + own.place * COLUMNS;
      const turns = (table[at + TURNS] = withItem(dealing.turns[hp], hp, foe));
      const lasts = withItem(taking.turns[own.maxHp], own.maxHp, own);
      table[at + PRICE] = levelled((turns - Weight.headStart) / lasts);
      table[at + LATE_PRICE] = levelled((turns - Weight.headStart + 1) / lasts);
    }
  }

  private findOthers(foe: Fighter, foes: readonly Fighter[]): void {
    let others = 0;
    for (let i = 0; i < foes.length; i++)
      if (foes[i] !== foe && foes[i].hp > 0) this.otherRows[others++] = this.rowOf(foes[i]);
    this.others = others;
  }

  /** HP is dearer in one that would do well against the rest of the foe's team, where its mean price is under 1. */
  private dearness(place: number): number {
    const { others } = this;
    let prices = 0;
    for (let i = 0; i < others; i++) prices += this.table[this.otherRows[i] + place * COLUMNS + PRICE];
    return others === 0 ? 1 : 1 + Weight.dearness * (1 - prices / others);
  }

  /** A quick test that most pairs fail. The table knows nothing of Choice items. */
  private mayStall({ kit, chosen }: Fighter, row: number): boolean {
    return chosen !== NOT_DECLARED || this.table[row + kit.place * COLUMNS + TURNS] > Weight.deadlock;
  }

  private deadlocked(a: Fighter, b: Fighter): boolean {
    return this.pairings.needs(a, b) > Weight.deadlock && this.pairings.needs(b, a) > Weight.deadlock;
  }

  /** A deadlock is left, and not entered, while the team could finish the foe between them. */
  private mindDeadlock(target: Fighter, { defender: foe, teams }: Scene): void {
    if (teams[target.side].reduce((sum, own) => sum + this.shareDone(own, foe), 0) >= 1)
      this.worths[target.kit.place] = this.shareDone(target, foe) || NEVER;
  }

  /** How much of a foe's HP one that is switched in would take before it fainted. */
  private shareDone(own: Fighter, foe: Fighter): number {
    if (own.hp <= 0) return 0;
    const needed = this.pairings.needs(own, foe);
    return needed > Weight.deadlock ? 0 : Math.min(Weight.deadlock, this.pairings.needs(foe, own) - 1) / needed;
  }
}
