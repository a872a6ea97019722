import { membersOf, type Engine, type Matchup, type Setup, type Table } from '../../sim/battle.js';
import { TieredBattle } from './battle/battle.js';
import { EVENTS } from './battle/events.js';
import { Kit } from './battle/kit.js';
import { Scene } from './battle/scene.js';
import type { Build } from './build.js';
import { trials } from './campaign/trials.js';
import type { Field, Rules } from './rules.js';
import { STATUSES } from './statuses.js';
import { Lookahead } from './tactics/lookahead.js';

export { SPEND_TURN } from './battle/actions.js';
export type { TieredBattle };

const NO_LIMIT = -1;

function compile({ rules, field, sides, maxRounds }: Setup<Rules, Field, Build>): Matchup {
  const members = membersOf(sides);
  const builds = members.map(({ build }) => build);
  const ownCount = membersOf([sides[0]]).length;
  const mirrored = sides[0].name === sides[1].name;
  const sideNames = sides.map(({ name }, side) => (mirrored ? `${name} (${'ab'[side]})` : name));
  const kits = members.map((member, seat) => {
    const side = seat < ownCount ? 0 : 1;
    const hasTwin = members.some((other, at) => at !== seat && other.name === member.name);
    const name = hasTwin ? `${member.name} (${mirrored ? 'ab'[side] : sides[side].name})` : member.name;
    const hasBench = (side === 0 ? ownCount : members.length - ownCount) > 1;
    return new Kit(member, name, seat, side, hasBench, builds, rules);
  });
  let made: Lookahead | undefined;
  const battleAt = (table: Table, rounds: number): TieredBattle =>
    new TieredBattle(new Scene(rules, kits, table), field, rounds, sideNames, lookahead);
  // A choice is remembered whatever the round, so looking ahead must not meet the last one.
  const lookahead = (): Lookahead => (made ??= new Lookahead(kits, rules, (dice) => battleAt({ dice }, NO_LIMIT)));
  return {
    seats: kits.map(({ seat, side, build, options }) => ({
      name: members[seat].name,
      side,
      maxHp: build.hp,
      startHp: build.start.hp,
      options,
    })),
    battle: (table) => battleAt(table, maxRounds),
  };
}

export const engine: Engine<Rules, Field, Build> = {
  events: EVENTS,
  statuses: STATUSES,
  compile,
  searchBudget: 1800,
  trials,
};
