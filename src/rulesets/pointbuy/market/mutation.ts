/** Changes to a build that is being made. They need not be sensible: that is for battles to say. */
import { dexOf } from '../../../dex/dex.js';
import type { Dice } from '../../../sim/dice.js';
import { chance, pick } from '../../../sim/market.js';
import { power as raised } from '../../../sim/math.js';
import { MAX_MOVES, type Attack, type Build, type Power, type Slot } from '../build.js';
import { priceOf } from '../catalog/entry.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { isShove, RECOVER } from '../sheet/names.js';
import { barePower } from '../sheet/resolve-moves.js';
import { MOST } from '../sheet/schema.js';
import { bareAttack, pickBy, setEffects, STATS } from './draft.js';
import { bodiesOf, effectIds, nameFor, powerIds, powerNames, stockOf } from './stock.js';

const SLOTS: Slot[] = ['main', 'secondary', 'encounter'];
const MOST_SALES = 40;
const MOST_PILED = 4;
const LONG_RANGE = 7;
/** How often an extreme build goes for each number, against the others. */
const EXTREME_TASTE: Partial<Record<string, number>> = {
  agility: 2,
  defense: 1.5,
  save: 0.3,
  move: 0.4,
  hp: 0.6,
  range: 0.5,
};

const without = <Item>(items: readonly Item[], unwanted: unknown): Item[] => items.filter((item) => item !== unwanted);

/** A number that can be bought up or sold down. */
interface Adjustable {
  owner: object;
  key: string;
  value: number;
  least: number;
  most: number;
  set(value: number): void;
}

function adjustable<Key extends string>(owner: Record<Key, number>, key: Key, least: number, most: number): Adjustable {
  return { owner, key, value: owner[key], least, most, set: (value) => (owner[key] = value) };
}

export class Mutation {
  /** `floor` is what may not be sold. Its attacks and powers are the draft's first. */
  constructor(
    private readonly draft: Build,
    private readonly floor: Build,
    private readonly anchored: boolean,
    private readonly rules: Rules,
    private readonly dice: Dice,
  ) {}

