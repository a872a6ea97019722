/** A move from the community's data set. */
import { NameTable } from '../../../dex/name-table.js';
import { nameKey } from '../../../sim/names.js';
import { ATTRIBUTES, CHANGEABLE, TARGETS, affectsTargets, type Effect, type Feature, type Move } from '../build.js';
import { entryOf, keysOf } from '../catalog/moves/index.js';
import { STATUSES, STATUS_ALIASES } from '../catalog/statuses.js';
import { SKY_NAMES } from '../catalog/weathers.js';
import type { MoveFile } from './data-files.js';
import { saysMore } from './data-prose.js';
import { tidy, type MoveLookup } from './derive-move.js';
import { readPool } from './schema.js';

export const STATUS_TABLE = new NameTable(STATUSES, String, STATUS_ALIASES);
const STAT_TABLE = new NameTable(CHANGEABLE, String, [
  ['Def', 'defense'],
  ['SpDef', 'specialDefense'],
  ['SpDefense', 'specialDefense'],
]);
const TARGET_TABLE = new NameTable(TARGETS, String, [
  ['One Ally', 'ally'],
  ['Battlefield and Area', 'area'],
]);
const SKY_TABLE = new NameTable(SKY_NAMES, String, [
  ['Sun', 'Sunny'],
  ['Sunny Day', 'Sunny'],
]);
const ATTRIBUTE_TABLE = new NameTable(ATTRIBUTES, String);
const CATEGORIES = new NameTable(['physical', 'special', 'support'] as const, String, [
  ['Physical/special', 'physical'],
]);

const FLAGS: [string, Feature][] = [
  ['HighCritical', 'highCritical'],
  ['NeverFail', 'neverFail'],
  ['Lethal', 'lethal'],
  ['Recoil', 'recoil'],
  ['Charge', 'charge'],
  ['MustRecharge', 'recharge'],
  ['Rampage', 'rampage'],
  ['PhysicalRanged', 'ranged'],
  ['IgnoreDefenses', 'ignoresDefense'],
  ['ResistedWithDefense', 'hitsDefense'],
  ['UserFaints', 'userFaints'],
  ['ShieldMove', 'shield'],
  ['IgnoreShield', 'ignoresShield'],
  ['AlwaysCrit', 'alwaysCritical'],
  ['SoundBased', 'sound'],
  ['FistBased', 'fist'],
];
const KNOWN = new Set([
  ...FLAGS.map(([flag]) => flag),
  ...['Priority', 'AccuracyReduction', 'SuccessiveActions', 'DoubleAction', 'SwitcherMove', 'BlockDamagePool'],
  ...['Ailments', 'StatChanges', 'Heal', 'FixedDamage', 'TerrainEffect', 'AilmentHeal'],
]);

const isSet = (value: unknown): boolean => Boolean(value) && !/^(false|no|0)$/i.test(String(value));

