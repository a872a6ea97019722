/** The commands, each loaded when it is asked for, so that a list of them is quick. */
import type { Command } from './command.js';

export const COMMANDS: Record<string, [summary: string, load: () => Promise<{ command: Command }>]> = {
  run: ['play every matchup, and report win rates, damage and length', () => import('./run.js')],
  replay: ['tell one battle of a run, turn by turn', () => import('./replay.js')],
  cost: ["show each build's itemised bill, and what is illegal", () => import('./cost.js')],
  rules: ['list the rules that a scenario can change, or the rulesets', () => import('./rules.js')],
  audit: ['show what each purchase is worth, against what it costs', () => import('./audit.js')],
  optimize: ['search for the strongest legal builds', () => import('./optimize.js')],
  rebalance: ['propose a corrected price list, or fair costs or levels for a roster', () => import('./rebalance.js')],
  compare: ['set variants, or whole rulesets, side by side', () => import('./compare.js')],
  campaign: ['play the rules outside battle, such as catching and growing', () => import('./campaign.js')],
  sweep: ['vary one or two values, and show how the results follow', () => import('./sweep.js')],
  check: ['fail if the numbers break their bounds, or have drifted from a baseline', () => import('./check.js')],
};
