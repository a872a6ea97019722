export const sheet = (hp, damage) => ({
  types: ['Normal'],
  die: 8,
  hp,
  attacks: [{ name: 'Hit', type: 'Normal', accuracy: 2, damage }],
});

export const duel = (keys = {}) => ({
  ruleset: 'pointbuy',
  field: { distance: 1 },
  builds: { Wall: sheet(30, '2d4'), Blade: sheet(22, '3d4') },
  ...keys,
});
