import { fractions } from '../../../sim/fraction.js';
import { power as raised } from '../../../sim/math.js';
import { diceAgainst } from '../battle/damage.js';
import { NONE, type Fighter } from '../battle/fighter.js';
import type { Kit } from '../battle/kit.js';
import type { Move } from '../battle/move.js';
import type { Scene } from '../battle/scene.js';
import { ONGOING_DAMAGE, statusIndex, PARALYSIS } from '../catalog/statuses.js';
import type { Duel } from './footwork.js';
import { damageOddsOf, hitOddsOf, saveOddsOf, type DamageOdds, type HitOdds, type SaveOdds } from './odds.js';
import { initiativesOf, rhythmOf, type Rhythm } from './rhythm.js';
import { Weight } from './weights.js';

/** With one more die, what boons and bigger dice are taken to multiply a hit by at most. */
const HEADROOM = 1.2;

/** One way in which an attack can land on one target, with what a hit does at each HP. */
export class Blow {
  /** For each HP: the turns saved, the chance of a knockout and the HP taken. Negative until first asked for. */
  private readonly table: number[];

  constructor(
    readonly odds: DamageOdds,
    private readonly spares: boolean,
    private readonly outlook: Outlook,
    maxHp: number,
  ) {
    this.table = fractions(3 * maxHp + 3, -1);
  }

  /** By how much a hit shortens the work of knocking the target out, in the attacker's turns. Ask this one first. */
  turnsSaved(hp: number): number {
    return this.table[3 * hp] >= 0 ? this.table[3 * hp] : this.tabulate(hp);
  }

  knockout(hp: number): number {
    return this.table[3 * hp + 1];
  }

  dealt(hp: number): number {
    return this.table[3 * hp + 2];
  }

  private tabulate(hp: number): number {
    const { amounts, chances } = this.odds;
    const { turns } = this.outlook;
    let saved = 0;
    let knockout = 0;
    let dealt = 0;
    for (let i = 0; i < amounts.length; i++) {
      const lost = Math.max(0, Math.min(amounts[i], this.spares ? hp - 1 : hp));
      saved += chances[i] * (turns[hp] - turns[hp - lost]);
      dealt += chances[i] * lost;
      if (lost === hp) knockout += chances[i];
    }
    this.table[3 * hp + 1] = knockout;
    this.table[3 * hp + 2] = dealt;
    return (this.table[3 * hp] = Math.max(0, saved));
  }
}

/** An attack that can be used turn after turn. */
interface Staple {
  move: Move;
  edge: number;
  hit: number;
  odds: DamageOdds;
  /** The turns that one use takes, or costs in drawbacks. */
  turns: number;
  rate: number;
}

/** What one attack does to the target when it hits: HP, and effects in turns of the best attack's damage. */
export interface Reach {
  move: Move;
  edge: number;
  hit: number;
  damage: number;
  effect: number;
}

/** The share of its best work that an attacker can do at a range. */
export interface Tier {
  range: number;
  share: number;
  targets: number;
}

/** The share of its best work that an attacker can do from a distance. */
export function shareAt(tiers: readonly Tier[], gap: number): number {
  for (let i = 0; i < tiers.length; i++) if (gap <= tiers[i].range) return tiers[i].share;
  return 0;
}

