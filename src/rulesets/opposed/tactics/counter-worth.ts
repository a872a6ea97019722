/** Whether to counter: every pair of rolls is followed one step, and the race that is left is judged. */
import { fatigueAfter, type Kit } from '../kit.js';
import { chanceOfLead, type Pace } from './pace.js';
import type { Rules } from '../rules.js';
import { Weight } from './weights.js';

/** What countering is worth to one defender against one attacker. */
export class CounterWorth {
  private readonly ownHpWorth: number;
  private readonly foeHpWorth: number;
  /** By the run of counters and the foe's attack; within that by both bands of HP and the counter. 0 until judged. */
  private readonly tables: (Float32Array | undefined)[] = [];

  constructor(
    private readonly own: Kit,
    private readonly foe: Kit,
    private readonly dealing: Pace,
    private readonly taking: Pace,
    private readonly rules: Rules,
  ) {
    this.ownHpWorth = (foe.inTeam ? Weight.hp.moreToCome : Weight.hp.lastDuel) / own.maxHp;
    this.foeHpWorth = (own.inTeam ? Weight.hp.moreToCome : Weight.hp.lastDuel) / foe.maxHp;
  }

  /** Writes 0 for the plain defence, and after it what each of the defender's counters gains over that. */
  write(hp: number, foeHp: number, attack: number, run: number, out: Float64Array): void {
    const ownBands = this.own.bands;
    const foeBands = this.foe.bands;
    const count = this.own.counters.length;
    const key = (run > 0 && !this.rules.fatigueGrows ? 1 : run) * this.foe.attackCount + attack;
    const table = (this.tables[key] ??= new Float32Array(ownBands.middle.length * foeBands.middle.length * count));
    const ownBand = ownBands.of[hp];
    const foeBand = foeBands.of[foeHp];
    const at = (ownBand * foeBands.middle.length + foeBand) * count;
    if (table[at] === 0) this.tabulate(ownBands.middle[ownBand], foeBands.middle[foeBand], attack, run, table, at);
    out[0] = 0;
    for (let i = 0; i < count; i++) out[i + 1] = table[at + i];
  }

  private tabulate(hp: number, foeHp: number, attack: number, run: number, table: Float32Array, at: number): void {
    const { own, foe, rules } = this;
    const { die, failedCounterMultiplier } = rules;
    const blow = foe.blows[own.seat][attack];
    const tired = hp - fatigueAfter(run, rules);
    if (tired <= 0) return void table.fill(-1, at, at + own.counters.length);
    const aim = foe.aim - own.counterAim;
    const [hitAbove, tieAt] = rules.aimCountsToHit ? [-foe.aim, -aim] : [0, 0];
    const unhurt = this.standing(hp, foeHp);
    const gambles = (own.inTeam || foe.inTeam) && blow.damage(die - 1 + aim) > 0;
    let shared = -(gambles ? Weight.counterMargin.gamble : Weight.counterMargin.least);
    for (let lead = 1 - die; lead < die; lead++) {
      let gain = lead > hitAbove ? -this.standing(hp - blow.damage(lead + foe.aim), foeHp) : -unhurt;
      const taken = lead > tieAt ? Math.floor(blow.damage(lead + aim) * failedCounterMultiplier) : 0;
      if (lead >= tieAt) gain += this.standing(tired - taken, foeHp);
      shared += chanceOfLead(lead, die) * gain;
    }
    for (let i = 0; i < own.counters.length; i++) {
      const answer = own.blows[foe.seat][own.counters[i]];
      let gain = shared;
      for (let lead = 1 - die; lead < Math.min(tieAt, die); lead++)
        gain += chanceOfLead(lead, die) * this.standing(tired, foeHp - answer.damage(-lead - aim));
      table[at + i] = gain;
    }
  }

  /** About the defender's chance of winning when it attacks next, with something for the HP that each has left. */
  private standing(hp: number, foeHp: number): number {
    if (hp <= 0) return -foeHp * this.foeHpWorth;
    if (foeHp <= 0) return 1 + hp * this.ownHpWorth;
    const { dealing, taking } = this;
    const lead = taking.turns[hp] - dealing.turns[foeHp] + Weight.race.nextTurn;
    const spread = taking.variance[hp] + dealing.variance[foeHp];
    const winning = (1 + lead / Math.sqrt(lead * lead + Weight.race.variance * spread + Weight.race.leastVariance)) / 2;
    return winning + hp * this.ownHpWorth - foeHp * this.foeHpWorth;
  }
}
