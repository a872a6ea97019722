/** The bigger questions, each a small form that ends in a command. */
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBlock } from '../../../scenario/parse/tree.js';
import type { Question } from '../../analyst/worker.js';
import { valueAt, withValue } from '../../project/splice.js';
import type { FormProps } from '../edit/builds.js';
import { labelOf } from '../edit/fields.js';
import { textOf, Value, valueOf } from '../edit/inputs.js';
import { choicesOf, settingName } from '../edit/rules.js';
import { Labelled, Select } from '../frame/parts.js';
import { ask } from '../state/questions.js';
import { chosenBuild } from '../state/view.js';
import { data } from '../state/work.js';

export interface Inquiry {
  title: string;
  about: string;
  /** Why it cannot be asked of this scenario, if it cannot. */
  bar(props: FormProps): string | undefined;
  Form(props: FormProps & { title: string }): VNode;
}

const NO_PRICES = 'Nothing in these rules has a price.';
const NO_MATCHUP = 'It needs a matchup that can be played.';

/** The first of the options, until another is chosen, and again if that one goes. */
function useChoice(options: readonly string[], preferred?: string): [string, (choice: string) => void] {
  const [chosen, choose] = useState<string>();
  return [[chosen, preferred].find((each) => each !== undefined && options.includes(each)) ?? options[0], choose];
}

interface AskProps {
  title: string;
  question(quick: boolean): Question;
  /** How long a first look and a thorough one take, if there is a choice. */
  times?: [string, string];
  children?: ComponentChildren;
}

function Asking({ title, question, times, children }: AskProps): VNode {
  const [depth, setDepth] = useState('quick');
  return (
    <div class="row form">
      {children}
      {times && (
        <Labelled label="How hard to look">
          <Select
            options={[
              ['quick', `A first look (${times[0]})`],
              ['full', `Thorough (${times[1]})`],
            ]}
            value={depth}
            choose={setDepth}
          />
        </Labelled>
      )}
      <button class="primary" onClick={() => void ask(title, question(depth === 'quick'))}>
        Find out
      </button>
    </div>
  );
}

const whole = (command: string, times: [string, string]): Inquiry['Form'] =>
  function Whole({ title }) {
    return <Asking {...{ title, times }} question={(quick) => ({ command, options: { quick } })} />;
  };

/** The whole numbers of a sheet, written or not. */
function numbersOf({ outline }: FormProps, name: string): Map<string, number> {
  const sheets = [outline.builds.find((build) => build.name === name)?.filled, valueAt(data.value, ['builds', name])];
  const entries = sheets.flatMap((sheet) => Object.entries(isBlock(sheet) ? sheet : {}));
  return new Map(entries.filter((entry): entry is [string, number] => Number.isInteger(entry[1])));
}

function BuyNext({ outline }: FormProps): VNode {
  const builds = outline.builds.map(({ name }) => name);
  const [build, setBuild] = useChoice(builds, chosenBuild.value);
  const foes = ['', ...outline.teams, ...builds.filter((name) => name !== build)];
  const [against, setAgainst] = useChoice(foes);
  const question = (quick: boolean): Question => ({
    command: 'audit',
    options: { build, against: against || undefined, quick },
  });
  return (
    <Asking title={`What should ${build} buy next?`} question={question} times={['seconds', 'a minute or so']}>
      <Labelled label="Build">
        <Select options={builds} value={build} choose={setBuild} />
      </Labelled>
      <Labelled label="Against">
        <Select
          options={foes.map((name) => [name, name || 'All the others'] as const)}
          value={against}
          choose={setAgainst}
        />
      </Labelled>
    </Asking>
  );
}

const hasCosts = (props: FormProps): boolean =>
  props.outline.builds.length > 1 && props.outline.builds.every(({ name }) => numbersOf(props, name).has('cost'));