/** How one Pokémon's attacks fare against another, while neither changes type. */
export class Outlook {
  readonly hits: HitOdds;
  /** The target's saves. */
  readonly saves: SaveOdds;
  /** HP a turn from its best staple attack and from the next best, and the option and edge of the best. */
  readonly rate: number;
  readonly secondRate: number;
  readonly option: number;
  readonly edge: number;
  /** HP a turn against a sleeping target. */
  readonly rateAsleep: number;
  /** The attacker's turns in an average round. */
  readonly pace: number;
  /** By the target's HP: the turns that staple attacks are expected to need. */
  readonly turns: number[];
  /** The rounds that they need from full HP. */
  readonly rounds: number;
  /** From the best attack down, each with a longer range. Empty if nothing that it has affects the target. */
  readonly tiers: Tier[];
  /** The attacks that it could aim at the target, copied ones too, with its encounter attacks last. */
  readonly reaches: Reach[];
  /** What a turn of its best attack takes of its initiative. */
  readonly turnCost: number;
  /** What a turn is worth with its effects, as a multiple of its damage alone. */
  readonly potency: number;
  /** The range of the best attack. */
  readonly range: number;
  /** Every attack that could affect the target, the most frightening first. */
  readonly threats: Move[];
  /** More than any one hit can take, even with boons. */
  readonly mostDamage: number;
  /** The worth of each distance on open ground, which `position.ts` fills in. */
  readonly places = new Array<Float64Array | undefined>(8).fill(undefined);
  /** Kept by the outlook of side 0. */
  duel: Duel | undefined = undefined;
  private readonly blows: (Blow | undefined)[];
  private readonly variants = new Map<number, Blow>();
  private readonly retypedRates: Record<number, number | undefined> = {};
  private knownRhythm: Rhythm | undefined = undefined;

  constructor(
    private readonly scene: Scene,
    private readonly attacker: Fighter,
    private readonly target: Fighter,
  ) {
    const { rules } = scene;
    this.hits = hitOddsOf(attacker.kit.die, target.kit.die, rules.naturalRolls);
    this.saves = saveOddsOf(target.kit.die, rules.volatilityDrop);
    this.blows = attacker.kit.moves.map(() => undefined);
    const all = attacker.kit.attacks
      .map((move) => this.assess(move))
      .sort((a, b) => b.rate - a.rate || b.edge - a.edge);
    const aimable = all.filter(({ move }) => scene.mayTarget(attacker, move, target) && !move.sleepingTargetOnly);
    const staples = aimable.filter(({ move }) => !move.encounter);
    const best = staples.at(0);
    this.rate = Math.max(Weight.least.rate, best?.rate ?? 0);
    this.secondRate = staples.at(1)?.rate ?? 0;
    this.rateAsleep = Math.max(this.rate, all.find(({ move }) => !move.encounter)?.rate ?? 0);
    this.option = best?.move.option ?? NONE;
    this.edge = best?.edge ?? 0;
    const cost = (this.turnCost = Math.max(1, rules.turnCost - (best?.move.priority ?? 0)));
    const turnsOf = (initiative: number): number => (attacker.kit.oneTurnARound ? 1 : Math.ceil(initiative / cost));
    const allTurns = initiativesOf(attacker.kit).reduce((sum, each) => sum + turnsOf(each), 0);
    this.pace = Math.max(Weight.least.pace, allTurns / attacker.kit.die);
    this.turns = this.countTurns(staples);
    this.rounds = this.turns[target.kit.hp] / this.pace;
    this.tiers = this.tiersOf(aimable);
    const copied = attacker.kit.usable.filter(({ loan, power }) => loan?.seat === target.seat && !power);
    this.reaches = [...aimable, ...copied.map((move) => this.assess(move))]
      .sort((a, b) => Number(a.move.encounter) - Number(b.move.encounter))
      .map(({ move, edge, hit, odds }) => ({
        move,
        edge,
        hit,
        damage: odds.mean,
        effect: this.effectShare(move, odds.mean),
      }));
    const fright = ({ move, rate, hit, odds }: Staple): number =>
      rate * (move.exhausting ? 2 : 1) + this.rate * hit * this.effectShare(move, odds.mean);
    this.threats = all
      .filter((each) => fright(each) > 0)
      .sort((a, b) => fright(b) - fright(a))
      .map(({ move }) => move);
    const most = ({ odds, move }: Staple): number => odds.most * (HEADROOM + 1 / Math.max(1, move.dice));
    this.mostDamage = Math.max(0, ...all.map(most));
    this.range = this.tiers.at(0)?.range ?? 1;
    this.potency = Math.max(1, Math.min(Weight.rating.mostPotency, this.tiers.at(0)?.share ?? 1));
  }

