/** The engine of a plug-in, of whichever kind. */
import type { Engine, Matchup } from '../../sim/battle.js';
import { Purpose, type Dice } from '../../sim/dice.js';
import type { PluginFile } from '../../sim/jobs.js';
import type { Definition, Extension, RollInfo } from './definition.js';
import { gameEngine } from './game-engine.js';

const PURPOSES = Object.keys(Purpose) as (RollInfo['purpose'] | 'tactics')[];

function hooked(dice: Dice, decide: NonNullable<Extension['roll']>): Dice {
  return {
    roll(sides, stream) {
      const purpose = PURPOSES[stream % PURPOSES.length];
      if (purpose === 'tactics') return dice.roll(sides, stream);
      const face = decide({ sides, seat: Math.floor(stream / PURPOSES.length), purpose }, () =>
        dice.roll(sides, stream),
      );
      if (!Number.isInteger(face) || face < 1 || face > sides)
        throw new RangeError(`The roll hook gave ${face} for a d${sides}.`);
      return face;
    },
  };
}

/** `builtIn` loads the engine that an extension builds on. */
export async function engineOf(
  definition: Definition,
  { fingerprint }: PluginFile,
  builtIn: (id: string) => Promise<Engine>,
): Promise<Engine> {
  if ('engine' in definition) return definition.engine;
  if ('play' in definition) return gameEngine(definition);
  const base = await builtIn(definition.extends);
  if (definition.extends === 'pointbuy') {
    const [{ registerAdditions }, { hookEntries }] = await Promise.all([
      import('../pointbuy/catalog/additions.js'),
      import('../pointbuy/extension.js'),
    ]);
    registerAdditions(fingerprint, hookEntries(definition));
  } else if (definition.traits ?? definition.effects ?? definition.powers) {
    throw new Error('Only an extension of pointbuy can have traits, effects and powers.');
  }
  const { roll } = definition;
  if (roll === undefined) return base;
  const compile: Engine['compile'] = (setup): Matchup => {
    const matchup = base.compile(setup);
    return { seats: matchup.seats, battle: (table) => matchup.battle({ ...table, dice: hooked(table.dice, roll) }) };
  };
  return { ...base, compile };
}
