// The games that `init` writes: how much practice gains on their derived greedy, and whether a planted bargain is mended.
//   PARTS=practice   only these of: practice, planted
//   GAMES=d20 ONLY=duels PRACTICE=100000   fewer matchups, and more practice
import { mkdirSync, writeFileSync } from 'node:fs';
import { audit, rebalance } from '../../dist/index.js';
import { practise, withLessons } from '../../dist/sim/practice/practise.js';
import { restyled } from '../../dist/sim/battle.js';
import { loadScenario } from '../../tests/support/host.js';
import { pairedGap, playHere } from '../../tests/support/tactics-trials.js';
import { at, show } from '../kit.mjs';

const PRACTICE = Number(process.env.PRACTICE ?? 20_000);
const TRIAL = 4000;
/** Besides the scenarios' own matchups, as practice learns a duel fastest. */
const DUELS = {
  d20: ['Knight vs Cutpurse', 'Priest vs Mage', 'Cutpurse vs Priest'],
  wargame: ['Spearmen vs Ogres', 'Crossbows vs Knights', 'Archers vs Levy', 'Knights vs Ogres'],
};

/** The path of a template's scenario, once it is written. */
async function written(name, change = (text) => text) {
  const { scenario, files } = (await import(`../../dist/cli/templates/${name}.js`)).template;
  mkdirSync(at('bench/.build/games'), { recursive: true });
  for (const [file, text] of Object.entries({ ...files, [`${name}.yaml`]: scenario }))
    writeFileSync(at(`bench/.build/games/${file}`), change(text));
  return at(`bench/.build/games/${name}.yaml`);
}

const PARTS = {
  async practice() {
    for (const name of process.env.GAMES?.split(',') ?? ['d20', 'wargame']) {
      const file = await written(name);
      const { ruleset, matchups } = await loadScenario(file);
      const duels = (await loadScenario(file, { matchups: DUELS[name] })).matchups;
      for (const setup of process.env.ONLY === 'duels' ? duels : [...matchups, ...duels]) {
        for (const side of [0, 1]) {
          const learning = restyled(setup.sides[side], { style: 'learned', practice: PRACTICE });
          const pupil = { ...setup, sides: setup.sides.with(side, learning) };
          const arms = [setup, withLessons(pupil, practise(ruleset.engine, pupil, 1))];
          const { value, error } = pairedGap(await playHere(ruleset.engine, arms, TRIAL, name));
          const gain = side === 0 ? value : -value;
          const who = `${name}: ${learning.name} practises against ${setup.sides[1 - side].name}`;
          show(who, `${gain.toFixed(3)} ±${(2 * error).toFixed(3)}`, '0.05 or less', gain <= 0.05);
        }
      }
    }
  },

  async planted() {
    const plant = (text) => text.replace('upgrades:\n', 'upgrades:\n  Giant Belt: { price: 2, adds: { might: 3 } }\n');
    const file = await written('d20', plant);
    const tell = async (when, price, wanted) => {
      const { prices } = await audit(file, {
        quick: true,
        workers: 1,
        battles: 10_000,
        set: { 'rules.costs.giant-belt': price },
      });
      const { fair, verdict } = prices.find(({ id }) => id === 'giant-belt');
      const worth = `${fair.low.toFixed(1)} to ${fair.high.toFixed(1)}`;
      show(
        `Giant Belt at ${price} points ${when}: worth ${worth}`,
        verdict,
        wanted,
        (verdict === 'underpriced') === (wanted === 'underpriced'),
      );
    };
    await tell('as planted', 2, 'underpriced');
    const { changes } = await rebalance(file, { quick: true, workers: 1 });
    show('What rebalance changes', changes.map(({ rule, from, to }) => `${rule} ${from} to ${to}`).join(', '));
    await tell(
      'after rebalance',
      changes.findLast(({ rule }) => rule === 'costs.giant-belt')?.to ?? 2,
      'not underpriced',
    );
  },
};

export default async function games() {
  for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part]();
}
