import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { template as d20 } from '../../../src/cli/templates/d20.js';
import { template as wargame } from '../../../src/cli/templates/wargame.js';
import { readGame } from '../../../src/scenario/resolve/game-file.js';
import { NOBODY } from '../../../src/sim/battle.js';
import { matchupKey, packJob } from '../../../src/sim/jobs.js';
import { playJob } from '../../../src/sim/play-job.js';
import { ScriptedDice } from '../../../src/sim/scripted-dice.js';
import { folder } from '../../support/cli.js';

export const fixture = (name) => fileURLToPath(new URL(`../../fixtures/games/${name}`, import.meta.url));

/** The path of a template's scenario, written to a new folder. */
export function written(name, change = (text) => text) {
  const { scenario, files } = { d20, wargame }[name];
  const all = Object.entries({ ...files, [`${name}.yaml`]: scenario }).map(([file, text]) => [file, change(text)]);
  return join(folder(Object.fromEntries(all)), `${name}.yaml`);
}

export async function tallyOf({ ruleset, seed }, setup, battles) {
  const job = packJob([{ key: matchupKey(setup), arms: [setup], from: 0, to: battles }], seed, true);
  return (await playJob(job, async () => ruleset.engine))[0][0];
}

/** Sheets `a` against sheets `b` in a game given as text. */
export function setupOf(text, a = [{}], b = [{}], maxRounds = 1) {
  const ruleset = readGame(text, 'game.yaml');
  const rules = ruleset.rules.parse({});
  const side = (name, sheets) => ({
    name,
    trainers: sheets.map((sheet, at) => {
      const build = ruleset.resolve(name, ruleset.sheet.parse(sheet), { rules, report() {} });
      const tactics = { style: 'greedy', always: [], never: [] };
      return { members: [{ name: `${name}${at || ''}`, build, tactics }], items: [] };
    }),
  });
  const sides = [side('A', a), side('B', b)];
  return { ruleset, setup: { ruleset: ruleset.id, rules, field: ruleset.field.parse({}), maxRounds, sides } };
}

/** Plays on these faces, all of which must be rolled, taking the choices that are named. */
export function scripted(text, faces, { a, b, rounds, choices = [] } = {}) {
  const { ruleset, setup } = setupOf(text, a, b, rounds);
  const [dice, lines, out] = [new ScriptedDice(...faces), [], new Int32Array(100)];
  const battle = ruleset.engine.compile(setup).battle({ dice, log: (line) => lines.push(line) });
  battle.reset();
  for (const name of choices) {
    const legal = [...out.subarray(0, battle.legal(out))];
    const choice = legal.find((each) => battle.describe(each) === name);
    if (choice === undefined) throw new Error(`No "${name}" among ${legal.map((each) => battle.describe(each))}.`);
    battle.apply(choice);
  }
  dice.assertSpent();
  return { battle, lines, over: battle.toAct() === NOBODY };
}
