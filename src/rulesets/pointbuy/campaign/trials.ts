import type { Setup, Side } from '../../../sim/battle.js';
import type { Trial, Trials, World } from '../../../sim/campaign.js';
import { Foes } from '../../shared/campaign/bout.js';

export interface GrowingPlan {
  /** For each stage of evolution, its battles. Their own side stands in for those of `steps`. */
  stages: Setup[][];
  /** The Pokémon at each point gained, from none to one short of the goal. */
  steps: { stage: number; side: Side }[];
  from: number;
  perWin: number;
  perLoss: number;
  /** In battles. */
  limit: number;
}

function growing({ stages, steps, from, perWin, perLoss, limit }: GrowingPlan, world: World): Trial {
  const foes = steps.map(({ stage, side }) => {
    const setups = stages[stage].map((setup): Setup => ({ ...setup, sides: [side, setup.sides[1]] }));
    return new Foes(world, setups, 0, false);
  });
  return (note) => {
    let [gained, battles, wins, posts] = [0, 0, 0, 0];
    while (gained < steps.length) {
      if (++battles > limit) return note('reachedRate', 0);
      const bout = foes[gained].draw().play();
      posts += bout.posts();
      wins += Number(bout.won());
      for (let left = bout.won() ? perWin : perLoss; left > 0; left--)
        note(`battlesToPoints${from + ++gained}`, battles);
    }
    for (const [id, value] of Object.entries({ reachedRate: 1, battles, wins, posts })) note(id, value);
  };
}

export const trials: Trials = { growing };
