/** The inputs and options that commands share. */
import { PLAY_CHECKS, type PlayCheckScope } from '../analysis/play/results.js';
import { atOption, refuse } from '../scenario/input-error.js';
import { STYLE_NAMES } from '../sim/styles/index.js';
import type { CommandOption } from './command.js';

export const SCENARIO = { name: 'scenario', help: 'a YAML or JSON file' };
export const BUILDS = { ...SCENARIO, help: `${SCENARIO.help}; or forum sheets, a Showdown export, CSV or TSV` };
export const MARKET = { ...SCENARIO, help: `${SCENARIO.help}; it needs no builds` };

export const LOADING = {
  ruleset: { value: 'name', help: "for a Showdown export or a table of builds, or in place of the scenario's" },
  set: { value: 'path=value', help: 'change any scenario key, as in rules.costs.leech=5', many: true },
} satisfies Record<string, CommandOption>;

export const PLAYING = {
  seed: { value: 'number', help: 'the same seed gives the same battles' },
  battles: { value: 'count', help: 'battles for each matchup, such as 100000, 250k, 2M or 1e6' },
  precision: { value: 'share', help: 'instead, play until each win rate is known to within this, such as 0.2%' },
  tactics: { value: 'style', help: `one of ${STYLE_NAMES.join(', ')}, for builds without tactics of their own` },
  variant: { value: 'name', help: "play one of the scenario's variants" },
  ...LOADING,
  workers: { value: 'count', help: 'worker threads (default: one for each core)' },
  queue: { value: 'url', help: 'instead, use the machines lent to this Redis server; see "worker"' },
  cache: { value: 'folder', help: "where finished battles are kept (default: the user's cache folder)" },
} satisfies Record<string, CommandOption>;

/** For a command in which `battles` has a meaning of its own, and `precision` none. */
export function playing(battles: string): Record<keyof typeof PLAYING, CommandOption> {
  return { ...PLAYING, battles: { value: 'count', help: battles }, precision: { value: 'share' } };
}

export const MATCHUP: CommandOption = { value: 'pair', help: 'play only this one, as "A vs B"', many: true };

export interface PlayCheckOption {
  /** Where to measure how far better play moves a score. By default, in the matchups that the findings rest on. */
  playCheck?: PlayCheckScope;
}

export const PLAY_CHECK: CommandOption = {
  value: 'where',
  help: 'where to measure what better play would change: findings (the default), all or none',
};

export function scopeOf({ playCheck = 'findings' }: PlayCheckOption): PlayCheckScope {
  if (PLAY_CHECKS.includes(playCheck)) return playCheck;
  refuse(atOption('playCheck'), `This must be findings, all or none, but it is "${String(playCheck)}".`);
}

/** The values of an option that may be given once, several times or not at all. */
export const listOf = (given: string | string[] | undefined): string[] => [given ?? []].flat();
