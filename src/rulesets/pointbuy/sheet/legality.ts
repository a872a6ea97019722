/** What the rulebook forbids, and what it allows but is pointless. The budget is the scenario's to enforce. */
import type { Species } from '../../../dex/data.js';
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import type { Report } from '../../shared/lookup.js';
import { warningAt } from '../../shared/problems.js';
import type { Attack, Build } from '../build.js';
import { catalogOf } from '../catalog/additions.js';
import type { Prerequisite } from '../catalog/entry.js';
import type { Rules } from '../rules.js';
import { costForOneTarget, fullCost } from './bill.js';
import { breachCount, checkLimits } from './limits.js';
import { nameOf, RECOVER } from './names.js';
import { dieOf, maxSizeOf, printedStab, qualifies, speciesOf } from './species.js';

const HUMAN_DIE = 4;
const HOMEBREW_HINT = 'For a homebrew Pokémon, give types and die, and no species.';

function describe({ types = [], abilities = [], learns = [], legendary }: Prerequisite = {}): string {
  return [
    ...types.map((type) => `the ${type} type`),
    ...abilities.map((ability) => `the ability ${ability}`),
    ...learns.map((move) => `a species that can learn ${move}`),
    ...(legendary ? ['a legendary species'] : []),
  ].join(' or ');
}

class Inspection {
  private readonly species: Species | undefined;

  constructor(
    private readonly build: Build,
    private readonly rules: Rules,
    private readonly report: Report,
  ) {
    this.species = speciesOf(build, rules);
  }

  run(): void {
    this.body();
    this.stats();
    this.purchases('moveTypes', this.build.moveTypes, ['moveTypes']);
    this.purchases('traits', this.build.traits, ['traits']);
    this.slots();
    this.build.attacks.forEach((attack, index) => this.attack(attack, ['attacks', index]));
    this.powers();
    if (!this.rules.repeatMoves) this.repeats();
  }

  private illegal(path: Path, message: string, hint?: string): void {
    this.report({ severity: 'illegal', path, message, hint });
  }

  private belowBaseline(path: Path, what: string, value: number, baseline: number): void {
    this.illegal(path, `${what} is ${value}, below the baseline of ${baseline}.`, 'Nothing can be sold for points.');
  }

  private body(): void {
    const { species, rules } = this;
    const { die, size, types } = this.build;
    if (species) {
      const own = dieOf(species, rules);
      if (die !== own) this.illegal(['die'], `${species.name} rolls a d${own}, not a d${die}.`, HOMEBREW_HINT);
      const mismatch = `${species.name} is ${species.types.join('/')}, not ${types.join('/')}.`;
      if (types.length !== species.types.length || types.some((type) => !species.types.includes(type)))
        this.illegal(['types'], mismatch, HOMEBREW_HINT);
    } else {
      const dice = [HUMAN_DIE, ...Object.values(rules.dieByStage)];
      if (!dice.includes(die)) this.illegal(['die'], `Nobody rolls a d${die}.`, `Choose from: ${dice.join(', ')}.`);
    }
    const most = maxSizeOf(die, rules);
    if (size > most) this.illegal(['size'], `Size ${size} is too large: a d${die} allows Size ${most} at most.`);
  }

  private stats(): void {
    const { hp, defense, save, agility, move } = this.build;
    const { baseline } = this.rules;
    if (hp < baseline.hp) this.belowBaseline(['hp'], 'HP', hp, baseline.hp);
    if (defense < 0) this.belowBaseline(['defense'], 'Defense', defense, 0);
    if (save < 0) this.belowBaseline(['save'], 'Save', save, 0);
    if (agility < 0) this.belowBaseline(['agility'], 'Agility', agility, 0);
    if (move < baseline.move) this.belowBaseline(['move'], 'Move', move, baseline.move);
  }

  private purchases(kind: 'effects' | 'traits' | 'moveTypes', ids: readonly string[], path: Path): void {
    ids.forEach((id, index) => {
      const { name = id, requires, excludes } = catalogOf(this.rules)[kind].get(id) ?? {};
      if (ids.indexOf(id) < index) this.illegal([...path, index], `${name} is bought twice.`, 'Remove one.');
      else if (excludes !== undefined && ids.includes(excludes) && ids.indexOf(excludes) < index)
        this.illegal([...path, index], `${name} cannot go with ${nameOf(kind, excludes, this.rules)}.`, 'Remove one.');
      else if (!qualifies(requires, this.build.types, this.species, this.rules)) {
        const who = this.species?.name ?? `A homebrew ${this.build.types.join('/')} type`;
        const needs = describe(this.species ? requires : { types: requires?.types });
        this.illegal([...path, index], `${who} cannot have ${name}, which needs ${needs}.`);
      }
    });
  }

