/** Searches for the strongest legal builds, then scores the finalists on dice that the search never saw. */
import { Names } from '../../scenario/find-name.js';
import type { ResolvedBuild, Scenario } from '../../scenario/resolve/scenario.js';
import { membersOf, type Side } from '../../sim/battle.js';
import { rate, Z } from '../../stats/intervals.js';
import { checkPlay, inTurns, type Candidate } from '../play/check.js';
import type { PlayCheckScope } from '../play/results.js';
import { provenanceOf } from '../provenance.js';
import type { Session } from '../session.js';
import { Evaluator, evenly, type Foe, type Measured } from './evaluator.js';
import { Climber } from './climb.js';
import { distinct, samples, sidesOf, type Space } from './space.js';
import { measuresOf, shownOf } from './measures.js';
import { checkField, effortOf, foesOf, QUICK_BATTLES, spaceOf } from './request.js';
import { A_SAMPLE, strongestOf } from './results.js';
import type { FeatureCount, FoundBuild, OptimizeResults, OptimizeRequest, TopMeasures } from './results.js';
import { bestAnswers, FULL_WORK, typicalFoes } from './search.js';
import { stripped } from './strip.js';
import { survey } from './survey.js';

/** For a scenario that does not say. Made-up healers can stall for ever, and a stall costs every round that it is given. */
export const DEFAULTS = { battles: 4000, maxRounds: 40 };
/** Beside other foes, typical ones get this share of the battles. */
const TYPICAL_SHARE = 0.2;
/** The share of the work that goes on one more answer to the mix, which helps if it scores so much. */
const [CHALLENGE, HELPS] = [0.08, 0.53];
/** A finalist is strong if it scores within this of the best. */
const NEAR = 0.05;
const FEATURE_SAMPLES = 400;
/** The typical builds against which the play is checked. */
const CHECKED_SAMPLES = 4;

type Found = Pick<OptimizeResults, 'foes' | 'builds' | 'start' | 'equilibrium'> &
  Partial<TopMeasures> & { raw: unknown[] };

class Judge {
  readonly typical: Foe[];
  private readonly taken: Set<string>;
  readonly start: ResolvedBuild | undefined;

  constructor(
    readonly evaluator: Evaluator,
    readonly space: Space,
    private readonly scenario: Scenario,
    readonly battles: number,
    asked: string | undefined,
    effort: number,
  ) {
    this.typical = typicalFoes(evaluator, space, 'fresh foes', effort);
    this.taken = new Set(scenario.sides.keys());
    this.start = asked === undefined ? asked : scenario.builds.get(new Names(scenario.builds.keys()).find(asked) ?? '');
  }

  /** The battles that scoring this many finalists takes. */
  cost(finalists: number): number {
    return finalists * this.battles * (1 + TYPICAL_SHARE);
  }

  /** A name that the scenario does not use, so that the sheet can be pasted into it. */
  private nameFor({ species }: Record<string, unknown>): string {
    const stem = typeof species === 'string' ? species : 'Build';
    let number = 1;
    while (this.taken.has(`${stem} ${number}`)) number++;
    this.taken.add(`${stem} ${number}`);
    return `${stem} ${number}`;
  }

  /** Without `foes`, against the typical builds. */
  async found(
    builds: readonly unknown[],
    foes: readonly Foe[] | undefined,
    {
      key = 'fresh',
      tactics = this.space.tactics,
      name = '',
      scored: known = undefined as readonly Measured[] | undefined,
    } = {},
  ): Promise<FoundBuild[]> {
    const { evaluator, space, scenario, battles } = this;
    const sides = sidesOf(evaluator, { ...space, tactics }, builds);
    const typical = await evaluator.measure(
      sides,
      this.typical,
      foes ? battles * TYPICAL_SHARE : battles,
      'fresh typical',
      true,
    );
    const scored = known ?? (foes ? await evaluator.measure(sides, foes, battles, key) : typical);
    return builds.map((build, i) => {
      const shown = shownOf(scenario, space.market, build, name);
      return {
        ...shown,
        name: name || this.nameFor(shown.sheet),
        sheet: { ...shown.sheet, ...(tactics !== scenario.tactics && { tactics }) },
        score: scored[i].score,
        timeoutRate: scored[i].timeoutRate,
        typicalScore: typical[i].score,
        against: foes ? scored[i].against : [],
        share: null,
      };
    });
  }

  async foundStart(foes: readonly Foe[] | undefined): Promise<FoundBuild | null> {
    const { start } = this;
    return start ? (await this.found([start.build], foes, { tactics: start.tactics, name: start.name }))[0] : null;
  }
}

async function answerFoes(judge: Judge, sides: Side[] | undefined, effort: number): Promise<Found> {
  const { evaluator, space, battles } = judge;
  const foes = sides && evenly(sides);
  const tuning = foes ?? typicalFoes(evaluator, space, 'first foes', effort);
  const climber = new Climber(evaluator, space, 'climb');
  evaluator.expect(FULL_WORK * effort + judge.cost(6), 'Searching');
  const answers = await bestAnswers(climber, tuning, FULL_WORK * effort);
  evaluator.expect(judge.cost(answers.length + Number(judge.start !== undefined)), 'Scoring the finalists');
  for (const [i, answer] of answers.entries()) answers[i] = await stripped(climber, answer, tuning, battles / 2);
  const raw = distinct(answers);
  const builds = await judge.found(raw, foes);
  const start = await judge.foundStart(foes);
  return { raw, builds, start, foes: sides?.map(({ name }) => name) ?? [], equilibrium: null };
}

