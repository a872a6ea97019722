// Runs the commands that the README and the docs show, made small, and follows their links.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { evenmatch, folder } from './support/cli.js';
import { filesIn } from './support/docs-files.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const pages = ['../README.md', ...readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'))];
const read = (page) => readFileSync(join(root, 'docs', page), 'utf8');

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
  check: '--battles 20 --tolerance 0.4',
  '--rulings': '--matchup "Charmander vs Budew"',
};

/** Slow however small they are made, so only `SLOW=1 npm test` runs them. */
const SLOW = /^(audit|optimize|rebalance) scenarios\/prices/;

function commandsIn(page) {
  const lines = [...read(page).matchAll(/^```sh\n(.*?)^```/gms)].flatMap(([, block]) =>
    block.replaceAll('\\\n', ' ').split('\n'),
  );
  return lines.flatMap((line) => /^(?:npx --no-install )?evenmatch (.*?)(?:\s+[#>].*)?$/.exec(line)?.[1] ?? []);
}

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

describe.each(pages)('%s', (page) => {
  it('links only to what exists', () => {
    const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(root, 'docs', dirname(page), target)))).toEqual([]);
  });

  const commands = commandsIn(page).filter((command) => process.env.SLOW || !SLOW.test(command));
  if (commands.length === 0) return;
  const cwd = folder(filesIn(page));
  cpSync(join(root, 'scenarios'), join(cwd, 'scenarios'), { recursive: true });

  it.each(commands)('evenmatch %s', async (command) => {
    const words = wordsOf(command).filter((word) => word !== '--open');
    const small = words.flatMap((word) => (Object.hasOwn(SMALL, word) ? wordsOf(`${SMALL[word]} --workers 1`) : []));
    const { code, err } = await evenmatch(cwd, ...words, ...small);
    expect(code, err).toBe(0);
  });
});
