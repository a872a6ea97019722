// Runs the commands that the README and the docs show, made small, and follows their links.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { evenmatch, EXHAUSTIVE, folder } from './support/cli.js';
import { filesIn, filesShown, readPage } from './support/docs-files.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const manual = readdirSync(join(root, 'docs'), { recursive: true }).filter((file) => file.endsWith('.md'));
const pages = ['../README.md', ...manual];

const SHORT_FIGHTS = '--set field.distance=1 --set maxRounds=2';
/** What keeps a command short, by a word in it. A later flag wins over the page's own. */
const SMALL = {
  run: '--battles 4',
  compare: '--battles 20 --quick',
  sweep: '--battles 4',
  campaign: '--battles 20',
  audit: `--battles 8 ${SHORT_FIGHTS}`,
  optimize: `--battles 4 --effort 0.001 ${SHORT_FIGHTS}`,
  rebalance: `--battles 8 --effort 0.001 ${SHORT_FIGHTS}`,
  '--by': '--battles 8',
  check: '--battles 20 --tolerance 0.4',
  'proposals.yaml': `--effort 0.001 ${SHORT_FIGHTS}`,
  '--rulings': '--matchup "Charmander vs Budew"',
};

/** Each command starts a process, so only `SLOW=1 npm test` runs those of the other pages. */
const FIRST_PAGES = ['../README.md', 'tutorial.md'];
/** These run several searches, so they are left to `SLOW=all`. */
const SEARCHING_PAGES = ['guide/prices.md'];

/** Each command, with the files as a reader who has come that far has them. */
function stepsIn(page) {
  const text = readPage(page);
  return [...text.matchAll(/^```sh\n(.*?)^```/gms)].flatMap(({ 1: block, index }) =>
    block
      .replaceAll('\\\n', ' ')
      .split('\n')
      .flatMap((line) => /^(?:npx --no-install )?evenmatch (.*?)(?:\s+[#>].*)?$/.exec(line)?.[1] ?? [])
      .map((command) => [command, filesShown(text.slice(0, index))]),
  );
}

const proseOf = (page) => readPage(page).replace(/^```.*?^```/gms, '');

/** With paths from docs/. */
const linksIn = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

/** As GitHub makes them from headings. */
const anchorsIn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const wordsOf = (command) =>
  (command.match(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));

it('has nobody fetch the name evenmatch from npm, where it is not ours', () => {
  const FETCHES =
    /\b(npx|npm (exec|x|i|install|add)|bunx|dlx|(yarn|pnpm) add)( +(?!--no-install )-[\w-]+)* +evenmatch(?![\w.-]*\.tgz).*/;
  const files = ['docs', 'scenarios', 'src']
    .flatMap((name) => readdirSync(join(root, name), { recursive: true }).map((file) => join(name, file)))
    .filter((file) => /\.(md|ya?ml|[jt]s)$/.test(file));
  const fetching = ['README.md', ...files].flatMap((file) => {
    const found = FETCHES.exec(readFileSync(join(root, file), 'utf8'));
    return found ? `${file}: ${found[0]}` : [];
  });
  expect(fetching).toEqual([]);
  expect('npx evenmatch run').toMatch(FETCHES);
});

it('lists every page in the index', () => {
  const listed = ['README.md', ...linksIn('README.md').map(({ file }) => file)];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});

describe.each(pages)('%s', (page) => {
  it('links only to files and headings that exist', () => {
    const broken = linksIn(page).filter(
      ({ file, anchor }) => !existsSync(join(root, 'docs', file)) || (anchor && !anchorsIn(file).includes(anchor)),
    );
    expect(broken).toEqual([]);
  });

  const runs = EXHAUSTIVE || FIRST_PAGES.includes(page) || (process.env.SLOW && !SEARCHING_PAGES.includes(page));
  const steps = runs ? stepsIn(page) : [];
  if (steps.length === 0) return;
  const cwd = folder({});
  cpSync(join(root, 'scenarios'), join(cwd, 'scenarios'), { recursive: true });

  it.each(steps)('evenmatch %s', async (command, files) => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const words = wordsOf(command).filter((word) => word !== '--open');
    const keys = words.includes('--by') ? ['--by'] : words;
    const small = keys.flatMap((word) => (Object.hasOwn(SMALL, word) ? wordsOf(`${SMALL[word]} --workers 1`) : []));
    // The two cannot be given together.
    const all = [...words, ...small].filter((word) => word !== '--quick' || !small.includes('--effort'));
    const { code, err } = await evenmatch(cwd, ...all);
    expect(code, err).toBe(0);
  });
});

it.each([
  ['about a quarter', [], 0.25],
  ['nearly half', ['--variant', 'Same-type bonus'], 0.47],
])("has the tutorial's Charmander win %s of its battles", async (words, flags, share) => {
  expect(readPage('tutorial.md')).toContain(words);
  const cwd = folder(filesIn('tutorial.md'));
  const { out } = await evenmatch(cwd, ...wordsOf('run duel.yaml --battles 5k --workers 1 --json -'), ...flags);
  expect(Math.abs(JSON.parse(out).matchups[0].winRate.value - share)).toBeLessThan(0.03);
});
