// A script that writes the same files twice must go on working after an upgrade, and a user's own file must be kept.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { checkMarkdown } from '../../src/index.js';
import { BASELINE_KIND } from '../../src/analysis/check/baseline.js';
import { command as check } from '../../src/commands/check.js';
import { command as rebalance } from '../../src/commands/rebalance.js';
import { command as rules } from '../../src/commands/rules.js';
import { objectionTo } from '../../src/host/node/outputs.js';
import { JSON_OUTPUT } from '../../src/report/kit/json.js';
import { REPORT_KIND } from '../../src/report/kit/page.js';
import { stored } from '../release/release.js';
import { folder } from '../support/cli.js';

const KINDS = {
  results: JSON_OUTPUT.kind,
  baseline: BASELINE_KIND,
  report: REPORT_KIND,
  csv: check.outputs.csv.kind,
  junit: check.outputs.junit.kind,
  summary: check.outputs.markdown.kind,
  houseRules: rebalance.outputs.houseRules.kind,
  errataMarkdown: rebalance.outputs.markdown.kind,
  errataBbcode: rebalance.outputs.bbcode.kind,
  // `rules` replaces results too, so it comes last.
  schema: rules.outputs.json.kind,
};

const OPENINGS = JSON.parse(
  String(gunzipSync(readFileSync(new URL('../fixtures/release-0.1.0/openings.json.gz', import.meta.url)))),
);

function kindsThatReplace(text) {
  const file = join(folder({ output: text }), 'output');
  const kinds = Object.keys(KINDS).filter((kind) => !objectionTo({ file, kind: KINDS[kind] }));
  return kinds.includes('results') ? kinds.slice(0, -1) : kinds;
}

describe('an earlier output is replaced by its own kind alone', () => {
  it.each(OPENINGS)('from release 0.1.0: %s, %s', (_, kind, text) => {
    expect(kindsThatReplace(text)).toEqual([kind]);
  });

  it.each([
    ['drift', 'fail', 1],
    ['bound', 'fail', 1],
    ['bound', 'fail', 1200],
    ['bound', 'inconclusive', 1],
    ['bound', 'inconclusive', 2],
    ['bound', 'pass', 0],
    ['bound', 'pass', 1],
    ['bound', 'pass', 1200],
  ])('a summary of %s checks that %s, %i of them', (kind, status, length) => {
    const results = stored('check');
    const checks = Array(length).fill({ ...results.checks[0], kind, status });
    const counts = { pass: 0, fail: 0, inconclusive: 0, [status]: length };
    expect(kindsThatReplace(checkMarkdown({ ...results, status, checks, counts }))).toEqual(['summary']);
  });
});

it.each([
  'Name,Species,Level,Move 1\nA,Rattata,15,Tackle\n',
  'name,total,score\nMouse,3,12\n',
  'a,b,notes\nWall,Blade,close\n',
  'My figures\na,b,battles,wins,losses,draws,timeouts,turns\n',
  '{ "format": 1, "title": "Mine", "ruleset": "opposed" }',
  '{ "$schema": "opposed.schema.json", "title": "An evenmatch scenario", "ruleset": "opposed" }',
  '## Balance: what I think\n\nWall won 12 battles on Friday.\n',
  '## Balance: 3 matchups to look at\n',
  '# Errata: spring\n\nSleep costs 9.\n',
  '# Prices from my table\nrules: { costs: { hp: 2 } }\n',
  '<!doctype html><title>My league · evenmatch</title>',
  '<?xml version="1.0"?>\n<testsuites name="vitest tests" tests="1"/>',
])("no output replaces a user's own %j", (text) => {
  expect(kindsThatReplace(text)).toEqual([]);
});
