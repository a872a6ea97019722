import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';
import { SPECIALS } from '../../../src/rulesets/tiered/specials.js';
import { mon, table, times } from './table.js';

const S = 'Splash';
const start = (hp, status = undefined) => ({ start: { hp, status } });
const foe = (more = {}, moves = [S, 'Tackle', 'Swift']) => mon(moves, more);
const LEFTOVERS = { item: 'Leftovers' };

/**
 * Moves that play alike; the steps, with M for the move; both sides' HP afterwards; and what differs in user and foe.
 * Both have 170 HP, and damage is 0.4 x power + 6.
 */
const M = '*';
// prettier-ignore
const CASES = [
  ['Giga Drain, Horn Leech', [M], [118, 134], start(100)],
  ['Fury Attack', [[M, [5, 6]]], [170, 122]],
  ['Double Kick', [M], [170, 109]],
  ['Triple Kick', [M], [170, 103]],
  ['Triple Axel', [M], [170, 104]],
  ['Dragon Rage', [M], [170, 130], {}, { types: ['Dragon'] }],
  ['Seismic Toss', [M], [170, 120]],
  ['Night Shade', [M], [170, 170]],
  ['Hyper Beam', [M, S, 'Tackle'], [144, 104]],
  ['Solar Beam', [M], [170, 170]],
  ['Solar Beam', [M, 'Tackle'], [144, 116]],
  ['Fly', [M, 'Tackle'], [170, 128]],
  ['Bounce', [M, 'Gust'], [132, 130], {}, { moves: ['Gust'] }],
  ['Dig', [M, 'Earthquake'], [84, 132], {}, { moves: ['Earthquake'] }],
  ['Dive', [M, 'Tackle'], [170, 132]],
  ['Shadow Force, Phantom Force', [M, 'Tackle'], [170, 170]],
  ['Explosion', [M], [0, 64]],
  ['Explosion', [M], [0, 170], {}, { types: ['Ghost'] }],
  ['Final Gambit', [M], [0, 70], start(100)],
  ['Memento', [M], [0, 170]],
  ['Jump Kick', [M], [85, 170], {}, { types: ['Ghost'] }],
  ['Outrage', [[M, [1, 2]], S, S, [M, 2]], [143, 62]],
  ['Uproar', [M, 'Spore', 'Spore'], [170, 44], {}, { moves: ['Spore'] }],
  ['Rollout, Ice Ball', [M, S, S], [170, 68]],
  ['Fury Cutter', [M, S, M, S, S, S, M], [170, 120]],
  ['Echoed Voice', [M, S, M, S, M], [170, 56]],
  ['Wrap', [[M, [1, 2]], ...times(11, S)], [170, 118]],
  ['Bide', [M, 'Tackle', 'Tackle'], [118, 66]],
  ['Bide', [M, 'Tackle', 'Tackle'], [118, 170], {}, { types: ['Ghost'] }],
  ['Counter', [S, 'Tackle', M, 'Swift', M], [114, 118]],
  ['Mirror Coat', [S, 'Tackle', M, 'Swift', M], [114, 110]],
  ['Metal Burst', [S, 'Tackle', M, S, M], [144, 131]],
  ['Comeuppance', [S, 'Swift', M], [140, 125]],
  ['Avalanche', [M, 'Tackle', M], [144, 86]],
  ['Revenge', [S, 'Tackle', M], [144, 91]],
  ['Focus Punch', [S, 'Tackle', M, S, M], [144, 79]],
  ['Fake Out', [M, M, 'Tackle'], [144, 148]],
  ['First Impression', [M, S, M], [170, 128]],
  ['Dream Eater', [M, S, 'Spore', M], [123, 124], start(100)],
  ['Snore', [S, S, S, M], [170, 170], start(170, 'sleep')],
  ['Future Sight', [M, S, S, S], [170, 170]],
  ['Future Sight', [M, S, M, S, S], [170, 124]],
  ['Future Sight', [M, S, S, 'Fly', S], [128, 170], {}, { types: ['Poison'], moves: [S, 'Fly'] }],
  ['Doom Desire', [M, S, S, S, S], [170, 108]],
  ['Low Kick', [M], [170, 91], {}, { species: 'Snorlax' }],
  ['Grass Knot', [M], [170, 156], {}, { species: 'Rattata' }],
  ['Heavy Slam, Heat Crash', [M], [170, 116], { species: 'Snorlax' }],
  ['Flail', [M], [5, 84], start(5)],
  ['Reversal', [M], [170, 131]],
  ['Eruption, Water Spout, Dragon Energy', [M], [85, 134], start(85)],
  ['Wring Out, Crush Grip', [M], [170, 55], {}, start(85)],
  ['Trump Card', [M, S, M], [170, 122]],
  ['Punishment', [M], [170, 140]],
  ['Acrobatics', [M], [170, 120]],
  ['Acrobatics', [M], [170, 142], LEFTOVERS],
  ['Brine', [M], [170, 27], {}, start(85)],
  ['Facade', [M], [160, 108], start(170, 'burn')],
  ['Hex', [M], [170, 124], {}, { types: ['Water'], ...start(170, 'burn') }],
  ['Infernal Parade', [M], [170, 116], {}, { types: ['Water'], ...start(170, 'burn') }],
  ['Venoshock', [M], [170, 112], {}, start(170, 'poison')],
  ['Barb Barrage', [M], [170, 116], {}, start(170, 'poison')],
  ['Payback', [M, 'Payback'], [124, 144], {}, { moves: ['Payback'] }],
  ['Bolt Beak, Fishious Rend', [M], [170, 96]],
  ['Smelling Salts', [M, S], [170, 116], {}, start(170, 'paralysis')],
  ['Wake-Up Slap', [M, 'Tackle'], [144, 91], {}, start(170, 'sleep')],
  ['Magnitude', [[M, [20, 20]]], [170, 104]],
  ['Present', [[M, [8, 10]], S, [M, 9]], [170, 156]],
  ['Psywave', [[M, [101, 101]]], [170, 95]],
  ['False Swipe, Hold Back', [M], [170, 1], {}, start(10)],
  ["Super Fang, Nature's Madness, Ruination", [M], [170, 85]],
  ['Endeavor', [M], [30, 30], start(30)],
  ['Synchronoise', [M], [170, 170], {}, { types: ['Water'] }],
  ['Synchronoise', [M], [170, 136]],
  ['Last Resort', [M, S, S, S, 'Spore', M], [170, 108]],
  ['Knock Off', [M, S], [170, 156], {}, LEFTOVERS],
  ['Thief', [M, S], [105, 148], start(100), LEFTOVERS],
  ['Covet', [M, S], [105, 140], start(100), LEFTOVERS],
  ['Rapid Spin', [M], [170, 156], start(170, 'leech seed')],
  ['Mortal Spin', [M], [170, 152], start(170, 'leech seed')],
  ['Spit Up', [M, S, ...times(2, 'Stockpile', S), M, S, M], [170, 84], { moves: ['Spit Up', 'Stockpile'] }],
  ['Swallow', [M, S, 'Stockpile', S, M, S, M], [90, 170], { moves: ['Swallow', 'Stockpile'], ...start(50) }],
  ['Shore Up', [M], [90, 170], start(50)],
  ['Wish', [M, S], [50, 170], start(50)],
  ['Wish', [M, S, S], [90, 170], start(50)],
  ['Heal Pulse, Floral Healing', [M], [170, 90], {}, start(50)],
  ['Refresh, Heal Bell, Aromatherapy', [M], [170, 170], start(170, 'burn')],
  ['Psycho Shift', [M, S], [170, 160], start(170, 'burn')],
  ['Pain Split', [M], [100, 100], start(30)],
  ['Yawn', [M, 'Tackle', S, S, S, S, 'Tackle'], [118, 170]],
  ['Swords Dance', [M, S], [170, 170]],
];
const each = CASES.flatMap(([names, ...rest]) => names.split(', ').map((name) => [name, ...rest]));

