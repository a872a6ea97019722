/** A scenario's homebrew, as entries like any other. */
import type { Book } from '../battle/book.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import type { Strike } from '../battle/strike.js';
import { cureMask } from '../battle/trainers.js';
import type { PointBuyHomebrew, HomebrewEffect, HomebrewTrait, HomebrewOutcomes } from '../homebrew-schema.js';
import type { Valuer } from '../tactics/valuer.js';
import { boonWorth } from '../tactics/power-worth.js';
import { flinchWorth, statusWorth } from '../tactics/status-worth.js';
import { Weight } from '../tactics/weights.js';
import type { Additions } from './additions.js';
import { effect, power, trait, type EffectPlay, type TraitPlay } from './hooks.js';
import { statusNamed } from './statuses.js';

/** What a homebrew purchase does when it is set off, and what `greedy` makes of that. */
class HomebrewAction {
  readonly boons: number[] = [];
  private readonly status: number;
  private readonly cures: number;

  constructor(
    private readonly name: string,
    private readonly outcomes: HomebrewOutcomes,
    book: Book,
  ) {
    const { defense, accuracy, dice } = outcomes.boon ?? {};
    if (defense) this.boons.push(book.boon({ name: `${name}'s defense`, until: 'start', defense }));
    if (accuracy || dice) this.boons.push(book.boon({ name: `${name}'s attack bonus`, until: 'end', accuracy, dice }));
    this.status = statusNamed(outcomes.inflict ?? null);
    this.cures = cureMask(outcomes.cure ?? []);
  }

  /** `aim` is added to the volatility of a status. `attack` is given if this is the effect of its hit. */
  happen(self: Fighter, foe: Fighter, aim: number, scene: Scene, attack?: Strike): void {
    const { name, status } = this;
    const { heal = 0, selfDamage = 0, damage = 0, flinch = 0, ongoing = 0 } = this.outcomes;
    scene.hurt(foe, damage, self, name);
    if (status !== 0) scene.tryToInflict(foe, status, self, aim, ongoing, name, attack);
    if (flinch > 0) scene.flinch(foe, flinch);
    if (self.statuses & this.cures) scene.narrator?.does(self, `is cured by ${name}`);
    self.statuses &= ~this.cures;
    scene.heal(self, heal, name);
    scene.hurt(self, selfDamage, self, name);
    for (const boon of this.boons) scene.grant(self, boon);
  }

  worth(valuer: Valuer, self: Fighter, foe: Fighter, aim: number, type = 0): number {
    const { heal = 0, selfDamage = 0, damage = 0, flinch = 0, ongoing = 0 } = this.outcomes;
    const cured = self.statuses & this.cures ? valuer.turnWorth[self.seat] : 0;
    const inflicted = this.status === 0 ? 0 : statusWorth(valuer, self, foe, this.status, type, aim, ongoing);
    const harm =
      Math.min(damage, foe.hp) * valuer.hpWorth[foe.seat] +
      inflicted +
      (flinch > 0 ? flinchWorth(valuer, foe, flinch) : 0);
    return harm + cured + valuer.healWorth(self, heal) - (selfDamage > 0 ? valuer.hurtWorth(self, selfDamage) : 0);
  }

  /** `worth` with its boons, roughly: weighing them with care would weigh the attack that gives them again. */
  worthWithBoons(valuer: Valuer, self: Fighter, foe: Fighter, aim: number, type = 0): number {
    const { defense = 0, accuracy = 0, dice = 0 } = this.outcomes.boon ?? {};
    const bonuses =
      Weight.boon.perPoint * (defense * valuer.turnWorth[foe.seat] + accuracy * valuer.turnWorth[self.seat]);
    return this.worth(valuer, self, foe, aim, type) + bonuses + Weight.boon.perDie * dice * valuer.hpWorth[foe.seat];
  }
}

function traitPlay(name: string, made: HomebrewTrait, book: Book): TraitPlay {
  const { when, armor, accuracy, prevents = [] } = made;
  const action = new HomebrewAction(name, made, book);
  const happen = (holder: Fighter, attacker: Fighter, scene: Scene): void =>
    action.happen(holder, attacker, holder.kit.traitAccuracy, scene);
  const play: TraitPlay = { armor, prevents: cureMask(prevents), accuracy: accuracy ? () => accuracy : undefined };
  if (when === undefined) return play;
  if (when === 'attacking') return { ...play, afterAttacking: (holder, _move, scene) => happen(holder, holder, scene) };
  play.deterrent = (valuer, holder, attacker, move, hit) => {
    const odds = when === 'attacked' ? 1 : when === 'attacked-adjacent' ? Number(move.range === 1) : hit;
    return odds * action.worthWithBoons(valuer, holder, attacker, holder.kit.traitAccuracy);
  };
  if (when === 'hit') return { ...play, afterHit: happen };
  if (when === 'damaged')
    return { ...play, afterDamaged: (holder, _move, scene) => happen(holder, scene.strike.user, scene) };
  return {
    ...play,
    afterAttacked(holder, attacker, adjacent, scene) {
      if (adjacent || when === 'attacked') happen(holder, attacker, scene);
    },
  };
}

function effectPlay(name: string, made: HomebrewEffect, book: Book): EffectPlay {
  const action = new HomebrewAction(name, made, book);
  if (made.when === 'used') {
    return {
      afterUse: (user, _move, scene) => action.happen(user, user, 0, scene),
      useWorth: (valuer, user) => action.worthWithBoons(valuer, user, valuer.nearestFoe(user), 0),
    };
  }
  return {
    onHit: (user, target, scene) =>
      action.happen(user, target, scene.aim(user, scene.strike.move), scene, scene.strike),
    hitWorth: (valuer, user, target, move, _damage, stands) =>
      stands * action.worthWithBoons(valuer, user, target, valuer.scene.aim(user, move), move.type),
  };
}

export function homebrewEntries({ traits, effects, powers }: PointBuyHomebrew): Additions {
  return {
    traits: Object.entries(traits).map(([name, made]) =>
      trait({ name, cost: made.cost, play: (_, book) => traitPlay(name, made, book) }),
    ),
    effects: Object.entries(effects).map(([name, made]) =>
      effect({ name, cost: made.cost, play: (_, book) => effectPlay(name, made, book) }),
    ),
    powers: Object.entries(powers).map(([name, made]) =>
      power({
        name,
        cost: made.cost,
        play(_, book) {
          const action = new HomebrewAction(name, made, book);
          return {
            aim: 'self',
            use: (user, _move, _choice, scene) => action.happen(user, user, 0, scene),
            worth: (valuer, user) =>
              action.boons.reduce(
                (sum, boon) => sum + boonWorth(valuer, user, boon, false),
                Weight.power.homebrew * action.worth(valuer, user, valuer.nearestFoe(user), 0),
              ),
          };
        },
      }),
    ),
  };
}
