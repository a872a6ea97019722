// Writes what the rulesets need from @pkmn/dex (MIT; Pokémon Showdown's data) to dist/dex/data/, in the shapes of
// src/dex/data.ts and move.ts. The packages take most of a second and 190 MB to load; a snapshot takes milliseconds.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const FOLDER = new URL('../dist/dex/data/', import.meta.url);
const GENERATIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const pick = (from, keys = Object.keys(from)) =>
  Object.fromEntries(keys.filter((key) => from[key]).map((key) => [key, from[key]]));
const nfc = (name) => name.normalize('NFC');

/** From generation 8 on the games leave out earlier species and moves; tabletop games keep them. */
function exists(entry, generation) {
  if (!entry.exists || entry.gen > generation || entry.id === 'noability' || entry.num < 0) return false;
  if (entry.isZ || entry.isMax || entry.realMove || entry.name === 'MissingNo.') return false;
  if (entry.isNonstandard === 'Past') return generation >= 8;
  if (entry.isNonstandard === 'Unobtainable') return entry.kind !== 'Species';
  return !entry.isNonstandard;
}

function speciesData(species, gen) {
  const base = gen.species.get(species.baseSpecies) ?? species;
  const outOfBattle = (species.battleOnly && gen.species.get([species.battleOnly].flat()[0])) || species;
  const before = (one) => (one.prevo ? gen.species.get(one.prevo) : undefined);
  const after = (one) => (one.evos ?? []).map((name) => gen.species.get(name)).filter(Boolean);
  const stage = (one) => (before(one) ? stage(before(one)) + 1 : 1);
  const stagesLeft = (one) => Math.max(0, ...after(one).map((next) => stagesLeft(next) + 1));
  const { 0: first, 1: second, H: hidden, S: special } = species.abilities;
  const cosmetic = (species.cosmeticFormes ?? []).map((name) => nfc(name.slice(species.name.length + 1)));
  const looks = [species.baseForme, ...cosmetic].filter(Boolean);
  const { M: male, F: female } = species.genderRatio;
  return {
    name: nfc(species.name),
    number: species.num,
    baseSpecies: nfc(base.name),
    looks: looks.length > 0 ? looks : undefined,
    types: species.types,
    baseStats: species.baseStats,
    abilities: gen.num < 3 ? [] : [first, second, hidden, special].filter(Boolean),
    hiddenAbility: hidden || undefined,
    genderRatio: { male, female },
    weightKg: species.weightkg,
    stage: Math.max(stage(outOfBattle), base === species || species.prevo ? 1 : stage(base)),
    stagesLeft: stagesLeft(species),
    evolvesInto: after(species).map((next) => nfc(next.name)),
    evolution: before(species) && {
      from: nfc(before(species).name),
      method: species.evoType ?? 'level',
      level: species.evoLevel,
      item: species.evoItem,
      move: species.evoMove,
    },
    legendary: [...base.tags, ...species.tags].some((tag) => /Legendary|Mythical/.test(tag)),
    mega: Boolean(species.isMega || species.isPrimal),
    battleOnly: Boolean(species.battleOnly),
    gigantamax: gen.num >= 8 && Boolean(species.canGigantamax),
  };
}

// The dex's words for Pokémon Showdown's ids.
const CONDITIONS = {
  ...{ brn: 'burn', frz: 'freeze', par: 'paralysis', psn: 'poison', tox: 'bad poison', slp: 'sleep' },
  ...{ confusion: 'confusion', flinch: 'flinch', attract: 'infatuation', leechseed: 'leech seed', yawn: 'drowsy' },
  ...{ partiallytrapped: 'bound', disable: 'disable', taunt: 'taunt', torment: 'torment', encore: 'encore' },
  ...{ foresight: 'foresight', miracleeye: 'miracle eye' },
};
const TARGETS = {
  ...{ normal: 'foe', any: 'foe', adjacentFoe: 'foe', randomNormal: 'random foe', scripted: 'attacker' },
  ...{ allAdjacentFoes: 'all foes', allAdjacent: 'all others', foeSide: 'foe side', all: 'field', self: 'user' },
  ...{ adjacentAlly: 'ally', adjacentAllyOrSelf: 'user or ally', allies: 'user and allies' },
  ...{ allySide: 'user side', allyTeam: 'team' },
};
const WEATHERS = { raindance: 'rain', sunnyday: 'sun', sandstorm: 'sandstorm', hail: 'hail', snowscape: 'snow' };

