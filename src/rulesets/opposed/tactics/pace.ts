/** How fast one Pokémon wears another down, by attacks alone and without running bonuses. */
import type { Kit } from '../kit.js';
import type { Rules } from '../rules.js';

/** The turns that stand for "never". */
const FOREVER = 1000;

/** The chance that one die beats another by exactly `lead`. */
export function chanceOfLead(lead: number, die: number): number {
  return (die - Math.abs(lead)) / (die * die);
}

/** The turns that it takes to wear `hp` away, once what the target's item gives or takes each turn is counted. */
export function withItem(turns: number, hp: number, { eachTurn }: Kit): number {
  if (eachTurn === 0 || turns <= 1) return turns;
  const net = hp / turns - eachTurn;
  return net > 0 ? Math.min(FOREVER, Math.max(1, (hp - eachTurn) / net)) : FOREVER;
}

export class Pace {
  /** By the target's HP: the mean and variance of the turns to a knockout, always taking the best attack. */
  readonly turns: Float64Array;
  readonly variance: Float64Array;
  /** By the target's HP, the best chance of a knockout in one turn. */
  readonly finish: Float64Array;
  /** By the target's HP and then by attack: the turns that are lost by taking that attack now. */
  readonly regret: Float64Array;
  /** Whether at some HP even the best attack would take for ever. */
  readonly stalls: boolean;

  constructor(user: Kit, target: Kit, { die, aimCountsToHit }: Rules) {
    const blows = user.blows[target.seat];
    const size = target.maxHp + 1;
    const turns = (this.turns = new Float64Array(size));
    const variance = (this.variance = new Float64Array(size));
    this.finish = new Float64Array(size);
    this.regret = new Float64Array(size * blows.length);
    const least = Math.max(1 - die, aimCountsToHit ? 1 - user.aim : 1);
    const outcomes = blows.map((blow) => {
      const hits: { damage: number; chance: number }[] = [];
      for (let lead = least; lead < die; lead++) {
        const damage = blow.damage(lead + user.aim);
        if (damage > 0) hits.push({ damage, chance: chanceOfLead(lead, die) });
      }
      return { hits, hurts: hits.reduce((sum, { chance }) => sum + chance, 0) };
    });

    const after = new Float64Array(blows.length);
    for (let hp = 1; hp < size; hp++) {
      let [best, spread] = [FOREVER, 0];
      for (let attack = 0; attack < blows.length; attack++) {
        const { hits, hurts } = outcomes[attack];
        let [mean, square, survives] = [0, 0, 0];
        for (let i = 0; i < hits.length && hits[i].damage < hp; i++) {
          const { damage, chance } = hits[i];
          const rest = turns[hp - damage];
          mean += chance * rest;
          square += chance * (variance[hp - damage] + rest * rest);
          survives += chance;
        }
        after[attack] = mean;
        this.finish[hp] = Math.max(this.finish[hp], hurts - survives);
        if (hurts === 0 || (1 + mean) / hurts >= best) continue;
        // A geometric wait for a hit that hurts, and then the rest.
        best = (1 + mean) / hurts;
        spread = (1 - hurts - mean * mean) / (hurts * hurts) + square / hurts;
      }
      turns[hp] = best;
      variance[hp] = spread;
      for (let attack = 0; attack < blows.length; attack++) {
        const { hurts } = outcomes[attack];
        // The last term tells attacks apart where even the best would take for ever.
        this.regret[hp * blows.length + attack] = 1 + after[attack] - hurts * best - (best === FOREVER ? hurts : 0);
      }
    }
    this.stalls = turns.includes(FOREVER);
  }
}
