/** Makes up a build as a player might: an idea first, then stats in proportion. */
import { chance, pick, type Anchor, type Shop } from '../../../sim/market.js';
import type { Dice } from '../../../sim/dice.js';
import { limitsOf, NoLegalBuild } from '../../../sim/limits.js';
import type { Attack, Build } from '../build.js';
import { priceOf } from '../catalog/entry.js';
import { catalogOf } from '../catalog/additions.js';
import type { Rules } from '../rules.js';
import { fullCost, totalOf, typingCost } from '../sheet/bill.js';
import { isLegal } from '../sheet/legality.js';
import { breachCount, roomFor } from '../sheet/limits.js';
import { isShove, RECOVER } from '../sheet/names.js';
import { barePower } from '../sheet/resolve-moves.js';
import { bareAttack, bareBuild, copyOf, finished, pickBy, setEffects, spendOnHp, STATS, weighted } from './draft.js';
import { obeyCaps } from './obey.js';
import { mend } from './mend.js';
import { makesSense, NOT_FOR_MAIN, typeNeededBy } from './sense.js';
import { bodiesOf, describeBracket, effectIds, nameFor, powerIds, powerNames, stockOf } from './stock.js';
import type { Physique, Bracket, Stock } from './stock.js';

const MOST_MOVES = 4;
/** The share of its points that may go on anything but stats and the main attack's dice and accuracy. */
const FOR_IDEAS = 0.55;
/** What the last step bought of each stat costs, against that of the others, in a typical build. */
const TASTE = { defense: 1, save: 0.35, agility: 0.6, move: 0.3, accuracy: 1.1, damage: 1.2 };
/** Keeps a stat that house rules make free within reason. */
const MOST_STEPS = 12;
const mainEffects = (rules: Rules): string[] => effectIds(rules).filter((id) => !NOT_FOR_MAIN.includes(id));

/** Something that is bought in steps. */
interface StatSteps {
  id: keyof typeof TASTE;
  taste: number;
  steps: number;
  add(steps: number): void;
}

class Shopper {
  private readonly stock: Stock;
  /** A player's own sheet is built on as it is, whatever sense it makes. */
  private readonly fussy: boolean;
  private readonly points: number;
  private readonly ceiling: number;

  constructor(
    private draft: Build,
    private readonly budget: number,
    private readonly rules: Rules,
    private readonly dice: Dice,
  ) {
    this.stock = stockOf(draft, rules);
    this.fussy = makesSense(draft);
    this.points = budget - totalOf(draft, rules);
    this.ceiling = budget - (1 - FOR_IDEAS) * this.points;
  }

  shop(): Build {
    const { dice, points, stock } = this;
    if (this.draft.attacks.length === 0) this.mainAttack();
    const extras = weighted(dice, points < 25 ? [2, 4, 3, 1] : [1, 3, 4, 3]);
    for (let tries = 0, added = 0; tries < 6 && added < extras; tries++) {
      if (this.draft.attacks.length + this.draft.powers.length >= MOST_MOVES) break;
      if (this.attempt((draft) => (chance(dice, 0.6) ? this.sideAttack(draft) : this.power(draft)))) added++;
    }
    for (let traits = dice.roll(points < 25 ? 3 : 4, 0) - 1; traits > 0; traits--)
      this.attempt((draft) => draft.traits.push(this.trait(draft)));
    if (stock.moveTypes.length > 0 && chance(dice, 0.25))
      this.attempt((draft) => draft.moveTypes.push(pick(dice, stock.moveTypes)));
    this.stats();
    spendOnHp(this.draft, this.budget, this.rules);
    return this.draft;
  }

  /** Keeps a change if it is affordable, legal and sensible. */
  private attempt(change: (draft: Build) => unknown): boolean {
    const { rules } = this;
    const draft = copyOf(this.draft);
    change(draft);
    obeyCaps(draft, rules);
    if (totalOf(draft, rules) > this.ceiling || (this.fussy && !makesSense(draft)) || !isLegal(draft, rules))
      return false;
    this.draft = draft;
    return true;
  }

  private mainAttack(): void {
    const { dice, rules, draft } = this;
    const type = chance(dice, 0.85) ? pick(dice, draft.types) : this.learnableType();
    const plain = bareAttack('main', type, rules);
    draft.attacks = [{ ...plain, name: nameFor(plain, draft, rules, dice) }];
    const ranged = chance(dice, 0.45);
    for (let tries = 0; tries < 4; tries++) {
      const attack = { ...plain, dice: 2, range: plain.range + (ranged ? this.reach() : 0) };
      if (chance(dice, 0.55)) this.addEffect(attack, mainEffects(this.rules));
      if (chance(dice, 0.12)) this.addEffect(attack, mainEffects(this.rules));
      if (ranged && chance(dice, 0.05)) attack.targets = 2;
      attack.name = nameFor(attack, { ...draft, attacks: [] }, rules, dice);
      if (this.attempt((next) => (next.attacks = [attack]))) return;
    }
  }

