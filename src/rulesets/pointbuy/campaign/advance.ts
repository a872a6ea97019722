/** A build as points come in, and as it evolves. */
import type { Species } from '../../../dex/data.js';
import { dexOf } from '../../../dex/dex.js';
import type { Build } from '../build.js';
import { copyOf, spendOnHp } from '../market/draft.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { chartOf, dieOf } from '../sheet/species.js';

/** The same purchases in a new body, whose die and typing are its own. */
export function evolved(build: Build, species: Species, rules: Rules): Build {
  const types = [...species.types];
  const chart = types.join() === build.types.join() ? build.chart : chartOf(dexOf(rules.generation), types);
  return { ...build, species: species.name, types, chart, die: dieOf(species, rules) };
}

/** The build with whatever its other purchases leave of the points spent on HP. Nothing if they cost too much. */
export function withPoints(build: Build, points: number, rules: Rules): Build | undefined {
  const draft = copyOf(build);
  draft.hp = rules.baseline.hp;
  if (totalOf(draft, rules) > points) return undefined;
  spendOnHp(draft, points, rules);
  return { ...draft, budget: points, start: { hp: draft.hp, status: null } };
}