  get rhythm(): Rhythm {
    return (this.knownRhythm ??= rhythmOf(this.attacker.kit, this.target.kit, this.scene.rules.turnCost));
  }

  /** A move with nothing added. */
  plainBlow(move: Move, multiplier: number): Blow {
    return (this.blows[move.index] ??= this.blow(move, 0, 0, multiplier, 1, move.blunt));
  }

  /** `each` is the chance that a die of Swipes hits. */
  blow(move: Move, bonusDice: number, steps: number, multiplier: number, each: number, spares: boolean): Blow {
    const extras = ((bonusDice * 8 + steps) * 2 + Number(spares)) * 2 + Number(multiplier === 1);
    const key = (extras * 128 + Math.round(each * 100)) * 1024 + move.index;
    let blow = this.variants.get(key);
    if (blow === undefined) {
      blow = new Blow(this.oddsOf(move, bonusDice, steps, multiplier, each), spares, this, this.target.kit.hp);
      this.variants.set(key, blow);
    }
    return blow;
  }

  /** What `rate` would be for the two with the types that they have now. It spares making an outlook for each type. */
  rateRetyped(attacker: Fighter, target: Fighter): number {
    const key = (attacker.typing + 1) * 32 + target.typing + 1;
    let rate = this.retypedRates[key];
    if (rate === undefined) {
      rate = Weight.least.rate;
      for (const { move } of this.reaches)
        if (!move.encounter && !move.loan) rate = Math.max(rate, this.assess(move, attacker, target).rate);
      this.retypedRates[key] = rate;
    }
    return rate;
  }

  private oddsOf(move: Move, bonusDice: number, steps: number, multiplier: number, each: number): DamageOdds {
    const { rules, book } = this.scene;
    const dice = diceAgainst(this.attacker, move, this.target, bonusDice);
    const sides = rules.damageDie + steps * rules.dieStep;
    return damageOddsOf(dice, sides, each, multiplier, this.target.kit.armor, book.roundsUp);
  }

  private assess(move: Move, attacker = this.attacker, target = this.target): Staple {
    const edge = move.accuracy + ((attacker.types >> move.type) & 1) * this.scene.rules.stab - target.kit.defense;
    const each = this.hits.at(edge);
    const hit = move.swipes ? 1 - raised(1 - each, Math.max(1, diceAgainst(attacker, move, target, 0))) : each;
    const odds = this.oddsOf(move, 0, 0, target.chart[move.type], move.swipes ? each : 1);
    const turns = ((move.delayed ? Weight.rating.delayedTurns : 1) + Number(move.exhausting)) * move.burden;
    return { move, edge, hit, odds, turns, rate: (hit * odds.mean) / turns };
  }

  private countTurns(staples: readonly Staple[]): number[] {
    const turns = fractions(this.target.kit.hp + 1, 0);
    for (let hp = 1; hp < turns.length; hp++) {
      let least = turns[hp - 1] + 1 / Weight.least.rate;
      for (let s = 0; s < staples.length; s++) {
        const { move, hit, odds, turns: cost, rate } = staples[s];
        const floor = move.blunt ? 1 : 0;
        if (rate === 0 || hp === floor) continue;
        const { amounts, chances } = odds;
        let after = 0;
        for (let i = 0; i < amounts.length; i++) after += chances[i] * turns[Math.max(floor, hp - amounts[i])];
        least = Math.min(least, cost / hit + after);
      }
      turns[hp] = least;
    }
    return turns;
  }

