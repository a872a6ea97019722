/** Spends the budget of a sheet that has only a species, a level and moves, as docs/reference/pointbuy.md says. */
import type { Move } from '../../../dex/move.js';
import { warningAt } from '../../shared/problems.js';
import { MAX_MOVES, type Attack, type Build } from '../build.js';
import { catalogOf } from '../catalog/additions.js';
import { priceOf } from '../catalog/entry.js';
import { attackCost, fullCost, powerCost, totalOf, typingCost } from './bill.js';
import { breachCount } from './limits.js';
import { powerOf } from './move-effects.js';
import { isShove, nameOf, namesOf, RECOVER } from './names.js';
import { byClaim, chosenMoves, isAttack, lastResort, ranked, statedMoves } from './portable-moves.js';
import type { AttackPick, MovePick } from './portable-moves.js';
import type { Owner } from './resolve-moves.js';
import { MOST, type Sheet } from './schema.js';
import { qualifies } from './species.js';

// Shares of the points that are left after typing and whatever the sheet states.
const MAIN_SHARE = 0.3;
const EACH_OTHER_SHARE = 0.07;
const TRAIT_SHARE = 0.125;
/** A move that the sheet does not ask for must leave this much. */
const KEPT_SHARE = 0.6;

const ENCOUNTER_PP = 5;
const LONGEST_RANGE = 6;
const EVEN_STATS = { hp: 1, def: 1, spd: 1, spe: 1 };

/** A number that points can raise, its claim on them, and its limit. */
type PointClaim<Key> = [key: Key, weight: number, most: number];

/** Buys one step at a time, always for the line furthest behind its share, until no step `fits`. */
function spread<Key extends string>(
  target: Record<NoInfer<Key>, number>,
  lines: PointClaim<Key>[],
  cost: () => number,
  fits: () => boolean,
): void {
  const spent = lines.map(() => 0);
  for (;;) {
    const before = cost();
    let best = { index: -1, price: 0, behind: Infinity };
    for (const [index, [key, weight, most]] of lines.entries()) {
      if (weight <= 0 || target[key] >= most) continue;
      target[key]++;
      const price = cost() - before;
      const behind = (spent[index] + price / 2) / weight;
      if (behind < best.behind && fits()) best = { index, price, behind };
      target[key]--;
    }
    if (best.index < 0) return;
    target[lines[best.index][0]]++;
    spent[best.index] += best.price;
  }
}

class PointSpender {
  /** What there is to share out. */
  private spare = 0;
  /** The limits that the sheet itself breaks, which are reported later. */
  private readonly stated: number;

  constructor(
    private readonly build: Build,
    private readonly budget: number,
    private readonly sheet: Sheet,
    private readonly owner: Owner,
  ) {
    this.stated = breachCount(build, owner.rules);
  }

  run(): void {
    const { sheet, owner } = this;
    this.affordTyping();
    this.spare = Math.max(0, this.left());
    const picks = sheet.moves?.length ? statedMoves(sheet.moves, owner) : chosenMoves(sheet.level ?? 1, owner);
    if (!picks.some(isAttack)) picks.unshift(lastResort(owner));
    const claims = sheet.moves?.length ? byClaim(picks, owner.types) : picks;
    const [main] = ranked(claims, owner.types);
    this.takeMain(main);
    const kept = claims.filter((pick) => pick === main || this.takeOther(pick));
    this.build.attacks = kept.filter(isAttack).map(({ attack }) => attack);
    this.improveMain(main);
    for (const pick of kept)
      if (pick !== main && (!isAttack(pick) || this.build.attacks.includes(pick.attack)))
        this.improveOther(pick, main.attack);
    if (!sheet.traits) this.takeAbility();
    this.buyStats();
    // The written order matters to the simple tactics.
    const written = picks.filter(isAttack).map(({ attack }) => attack);
    this.build.attacks = written.filter((attack) => this.build.attacks.includes(attack));
  }

  private left(): number {
    return this.budget - totalOf(this.build, this.owner.rules);
  }

  /** Whether the build keeps to the limits, as it is or with these changes. */
  private allows(changes?: Partial<Build>): boolean {
    const { rules } = this.owner;
    return !rules.limits || breachCount({ ...this.build, ...changes }, rules) <= this.stated;
  }

  private forbid({ path, move }: MovePick, what = 'is left out'): void {
    if (path) this.owner.report(warningAt(path, `Under rules.limits, ${move.name} ${what}.`));
  }

