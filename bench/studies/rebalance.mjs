// One class of the point-buy rulebook, before and after. EFFORT makes it smaller.
import { rebalance as rebalanced } from '../../dist/index.js';
import { show } from '../kit.mjs';

export default async function rebalance() {
  const started = process.cpuUsage();
  const scenario = { ruleset: 'pointbuy', pricing: { budget: 35, die: 8 } };
  const { classes, changes } = await rebalanced(scenario, { effort: process.env.EFFORT });
  const { user, system } = process.cpuUsage(started);
  const [{ before, after }] = classes;
  const compare = (measure, key, mark, share) => {
    const [from, to] = [before[key].value, after[key].value];
    show(measure, `${from.toFixed(3)} to ${to.toFixed(3)}`, mark, to < share * from);
  };
  compare('Root-mean-square gap between listed and fair price', 'gap', 'halved', 0.5);
  compare('Spread of scores among builds of equal cost', 'spread', 'smaller', 1);
  compare("The best build's gain over typical ones", 'bestGain', 'smaller', 1);
  show('Prices changed', changes.length);
  const minutes = (user + system) / 6e7;
  show('CPU minutes', minutes.toFixed(1), '20', minutes <= 20);
}