function effectData({ status, volatileStatus, boosts, self }) {
  const id = status || volatileStatus;
  return pick({
    inflicts: id && (CONDITIONS[id] ?? 'other'),
    boosts,
    selfBoosts: self?.boosts,
  });
}

/** Diamond Storm's rise has a chance outside its side effects, where it holds only if they say nothing. */
function sideEffectsOf({ secondaries, self }) {
  const listed = (secondaries ?? []).filter((effect) => Object.keys(effect).length > 0);
  const effects = listed.length === 0 && self?.chance ? [{ chance: self.chance, self }] : (secondaries ?? []);
  return effects.map((effect) => ({ chance: effect.chance || 100, ...effectData(effect) }));
}

const hasCode = (value) =>
  typeof value === 'function' || (typeof value === 'object' && value !== null && Object.values(value).some(hasCode));

function moveData(move, simulated) {
  const { flags, multihit } = move;
  const self = move.self ?? move.selfBoost;
  const values = {
    weather: WEATHERS[move.weather?.toLowerCase()],
    hpCost: move.mindBlownRecoil ? 'half' : move.struggleRecoil && 'quarter',
    hits: typeof multihit === 'number' ? [multihit, multihit] : multihit,
    fixedDamage: move.damage,
    userFaints: move.selfdestruct && (move.selfdestruct === 'ifHit' ? 'if it lands' : 'always'),
  };
  const truths = {
    changesField: move.sideCondition || move.pseudoWeather || move.terrain || move.slotCondition,
    oneHitKo: move.ohko,
    highCritical: move.critRatio > 1,
    alwaysCritical: move.willCrit,
    contact: flags.contact,
    sound: flags.sound,
    charges: flags.charge,
    recharges: flags.recharge,
    delayed: flags.futuremove,
    rampages: self?.volatileStatus === 'lockedmove',
    notTwiceRunning: flags.cantusetwice,
    usableAsleep: move.sleepUsable,
    crashes: move.hasCrashDamage,
    pivots: move.selfSwitch,
    dragsOut: move.forceSwitch,
    thaws: move.thawsTarget,
    breaksProtect: move.breaksProtect,
    stealsBoosts: move.stealsBoosts,
    ignoresStages: move.ignoreDefensive,
    ignoresAbility: move.ignoreAbility,
    borrowsStat: move.overrideOffensiveStat || move.overrideOffensivePokemon,
    hitsDefense: move.overrideDefensiveStat === 'def',
  };
  return {
    name: move.name,
    type: move.type,
    category: move.category,
    power: move.basePower,
    accuracy: move.accuracy === true ? null : move.accuracy,
    pp: move.pp,
    priority: move.priority,
    target: TARGETS[move.target],
    sideEffects: sideEffectsOf(move),
    plain: /^No additional effect\./.test(move.shortDesc),
    scripted: hasCode({ ...simulated }),
    ...effectData({ ...move, self: self?.chance ? undefined : self }),
    ...pick(move, ['drain', 'recoil', 'heal']),
    ...pick(values),
    ...Object.fromEntries(Object.keys(pick(truths)).map((fact) => [fact, true])),
  };
}

