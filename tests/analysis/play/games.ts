// Scenarios of the small games, and the skirmish solved exactly.
import { fileURLToPath } from 'node:url';

export const plugin = (name) => fileURLToPath(new URL(`../../fixtures/plugins/${name}.js`, import.meta.url));

export const HP = [6, 7];

export const skirmish = (a = {}, b = {}, more = {}) => ({
  ruleset: plugin('skirmish'),
  battles: 20_000,
  builds: { Ann: { hp: HP[0], ...a }, Bob: { hp: HP[1], ...b } },
  ...more,
});

export const learning = (practice = 15_000) => ({ tactics: { style: 'learned', practice } });

/** Ann's exact score, when each side plays `best`, `greedy` or `random`. */
export function solve(...styles) {
  // Misses can go on for ever, so the value is found by sweeping all states until it settles.
  let values = new Map();
  const after = (hp, aimed, side, damage, aims = 0) => {
    const left = hp.with(1 - side, hp[1 - side] - damage);
    return left[1 - side] <= 0 ? 1 - side : (values.get(`${left} ${aimed.with(side, aims)} ${1 - side}`) ?? 0.5);
  };
  const expand = (hp, aimed, side) => {
    const then = (damage, aims) => after(hp, aimed, side, damage, aims);
    const worths = [
      then(1),
      aimed[side] ? (3 * then(4) + then(0)) / 4 : (then(3) + then(0)) / 2,
      ...(aimed[side] ? [] : [then(0, 1)]),
    ];
    if (styles[side] === 'greedy') return worths[Number(hp[1 - side] === 2)];
    if (styles[side] === 'random') return worths.reduce((sum, worth) => sum + worth) / worths.length;
    return side === 0 ? Math.max(...worths) : Math.min(...worths);
  };
  for (let sweep = 0; sweep < 100; sweep++) {
    const next = new Map();
    for (let a = 1; a <= HP[0]; a++)
      for (let b = 1; b <= HP[1]; b++)
        for (let bits = 0; bits < 8; bits++) {
          const [aimed, side] = [[bits & 1, (bits >> 1) & 1], bits >> 2];
          next.set(`${[a, b]} ${aimed} ${side}`, expand([a, b], aimed, side));
        }
    values = next;
  }
  return (values.get(`${HP} 0,0 0`) + values.get(`${HP} 0,0 1`)) / 2;
}
