import { describe, expect, it } from 'vitest';
import { intake } from '../../src/workbench/analyst/intake.js';
import { stored } from '../release/release.js';

const results = { ...stored('run'), title: 'Flabébé' };
const text = JSON.stringify(results, null, 2);
const open = (content) => intake([{ name: 'r.json', bytes: Buffer.from(content) }], {});

describe('a file of results', () => {
  it.each([
    ['as written', text],
    ['as PowerShell redirects it', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['with its keys sorted', JSON.stringify(Object.fromEntries(Object.entries(results).sort()))],
    ['pasted from a chat', `\`\`\`json\n${text}\n\`\`\``],
  ])('opens %s', async (_, content) => expect((await open(content)).results).toEqual(results));

  it('is called damaged when it is cut short', () => expect(open(text.slice(0, 900))).rejects.toThrow('cut short'));

  it('is not what a scenario in JSON is taken for', async () => {
    const scenario = JSON.stringify({ format: 1, ...results.scenario });
    expect(await open(scenario)).toEqual({ project: { files: [['r.json', scenario]] } });
  });
});
