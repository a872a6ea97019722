/** What of a build can come into play in one fight. An audit plays no purchase that cannot, under any style. */
import type { Attack, Build } from '../build.js';
import { catalogOf } from '../catalog/additions.js';
import { CATALOG } from '../catalog/index.js';
import { STATUSES } from '../catalog/statuses.js';
import { kebab } from '../../../sim/names.js';
import type { Field } from '../field.js';
import type { Rules } from '../rules.js';

const STATUS_IDS = STATUSES.map(kebab);
/** The traits that prevent something, with the effects that they prevent. Ongoing Damage goes by the attack's type. */
const PREVENTS: Record<string, string[] | undefined> = {
  'clear-body': ['lower-defense'],
  immunity: ['ongoing-damage Poison'],
  'inner-focus': ['flinching'],
  insomnia: ['sleep'],
  'keen-eye': ['lower-accuracy'],
  limber: ['paralysis'],
  'magma-armor': ['freeze'],
  oblivious: ['charm', 'taunt'],
  'own-tempo': ['confusion'],
  sturdy: ['push', 'pull'],
  technician: ['disable'],
  'water-veil': ['ongoing-damage Fire'],
};
/** What a trait does to whoever hits its holder. */
const RETALIATES: Record<string, string[] | undefined> = {
  'cute-charm': ['charm'],
  'poison-point': ['ongoing-damage', 'ongoing-damage Poison'],
  static: ['paralysis'],
};
const AGAINST_STATUSES = ['aromatherapy', 'guts', 'shed-skin', 'synchronize'];
const FOR_ALLIES = ['assist', 'helping-hand', 'intimidate'];
const FOR_TERRAIN = ['climb', 'levitate', 'surf'];
const RETYPING = ['camouflage', 'color-change', 'conversion'];

const has = ({ traits, powers }: Build, id: string): boolean =>
  traits.includes(id) || powers.some((power) => power.id === id);

/** The effects that the buyer may suffer, and the types of the attacks that may be aimed at it. */
class Dangers {
  readonly effects = new Set<string>();
  readonly types = new Set<string>();

  constructor(buyer: Build, others: readonly Build[]) {
    for (const { attacks, traits } of others) {
      for (const attack of attacks) this.add(attack);
      for (const id of traits) for (const effect of RETALIATES[id] ?? []) this.effects.add(effect);
    }
    if (buyer.start.status !== null) this.effects.add(kebab(buyer.start.status));
    // Confusion, copying and Synchronize can each turn its own attacks on it.
    const reflected = others.some((other) => has(other, 'mimic') || has(other, 'assist') || has(other, 'synchronize'));
    const confuses = buyer.attacks.some(({ effects }) => effects.includes('confuses-user'));
    if (confuses) this.effects.add('confusion');
    if (reflected || this.effects.has('confusion')) for (const attack of buyer.attacks) this.add(attack);
  }

  private add({ type, effects }: Attack): void {
    this.types.add(type);
    for (const effect of effects) this.effects.add(effect === 'confuses-user' ? 'confusion' : effect);
    if (effects.includes('ongoing-damage')) this.effects.add(`ongoing-damage ${type}`);
  }
}

/** Text that is the same for two builds only if they would fight the very same battles among these others. */
export function battleKey(build: Build, others: readonly Build[], field: Field, rules: Rules): string {
  // There is no knowing what homebrew goes by.
  if (catalogOf(rules) !== CATALOG) return JSON.stringify(build);
  const { effects, types } = new Dangers(build, others);
  const suffers = STATUS_IDS.some((id) => effects.has(id));
  const all = [build, ...others];
  const matters = (id: string): boolean => {
    if (AGAINST_STATUSES.includes(id)) return suffers || others.length > 1;
    if (FOR_ALLIES.includes(id)) return others.length > 1;
    if (FOR_TERRAIN.includes(id)) return field.map !== null;
    if (id === 'pressure')
      return others.some(
        ({ attacks, powers }) =>
          powers.some(({ encounter }) => encounter) ||
          (rules.pressureBarsAttacks && attacks.some(({ slot }) => slot === 'encounter')),
      );
    if (id === 'mold-breaker')
      return (
        effects.has('confusion') ||
        all.some((each) => [...RETYPING, 'mimic', 'assist'].some((other) => has(each, other))) ||
        others.some(({ chart }) => build.attacks.some(({ type }) => (chart[type] ?? 1) < 1))
      );
    return PREVENTS[id]?.some((effect) => effects.has(effect)) ?? true;
  };
  return JSON.stringify({
    ...build,
    chart: [...types].map((type) => build.chart[type] ?? 1),
    save: suffers ? build.save : 0,
    moveTypes: build.moveTypes.filter(matters),
    traits: build.traits.filter(matters),
    powers: build.powers.filter(({ id }) => matters(id)),
  });
}