/** The catalog supplies what the data has only in prose, and `fromDex` what it leaves blank or spells its own way. */
export function readMove(
  name: string,
  type: string | undefined,
  file: MoveFile,
  fromDex: MoveLookup | undefined,
): MoveLookup {
  const flags: NonNullable<MoveFile['Attributes']> = file.Attributes ?? {};
  const added: NonNullable<MoveFile['AddedEffects']> = file.AddedEffects ?? {};
  const written = readPool(`${file.Accuracy1}+${file.Accuracy2 ?? ''}`);
  const accuracy = written ?? fromDex?.move?.accuracy;
  const category = CATEGORIES.get(file.Category);
  const target = TARGET_TABLE.get(file.Target);
  const unread = !type
    ? `type "${file.Type}"`
    : !category
      ? `category "${file.Category}"`
      : !target
        ? `target "${file.Target}"`
        : 'accuracy pool';
  if (!type || !accuracy || !category || !target) return { lacks: `its ${unread} in the data is not understood` };

  const entry = entryOf(name);
  const lacking = Object.entries({ ...flags, ...added }).flatMap(([key, value]) =>
    KNOWN.has(key) || !isSet(value) ? [] : key,
  );
  const known = <Value>(table: NameTable<Value>, word: string): Value[] => {
    const value = table.get(word);
    if (value === undefined) lacking.push(word);
    return value === undefined ? [] : [value];
  };
  const common = ({ Affects, ChanceDice }: { Affects?: string; ChanceDice?: number }): Effect => ({
    ...(ChanceDice && ChanceDice > 0 ? { chanceDice: ChanceDice } : {}),
    ...(nameKey(Affects ?? '') === 'user' && { on: 'user' }),
  });
  const ailments = (added.Ailments ?? []).filter(({ Type }) => nameKey(Type) !== 'block');
  const blocks = ailments.length < (added.Ailments?.length ?? 0);
  const effects = [
    ...ailments.flatMap((each) => known(STATUS_TABLE, each.Type).map((status) => ({ status, ...common(each) }))),
    ...(added.StatChanges ?? []).flatMap((each) =>
      each.Stats.flatMap((word) => known(STAT_TABLE, word)).map((stat) => ({
        stat,
        change: each.Stages,
        ...common(each),
      })),
    ),
  ];
  const heal = nameKey(added.Heal?.Type ?? '');
  if (!['', 'basic', 'complete', 'leech'].includes(heal)) lacking.push('Heal');
  const absolute = nameKey(added.FixedDamage?.Type ?? '') === 'absolute';
  if (added.FixedDamage && !absolute) lacking.push('FixedDamage');
  if (file.Damage2) lacking.push(file.Damage2);
  const damage = ATTRIBUTE_TABLE.get(file.Damage1 ?? '');
  const has = (flag: string): boolean => isSet((flags as Record<string, unknown>)[flag]);
  const move: Move = tidy({
    name,
    type,
    category,
    power: file.Power,
    accuracy,
    reducedAccuracy: flags.AccuracyReduction ?? 0,
    priority: flags.Priority ?? 0,
    target: category !== 'support' && target === 'user' ? 'foe' : target,
    effects: effects.length > 0 || file.Effect !== undefined ? effects : (fromDex?.move?.effects ?? []),
    blocks: blocks && !flags.BlockDamagePool,
    binds: flags.BlockDamagePool || undefined,
    damage: damage === (category === 'physical' ? 'strength' : 'special') ? undefined : damage,
    setDamage: absolute && category !== 'support' ? added.FixedDamage?.Value : undefined,
    successive: has('SuccessiveActions') ? 5 : has('DoubleAction') ? 2 : undefined,
    heal: heal === 'basic' || heal === 'complete' ? heal : undefined,
    weather: added.TerrainEffect ? known(SKY_TABLE, added.TerrainEffect).at(0) : fromDex?.move?.weather,
    drain: heal === 'leech',
    cures: 'AilmentHeal' in added,
    oneHitKnockout: fromDex?.move?.oneHitKnockout,
    forcesSwitch: fromDex?.move?.forcesSwitch,
    switchesUser: has('SwitcherMove') && !fromDex?.move?.forcesSwitch,
    ...Object.fromEntries(FLAGS.filter(([flag]) => has(flag)).map(([, feature]) => [feature, true])),
    derived: !written,
    ...keysOf(name),
  });
  if (entry) return { move, lacks: entry.lacks };
  // A move that only raises its user's stats is not there to be evaded, whatever its target.
  if (move.target === 'foe' && move.effects.length > 0 && !affectsTargets(move)) move.target = 'user';
  const unplayable = fromDex !== undefined && fromDex.move === undefined;
  const more = file.Effect === undefined ? fromDex?.lacks !== undefined : saysMore(file.Effect);
  const acts = [move.effects.at(0), move.heal, move.weather, move.cures, move.forcesSwitch, move.shield, move.blocks];
  if (category === 'support' ? !acts.some(Boolean) || (more && unplayable) : more && unplayable)
    return fromDex?.move && category === 'support'
      ? { move: fromDex.move, lacks: 'the data has it only in words, so it is derived from the dex' }
      : { lacks: 'what it does has no rule here' };
  if (more) return { move, lacks: 'its special effect has no rule here' };
  if (lacking.length > 0) return { move, lacks: `its ${lacking.join(' and ')} has no rule here` };
  return written ? { move } : { move, lacks: 'its accuracy pool in the data is not understood, so it is a guess' };
}
