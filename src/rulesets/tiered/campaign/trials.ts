import type { Trial, Trials, World } from '../../../sim/campaign.js';
import { mixer, type MixPlan } from '../../shared/campaign/bout.js';
import type { TieredBattle } from '../battle/battle.js';
import type { Rules } from '../rules.js';
import { Aftereffects } from './aftereffects.js';
import { postsAt } from './training.js';

export interface GrowingPlan {
  rules: Rules;
  mix: MixPlan;
  seat: number;
  from: number;
  to: number;
  /** The posts for which its trainer first holds a special job. */
  job: number;
  limit: number;
}

function growing({ rules, mix, seat, from, to, job, limit }: GrowingPlan, world: World): Trial {
  const draw = mixer<string, TieredBattle>(mix, seat, world);
  return (note) => {
    let [posts, credit, battles, wins, faints, level] = [job, 0, 0, 0, 0, from];
    const aftereffects = new Aftereffects();
    while (level < to) {
      const [, bout] = draw();
      if (bout && rules.paralysisCarriesOver) aftereffects.play(bout);
      else bout?.play();
      if ((posts += bout?.posts() ?? 1) > limit) return note('reachedRate', 0);
      if (bout) {
        credit += bout.battle.postsFor(seat) + rules.training.knockoutBonus * bout.knockouts();
        battles++;
        wins += Number(bout.won());
        faints += Number(bout.fainted());
      } else credit++;
      while (level < to && credit >= postsAt(level, rules)) {
        credit -= postsAt(level++, rules);
        note(`postsToLevel${level}`, posts);
      }
    }
    for (const [id, value] of Object.entries({ reachedRate: 1, posts, battles, wins, faints })) note(id, value);
  };
}

export const trials: Trials = { growing };