/** Move id to level, or to 0 for a move that is learned some other way. */
async function learnsetOf(species, gen) {
  const levels = new Map();
  // Nothing could be traded from generation 2 to generation 3.
  const reaches = (source) => Number(source[0]) <= gen.num && (gen.num < 3 || Number(source[0]) >= 3);
  for await (const { learnset = {} } of gen.learnsets.all(species)) {
    const moves = Object.entries(learnset).map(([id, sources]) => [id, sources.filter(reaches)]);
    const byLevel = moves.flatMap(([, sources]) => sources.filter((source) => source[1] === 'L'));
    const latest = `${Math.max(...byLevel.map((source) => Number(source[0])))}L`;
    for (const [id, sources] of moves) {
      if (sources.length === 0 || !gen.moves.get(id)) continue;
      const found = sources.filter((source) => source.startsWith(latest));
      // Level 0 stands for "on evolving".
      const known = found.map((source) => parseInt(source.slice(2), 10) || species.evoLevel || 1);
      if (levels.get(id)) known.push(levels.get(id));
      levels.set(id, known.length > 0 ? Math.min(...known) : 0);
    }
  }
  const base = gen.species.get(species.baseSpecies);
  if (base && base.id !== species.id && ![...levels.values()].some(Boolean))
    return new Map([...levels, ...(await learnsetOf(base, gen))]);
  return levels;
}

async function writeGeneration(number) {
  const { Dex } = require('@pkmn/dex');
  const { Generations } = require('@pkmn/data');
  const simulator = require('@pkmn/sim').Dex.forGen(number);
  const gen = new Generations(Dex, (entry) => exists(entry, number)).get(number);
  const species = [...gen.species].filter((one) => !one.isCosmeticForme).sort((a, b) => a.num - b.num);
  const moves = [...new Map([...gen.moves].map((move) => [move.id, gen.moves.get(move.id)])).values()];
  const types = [...gen.types].filter((type) => !['???', 'Stellar'].includes(type.name));
  types.sort((a, b) => (a.name < b.name ? -1 : 1));
  const names = (entries) => [...entries].map((entry) => nfc(entry.name));
  const data = {
    species: species.map((one) => speciesData(one, gen)),
    moves: moves.map((move) => moveData(move, simulator.moves.get(move.id))),
    types: names(types),
    chart: types.map((attack) => types.map((defender) => attack.effectiveness[defender.name])),
    natures: [...Dex.natures.all()].map((nature) => pick(nature, ['name', 'plus', 'minus'])),
    abilities: names(gen.abilities),
    items: names(gen.items),
  };
  const index = new Map(moves.map((move, at) => [move.id, at]));
  const learnsets = [];
  for (const one of species) {
    const levels = [...(await learnsetOf(one, gen))];
    learnsets.push(levels.map(([id, level]) => index.get(id) + (level ? `@${level}` : '')).join(' '));
  }
  writeFileSync(new URL(`gen${number}.json`, FOLDER), JSON.stringify(data));
  writeFileSync(new URL(`learnsets${number}.json`, FOLDER), JSON.stringify(learnsets));
}

/** Does nothing if neither this script nor the packages have changed since the last time. */
export async function writeDexSnapshots() {
  const hash = createHash('sha256').update(readFileSync(new URL(import.meta.url)));
  for (const name of ['@pkmn/dex', '@pkmn/data', '@pkmn/sim']) {
    let folder = dirname(require.resolve(name));
    while (!folder.endsWith(join(name)) && folder !== dirname(folder)) folder = dirname(folder);
    hash.update(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version);
  }
  const stamp = hash.digest('hex');
  const stampFile = new URL('stamp.txt', FOLDER);
  const files = GENERATIONS.flatMap((number) => [`gen${number}.json`, `learnsets${number}.json`]);
  const whole = [...files, 'stamp.txt'].every((file) => existsSync(new URL(file, FOLDER)));
  if (whole && readFileSync(stampFile, 'utf8') === stamp) return;
  mkdirSync(FOLDER, { recursive: true });
  for (const number of GENERATIONS) await writeGeneration(number);
  writeFileSync(stampFile, stamp);
}
