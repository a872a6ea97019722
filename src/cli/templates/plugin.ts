import type { GameTemplate } from './index.js';

const game = `// A skirmish game in one function. Change anything, save, and run plugin.yaml again.
import { defineGame } from 'evenmatch/plugin';

export default defineGame({
  title: 'Border skirmish',
  words: { fighter: 'unit', out: 'slain' },
  // The keys of a sheet, each with its default.
  sheet: { hp: 4, attacks: 1, skill: 0, armour: 0 },
  // Numbers that a scenario can change under "rules", and "sweep" can vary.
  rules: { hitOn: 6, die: 10 },
  events: ['hits'],
  // Both sides strike at once, so it makes no difference which is listed first.
  evenHanded: true,
  // "play" gets a list of sheets for each side. Without this line it gets one sheet each.
  teams: true,

  play(a, b, rules, dice, { maxRounds, log }) {
    let armies = [a, b].map((sheets) => sheets.map((sheet) => ({ sheet, hp: sheet.hp })));
    const hits = [0, 0];
    for (let round = 1; round <= maxRounds; round++) {
      for (const side of [0, 1]) {
        const foes = armies[1 - side];
        for (const { sheet } of armies[side]) {
          for (let blow = 0; blow < sheet.attacks; blow++) {
            // Roll only these dice, so that a battle can be played again. Each side has its own stream.
            const foe = foes[dice.roll(foes.length, 2 + side) - 1];
            const face = dice.roll(rules.die, side);
            // The top face always hits, and a 1 never does.
            if (face === rules.die || (face > 1 && face + sheet.skill >= rules.hitOn + foe.sheet.armour)) {
              foe.hp--;
              hits[side]++;
            }
          }
        }
      }
      armies = armies.map((army) => army.filter(({ hp }) => hp > 0));
      const [left, right] = armies.map((army) => army.length);
      log?.(\`Round \${round} ends with \${left} against \${right}.\`);
      if (left === 0 || right === 0) return { winner: left ? 'a' : right ? 'b' : 'draw', rounds: round, events: { hits } };
    }
    return { winner: 'timeout', rounds: maxRounds, events: { hits } };
  },
});
`;

const scenario = `# The rules of this game are in skirmish.js, beside this file.
title: Border skirmish
ruleset: ./skirmish.js
battles: 10000

# Each build is a sheet. A key that is left out has the game's default.
builds:
  Levy: { hp: 3, skill: -1 }
  Spearman: { hp: 4, armour: 1 }
  Berserker: { hp: 4, attacks: 3, armour: -1 }
  Knight: { hp: 6, attacks: 2, skill: 1, armour: 2 }

# Every team meets every other. Without teams, the builds meet one against one.
teams:
  Mob: { together: [Levy, Levy, Levy, Levy, Levy, Levy] }
  Warband: { together: [Berserker, Spearman, Spearman] }
  Retinue: { together: [Knight, Levy] }
`;

export const template: GameTemplate = { scenario, files: { 'skirmish.js': game } };
