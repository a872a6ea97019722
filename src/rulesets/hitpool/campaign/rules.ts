/** The numbers for life outside battle. */
import { z } from 'zod';
import { fraction, group, rule, whole } from '../../shared/rule.js';

const faces = (value: number, description: string): z.ZodType<number> => whole(value, description, 0, 100);
const steps = (what: string, great: number, ultra: number): z.ZodType<{ great: number; ultra: number }> =>
  group({
    great: whole(great, `${what} from which it is a Great Ball.`, 0, 10_000),
    ultra: whole(ultra, `${what} from which it is an Ultra Ball.`, 0, 10_000),
  });

export const campaignRules = {
  catching: group({
    die: whole(12, 'The sides of the die for a throw.', 2, 100),
    poke: faces(8, 'How many of its faces catch with a Poké Ball.'),
    great: faces(9, 'The same for a Great Ball. Our reading.'),
    ultra: faces(10, 'The same for an Ultra Ball. Our reading.'),
    master: faces(12, 'The same for a Master Ball.'),
    timerStep: faces(1, 'Faces that a Timer Ball gains with each throw in a row.'),
    timerMost: faces(11, 'The most faces that it can have.'),
    quickUltraRounds: whole(2, 'The last round in which a Quick Ball is an Ultra Ball.', 0, 100),
    quickGreatRounds: whole(4, 'The last round in which it is a Great Ball.', 0, 100),
    fast: steps("For a Fast Ball, the target's base Speed", 60, 120),
    heavy: steps("For a Heavy Ball, the target's weight in pounds", 500, 1000),
    level: steps('For a Level Ball, the lead in levels', 10, 20),
    nestShare: fraction(0.4, 'The share of its HP at or under which a Nest Ball is an Ultra Ball.'),
  }),
  exp: group({
    first: whole(15, 'The EXP that a level takes, up to firstLevel.', 1),
    firstLevel: whole(5, 'The level after which the requirement rises.', 1, 100),
    step: whole(1, 'What each later level adds to the requirement.'),
    cap: whole(30, 'The most EXP that a level takes.', 1, 10_000),
    story: whole(1, 'EXP for the whole team from a post outside battle.'),
    wild: whole(3, 'EXP from a wild battle.'),
    capture: whole(3, 'EXP from a capture.'),
    trainer: whole(5, 'EXP for each Pokémon that an NPC trainer uses.'),
    player: whole(6, 'EXP from a battle with another player.'),
    gym: whole(6, 'EXP from a gym battle.'),
    faintedShare: fraction(0.5, "The share of a battle's EXP, rounded down, that a fainted Pokémon gains."),
    lostBattle: rule(
      z.enum(['fainted', 'nothing']),
      'fainted',
      'What a lost battle gives: the fainted share, or nothing. Our reading.',
    ),
  }),
  friendship: group({
    gain: whole(10, 'Friendship for each foe defeated.', 0, 255),
    loss: whole(5, 'Friendship lost by fainting.', 0, 255),
    evolvesAt: whole(200, 'The friendship at which the next level brings evolution.', 0, 255),
    most: whole(255, 'The most friendship.', 0, 255),
    friendBall: fraction(1.5, "A Friend Ball's multiplier of gains.", 10),
    luxuryBall: whole(40, 'What a Luxury Ball adds at the start.', 0, 255),
  }),
  finds: group({
    moneyUpTo: whole(6, 'The highest face of the first d20 that finds money.', 0, 20),
    berryUpTo: whole(12, 'The highest that finds a berry.', 0, 20),
    shopUpTo: whole(17, 'The highest that finds a shop item. Any higher finds nothing.', 0, 20),
    leastMoney: whole(30, 'The money to which the second d20 is added.'),
    usedBerryFaces: rule(
      z.array(z.int().min(1).max(20)).max(20),
      [17, 18, 19],
      'Faces of the second d20 for a used berry.',
    ),
    weeksPerRoll: whole(2, 'Real weeks between the rolls that a lead Pokémon gets anyway.', 1, 100),
    pickup: fraction(1, 'The share of posts without an encounter in which Pickup gives a roll. Our reading.'),
    illuminate: fraction(2, "Illuminate's multiplier of the encounter rate. Our reading.", 10),
    stench: fraction(0.5, "Stench's multiplier of the encounter rate. Our reading.", 10),
  }),
};
