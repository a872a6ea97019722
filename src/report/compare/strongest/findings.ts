/** What each variant does to the game at the top, in plain words. */
import type { CompareResults, SearchedClass, SearchedRulebook, Strongest } from '../../../analysis/compare/results.js';
import { having, type TopMeasure, type Trend } from '../../../analysis/optimize/measures.js';
import { finding, type Finding } from '../../kit/findings.js';
import { counted, list } from '../../kit/format.js';
import { archetypesText, namesOf, trendFindings } from '../../optimize/top.js';

/** With less effort than this, a search is a first look. */
const THOROUGH = 0.5;
const LINK = { text: 'See them side by side', anchor: 'compared' };
const MOVES: Record<TopMeasure, { better: string; worse: string }> = {
  mustHaves: { better: 'fewer must-haves', worse: 'more must-haves' },
  traps: { better: 'fewer traps', worse: 'more traps' },
  concentration: { better: 'more varied strong builds', worse: 'less varied strong builds' },
  timeoutRate: { better: 'fewer unfinished battles', worse: 'more unfinished battles' },
};

export function strongestSummary({ battles, seed }: CompareResults, { effort, classes }: Strongest): string {
  const [base, ...others] = classes[0].rulebooks;
  const rulesets = new Set(classes[0].rulebooks.map(({ ruleset }) => ruleset));
  return [
    ...(effort < THOROUGH ? ['A first look'] : []),
    `${base.name} and ${counted(others.length, 'variant')}, by their strongest builds`,
    list(classes.map((each) => each.class)),
    counted(battles, 'battle'),
    rulesets.size === 1 ? `${base.ruleset} rules` : counted(rulesets.size, 'ruleset'),
    `seed ${seed}`,
  ].join(' · ');
}

/** `at` names the class, where there are several. A `rough` search cannot bear a flat verdict. */
function verdictFinding(base: SearchedRulebook, variant: SearchedRulebook, at: string, rough: boolean): Finding {
  const is = rough ? 'looks like' : 'is';
  const { name, outcome, sameAs } = variant;
  const told = (tone: Finding['tone'], label: string, said: string, advice?: string): Finding => {
    const details = [variant.changes.length > 0 && `It sets ${list(variant.changes, 12)}.`];
    return finding(tone, label, `${at}${name} ${said}.`, details, { link: LINK, advice });
  };
  if (!outcome)
    return told('note', 'Not judged', 'is another ruleset, so its figures are given without a verdict on them');
  if (sameAs === base.name)
    return told('note', 'No change', `makes no change: to a search, it is the same game as ${base.name}`);
  const moved = (trend: Exclude<Trend, 'level'>): string =>
    list(
      (Object.keys(MOVES) as TopMeasure[]).flatMap((key) => (outcome.trends[key] === trend ? MOVES[key][trend] : [])),
    );
  switch (outcome.verdict) {
    case 'gain':
      return told('good', 'Gain', `${is} a gain: it has ${moved('better')}, and nothing is clearly worse`);
    case 'loss':
      return told('problem', 'Loss', `${is} a loss: it has ${moved('worse')}, and nothing is clearly better`);
    case 'mixed':
      return told('caution', 'Mixed', `${is} a trade: it has ${moved('better')}, but ${moved('worse')}`);
    case 'no-clear-change':
      return told(
        'note',
        'No clear change',
        'makes no clear change for players who build to win',
        'A small effect, or one on casual builds, would not show here.',
      );
  }
}

/** The faults that no trend has named: a variant that mends one and makes another has not moved. */
function faultFindings(base: SearchedRulebook, { top, outcome }: SearchedRulebook, lead: string): Finding[] {
  const kinds = [
    ['must-have', 'mustHaves', 'problem'],
    ['trap', 'traps', 'caution'],
  ] as const;
  return kinds.flatMap(([verdict, measure, tone]) => {
    const faults = namesOf(having(top.purchases, verdict));
    if (outcome && outcome.trends[measure] !== 'level') return [];
    const before = outcome ? namesOf(having(base.top.purchases, verdict)) : faults;
    if (faults.length === 0) {
      const said = `${lead}no ${verdict} was found, but the change in ${list(before, 4)} may be the luck of a search.`;
      return before.length > 0 ? finding('note', 'Unclear', said, [], { link: LINK }) : [];
    }
    const still = outcome && faults.every((name) => before.includes(name)) ? 'still ' : '';
    const are = faults.length === 1 ? `is ${still}a ${verdict}` : `are ${still}${verdict}s`;
    const details = [
      faults.length > 4 && `${list(faults)}.`,
      outcome && `Under ${base.name}: ${list(before) || 'none'}.`,
    ];
    const label = verdict === 'trap' ? 'Traps' : 'Must-haves';
    return finding(tone, label, `${lead}${list(faults, 4)} ${are}.`, details, { link: LINK });
  });
}

function evidenceFindings({ rulebooks }: SearchedClass, several: boolean): Finding[] {
  const [base] = rulebooks;
  const leadOf = (each: SearchedRulebook): string =>
    `Under ${each.name}${several || each.class !== base.class ? ` (${each.class})` : ''}, `;
  const searched = rulebooks.filter(({ sameAs }) => sameAs === null);
  return [
    ...searched
      .filter((each) => each !== base)
      .flatMap((each) => [
        ...(each.outcome ? trendFindings(base.top, each.top, each.outcome, leadOf(each)) : []),
        ...faultFindings(base, each, leadOf(each)),
      ]),
    // A judged variant's findings have already told of the base's faults, or of what became of them.
    ...(searched.some(({ outcome }) => outcome) ? [] : faultFindings(base, base, leadOf(base))),
    ...searched.map((each) =>
      finding(
        'note',
        'The mix',
        `${leadOf(each)}players who build to win would bring ${archetypesText(each.top)}.`,
        [],
        {
          link: LINK,
        },
      ),
    ),
  ];
}

export function strongestFindings({ effort, classes }: Strongest): Finding[] {
  const several = classes.length > 1;
  const all = classes.flatMap(({ rulebooks }) => rulebooks);
  const unpriced = [...new Set(all.filter(({ top }) => top.purchases.length === 0).map(({ name }) => name))];
  const firstLook =
    'This was a first look, whose searches miss much and can differ by luck. Run it in full before you change the rules.';
  const nothing = `Nothing is bought with points under ${list(unpriced)}, so must-haves and traps were not measured there.`;
  return [
    ...classes.flatMap(({ class: name, rulebooks: [base, ...others] }) =>
      others.map((each) => verdictFinding(base, each, several ? `At ${name}, ` : '', effort < THOROUGH)),
    ),
    ...(effort < THOROUGH ? [finding('caution', 'First look', firstLook)] : []),
    ...classes.flatMap((each) => evidenceFindings(each, several)),
    ...(unpriced.length > 0 ? [finding('note', 'No prices', nothing)] : []),
    ...[...new Set(all.flatMap(({ caveats }) => caveats))].map((note) => finding('note', 'Bear in mind', note)),
  ];
}
