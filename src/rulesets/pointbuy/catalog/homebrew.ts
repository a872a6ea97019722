/** A scenario's homebrew, as entries like any other. */
import type { Book } from '../battle/book.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import type { Strike } from '../battle/strike.js';
import { cureMask } from '../battle/trainers.js';
import type { Homebrew, HomebrewEffect, HomebrewTrait, Outcomes } from '../homebrew-schema.js';
import type { Judge } from '../tactics/judge.js';
import { boonWorth } from '../tactics/power-worth.js';
import { flinchWorth, statusWorth } from '../tactics/status-worth.js';
import { Weight } from '../tactics/weights.js';
import type { Additions } from './additions.js';
import { effect, power, trait, type EffectPlay, type TraitPlay } from './hooks.js';
import { statusNamed } from './statuses.js';

/** What a homebrew purchase does when it is set off, and what `greedy` makes of that. */
class Happening {
  readonly boons: number[] = [];
  private readonly status: number;
  private readonly cures: number;

  constructor(
    private readonly name: string,
    private readonly outcomes: Outcomes,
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

  worth(judge: Judge, self: Fighter, foe: Fighter, aim: number, type = 0): number {
    const { heal = 0, selfDamage = 0, damage = 0, flinch = 0, ongoing = 0 } = this.outcomes;
    const cured = self.statuses & this.cures ? judge.turnWorth[self.seat] : 0;
    const inflicted = this.status === 0 ? 0 : statusWorth(judge, self, foe, this.status, type, aim, ongoing);
    const harm =
      Math.min(damage, foe.hp) * judge.hpWorth[foe.seat] +
      inflicted +
      (flinch > 0 ? flinchWorth(judge, foe, flinch) : 0);
    return harm + cured + judge.healWorth(self, heal) - (selfDamage > 0 ? judge.hurtWorth(self, selfDamage) : 0);
  }

  /** The same with its boons, roughly: weighing them with care would weigh the attack that gives them again. */
  worthWithBoons(judge: Judge, self: Fighter, foe: Fighter, aim: number, type = 0): number {
    const { defense = 0, accuracy = 0, dice = 0 } = this.outcomes.boon ?? {};
    const bonuses =
      Weight.boon.perPoint * (defense * judge.turnWorth[foe.seat] + accuracy * judge.turnWorth[self.seat]);
    return this.worth(judge, self, foe, aim, type) + bonuses + Weight.boon.perDie * dice * judge.hpWorth[foe.seat];
  }
}

function traitPlay(name: string, made: HomebrewTrait, book: Book): TraitPlay {
  const { when, armor, accuracy, prevents = [] } = made;
  const happening = new Happening(name, made, book);
  const happen = (holder: Fighter, attacker: Fighter, scene: Scene): void =>
    happening.happen(holder, attacker, holder.kit.traitAccuracy, scene);
  const play: TraitPlay = { armor, prevents: cureMask(prevents), accuracy: accuracy ? () => accuracy : undefined };
  if (when === undefined) return play;
  if (when === 'attacking') return { ...play, afterAttacking: (holder, _move, scene) => happen(holder, holder, scene) };
  play.deterrent = (judge, holder, attacker, move, hit) => {
    const odds = when === 'attacked' ? 1 : when === 'attacked-adjacent' ? Number(move.range === 1) : hit;
    return odds * happening.worthWithBoons(judge, holder, attacker, holder.kit.traitAccuracy);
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
  const happening = new Happening(name, made, book);
  if (made.when === 'used') {
    return {
      afterUse: (user, _move, scene) => happening.happen(user, user, 0, scene),
      useWorth: (judge, user) => happening.worthWithBoons(judge, user, judge.nearestFoe(user), 0),
    };
  }
  return {
    onHit: (user, target, scene) =>
      happening.happen(user, target, scene.aim(user, scene.strike.move), scene, scene.strike),
    hitWorth: (judge, user, target, move, _damage, stands) =>
      stands * happening.worthWithBoons(judge, user, target, judge.scene.aim(user, move), move.type),
  };
}

export function homebrewEntries({ traits, effects, powers }: Homebrew): Additions {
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
          const happening = new Happening(name, made, book);
          return {
            aim: 'self',
            use: (user, _move, _choice, scene) => happening.happen(user, user, 0, scene),
            worth: (judge, user) =>
              happening.boons.reduce(
                (sum, boon) => sum + boonWorth(judge, user, boon, false),
                Weight.power.homebrew * happening.worth(judge, user, judge.nearestFoe(user), 0),
              ),
          };
        },
      }),
    ),
  };
}
