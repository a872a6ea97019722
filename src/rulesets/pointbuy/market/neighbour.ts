/** One small change to a build, paid for. It need not be sensible: that is for battles to say. */
import { dexOf } from '../../../dex/dex.js';
import type { Dice } from '../../../sim/dice.js';
import { chance, pick, type Anchor, type Shop } from '../../../sim/market.js';
import { MAX_MOVES, type Attack, type Build, type Power, type Slot } from '../build.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { isLegal } from '../sheet/legality.js';
import { isShove, RECOVER } from '../sheet/names.js';
import { barePower } from '../sheet/resolve-moves.js';
import { MOST } from '../sheet/schema.js';
import { bareAttack, bareBuild, copyOf, finished, pickBy, setEffects, spendOnHp, STATS } from './draft.js';
import { bodiesOf, effectIds, nameFor, powerIds, powerNames, stockOf, type Bracket } from './stock.js';

const SLOTS: Slot[] = ['main', 'secondary', 'encounter'];
const TRIES = 8;
const MOST_SALES = 40;

const without = <Item>(items: readonly Item[], unwanted: unknown): Item[] => items.filter((item) => item !== unwanted);

/** A number that can be bought up or sold down. */
interface Adjustable {
  value: number;
  least: number;
  most: number;
  set(value: number): void;
}

function adjustable<Key extends string>(owner: Record<Key, number>, key: Key, least: number, most: number): Adjustable {
  return { value: owner[key], least, most, set: (value) => (owner[key] = value) };
}

class Mutation {
  /** `floor` is what may not be sold. Its attacks and powers are the draft's first. */
  constructor(
    private readonly draft: Build,
    private readonly floor: Build,
    private readonly anchored: boolean,
    private readonly rules: Rules,
    private readonly dice: Dice,
  ) {}

  make(): void {
    const changes: [weight: number, change: () => void][] = [
      [5, () => this.raise()],
      [3, () => this.sell()],
      [4, () => (this.sell(), this.raise())],
      [3, () => this.buyEffect()],
      [3, () => this.buyListed('traits')],
      [0.5, () => this.buyListed('moveTypes')],
      [1.5, () => this.addAttack()],
      [1.5, () => this.addPower()],
      [3, () => this.dropMove()],
      [1, () => this.changeSlot()],
      [1.5, () => this.changeType()],
      [this.anchored ? 0 : 2, () => this.changeSpecies()],
    ];
    pickBy(this.dice, changes, ([weight]) => weight)[1]();
  }

  /** Sells until the build is within the budget, mostly HP. */
  pay(budget: number): boolean {
    const { draft, floor } = this;
    const fromHp = chance(this.dice, 0.6);
    for (let sales = 0; totalOf(draft, this.rules) > budget; sales++) {
      if (sales === MOST_SALES) return false;
      if (fromHp && draft.hp > floor.hp) draft.hp--;
      else this.sell();
    }
    return true;
  }

  private adjustables(): Adjustable[] {
    const { draft, floor, rules } = this;
    const ofAttack = (attack: Attack, index: number): Adjustable[] => {
      const least = floor.attacks.at(index) ?? bareAttack('main', '', rules);
      return [
        adjustable(attack, 'accuracy', least.accuracy, MOST.stat - 1),
        adjustable(attack, 'dice', least.dice, MOST.dice),
        adjustable(attack, 'range', least.range, MOST.range),
        adjustable(attack, 'targets', least.targets, MOST.targets),
        ...(attack.squares > 0 ? [adjustable(attack, 'squares', Math.max(1, least.squares), MOST.squares)] : []),
      ];
    };
    const ofPower = (power: Power, index: number): Adjustable[] => {
      if (power.id !== RECOVER) return [];
      const least = floor.powers.at(index) ?? barePower('', RECOVER, rules);
      return (['dice', 'range', 'targets'] as const).map((key) => adjustable(power, key, least[key], MOST[key]));
    };
    return [
      adjustable(draft, 'hp', floor.hp, MOST.hp),
      ...STATS.map((stat) => adjustable(draft, stat, floor[stat], MOST.stat)),
      ...draft.attacks.flatMap(ofAttack),
      ...draft.powers.flatMap(ofPower),
    ];
  }

  private raise(): void {
    const { value, most, set } = pick(this.dice, this.adjustables());
    set(Math.min(most, value + 1));
  }

  private sell(): void {
    const { draft, floor } = this;
    const sales: (() => void)[] = [];
    for (const { value, least, set } of this.adjustables()) if (value > least) sales.push(() => set(value - 1));
    for (const list of ['traits', 'moveTypes'] as const)
      for (const id of draft[list])
        if (!floor[list].includes(id)) sales.push(() => (draft[list] = without(draft[list], id)));
    draft.attacks.forEach((attack, index) => {
      for (const id of attack.effects)
        if (!floor.attacks.at(index)?.effects.includes(id))
          sales.push(() => setEffects(attack, without(attack.effects, id)));
    });
    if (sales.length > 0) pick(this.dice, sales)();
  }

