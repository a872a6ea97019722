import { describe, expect, it } from 'vitest';
import { hitpool } from '../../../src/rulesets/hitpool/index.js';
import { scoreOf } from '../../../src/stats/intervals.js';
import { describeTactics } from '../../support/tactics.js';
import { playHere } from '../../support/tactics-trials.js';
import { HIT, setupOf, table } from './table.js';

describeTactics(hitpool, { builds: 12, battles: 100 });

describe('greedy', () => {
  it.each([
    [
      'no Choice of a move that weakens itself',
      { moves: ['Fire Blast', 'Overheat'], item: 'Choice Scarf', level: 100 },
      { level: 100 },
      'Fire Blast',
    ],
    [
      'no Choice of a move that only its own hit would double',
      { moves: ['Strength', 'Assurance'], item: 'Choice Band' },
      {},
      'Strength',
    ],
    [
      'no Choice of Knock Off for a bonus that comes once',
      { moves: ['Strength', 'Knock Off'], item: 'Choice Band', level: 100 },
      { item: 'Chesto Berry', level: 100 },
      'Strength',
    ],
    [
      'the Choice of a side effect that every use can bring',
      { moves: ['Strength', 'Headbutt'], item: 'Choice Scarf', level: 60 },
      { level: 60 },
      'Headbutt',
    ],
    [
      'no Choice of a move that fades with its HP',
      { moves: ['Mega Punch', 'Water Spout'], item: 'Choice Band' },
      { moves: 'Mega Kick' },
      'Mega Punch',
    ],
    [
      'no Choice of a slow way to win that counts on more recoil than the foe can take',
      { moves: ['Double-Edge', 'Ice Beam'], item: 'Choice Band', types: ['Water'], level: 20 },
      { moves: 'Double-Edge', item: 'Choice Band', types: ['Water'], level: 20 },
      'Double-Edge',
    ],
    [
      'no Choice of a sure hit whose mean is the same, since a run of luck mostly beats it',
      { moves: ['Iron Tail', 'Aerial Ace'], item: 'Choice Band', level: 50 },
      { moves: 'Iron Tail', item: 'Choice Band', level: 50 },
      'Iron Tail',
    ],
  ])('makes %s', (_, own, foe, choice) => {
    expect(table(own, { moves: 'Strength', ...foe }).favourite()).toBe(`${choice} on B`);
  });
});

describe('greedy, against a foe that hides or charges,', () => {
  it('boosts while a flier is away and attacks while it is down', async () => {
    const setup = setupOf(
      [{ species: 'Machamp', level: 50, ability: 'none', moves: ['Strength', 'Bulk Up'] }],
      [{ species: 'Pidgeot', level: 50, ability: 'none', moves: ['Fly'] }],
    );
    const [tally] = await playHere(hitpool.engine, [setup], 6000, 'fly');
    expect(scoreOf(tally)).toBeGreaterThan(0.68);
  });

  it.each(['Fly', 'Dig', 'Dive'])('charges during %s, so as to strike when it is over', (hiding) => {
    const game = table('Strength, Solar Beam', hiding);
    expect(game.favourite()).toBe('Strength on B');
    expect(game.pass().play(hiding).favourite()).toBe('Solar Beam on B');
  });

  it('hides from a charged attack, but not from a foe that must recharge', () => {
    expect(table('Strength, Dig', 'Solar Beam').pass().play('Solar Beam').favourite()).toBe('Dig on B');
    expect(table('Strength, Fly', 'Hyper Beam').pass().play('Hyper Beam', HIT).favourite()).toBe('Strength on B');
  });

  it('does not hide where the foe can reach', () => {
    expect(table('Strength, Fly', 'Strength').favourite()).toBe('Fly on B');
    expect(table('Strength, Fly', 'Thunder').favourite()).toBe('Strength on B');
  });
});

describe('greedy denies a foe its best choice:', () => {
  it.each(['Taunt', 'Snatch'])('%s for a healer, and for no other', (move) => {
    const foe = (moves) => ({ moves, start: { hp: 200 } });
    expect(table(`Strength, ${move}`, foe(['Strength', 'Recover'])).favourite()).toMatch(move);
    expect(table(`Strength, ${move}`, foe(['Strength'])).favourite()).toBe('Strength on B');
  });

  it('a trap for one that would leave before Perish Song ends', () => {
    const game = (moves) => table([{ moves, ability: 'Soundproof' }, 'Scratch'], ['Scratch', 'Scratch']);
    expect(game(['Scratch', 'Mean Look']).favourite()).toBe('Scratch on B');
    expect(game(['Scratch', 'Mean Look', 'Perish Song']).play('Perish Song').pass().favourite()).toBe('Mean Look on B');
  });

  it('and gives no heal to a foe that waits to snatch it', () => {
    const hurt = (move) => ({ moves: ['Strength', move], start: { hp: 150 } });
    const game = () => table(hurt('Recover'), hurt('Snatch')).pass();
    expect(game().pass().favourite()).toBe('Recover');
    expect(game().play('Snatch').favourite()).toBe('Strength on B');
  });
});

describe('greedy in a team fight', () => {
  const field = { format: 'double' };

  it('aims at the foe that deals more', () => {
    expect(table(['Strength', 'Strength'], ['Scratch', 'Mega Kick'], { field }).favourite()).toBe('Strength on B2');
    expect(table(['Strength', 'Strength'], ['Mega Kick', 'Scratch'], { field }).favourite()).toBe('Strength on B');
  });

  it('makes a Choice that will serve against the bench too', () => {
    const own = { moves: ['Strength', 'Rock Slide'], item: 'Choice Band' };
    expect(table(own, [{ moves: 'Scratch' }, { moves: 'Peck', types: ['Ghost'] }]).favourite()).toMatch('Rock Slide');
  });

  it('takes a summoner out and back to win the weather', () => {
    const sun = [{ ability: 'Drought', moves: 'Flamethrower' }, 'Flamethrower', 'Flamethrower'];
    const game = table(sun, [{ ability: 'Drizzle', moves: 'Scald' }, 'Scald', 'Scald'], { field });
    expect(game.favourite()).toBe('Switch to A3');
    expect(game.play('Switch to A3').favourite()).toBe('Switch to A');
  });
});
