import type { Trial, Trials, World } from '../../../sim/campaign.js';
import { Bout, happens, mixer, Stream, type MixPlan } from '../../shared/campaign/bout.js';
import { encounter, encounterTrial, targetOf } from '../../shared/campaign/encounter.js';
import type { EncounterPlan, Thrower } from '../../shared/campaign/encounter.js';
import { SPEND_TURN } from '../battle/actions.js';
import type { HitpoolBattle } from '../battle/battle.js';
import type { Rules } from '../rules.js';
import { facesOf, type BallName, type Circumstances } from './balls.js';
import { D20, findOf } from './finds.js';
import { expFrom, friendshipAfter, Growth, type BattleKind } from './growth.js';

export interface CatchingPlan extends EncounterPlan {
  ball: BallName;
  circumstances: Circumstances;
}

export interface LifePlan {
  rules: Rules;
  mix: MixPlan<BattleKind | 'story'>;
  seat: number;
  from: number;
  /** In posts. */
  limit: number;
}

export interface GrowingPlan extends LifePlan {
  to: number;
}

export interface FriendshipPlan extends LifePlan {
  start: number;
  gain: number;
  /** The chance that a level comes at the right time of day. */
  timely: number;
}

export interface FindsPlan {
  rules: Rules;
  posts: number;
  encounterRate: number;
  pickup: number;
  freeRolls: number;
}

function throwerOf(
  { battle }: Bout<HitpoolBattle>,
  faces: (run: number) => number,
  rules: Rules,
  { dice }: World,
): Thrower {
  return {
    spend: SPEND_TURN,
    atTurn: () => battle.atTurn(),
    catches: (run) => dice.roll(rules.catching.die, Stream.ball) <= faces(run),
  };
}

function catching(plan: CatchingPlan, world: World): Trial {
  const rules = plan.setup.rules as Rules;
  const bout = new Bout<HitpoolBattle>(world, plan.setup);
  const target = targetOf(bout);
  const { maxHp } = bout.match.matchup.seats[target];
  const faces = (run: number): number => {
    const now = { hpShare: bout.battle.hp(target) / maxHp, round: bout.battle.round(), run };
    return facesOf(plan.ball, { ...plan.circumstances, ...now }, rules);
  };
  return encounterTrial(bout, plan, throwerOf(bout, faces, rules, world));
}

/** One post outside battle, or one battle. */
interface Episode {
  posts: number;
  exp: number;
  battles: number;
  won: boolean;
  fainted: boolean;
  knockouts: number;
}

function episodes({ rules, mix, seat }: LifePlan, world: World): () => Episode {
  const draw = mixer<BattleKind | 'story', HitpoolBattle>(mix, seat, world);
  const story = { posts: 1, exp: rules.exp.story, battles: 0, won: false, fainted: false, knockouts: 0 };
  const atOnce = { throwAt: Infinity, bag: Infinity };
  return () => {
    const [kind, bout] = draw();
    if (kind === 'story' || !bout) return story;
    const thrower = kind === 'capture' && throwerOf(bout, () => rules.catching.poke, rules, world);
    const caught = thrower && encounter(bout, atOnce, thrower).end === 'caught';
    if (!thrower) bout.play();
    const { battle } = bout;
    const [won, fainted] = [caught || bout.won(), bout.fainted()];
    const part = { won, fainted, tookPart: battle.tookPart(seat), foes: bout.countFoes((foe) => battle.tookPart(foe)) };
    // A target that faints before it is caught has lost a wild battle.
    const exp = expFrom(kind === 'capture' && bout.won() ? 'wild' : kind, part, rules);
    return { posts: bout.posts(), exp, battles: 1, won, fainted, knockouts: bout.knockouts() };
  };
}

function growing(plan: GrowingPlan, world: World): Trial {
  const next = episodes(plan, world);
  return (note) => {
    const growth = new Growth(plan.from, plan.rules);
    let [posts, battles, wins, faints, level] = [0, 0, 0, 0, plan.from];
    while (level < plan.to) {
      const episode = next();
      if ((posts += episode.posts) > plan.limit) return note('reachedRate', 0);
      battles += episode.battles;
      wins += Number(episode.won);
      faints += Number(episode.fainted);
      growth.gain(episode.exp);
      while (level < growth.level) note(`postsToLevel${++level}`, posts);
    }
    for (const [id, value] of Object.entries({ reachedRate: 1, posts, battles, wins, faints })) note(id, value);
  };
}

function friendship(plan: FriendshipPlan, world: World): Trial {
  const { rules } = plan;
  const next = episodes(plan, world);
  return (note) => {
    const growth = new Growth(plan.from, rules);
    let [posts, battles, wins, faints, bond] = [0, 0, 0, 0, plan.start];
    let postsToFriendship = bond >= rules.friendship.evolvesAt ? 0 : Infinity;
    while (growth.level < 100) {
      const episode = next();
      if ((posts += episode.posts) > plan.limit) break;
      battles += episode.battles;
      wins += Number(episode.won);
      faints += Number(episode.fainted);
      bond = friendshipAfter(bond, plan.gain * episode.knockouts, episode.fainted, rules);
      const before = growth.level;
      growth.gain(episode.exp);
      if (bond < rules.friendship.evolvesAt) continue;
      postsToFriendship = Math.min(postsToFriendship, posts);
      if (growth.level === before || !happens(world.dice, plan.timely, Stream.clock)) continue;
      const counts = { reachedRate: 1, posts, postsToFriendship, level: growth.level, battles, wins, faints };
      return Object.entries(counts).forEach(([id, value]) => note(id, value));
    }
    note('reachedRate', 0);
  };
}

function finds(plan: FindsPlan, { dice }: World): Trial {
  return (note) => {
    const found = {
      encounters: 0,
      rolls: plan.freeRolls,
      money: 0,
      berries: 0,
      usedBerries: 0,
      shopItems: 0,
      nothing: 0,
    };
    for (let post = 0; post < plan.posts; post++) {
      const met = happens(dice, plan.encounterRate, Stream.event);
      if (met) found.encounters++;
      if (met || happens(dice, plan.pickup, Stream.clock)) found.rolls++;
    }
    for (let roll = 0; roll < found.rolls; roll++) {
      const { kind, amount } = findOf(dice.roll(D20, Stream.find), dice.roll(D20, Stream.find), plan.rules);
      found[kind] += amount;
    }
    for (const [id, value] of Object.entries(found)) note(id, value);
  };
}

export const trials: Trials = { catching, growing, friendship, finds };