  /** Buys an effect, now and then in place of another. */
  private buyEffect(): void {
    const { dice, draft } = this;
    const attack = pick(dice, draft.attacks);
    const kept = this.floor.attacks.at(draft.attacks.indexOf(attack))?.effects ?? [];
    const id = pick(dice, effectIds(this.rules));
    const old = attack.effects.length > 0 && chance(dice, 0.4) ? pick(dice, attack.effects) : id;
    const others = attack.effects.filter((each) => each !== id && (each !== old || kept.includes(each)));
    if (attack.effects.includes(id) || (isShove(id) && others.some(isShove))) return;
    setEffects(attack, [...others, id]);
  }

  private buyListed(list: 'traits' | 'moveTypes'): void {
    const { dice, draft } = this;
    const open = stockOf(draft, this.rules)[list].filter((id) => !draft[list].includes(id));
    if (open.length === 0) return;
    const own = draft[list].filter((id) => !this.floor[list].includes(id));
    const old = own.length > 0 && chance(dice, 0.4) ? pick(dice, own) : undefined;
    draft[list] = [...without(draft[list], old), pick(dice, open)];
  }

  private get full(): boolean {
    return this.draft.attacks.length + this.draft.powers.length >= MAX_MOVES;
  }

  private anyType(): string {
    const { dice } = this;
    return pick(dice, chance(dice, 0.3) ? this.draft.types : dexOf(this.rules.generation).types.all);
  }

  /** Adds a bare attack, or a copy of one that it has, which is more often worth a turn. */
  private addAttack(): void {
    const { dice, draft, rules } = this;
    if (this.full) return;
    const model = chance(dice, 0.6) ? pick(dice, draft.attacks) : bareAttack('main', '', rules);
    const slot = chance(dice, 0.5) ? 'secondary' : 'encounter';
    const attack: Attack = { ...model, slot, type: this.anyType(), effects: [...model.effects] };
    attack.name = nameFor(attack, draft, rules, dice);
    draft.attacks.push(attack);
  }

  private addPower(): void {
    const { dice } = this;
    if (this.full) return;
    const id = pick(dice, powerIds(this.rules));
    const power = barePower(pick(dice, powerNames(id, this.rules)), id, this.rules);
    this.draft.powers.push({ ...power, encounter: chance(dice, 0.5) });
  }

  /** The attacks and powers that the anchor does not hold. */
  private ownMoves(): (Attack | Power)[] {
    const { draft, floor } = this;
    return [...draft.attacks.slice(floor.attacks.length), ...draft.powers.slice(floor.powers.length)];
  }

  private dropMove(): void {
    const { draft } = this;
    const own = this.ownMoves().filter((move) => !('slot' in move) || move.slot !== 'main');
    if (own.length === 0) return;
    const dropped = pick(this.dice, own);
    draft.attacks = without(draft.attacks, dropped);
    draft.powers = without(draft.powers, dropped);
  }

  private changeSlot(): void {
    const own = this.ownMoves();
    if (own.length === 0) return;
    const move = pick(this.dice, own);
    if (!('slot' in move)) {
      move.encounter = !move.encounter;
      return;
    }
    const slot = pick(this.dice, without(SLOTS, move.slot));
    const main = this.draft.attacks.find((attack) => attack.slot === 'main');
    if (slot === 'main' && main && own.includes(main)) main.slot = move.slot;
    move.slot = slot;
    // `simple` takes the first attack listed.
    if (this.floor.attacks.length === 0)
      this.draft.attacks.sort((a, b) => Number(b.slot === 'main') - Number(a.slot === 'main'));
  }

  private changeType(): void {
    const { draft, dice } = this;
    const own = draft.attacks.slice(this.floor.attacks.length);
    if (own.length === 0) return;
    const attack = pick(dice, own);
    const type = this.anyType();
    if (type === attack.type) return;
    attack.type = type;
    attack.name = nameFor(attack, draft, this.rules, dice);
  }

  /** Attacks of its own type stay so, and what the new species cannot have is sold. */
  private changeSpecies(): void {
    const { draft, dice, rules } = this;
    const { types } = draft;
    Object.assign(draft, pick(dice, bodiesOf(draft.die, rules)));
    const stock = stockOf(draft, rules);
    for (const list of ['traits', 'moveTypes'] as const)
      draft[list] = draft[list].filter((id) => stock[list].includes(id));
    for (const attack of draft.attacks) {
      if (types.includes(attack.type) && !draft.types.includes(attack.type)) attack.type = pick(dice, draft.types);
      attack.name = '';
      attack.name = nameFor(attack, draft, rules, dice);
    }
  }
}

export function neighbour(
  build: Build,
  { budget }: Bracket,
  { rules, dice }: Shop<Rules>,
  anchor?: Anchor<Build>,
): Build | undefined {
  const floor = anchor?.keep === 'everything' ? anchor.build : bareBuild(build, budget, rules);
  const before = JSON.stringify({ ...build, budget });
  for (let tries = 0; tries < TRIES; tries++) {
    const draft = { ...copyOf(build), budget };
    const change = new Mutation(draft, floor, anchor !== undefined, rules, dice);
    change.make();
    if (!change.pay(budget) || !isLegal(draft, rules)) continue;
    // Points are left unspent only now and then, so that such builds can be reached too.
    if (chance(dice, 0.95)) spendOnHp(draft, budget, rules);
    if (JSON.stringify(finished(draft, build)) !== before) return draft;
  }
  return undefined;
}
