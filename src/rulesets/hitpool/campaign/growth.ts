/** Experience and friendship, as the rulebook counts them. */
import type { Rules } from '../rules.js';

export type BattleKind = 'wild' | 'capture' | 'trainer' | 'player' | 'gym';

/** The EXP from this level to the next. */
export function requirementAt(level: number, { exp }: Rules): number {
  return Math.min(exp.cap, exp.first + exp.step * Math.max(0, level - exp.firstLevel));
}

export function expBetween(from: number, to: number, rules: Rules): number {
  let total = 0;
  for (let level = from; level < to; level++) total += requirementAt(level, rules);
  return total;
}

interface Part {
  won: boolean;
  tookPart: boolean;
  fainted: boolean;
  /** The Pokémon that the other side used. */
  foes: number;
}

/** Everyone who took part gains in full: nothing is divided. */
export function expFrom(kind: BattleKind, { won, tookPart, fainted, foes }: Part, { exp }: Rules): number {
  if (!tookPart || (!won && (!fainted || exp.lostBattle === 'nothing'))) return 0;
  const full = exp[kind] * (kind === 'trainer' ? foes : 1);
  return fainted ? Math.floor(full * exp.faintedShare) : full;
}

export class Growth {
  /** Towards the next level. */
  exp = 0;

  constructor(
    public level: number,
    private readonly rules: Rules,
  ) {}

  gain(exp: number): void {
    this.exp += exp;
    while (this.level < 100 && this.exp >= requirementAt(this.level, this.rules))
      this.exp -= requirementAt(this.level++, this.rules);
  }
}

/** Where friendship starts, and what each foe defeated adds. */
export function bondOf(base: number, ball: string, { friendship }: Rules): { start: number; gain: number } {
  return {
    start: Math.min(friendship.most, base + (ball === 'Luxury Ball' ? friendship.luxuryBall : 0)),
    gain: Math.round(friendship.gain * (ball === 'Friend Ball' ? friendship.friendBall : 1)),
  };
}

export function friendshipAfter(before: number, gained: number, fainted: boolean, { friendship }: Rules): number {
  return Math.max(0, Math.min(friendship.most, before + gained) - (fainted ? friendship.loss : 0));
}