describe('moves with logic', () => {
  it.each(each)('%s: %j', (name, steps, hp, own = {}, other = {}) => {
    const rules = dexOf(5).moves.get(name) ? undefined : { generation: 9 };
    const game = table(mon([name, S, 'Spore'], own), foe(other), { rules });
    game.play(...steps.map((step) => [step].flat().map((part) => (part === M ? name : part))));
    expect(game.hp()).toEqual(hp);
  });

  it('tries every entry of the table', () => {
    const elsewhere = [
      'Retaliate',
      'Stockpile',
      'Synthesis',
      'Moonlight',
      'Morning Sun',
      'Rest',
      'Aqua Ring',
      'Ingrain',
      'Healing Wish',
      'Lunar Dance',
    ];
    expect([...SPECIALS.keys()].filter((name) => !each.some(([tried]) => tried === name))).toEqual(elsewhere);
  });

  it.each(['U-turn', 'Volt Switch'])('%s switches within the turn', (move) => {
    const game = table([mon(move), mon(S)]).play(move, 'Send in A1');
    expect([game.battle.toAct(), game.hp()]).toEqual([2, [170, 170, 136]]);
  });

  it.each(['Roar', 'Whirlwind', 'Dragon Tail', 'Circle Throw'])('%s drags out one of the bench by lot', (move) => {
    expect(
      table(mon(move), [foe(), foe(), foe()])
        .play([move, [2, 2]])
        .battle.toAct(),
    ).toBe(3);
  });

  it('rolls for a low accuracy on a move that is aimed at its user', () => {
    const game = table(mon([{ name: 'Recover', accuracy: 50 }], start(50)));
    expect([game.play(['Recover', 4], S).hp()[0], game.play(['Recover', 5]).hp()[0]]).toEqual([50, 90]);
  });

  it.each(['Recover', 'Soft-Boiled'])('%s restores 40 in the first generation too', (move) => {
    expect(
      table(mon(move, start(50)), mon(S), { rules: { generation: 1 } })
        .play(move)
        .hp()[0],
    ).toBe(90);
  });

  it('holds a bound Pokémon in play', () => {
    expect(
      table(mon('Wrap'), [mon(S), mon(S)])
        .play(['Wrap', 1])
        .legal(),
    ).toEqual([S]);
  });

  it('doubles Retaliate straight after a faint', () => {
    const game = table([mon(S, start(1)), mon('Retaliate')], foe());
    expect(game.play(S, 'Tackle', 'Send in A1', 'Retaliate', S, 'Retaliate').hp()[2]).toBe(74);
  });

  it.each(['Healing Wish', 'Lunar Dance'])('%s heals and cures the next to come in', (move) => {
    const game = table([mon(move), mon(S, start(50, 'burn'))]).play(move, 'Send in A1');
    expect([game.hp(), game.statuses(1)]).toEqual([[0, 90, 170], []]);
  });

  it('lets every move reach a charging foe by a house rule', () => {
    expect(
      table(mon('Fly'), foe(), { rules: { outOfReach: false } })
        .play('Fly', 'Tackle')
        .hp(),
    ).toEqual([144, 128]);
  });
});
