/** The options of `rebalance --by`, checked. */
import { atOption, refuse } from '../../scenario/input-error.js';
import { parseDecimal } from '../../scenario/numbers.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { ARMY_KINDS, type RosterRequest } from './results.js';
import type { Effort } from './settle.js';

/** The most battles of each build. Those with decisions are slower. */
const BATTLES = { oneFunction: 100_000, decisions: 10_000 };
/** With fewer, the fit has too few bouts for its intervals to hold. */
const FEWEST_BATTLES = 400;
const PRECISION = 0.015;
const QUICK = 1 / 8;
/** The battles of each build at the old values, and again at the new. */
const CHECKING = { oneFunction: 4000, decisions: 2000 };

export interface Plan extends Effort {
  request: RosterRequest;
  budget: number | undefined;
  checking: number;
}

function positive(option: string, given: number | string | undefined, most: number): number | undefined {
  const value = typeof given === 'string' ? parseDecimal(given) : given;
  if (given === undefined || (value !== undefined && value > 0 && value <= most)) return value;
  refuse(atOption(option), `This must be a number above 0 and at most ${most}, but it is "${String(given)}".`);
}

/** `battles` and `precision` count only as options: in a scenario they are meant for its matchups. */
export function planOf(scenario: Scenario, options: RosterRequest): Plan {
  const { by, armies, quick } = options;
  if (typeof by !== 'string' || by.trim() === '')
    refuse(atOption('by'), 'This must name a number on the sheets, such as cost, level or hp.');
  if (armies !== undefined && !ARMY_KINDS.includes(armies))
    refuse(atOption('armies'), `This must be single or mixed, but it is "${String(armies)}".`);
  const [budget, effort] = [positive('budget', options.budget, 1e9), positive('effort', options.effort, 1000)];
  const battles = options.battles === undefined ? undefined : scenario.battles;
  const precision = options.precision === undefined ? undefined : (scenario.precision ?? undefined);
  const times = (effort ?? 1) * (quick ? QUICK : 1);
  const kind = scenario.ruleset.engine.outcomesOnly ? 'oneFunction' : 'decisions';
  const usual = precision ?? PRECISION / Math.sqrt(times);
  const most = battles ?? Math.ceil(BATTLES[kind] * times * Math.max(1, precision ? (PRECISION / precision) ** 2 : 1));
  return {
    request: { by, armies, budget, battles, precision, quick, effort },
    budget,
    battles: Math.max(FEWEST_BATTLES, most),
    precision: battles === undefined ? usual : 0,
    checking: Math.ceil(Math.min(CHECKING[kind] * Math.sqrt(times), Math.max(most, 200))),
  };
}