async function answerItself(judge: Judge, effort: number): Promise<Found> {
  const { evaluator, space, battles } = judge;
  const later = CHALLENGE * FULL_WORK * effort;
  const [{ top, league, verdicts }] = await survey([{ evaluator, space }], { effort, battles, later });
  const { finalists, foes } = top;
  const raw = finalists.map(({ build }) => build);
  evaluator.expect(later, 'Seeking an answer to the mix');
  const builds = (await judge.found(raw, foes, { scored: finalists })).map((build, i) => ({
    ...build,
    share: finalists[i].share,
  }));
  const [answer] = await bestAnswers(top.climber, foes, later, raw);
  const [challenger] = await judge.found([await stripped(top.climber, answer, foes, battles / 4)], foes, {
    key: 'challenger',
  });
  const { value, low, high } = challenger.score;
  const exploitability = { value: value - 0.5, low: low - 0.5, high: high - 0.5 };
  const settled = low < HELPS && high < HELPS + NEAR;
  return {
    raw,
    builds,
    start: await judge.foundStart(foes),
    foes: builds.slice(0, foes.length).map(({ name }) => name),
    equilibrium: { rounds: league.rounds, pool: league.joined, challenger, exploitability, settled },
    ...measuresOf(top, verdicts, (at) => builds[at].name),
  };
}

/** The matchups behind the headline: the best build against its foes, against the rest of the mix, or against typical ones. */
function matchupsBehind(
  judge: Judge,
  { raw, builds, foes, equilibrium }: Found,
  sides: Side[] | undefined,
): Candidate[] {
  const { evaluator, space, typical, battles } = judge;
  const sideOf = (at: number): Side => evaluator.side(raw[at], space.tactics, builds[at].name);
  const meeting = (at: number, foe: Side): Candidate => ({
    game: evaluator.ground,
    setup: evaluator.setup(sideOf(at), foe),
    battles,
  });
  if (sides) {
    const margin = (foe: number): number => Math.abs(builds[0].against[foe].value - 0.5);
    return [...sides.keys()].sort((x, y) => margin(x) - margin(y)).map((foe) => meeting(0, sides[foe]));
  }
  const strongest = equilibrium ? builds.indexOf(strongestOf(builds)) : 0;
  const sampled = typical.slice(0, CHECKED_SAMPLES).map(({ side }, i): Candidate => {
    const foe = evaluator.side(membersOf([side])[0].build, undefined, `Typical ${i + 1}`);
    return { ...meeting(strongest, foe), where: A_SAMPLE };
  });
  const rivals = [...builds.keys()].slice(1, Math.max(2, foes.length)).map((at) => meeting(0, sideOf(at)));
  return inTurns([sampled, equilibrium ? rivals : []], 1);
}

function countFeatures(evaluator: Evaluator, space: Space, strong: readonly FoundBuild[]): FeatureCount[] {
  const typical = samples(space, FEATURE_SAMPLES, evaluator.shop('features')).map((build) =>
    space.market.features(build, evaluator.ground.rules),
  );
  const having = (lists: string[][], name: string): number => lists.filter((list) => list.includes(name)).length;
  const chosen = strong.map(({ features }) => features);
  return [...new Set([...chosen, ...typical].flat())]
    .map((name) => ({ name, strong: having(chosen, name), typical: rate(having(typical, name), FEATURE_SAMPLES) }))
    .filter(({ strong, typical }) => strong > 0 || typical.value >= 0.03)
    .sort((a, b) => b.strong - a.strong || b.typical.value - a.typical.value);
}

export async function optimizeIn(
  session: Session,
  scenario: Scenario,
  asked: OptimizeRequest,
  scope: PlayCheckScope = 'none',
): Promise<OptimizeResults> {
  const { species, build, keep, against, budget, level, rank, quick, effort: askedEffort } = asked;
  const request = { species, build, keep, against, budget, level, rank, quick, effort: askedEffort };
  const [space, foes] = [spaceOf(scenario, request), foesOf(scenario, request)];
  const effort = effortOf(request, space.market);
  const evaluator = new Evaluator(session, scenario);
  const sides = typeof foes === 'string' ? undefined : foes;
  checkField(evaluator, space, sides);
  const wanted = scenario.precision === null ? scenario.battles : Math.ceil((Z / 2 / scenario.precision) ** 2);
  const judge = new Judge(evaluator, space, scenario, quick ? Math.min(wanted, QUICK_BATTLES) : wanted, build, effort);
  const { raw, ...outcome } = await (foes === 'itself'
    ? answerItself(judge, effort)
    : answerFoes(judge, sides, effort));

  const best = Math.max(...outcome.builds.map(({ score }) => score.value));
  const strong = outcome.builds.filter(({ share, score }) => (share?.value ?? 0) > 0 || score.value >= best - NEAR);
  const { market, buildClass } = space;
  const others = (scenario.pricing?.length ?? 0) > 1 && build === undefined;
  const caveats = [
    ...(market.caveats?.(raw, scenario.rules) ?? []),
    ...('fights' in scenario.document ? ['The search plays duels, whatever "fights" says.'] : []),
    ...(others ? [`"pricing" lists several classes, and only ${market.describeClass(buildClass)} was searched.`] : []),
  ];
  const behind = matchupsBehind(judge, { raw, ...outcome }, sides).map((candidate) => [candidate]);
  return {
    ...provenanceOf(scenario),
    command: 'optimize',
    request,
    mode: foes === 'itself' ? 'equilibrium' : sides ? 'foes' : 'typical',
    class: market.describeClass(buildClass),
    pricing: buildClass,
    maxRounds: scenario.maxRounds,
    ...outcome,
    strong: strong.map(({ name }) => name),
    features: countFeatures(evaluator, space, strong),
    caveats,
    ...(await checkPlay(session, { scope, behind, work: session.work })),
  };
}