function Costs(props: FormProps & { title: string }): VNode {
  const options = [
    ...(hasCosts(props) ? ['Each on the roster'] : []),
    ...(props.ruleset.priced ? ['Each purchase'] : []),
  ];
  const [what, setWhat] = useChoice(options);
  const question = (quick: boolean): Question =>
    what === 'Each purchase'
      ? { command: 'audit', options: { quick } }
      : { command: 'rebalance', options: { by: 'cost', quick } };
  return (
    <Asking title={props.title} question={question} times={['under a minute', 'a few minutes']}>
      {options.length > 1 && (
        <Labelled label="Price">
          <Select options={options} value={what} choose={setWhat} />
        </Labelled>
      )}
    </Asking>
  );
}

function Boss(props: FormProps): VNode {
  const { matchups, builds } = props.outline;
  const [pair, setPair] = useChoice(matchups.map((each) => JSON.stringify(each)));
  const [party, foe] = JSON.parse(pair) as string[];
  const names = builds.map(({ name }) => name);
  const member = names.find((name) =>
    JSON.stringify(valueAt(data.value, ['teams', foe]) ?? foe).includes(JSON.stringify(name)),
  );
  const [boss, setBoss] = useChoice(names, member);
  const numbers = numbersOf(props, boss);
  const [key, setKey] = useChoice([...numbers.keys()], numbers.has('hp') ? 'hp' : 'level');
  const [typed, setTyped] = useState<Record<string, unknown>>({});
  const now = numbers.get(key) ?? 1;
  const usual = {
    From: Math.max(Math.min(now, 1), Math.floor(now / 2)),
    To: Math.min(key === 'level' ? 100 : Infinity, Math.max(now + 4, 2 * now)),
    'Party wins, %': 75,
  };
  const [from, to, target] = Object.entries(usual).map(([label, value]) => Number(typed[label] ?? value));
  const stride = Math.max(1, Math.ceil((to - from) / 5));
  const values = [...new Set([0, 1, 2, 3, 4, 5].map((at) => Math.min(to, from + at * stride)))];
  const question = (quick: boolean): Question => ({
    command: 'sweep',
    options: {
      vary: `builds.${boss.includes('"') ? `'${boss}'` : `"${boss}"`}.${key}=${values.join()}`,
      ...{ until: `winRate=${target}%`, matchup: `${party} vs ${foe}`, set: { overBudget: 'allow' } },
      ...(quick && { battles: 2000 }),
    },
  });
  if (numbers.size === 0) return <p>{boss} has no number to change. Give it a level or HP, under Builds.</p>;
  return (
    <Asking title={`How strong should ${boss} be?`} question={question} times={['seconds', 'minutes']}>
      <Labelled label="Party against boss">
        <Select
          options={matchups.map((each) => [JSON.stringify(each), each.join(' vs ')] as const)}
          value={pair}
          choose={setPair}
        />
      </Labelled>
      <Labelled label="Boss">
        <Select options={names} value={boss} choose={setBoss} />
      </Labelled>
      <Labelled label="Number to change">
        <Select
          options={[...numbers.keys()].map((each) => [each, labelOf(each)] as const)}
          value={key}
          choose={setKey}
        />
      </Labelled>
      {Object.entries(usual).map(([label, value]) => (
        <div key={label} class="labelled short">
          <span>{label}</span>
          <Value
            label={label}
            value={typed[label]}
            usual={value}
            commit={(changed) => setTyped({ ...typed, [label]: changed })}
          />
        </div>
      ))}
    </Asking>
  );
}

const [OWN_VARIANTS, BY_THE_BOOK] = ["The scenario's own variants", 'All my house rules, against the rulebook'];

