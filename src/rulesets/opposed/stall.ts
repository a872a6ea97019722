/** Why the two in play could not finish a battle. */
import { cannotHurt, outheal } from '../shared/stalls.js';
import { NOT_DECLARED, type Fighter } from './fighter.js';
import type { Blow } from './kit.js';
import type { Rules } from './rules.js';
import { chanceOfLead } from './tactics/pace.js';

/** Less damage a turn than this share of maximum HP is as good as none. */
const TRIFLING = 0.01;

const blowsOf = ({ kit, chosen }: Fighter, target: Fighter): Blow[] =>
  kit.blows[target.seat].filter((_, attack) => chosen === NOT_DECLARED || attack === chosen);

/** The mean damage of the best attack, without running bonuses. */
function rateOf(user: Fighter, target: Fighter, { die, aimCountsToHit }: Rules): number {
  const { aim } = user.kit;
  const rates = blowsOf(user, target).map((blow) => {
    let sum = 0;
    for (let lead = Math.max(1 - die, aimCountsToHit ? 1 - aim : 1); lead < die; lead++)
      sum += chanceOfLead(lead, die) * blow.damage(lead + aim);
    return sum;
  });
  return Math.max(0, ...rates);
}

export function whyStalled(a: Fighter, b: Fighter, teams: readonly Fighter[][], rules: Rules): string | undefined {
  const pair = a.side === 0 ? [a, b] : [b, a];
  const taken = pair.map((one, at) => rateOf(pair[1 - at], one, rules));
  const withstands = (wall: Fighter, foe: Fighter): boolean =>
    wall.hp > 0 && rateOf(foe, wall, rules) - wall.kit.eachTurn <= TRIFLING * wall.kit.maxHp;
  if (!withstands(a, b) || !withstands(b, a))
    return pair.every((foe) => teams[1 - foe.side].some((wall) => withstands(wall, foe)))
      ? 'each side can switch to one that the foe in play cannot wear down, as the gap in stats counts for more than the dice.'
      : undefined;
  const healers = pair.filter(({ kit }, at) => taken[at] > TRIFLING * kit.maxHp).map(({ kit }) => kit.name);
  if (healers.length > 0) return outheal(healers, 'a held item restores HP after every turn (rules.heldItems)');
  const gaps = [...blowsOf(a, b), ...blowsOf(b, a)].filter(({ quarters }) => quarters > 0).map(({ gap }) => gap);
  const why =
    gaps.length === 0
      ? 'neither has an attack that gets past the type chart'
      : Math.max(...gaps) < 0
        ? `damage adds the attacking stat less the defending one, which is ${Math.max(...gaps)} at best, and a d${rules.die} seldom or never makes that up`
        : 'damage comes from the margin of the rolls and the gap in stats, which is next to nothing beside their HP';
  return cannotHurt(
    pair.map(({ kit }) => kit.name),
    why,
  );
}