  private reach(): number {
    return this.dice.roll(Math.max(2, Math.min(6, Math.round(this.points / 8) + 1)), 0);
  }

  private learnableType(): string {
    const types = [...this.stock.attacks.keys()];
    return pick(this.dice, types.length > 0 ? types : this.draft.types);
  }

  private addEffect(attack: Attack, ids: readonly string[]): void {
    const id = pick(this.dice, ids);
    if (attack.effects.includes(id)) return;
    setEffects(attack, [...attack.effects, id]);
    if (isShove(id)) attack.squares = this.dice.roll(2, 0);
  }

  /** A finisher, a status move, or cover against what resists the main attack. */
  private sideAttack(draft: Build): void {
    const { dice, rules } = this;
    const main = draft.attacks.find(({ slot }) => slot === 'main') ?? draft.attacks[0];
    const usual = Math.max(1, Math.round(Math.sqrt(this.points / 6)));
    const attack = bareAttack(chance(dice, 0.35) ? 'encounter' : 'secondary', this.learnableType(), rules);
    attack.accuracy = dice.roll(usual + 1, 0) - 1;
    attack.dice = dice.roll(2, 0) + usual - (attack.slot === 'encounter' ? 0 : 1);
    if (chance(dice, main.range > attack.range ? 0.6 : 0.35)) attack.range += this.reach();
    if (attack.range > 1 && chance(dice, 0.1)) attack.targets = 2;
    if (draft.attacks.some(({ effects }) => effects.includes('sleep')) && chance(dice, 0.5)) {
      setEffects(attack, ['sleeping-target-only']);
      attack.dice++;
    } else if (chance(dice, 0.75)) this.addEffect(attack, effectIds(this.rules));
    if (attack.effects.length > 0 && attack.slot === 'secondary' && chance(dice, 0.3)) {
      const harmless = { ...attack, dice: 1, accuracy: attack.accuracy + 1, effects: [...attack.effects, 'no-damage'] };
      if (makesSense({ ...draft, traits: [], powers: [], attacks: [harmless] })) Object.assign(attack, harmless);
    }
    // Without an effect or more dice, only another type makes it worth having.
    if (attack.slot === 'encounter' || attack.effects.length > 0)
      attack.type = chance(dice, 0.5) ? pick(dice, draft.types) : attack.type;
    else if (attack.type === main.type) attack.slot = 'encounter';
    attack.name = nameFor(attack, draft, rules, dice);
    draft.attacks.push(attack);
    // The main attack caps the secondary ones, so it grows first.
    for (let step = 0; step < MOST_STEPS && attack.slot === 'secondary'; step++) {
      if (fullCost(main, rules) >= fullCost(attack, rules)) break;
      if (main.accuracy < main.dice - 1 || main.effects.includes('no-damage')) main.accuracy++;
      else main.dice++;
    }
  }

  private power(draft: Build): void {
    const { dice } = this;
    const open = powerIds(this.rules).filter((id) => !draft.powers.some((power) => power.id === id));
    const learnable = (id: string): string[] =>
      powerNames(id, this.rules).filter((name) => this.stock.learns.has(name));
    // Nearly every species learns Protect and Rest, so a power that it cannot learn has a chance too.
    const id = pickBy(dice, open, (each) => (learnable(each).length > 0 ? 3 : 1));
    const names = learnable(id).length > 0 ? learnable(id) : powerNames(id, this.rules);
    const useful = names.filter((name) => draft.attacks.some(({ type }) => type === typeNeededBy(name)));
    const power = barePower(pick(dice, useful.length > 0 ? useful : names), id, this.rules);
    power.encounter = chance(dice, 0.4);
    if (id === RECOVER) {
      power.dice += dice.roll(3, 0);
      if (chance(dice, 0.25)) power.range += dice.roll(3, 0);
    }
    draft.powers.push(power);
  }

  private trait({ attacks }: Build): string {
    const swipes = attacks.some(({ effects }) => effects.includes('swipes'));
    if (swipes && chance(this.dice, 0.4)) return 'skill-link';
    // Few species have any one of the restricted traits, so those that do take them more often.
    return pickBy(this.dice, this.stock.traits, (id) => (catalogOf(this.rules).traits.get(id)?.requires ? 4 : 1));
  }