function HouseRule({ ruleset: { settings } }: FormProps): VNode {
  const has = (key: string): boolean => valueAt(data.value, [key]) !== undefined;
  const wholes = [...(has('variants') ? [OWN_VARIANTS] : []), ...(has('rules') ? [BY_THE_BOOK] : [])];
  const listed = settings.filter(({ path }) => path !== 'field.map');
  const [path, setPath] = useChoice([...wholes, ...listed.map((each) => each.path)]);
  const [typed, setTyped] = useState<[path: string, value: unknown]>();
  const listing = listed.find((each) => each.path === path);
  const now = listing && (valueAt(data.value, path.split('.')) ?? listing.default);
  const choices = listing && choicesOf(listing);
  const other = listing?.otherReadings
    .map(({ value }) => textOf(value))
    .concat(choices ?? [])
    .find((each) => each !== textOf(now));
  const value =
    (typed?.[0] === path ? typed[1] : undefined) ?? valueOf(other ?? '') ?? (typeof now === 'number' ? now + 1 : now);
  const name = listing ? `${settingName(listing)} ${textOf(value)}` : 'The rulebook';
  const overlay = listing ? withValue({}, path.split('.'), value) : { rules: null };
  const question = (quick: boolean): Question => ({
    command: 'compare',
    options: {
      quick,
      ...(quick && { battles: 5000 }),
      ...(path !== OWN_VARIANTS && { variant: name, set: { variants: { [name]: overlay } } }),
    },
  });
  if (path === undefined) return <p>This game has no named numbers to change.</p>;
  return (
    <>
      <Asking
        title={`What does this do: ${listing ? name : path.toLowerCase()}?`}
        question={question}
        times={['seconds', 'minutes']}
      >
        <Labelled label="Rule">
          <Select
            options={[...wholes, ...listed.map((each) => [each.path, settingName(each)] as const)]}
            value={path}
            choose={setPath}
          />
        </Labelled>
        {listing && (
          <div class="labelled short">
            <span>New value</span>
            {choices ? (
              <Select
                label="New value"
                options={choices}
                value={textOf(value)}
                choose={(choice) => setTyped([path, valueOf(choice)])}
              />
            ) : (
              <Value label="New value" value={value} commit={(changed) => setTyped([path, changed])} />
            )}
          </div>
        )}
      </Asking>
      {listing && (
        <p class="hint">
          {listing.meaning} {now !== null && `It is now ${textOf(now)}.`}
        </p>
      )}
    </>
  );
}

export const INQUIRIES: Inquiry[] = [
  {
    title: 'What should I buy next?',
    about: 'Ranks all that one build could buy by what it gains for the points.',
    bar: ({ ruleset, outline }) =>
      !ruleset.priced ? NO_PRICES : outline.builds.length === 0 ? 'It needs a build.' : undefined,
    Form: BuyNext,
  },
  {
    title: 'What breaks my game?',
    about: 'Searches for the strongest legal builds, and names must-haves and traps.',
    bar: ({ ruleset }) => (ruleset.searchable ? undefined : 'These rules leave a player nothing to choose.'),
    Form: whole('optimize', ['under a minute', 'a few minutes']),
  },
  {
    title: 'What should this cost?',
    about: 'Measures what each thing is worth in battle, against its price.',
    bar: (props) => (props.ruleset.priced || hasCosts(props) ? undefined : NO_PRICES),
    Form: Costs,
  },
  {
    title: 'What should I change?',
    about: 'Finds the fewest changes that mend the price list, and writes errata to post.',
    bar: ({ ruleset }) => (ruleset.priced ? undefined : NO_PRICES),
    Form: whole('rebalance', ['a few minutes', 'up to half an hour']),
  },
  {
    title: 'How strong should the boss be?',
    about: 'Finds the HP, level or other number at which the party wins as often as you want.',
    bar: ({ outline }) => (outline.matchups.length > 0 ? undefined : NO_MATCHUP),
    Form: Boss,
  },
  {
    title: 'What does this house rule do?',
    about: 'Plays the same dice with and without it, and says who gains.',
    bar: ({ outline, ruleset }) => (outline.matchups.length > 0 || ruleset.searchable ? undefined : NO_MATCHUP),
    Form: HouseRule,
  },
  {
    title: 'Would clever play change this?',
    about: 'Lets each side practise against the other, and tells what it learned. Up to a minute for each matchup.',
    bar: ({ outline }) => (outline.matchups.length > 0 ? undefined : NO_MATCHUP),
    Form: ({ title }) => <Asking title={title} question={() => ({ command: 'run', options: { playCheck: 'all' } })} />,
  },
];