  /** What the effects of a hit add, in turns of the best attack's damage. */
  private effectShare(move: Move, damage: number): number {
    const { attacker, target, scene } = this;
    if (target.chart[move.type] === 0 && scene.rules.immunityBlocksEffects) return 0;
    const stab = ((attacker.types >> move.type) & 1) * scene.rules.stab;
    const { instant, firstRound, mostRounds, ongoing, pinned } = Weight.roughEffect;
    const bonus = move.accuracy + stab - target.kit.save;
    const rounds = Math.min(mostRounds, this.saves.failedAfter(attacker.kit.die, bonus, 0));
    let share = instant * move.onHit.length;
    for (const status of move.statusList) {
      if (target.kit.prevents & status) continue;
      if (status === ONGOING_DAMAGE) share += (ongoing * rounds * damage) / this.rate;
      else share += (firstRound + rounds) * Weight.statusShares[statusIndex(status)];
      // A foe that is pinned out of its range can be shot at again and again.
      if (status === PARALYSIS && move.range > target.kit.longestRange)
        share += ((firstRound + rounds) * pinned * damage) / this.rate;
    }
    return share;
  }

  private tiersOf(attacks: readonly Staple[]): Tier[] {
    const ranked = attacks.map(({ move, hit, rate, turns, odds }) => {
      let share = rate / this.rate + (hit * this.effectShare(move, odds.mean)) / turns;
      if (move.priority > 0) share *= Weight.rating.priority;
      // An encounter attack is a reason to close in, but not one to build a plan on.
      if (move.encounter) share = Math.min(share, 1) * Weight.rating.encounter;
      return { range: move.range, targets: move.targets, share };
    });
    ranked.sort((a, b) => b.share - a.share || b.range - a.range);
    const tiers: Tier[] = [];
    for (const tier of ranked) if (tier.share > 0 && tier.range > (tiers.at(-1)?.range ?? 0)) tiers.push(tier);
    return tiers;
  }
}

/** The HP of all the targets that a matchup keeps outlooks on, since their tables are that long. */
const MOST_HP_KEPT = 4_000_000;

/** By seat: the first seat of its side with the same build and attacks, whose outlooks serve for both. */
function twinsOf(kits: readonly Kit[]): number[] {
  // A copied move belongs to one seat, which sets that seat apart from its twins.
  if (kits.length === 2 || kits.some(({ moves }) => moves.some(({ loan }) => loan))) return kits.map((_, seat) => seat);
  const keys = kits.map(({ place, build, attacks }) =>
    JSON.stringify([place.side, build, attacks.map(({ index }) => index)]),
  );
  return keys.map((key) => keys.indexOf(key));
}

/** The outlooks of one matchup, made when first needed and shared by all its battles. */
export class Outlooks {
  private readonly twins: number[];
  private readonly usual: (Outlook | undefined)[];
  private readonly retyped = new Map<number, Outlook>();
  private hpKept = 0;

  constructor(kits: readonly Kit[]) {
    this.twins = twinsOf(kits);
    this.usual = new Array<Outlook | undefined>(kits.length ** 2).fill(undefined);
  }

  of(scene: Scene, attacker: Fighter, target: Fighter): Outlook {
    const { twins } = this;
    const pair = twins[attacker.seat] * twins.length + twins[target.seat];
    if ((attacker.typing & target.typing) === NONE) return (this.usual[pair] ??= this.make(scene, attacker, target));
    const key = (pair * 32 + attacker.typing + 1) * 32 + target.typing + 1;
    const outlook = this.retyped.get(key) ?? this.make(scene, attacker, target);
    this.retyped.set(key, outlook);
    return outlook;
  }

  /** An outlook that is dropped comes out the same when it is made again. */
  private make(scene: Scene, attacker: Fighter, target: Fighter): Outlook {
    if (this.hpKept > MOST_HP_KEPT) {
      this.usual.fill(undefined);
      this.retyped.clear();
      this.hpKept = 0;
    }
    this.hpKept += target.kit.hp;
    return new Outlook(scene, attacker, target);
  }
}