  private slots(): void {
    const { attacks } = this.build;
    const { maxAttacks } = this.rules;
    if (maxAttacks !== null && attacks.length > maxAttacks)
      this.illegal(['attacks', maxAttacks], `It has ${attacks.length} attacks; rules.maxAttacks allows ${maxAttacks}.`);
    const main = attacks.find(({ slot }) => slot === 'main');
    if (!main) {
      const hint =
        attacks.length > 0 ? 'Give one "slot: main".' : 'Add attacks, or a level to have them chosen for you.';
      this.illegal(['attacks'], 'It has no main attack.', hint);
      return;
    }
    const cap = fullCost(main, this.rules);
    attacks.forEach((attack, index) => {
      if (attack.slot === 'main' && attack !== main) {
        const message = `${attack.name} is a second main attack, after ${main.name}.`;
        this.illegal(['attacks', index, 'slot'], message, 'Make it secondary or encounter.');
      } else if (attack.slot === 'secondary' && fullCost(attack, this.rules) > cap) {
        this.illegal(
          ['attacks', index],
          `${attack.name} costs ${fullCost(attack, this.rules)} before its discount, more than the ${cap} of the main attack, ${main.name}.`,
          'Make it the main attack or an encounter attack, or spend less on it.',
        );
      }
    });
  }

  private attack(attack: Attack, path: Path): void {
    const { name, accuracy, dice, range, targets, effects } = attack;
    const { baseline, leastAttackCost } = this.rules;
    if (accuracy < 0) {
      const stab = printedStab(this.build.types, attack.type);
      const message = `${name}'s accuracy is ${accuracy + stab}, below the baseline of ${stab}.`;
      const hint = stab ? 'Accuracy is written with the +1 for STAB in it.' : undefined;
      this.illegal([...path, 'accuracy'], message, hint);
    }
    const noDamage = 'For an attack without damage, add the effect No Damage.';
    if (dice < 1) this.illegal([...path, 'damage'], `${name} has no dice.`, noDamage);
    if (range < baseline.range) this.belowBaseline([...path, 'range'], `${name}'s range`, range, baseline.range);
    if (targets > 1 && costForOneTarget(attack, this.rules) < leastAttackCost) {
      const message = `${name} must cost at least ${leastAttackCost} to have several targets.`;
      this.illegal([...path, 'targets'], message, 'Buy it some accuracy, damage or range.');
    }
    if (effects.length === 0) return;
    this.purchases('effects', effects, [...path, 'effects']);
    this.idleEffects(attack, path);
  }

  private idleEffects({ name, dice, effects }: Attack, path: Path): void {
    const harmless = effects.includes('no-damage');
    const wasted = (at: Path, what: string): void =>
      this.report(warningAt(at, `${name} has No Damage, so the points for ${what} are wasted.`));
    if (harmless && dice > 1) wasted([...path, 'damage'], 'its dice');
    effects.forEach((effect, index) => {
      if (harmless && (effect === 'leech' || effect === 'ongoing-damage'))
        wasted([...path, 'effects', index], nameOf('effects', effect, this.rules));
      const needsDamage = harmless && (effect === 'recoil' || effect === 'blunt');
      if (!needsDamage && !(effect === 'confuses-user' && this.build.traits.includes('own-tempo'))) return;
      this.report({
        severity: this.rules.idleDrawbacks ? 'warning' : 'illegal',
        path: [...path, 'effects', index],
        message: `${nameOf('effects', effect, this.rules)} is no drawback to ${name}, given ${needsDamage ? 'No Damage' : 'Own Tempo'}.`,
        hint: this.rules.idleDrawbacks ? 'Set rules.idleDrawbacks to false to forbid this.' : undefined,
      });
    });
  }

  private powers(): void {
    const { healingRange } = this.rules.baseline;
    this.build.powers.forEach(({ id, name, dice, range, targets }, index) => {
      if (id !== RECOVER) return;
      if (dice < 1) this.belowBaseline(['powers', index, 'damage'], `${name}'s number of dice`, dice, 1);
      if (range < healingRange) this.belowBaseline(['powers', index, 'range'], `${name}'s range`, range, healingRange);
      if (targets > 1 && range < 1)
        this.illegal(['powers', index, 'targets'], `At range 0, ${name} reaches only its user.`, 'Give it a range.');
    });
  }

  private repeats(): void {
    const seen: string[] = [];
    for (const list of ['attacks', 'powers'] as const) {
      this.build[list].forEach(({ name }, index) => {
        const key = nameKey(name) || name;
        const hint = 'Remove one, or set rules.repeatMoves to true.';
        if (seen.includes(key)) this.illegal([list, index, 'name'], `${name} is bought twice.`, hint);
        seen.push(key);
      });
    }
  }
}

/** Reports each problem, with the path that it would have on the build's sheet. */
export function checkBuild(build: Build, rules: Rules, report: Report): void {
  new Inspection(build, rules, report).run();
  checkLimits(build, rules, report);
}

/** Whatever its budget. */
export function isLegal(build: Build, rules: Rules): boolean {
  if (breachCount(build, rules) > 0) return false;
  let legal = true;
  new Inspection(build, rules, ({ severity }) => {
    if (severity !== 'warning') legal = false;
  }).run();
  return legal;
}