  /** Takes from an attack the effects that the limits forbid. False if that leaves it pointless. */
  private limitEffects(pick: AttackPick): boolean {
    const { attack } = pick;
    const wanted = attack.effects;
    const allowed = (effects: string[]): boolean =>
      this.allows({ attacks: [...this.build.attacks, { ...attack, effects }] });
    while (attack.squares > 1 && !allowed(wanted.filter(isShove))) attack.squares--;
    attack.effects = wanted.reduce<string[]>((kept, id) => (allowed([...kept, id]) ? [...kept, id] : kept), []);
    const lost = wanted.filter((id) => !attack.effects.includes(id));
    if (lost.length === 0) return true;
    if (lost.some(isShove)) attack.squares = 0;
    if (wanted.includes('no-damage')) return false;
    this.forbid(pick, `goes without ${lost.map((id) => nameOf('effects', id, this.owner.rules)).join(' and ')}`);
    return true;
  }

  /** Fits a move to the limits, in the other slot if need be. False if it cannot be had. */
  private limitOther(pick: MovePick): boolean {
    const { attacks, powers } = this.build;
    if (!isAttack(pick)) return this.allows({ powers: [...powers, pick.power] });
    const { attack } = pick;
    const slotted = (): boolean => this.allows({ attacks: [...attacks, { ...attack, effects: [] }] });
    if (!slotted()) attack.slot = attack.slot === 'secondary' ? 'encounter' : 'secondary';
    return slotted() && this.limitEffects(pick);
  }

  private warn({ path }: MovePick, message: string): void {
    if (path) this.owner.report(warningAt(path, message, 'Raise its level to pay for it.'));
  }

  /** At the lowest levels, a Steel type's resistances can cost more than the whole budget. */
  private affordTyping(): void {
    const { build, budget, sheet } = this;
    const { rules, report } = this.owner;
    const typing = typingCost(build.chart, rules);
    if (typing <= budget) return;
    const refund = -priceOf(rules.costs['slow-start']);
    const slow = !sheet.traits && refund > 0 && this.allows({ traits: ['slow-start'] });
    if (slow) build.traits.push('slow-start');
    const lost: string[] = [];
    const resistances = Object.entries(build.chart).filter(([, multiplier]) => multiplier < 1);
    for (const [type] of resistances.sort((a, b) => b[1] - a[1])) {
      if (typingCost(build.chart, rules) <= budget + (slow ? refund : 0)) break;
      lost.push(type);
      build.chart = Object.fromEntries(Object.entries(build.chart).filter(([other]) => other !== type));
    }
    const steps = [slow && 'takes Slow Start', lost.length > 0 && `gives up its resistance to ${lost.join(', ')}`];
    const message = `Its typing costs ${typing} of only ${budget} points, so it ${steps.filter(Boolean).join(' and ')}.`;
    report(warningAt([sheet.budget === undefined ? 'level' : 'budget'], message, 'Raise its level to avoid this.'));
  }

  private takeMain(pick: AttackPick): void {
    const { attack } = pick;
    attack.slot = 'main';
    if (!this.limitEffects(pick)) {
      Object.assign(attack, { effects: [], squares: 0 });
      this.forbid(pick, 'is a plain attack');
    }
    this.build.attacks.push(attack);
    if (this.left() >= 0 || attack.effects.length === 0) return;
    Object.assign(attack, { effects: [], squares: 0 });
    this.warn(pick, `The budget cannot pay for the effects of ${attack.name}, so it is a plain attack.`);
  }

  private takeOther(pick: MovePick): boolean {
    const { attacks, powers } = this.build;
    const { rules, report } = this.owner;
    const full = attacks.length + powers.length >= MAX_MOVES;
    if (full || (isAttack(pick) && attacks.length >= (rules.maxAttacks ?? Infinity))) {
      const message = `There is no room for another move, so ${pick.move.name} is left out.`;
      if (pick.path) report(warningAt(pick.path, message));
      return false;
    }
    if (!isAttack(pick) && powers.some(({ name }) => name === pick.power.name)) return false;
    if (isAttack(pick) && pick.move.pp <= ENCOUNTER_PP) pick.attack.slot = 'encounter';
    if (!this.limitOther(pick)) {
      this.forbid(pick);
      return false;
    }
    const price = isAttack(pick) ? attackCost(pick.attack, rules) : powerCost(pick.power, rules);
    if (price > 0 && this.left() - price < (pick.path ? 0 : this.spare * KEPT_SHARE)) {
      this.warn(pick, `The budget cannot pay for ${pick.move.name}, so it is left out.`);
      return false;
    }
    if (isAttack(pick)) attacks.push(pick.attack);
    else powers.push(pick.power);
    return true;
  }

