/** Exact odds of the dice, worked out once for the whole thread. */
import { adjusted } from '../battle/damage.js';

const MOST_REMEMBERED = 20_000;

function remembered<Value>(cache: Map<number, Value>, key: number, make: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) {
    if (cache.size > MOST_REMEMBERED) cache.clear();
    cache.set(key, (value = make()));
  }
  return value;
}

/** The chance that one die beats or ties another. */
export class HitOdds {
  private readonly chances: Float64Array;

  constructor(
    private readonly die: number,
    private readonly against: number,
    naturalRolls: boolean,
  ) {
    this.chances = Float64Array.from({ length: die + against + 1 }, (_, i) => {
      let hits = 0;
      for (let face = 1; face <= die; face++) {
        const beaten = Math.max(0, Math.min(against, face + i - die));
        hits += naturalRolls && face === 1 ? 0 : naturalRolls && face === die ? against : beaten;
      }
      return hits / die / against;
    });
  }

  /** `edge` is the accuracy bonus less the defense bonus. */
  at(edge: number): number {
    return this.chances[edge < -this.die ? 0 : (edge > this.against ? this.against : edge) + this.die];
  }
}

const hitOdds = new Map<number, HitOdds>();

export function hitOddsOf(die: number, against: number, naturalRolls: boolean): HitOdds {
  const key = (die * 128 + against) * 2 + Number(naturalRolls);
  return remembered(hitOdds, key, () => new HitOdds(die, against, naturalRolls));
}

/** The damage of a hit: each amount that it can be, and its chance. */
export interface DamageOdds {
  amounts: number[];
  chances: number[];
  mean: number;
  most: number;
}

const damageOdds = new Map<number, DamageOdds>();

/** `each` is the chance that a die counts: 1, but for Swipes, whose odds are given that at least one die does. */
export function damageOddsOf(
  dice: number,
  sides: number,
  each: number,
  multiplier: number,
  armor: number,
  roundsUp: boolean,
): DamageOdds {
  const percent = Math.max(1, Math.round(each * 100));
  const shape = ((dice * 128 + sides) * 128 + percent) * 2 + Number(roundsUp);
  return remembered(damageOdds, (shape * 128 + armor) * 1024 + Math.round(multiplier * 16), () => {
    let sums = [1];
    for (let die = 0; die < dice; die++) {
      const next = new Array<number>(sums.length + sides).fill(0);
      sums.forEach((chance, sum) => {
        next[sum] += chance * (1 - percent / 100);
        for (let face = 1; face <= sides; face++) next[sum + face] += (chance * percent) / 100 / sides;
      });
      sums = next;
    }
    const missed = dice > 0 ? sums.splice(0, 1, 0)[0] : 0;
    const merged = new Map<number, number>();
    sums.forEach((chance, sum) => {
      const amount = adjusted(sum, multiplier, armor, roundsUp);
      if (chance > 0) merged.set(amount, (merged.get(amount) ?? 0) + chance / (1 - missed));
    });
    const mean = [...merged].reduce((total, [amount, chance]) => total + amount * chance, 0);
    return { amounts: [...merged.keys()], chances: [...merged.values()], mean, most: Math.max(...merged.keys()) };
  });
}

/** How long a status lasts, against one die. `need` is its volatility less the Save. */
export class SaveOdds {
  private readonly failures = [0, 0];
  private readonly afterRolls = new Map<number, number>();

  constructor(
    private readonly die: number,
    private readonly drop: number,
  ) {}

  chance(need: number): number {
    return Math.max(0, Math.min(1, (this.die - need + 1) / this.die));
  }

  /** `failed` after a new volatility of a die plus a bonus, net of the Save, when the higher of the two is kept. */
  failedAfter(die: number, bonus: number, need: number): number {
    const key = ((bonus + 512) * 128 + die) * 1024 + (need > 0 ? need : 0);
    let failed = this.afterRolls.get(key);
    if (failed === undefined) {
      failed = 0;
      for (let face = 1; face <= die; face++) failed += this.failed(Math.max(face + bonus, need)) / die;
      this.afterRolls.set(key, failed);
    }
    return failed;
  }

  /** The saves that it is expected to fail. */
  failed(need: number): number {
    if (need <= 1) return 0;
    const { failures } = this;
    while (failures.length <= need) {
      failures.push((1 - this.chance(failures.length)) * (1 + failures[Math.max(0, failures.length - this.drop)]));
    }
    return failures[need];
  }
}

const saveOdds = new Map<number, SaveOdds>();

export function saveOddsOf(die: number, drop: number): SaveOdds {
  return remembered(saveOdds, die * 1024 + drop, () => new SaveOdds(die, drop));
}
