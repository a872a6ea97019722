import { NO_OPTION } from '../../sim/battle.js';
import type { Engine, Matchup, Member, Option, Seat, Setup } from '../../sim/battle.js';
import { nameKey } from '../../sim/names.js';
import { EVENTS, Kind, NAMED_ACTIONS, SPEND_TURN } from './battle/actions.js';
import { PokeroleBattle } from './battle/battle.js';
import type { Position, PartySetup } from './battle/fighter.js';
import { kitOf } from './battle/kit.js';
import { Scene, type MatchupConstants } from './battle/scene.js';
import type { Build } from './build.js';
import { trials } from './campaign/trials.js';
import { NOTED } from './catalog/marks.js';
import { STATUSES } from './catalog/statuses.js';
import { climateOf, type Field } from './field.js';
import type { ItemName, Rules } from './rules.js';
import { Identity } from './tactics/identity.js';

export { PokeroleBattle, SPEND_TURN };

const has = (names: readonly string[], name: string): boolean =>
  names.some((other) => nameKey(other) === nameKey(name));

function isOffered(
  kind: number,
  name: string,
  { build, tactics }: Member<Build>,
  field: Field,
  hasBench: boolean,
): boolean {
  if (kind === Kind.dynamax) return build.dynamax !== null;
  if (kind === Kind.switch) return hasBench;
  if (kind === Kind.cover) return field.cover > 0;
  return (kind !== Kind.fray && kind !== Kind.run) || field.trainerActions || has(tactics.always, name);
}

function compile(setup: Setup<Rules, Field, Build>): Matchup {
  const { rules, field, sides, maxRounds } = setup;
  const places: Position[] = [];
  const partySetups: PartySetup[] = [];
  const seats: Seat[] = [];
  for (const side of [0, 1] as const) {
    for (const { members, items } of sides[side].trainers) {
      const bag = [...new Set(items as ItemName[])].map((name) => ({
        name,
        count: items.filter((item) => item === name).length,
      }));
      const party: PartySetup = { side, seats: [], bag, acts: bag.length > 0 };
      for (const member of members) {
        const { name, build, tactics } = member;
        const kit = kitOf(build, rules);
        const options = kit.moves.map(({ name }): Option => ({ name, kind: 'move' }));
        const byKind = new Array<number>(SPEND_TURN + 1).fill(NO_OPTION);
        for (const [kind, name] of NAMED_ACTIONS) {
          if (!isOffered(kind, name, member, field, members.length > 1)) continue;
          byKind[kind] =
            options.push({ name, kind: kind === Kind.evade || kind === Kind.clash ? 'reaction' : 'action' }) - 1;
          party.acts ||= kind >= Kind.cover;
        }
        party.seats.push(places.length);
        places.push({
          name,
          kit,
          seat: places.length,
          side,
          party: partySetups.length,
          options: byKind,
          firstItemOption: options.length,
          neverMoves: kit.moves.reduce((bits, move) => bits | (has(tactics.never, move.name) ? move.bit : 0), 0),
          hasAlways: tactics.always.length > 0,
          unconstrained: tactics.always.length + tactics.never.length === 0,
          weaknesses: [],
        });
        options.push(...bag.map(({ name }): Option => ({ name, kind: 'item' })));
        seats.push({
          name,
          side,
          maxHp: kit.hp + (build.dynamax === null ? 0 : kit.dynamaxHp),
          startHp: kit.startHp,
          options,
        });
      }
      partySetups.push(party);
    }
  }
  for (const place of places)
    place.weaknesses = places.map(({ kit }) => place.kit.moves.map(({ move }) => kit.weaknessTo(move.type)));
  const matchup: MatchupConstants = {
    identity: new Identity(setup),
    rules,
    field,
    maxRounds,
    climate: climateOf(field),
    places,
    partySetups,
    watched: places.reduce((marks, { kit }) => marks | kit.watches, ~NOTED),
    stirs: places.some(({ kit }) => kit.stirs),
    unforeseeable: places.some(({ kit }) => kit.unforeseeable),
    draws: partySetups.length > 2 && places.some(({ kit }) => kit.draws),
    disables: Number(places.some(({ kit }) => kit.disables)),
  };
  return { seats, battle: (table) => new PokeroleBattle(new Scene(matchup, table)) };
}

export const engine: Engine<Rules, Field, Build> = {
  events: EVENTS,
  statuses: STATUSES,
  compile,
  trials,
};