  small(): void {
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

  large(donor: Build): void {
    const changes: [weight: number, change: () => void][] = [
      [4, () => this.pile()],
      [3, () => this.dump()],
      [1.5, () => this.makeEncounter()],
      [2, () => this.rearm()],
      [2, () => this.takeAttack(donor)],
      [1, () => this.takeStats(donor)],
      [1, () => this.takeExtras(donor)],
      [this.anchored ? 0 : 1.5, () => this.changeSpecies(donor)],
    ];
    pickBy(this.dice, changes, ([weight]) => weight)[1]();
  }

  /** Fills a bare draft: a few ideas, and then a few numbers raised as far as the budget goes. */
  extreme(budget: number): void {
    const { dice, draft, rules } = this;
    if (draft.attacks.length === 0) {
      const main = bareAttack('main', this.anyType(0.7), rules);
      draft.attacks.push({ ...main, name: nameFor(main, draft, rules, dice) });
    }
    if (chance(dice, 0.45)) this.addAttack('encounter');
    const chief = draft.attacks[draft.attacks.length - 1];
    for (let count = dice.roll(3, 0) - 1; count > 0; count--) this.buyEffect(chief);
    for (let count = dice.roll(3, 0) - 1; count > 0; count--) this.buyListed('traits');
    if (chance(dice, 0.3)) this.addPower();
    const idle = (owner: object): boolean => 'slot' in owner && owner !== chief;
    const lines = this.adjustables().filter(({ key, owner }) => key !== 'targets' && !idle(owner));
    const tastes = lines.map(
      ({ key }) =>
        (key in chief ? 0.25 + dice.roll(10, 0) / 20 : raised(dice.roll(10, 0) / 10, 3)) * (EXTREME_TASTE[key] ?? 1),
    );
    const spent = lines.map(() => 0);
    for (let total = totalOf(draft, rules); tastes.some((taste) => taste > 0);) {
      const wants = tastes.map((taste, i) => taste / (spent[i] + 1));
      const at = wants.indexOf(Math.max(...wants));
      const line = lines[at];
      line.set(++line.value);
      const dearer = totalOf(draft, rules);
      // What house rules make free would be raised for ever.
      spent[at] += Math.max(dearer - total, 0.25);
      if (dearer <= budget && line.value <= line.most && spent[at] <= budget) total = dearer;
      else {
        line.set(--line.value);
        tastes[at] = 0;
      }
    }
  }

  /** Spends what is left on a few numbers, before any goes to HP. */
  spend(budget: number): void {
    for (let tries = 0; tries < 4 && totalOf(this.draft, this.rules) < budget; tries++) {
      const { key, value, most, set } = pick(this.dice, this.adjustables());
      for (let raised = value + 1; key !== 'targets' && raised <= Math.min(most, value + MOST_PILED); raised++) {
        set(raised);
        if (totalOf(this.draft, this.rules) <= budget) continue;
        set(raised - 1);
        break;
      }
    }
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

  private pile(): void {
    const { key, value, most, set } = pick(this.dice, this.adjustables());
    set(Math.min(most, value + (key === 'targets' ? 1 : 1 + this.dice.roll(key === 'hp' ? 10 : MOST_PILED - 1, 0))));
  }

  private dump(): void {
    const bought = this.adjustables().filter(({ value, least }) => value > least);
    if (bought.length === 0) return;
    const { value, least, set } = pick(this.dice, bought);
    set(chance(this.dice, 0.5) ? least : Math.floor((value + least) / 2));
  }

  /** Puts the main attack's work into a larger encounter attack, and leaves the main one bare or as it was. */
  private makeEncounter(): void {
    const { dice, draft, rules } = this;
    const [main] = draft.attacks;
    if (this.full) return;
    const attack: Attack = { ...main, slot: 'encounter', effects: [...main.effects] };
    for (const key of ['accuracy', 'dice', 'range'] as const) attack[key] += dice.roll(4, 0) - 1;
    draft.attacks.push({ ...attack, name: nameFor(attack, draft, rules, dice) });
    if (this.floor.attacks.length === 0 && chance(dice, 0.5))
      draft.attacks[0] = { ...bareAttack(main.slot, main.type, rules), name: main.name };
  }

  /** Keeps its stats, and puts all else into a new main attack with one effect and the longest range that it had. */
  private rearm(): void {
    const { dice, draft, rules } = this;
    if (this.floor.attacks.length > 0) return;
    const range = Math.min(Math.max(...draft.attacks.map((attack) => attack.range)), LONG_RANGE);
    const main = {
      ...bareAttack('main', this.anyType(0.8), rules),
      range,
      accuracy: 1 + dice.roll(3, 0),
      dice: 1 + dice.roll(2, 0),
    };
    draft.attacks = [main];
    setEffects(main, [
      pick(
        dice,
        effectIds(rules).filter((id) => priceOf(rules.costs[id], 1) >= 0),
      ),
    ]);
    main.name = nameFor(main, draft, rules, dice);
  }

  /** In place of its own attack in that slot, or beside it. */
  private takeAttack(donor: Build): void {
    const { dice, draft } = this;
    const model = pick(dice, donor.attacks);
    const own = draft.attacks.findIndex(({ slot }, i) => slot === model.slot && i >= this.floor.attacks.length);
    const replaces = own >= 0 && (model.slot === 'main' || chance(dice, 0.5));
    if (!replaces && (model.slot === 'main' || this.full)) return;
    const type = donor.types.includes(model.type) && chance(dice, 0.7) ? pick(dice, draft.types) : model.type;
    const attack = { ...model, type, name: '', effects: [...model.effects] };
    draft.attacks[replaces ? own : draft.attacks.length] = attack;
    attack.name = nameFor(attack, draft, this.rules, dice);
  }

  private takeStats(donor: Build): void {
    for (const key of ['hp', ...STATS] as const) this.draft[key] = Math.max(this.floor[key], donor[key]);
  }

  private takeExtras({ traits, powers }: Build): void {
    const { draft, floor } = this;
    const open = stockOf(draft, this.rules).traits;
    draft.traits = [...new Set([...floor.traits, ...traits.filter((id) => open.includes(id))])];
    if (floor.powers.length === 0) draft.powers = powers.map((power) => ({ ...power }));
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
  private buyEffect(attack = pick(this.dice, this.draft.attacks)): void {
    const { dice, draft } = this;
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

  private anyType(own = 0.3): string {
    const { dice } = this;
    return pick(dice, chance(dice, own) ? this.draft.types : dexOf(this.rules.generation).types.all);
  }

  /** Adds a bare attack, or a copy of one that it has, which is more often worth a turn. */
  private addAttack(slot: Slot = chance(this.dice, 0.5) ? 'secondary' : 'encounter'): void {
    const { dice, draft, rules } = this;
    if (this.full) return;
    const model = chance(dice, 0.6) ? pick(dice, draft.attacks) : bareAttack('main', '', rules);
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
  private changeSpecies(like?: Build): void {
    const { draft, dice, rules } = this;
    const { types } = draft;
    const bodies = bodiesOf(draft.die, rules);
    Object.assign(
      draft,
      bodies.find(({ species }) => species !== null && species === like?.species) ?? pick(dice, bodies),
    );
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
