/** The games that `init` can write, besides a scenario for a built-in ruleset. */

export interface GameTemplate {
  /** It is written as `<template>.yaml`, or under the name that is given. */
  scenario: string;
  /** The files that it names, which go beside it. */
  files: Record<string, string>;
  /** Which of them is a game file. */
  game?: string;
}

export const GAME_TEMPLATES = new Map<string, () => Promise<{ template: GameTemplate }>>([
  ['d20', () => import('./d20.js')],
  ['wargame', () => import('./wargame.js')],
  ['plugin', () => import('./plugin.js')],
]);