  private improve(attack: Attack, move: Move, fits: () => boolean): void {
    const lines: PointClaim<'dice' | 'accuracy' | 'range'>[] = [
      ['dice', attack.effects.includes('no-damage') ? 0 : powerOf(move), MOST.dice],
      ['accuracy', (move.accuracy ?? 150) * 0.4, this.build.die],
      ['range', move.contact ? 0 : 30, LONGEST_RANGE],
    ];
    spread(
      attack,
      lines,
      () => fullCost(attack, this.owner.rules),
      () => fits() && this.left() >= 0 && this.allows(),
    );
  }

  /** The main attack gets its share plus half the cost of its effects, or more if that keeps a secondary attack legal. */
  private improveMain({ attack, move }: AttackPick): void {
    const { rules } = this.owner;
    const secondaries = this.build.attacks.filter(({ slot }) => slot === 'secondary');
    const share = Math.round(this.spare * MAIN_SHARE + fullCost(attack, rules) / 2);
    const limit = Math.max(share, ...secondaries.map((other) => fullCost(other, rules)));
    this.improve(attack, move, () => fullCost(attack, rules) <= limit);
    for (const other of secondaries.filter((each) => fullCost(each, rules) > fullCost(attack, rules))) {
      other.slot = 'encounter';
      if (this.allows()) continue;
      this.build.attacks = this.build.attacks.filter((each) => each !== other);
      this.owner.report(warningAt([], `Under rules.limits, ${other.name} is left out.`));
    }
  }

  private improveOther(pick: MovePick, main: Attack): void {
    const { rules } = this.owner;
    const least = Math.max(0, this.left() - Math.round(this.spare * EACH_OTHER_SHARE));
    const inShare = (): boolean => this.left() >= least && this.allows();
    if (isAttack(pick)) {
      const cap = pick.attack.slot === 'secondary' ? fullCost(main, rules) : Infinity;
      this.improve(pick.attack, pick.move, () => inShare() && fullCost(pick.attack, rules) <= cap);
    } else if (pick.power.id === RECOVER) {
      spread(pick.power, [['dice', 1, MOST.dice]], () => powerCost(pick.power, rules), inShare);
    }
  }

  private takeAbility(): void {
    const { species, types, rules } = this.owner;
    const most = Math.min(this.left(), this.spare * TRAIT_SHARE);
    const ids = (species?.abilities ?? []).flatMap((ability) => namesOf(rules).traits.get(ability)?.id ?? []);
    const id = ids.find((each) => {
      const price = priceOf(rules.costs[each]);
      const excluded = this.build.traits.includes(catalogOf(rules).traits.get(each)?.excludes ?? each);
      const pointless =
        each === 'own-tempo' && this.build.attacks.some(({ effects }) => effects.includes('confuses-user'));
      const allowed = qualifies(catalogOf(rules).traits.get(each)?.requires, types, species, rules);
      if (!this.allows({ traits: [...this.build.traits, each] })) return false;
      return price <= most && allowed && !excluded && !pointless && !this.build.traits.includes(each);
    });
    if (id !== undefined) this.build.traits.push(id);
  }

  private buyStats(): void {
    const { build, sheet } = this;
    const { hp, def, spd, spe } = this.owner.species?.baseStats ?? EVEN_STATS;
    const oneTurn = build.traits.includes('slow-start') || build.traits.includes('truant');
    const lines: PointClaim<'hp' | 'defense' | 'save' | 'agility' | 'move'>[] = [
      ['hp', 2 * hp, MOST.hp],
      ['defense', def, build.die],
      ['save', spd / 2, build.die],
      ['agility', oneTurn ? 0 : spe, build.die],
      ['move', spe / 4, MOST.squares],
    ];
    const open = lines.filter(([key]) => sheet[key] === undefined);
    spread(
      build,
      open,
      () => totalOf(build, this.owner.rules),
      () => this.left() >= 0 && this.allows(),
    );
  }
}

/** Adds to a build that has only what its sheet states. */
export function fillPortable(build: Build, budget: number, sheet: Sheet, owner: Owner): void {
  new PointSpender(build, budget, sheet, owner).run();
}