  private lines(): StatSteps[] {
    const { draft, dice, rules } = this;
    const line = (id: StatSteps['id'], steps: number, add: StatSteps['add'], keen = 1): StatSteps => ({
      id,
      steps,
      add,
      taste: TASTE[id] * keen * (0.5 + dice.roll(10, 0) / 10),
    });
    const stats = STATS.filter((id) => id !== 'agility' || !draft.traits.includes('slow-start')).map((id) =>
      line(id, draft[id] - (id === 'move' ? rules.baseline.move : 0), (steps) => (draft[id] += steps)),
    );
    const attacks = draft.attacks.flatMap((attack) => {
      const keen = attack.slot === 'main' ? 1 : attack.slot === 'encounter' ? 0.9 : 0.6;
      const accuracy = line('accuracy', attack.accuracy, (steps) => (attack.accuracy += steps), keen);
      if (attack.effects.includes('no-damage')) return [accuracy];
      return [accuracy, line('damage', attack.dice - 1, (steps) => (attack.dice += steps), keen)];
    });
    return [...stats, ...attacks];
  }

  /** Buys the step that is cheapest for its taste, again and again, and leaves a share for HP. */
  private stats(): void {
    const { draft, rules } = this;
    const forHp = (this.points * (5 + this.dice.roll(25, 0))) / 100;
    const room = roomFor('hp', draft, rules);
    const limit = this.budget - (room === Infinity ? forHp : Math.min(forHp, priceOf(rules.costs.hp, room)));
    const main = draft.attacks.find(({ slot }) => slot === 'main');
    const capped = (): boolean =>
      draft.attacks.some((each) => main && each.slot === 'secondary' && fullCost(each, rules) > fullCost(main, rules));
    const dearness = ({ id, steps, taste }: StatSteps): number =>
      (priceOf(rules.costs[id], steps + 1) - priceOf(rules.costs[id], steps)) / taste;
    for (let lines = this.lines(); lines.length > 0;) {
      const line = lines.reduce((best, each) => (dearness(each) < dearness(best) ? each : best));
      line.add(1);
      const allowed = ++line.steps <= MOST_STEPS && breachCount(draft, rules) === 0;
      if (allowed && totalOf(draft, rules) <= limit && !capped()) continue;
      line.add(-1);
      // Once a step does not fit, the dearer ones would only be crumbs spent on what it wants less.
      const last = dearness({ ...line, steps: line.steps - 1 });
      const full = allowed && totalOf(draft, rules) + last * line.taste > limit;
      lines = lines.filter((each) => each !== line && (!full || dearness(each) <= 1.3 * last));
    }
  }
}

function limitsTyping(rules: Rules): boolean {
  const { banned = [], max = {}, apart = [] } = limitsOf(rules) ?? {};
  return [...banned, ...Object.keys(max), ...apart.flat()].some((id) => id.startsWith('typing-'));
}

/** A species whose typing leaves it something to spend, if there is any. */
function pickBody({ budget, die }: Bracket, { rules, dice }: Shop<Rules>): Physique {
  const all = bodiesOf(die, rules);
  const allowed = (body: Physique): boolean => breachCount(bareBuild(body, budget, rules), rules) === 0;
  const bodies = limitsTyping(rules) ? all.filter(allowed) : all;
  if (bodies.length === 0)
    throw new NoLegalBuild(describeBracket({ budget, die }), `the typing of every species with a d${die} breaks them`);
  for (let tries = 0; tries < 20; tries++) {
    const body = pick(dice, bodies);
    if (typingCost(body.chart, rules) <= budget / 2) return body;
  }
  return bodies.reduce((best, each) => (typingCost(each.chart, rules) < typingCost(best.chart, rules) ? each : best));
}

/** If what the anchor keeps is already over the budget, nothing is added to it. What breaks a limit is not kept. */
export function sample(bracket: Bracket, shop: Shop<Rules>, anchor?: Anchor<Build>): Build {
  const { budget } = bracket;
  const kept = anchor?.keep === 'everything' ? anchor.build : undefined;
  const draft = kept
    ? { ...copyOf(kept), budget }
    : bareBuild(anchor?.build ?? pickBody(bracket, shop), budget, shop.rules);
  if (breachCount(draft, shop.rules) > 0) mend(draft, shop.rules);
  return finished(new Shopper(draft, budget, shop.rules, shop.dice).shop(), kept);
}
