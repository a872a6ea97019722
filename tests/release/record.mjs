// Records what a built checkout of the release writes: node tests/release/record.mjs <its folder>
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import ts from 'typescript';
import { COMMANDS } from './commands.mjs';

const release = resolve(process.argv[2]);
const { version, exports } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const fixtures = fileURLToPath(new URL(`../fixtures/release-${version}`, import.meta.url));
const inputs = join(fixtures, 'inputs');
const main = join(release, 'dist/cli/main.js');

function evenmatch(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], { cwd: inputs, maxBuffer: 1e8 });
  if (status !== 0 && status !== 1) throw new Error(`evenmatch ${args.join(' ')}: ${stderr}`);
  return stdout;
}

function recordInputs() {
  const filter = (path) => !path.endsWith('baselines');
  cpSync(join(release, 'scenarios'), join(inputs, 'scenarios'), { recursive: true, filter });
  for (const id of ['pointbuy', 'opposed', 'hitpool', 'tiered', 'pokerole']) {
    // The first line names a schema by its place on this disk.
    writeFileSync(join(inputs, `init-${id}.yaml`), String(evenmatch('init', id, '-')).replace(/^# yaml-lang.*\n/, ''));
  }
  for (const page of ['plugins', 'homebrew', 'compare']) {
    const text = readFileSync(join(release, `docs/${page}.md`), 'utf8');
    for (const [, code, name] of text.matchAll(/^```\w+\n((?:#|\/\/) ([\w.-]+\.\w+)\n.*?)^```/gms))
      writeFileSync(join(inputs, name), code);
  }
}

function recordResults() {
  mkdirSync(join(fixtures, 'results'), { recursive: true });
  for (const [name, command] of Object.entries(COMMANDS)) {
    const file = join(fixtures, `results/${name}.json.gz`);
    if (!existsSync(file)) writeFileSync(file, gzipSync(evenmatch(...command.split(' '), '--json'), { level: 9 }));
  }
}

/** How each file begins that the release writes from those results, by the kind of output. */
async function recordOpenings() {
  const tables = [
    'audit-csv',
    'campaign-text',
    'check-ci',
    'compare-text',
    'optimize-text',
    'rebalance-text',
    'run-csv',
    'sweep-text',
  ];
  const modules = ['index', ...tables.map((name) => `report/${name}`)];
  const write = Object.assign(
    {},
    ...(await Promise.all(modules.map((name) => import(pathToFileURL(join(release, `dist/${name}.js`)).href)))),
  );
  const more = {
    check: { junit: write.checkJunit, summary: write.checkMarkdown },
    rebalance: {
      houseRules: write.houseRulesYaml,
      errataMarkdown: write.errataMarkdown,
      errataBbcode: write.errataBbcode,
    },
  };
  const openings = Object.keys(COMMANDS).flatMap((name) => {
    const json = String(gunzipSync(readFileSync(join(fixtures, `results/${name}.json.gz`))));
    const results = JSON.parse(json);
    const csv = write[`${results.command}Csv`];
    const renderers = { results: () => json, ...(csv && { csv, report: write.toHtml }), ...more[results.command] };
    return Object.entries(renderers).map(([kind, render]) => [name, kind, render(results).slice(0, 8192)]);
  });
  openings.push(['rules --schema', 'schema', String(evenmatch('rules', 'opposed', '--schema')).slice(0, 8192)]);
  openings.push(['check-update', 'baseline', readFileSync(join(inputs, 'baseline.json'), 'utf8')]);
  writeFileSync(join(fixtures, 'openings.json.gz'), gzipSync(JSON.stringify(openings), { level: 9 }));
}

/** Asked of the program's own parser, as `--help` leaves out the hidden flags. */
async function commandsOf() {
  const commander = pathToFileURL(createRequire(main).resolve('commander'));
  const { Command } = await import(commander.href);
  let program;
  Command.prototype.parseAsync = function () {
    program ??= Object(this);
  };
  await import(pathToFileURL(main).href);
  return Object.fromEntries(program.commands.map((one) => [one.name(), one.options.map(({ flags }) => flags)]));
}

function namesOf(types) {
  const file = join(release, types);
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map(({ name }) => name);
}

recordInputs();
recordResults();
await recordOpenings();
const names = Object.fromEntries(
  Object.entries(exports).flatMap(([path, { types }]) =>
    types ? [[`evenmatch${path.slice(1)}`, namesOf(types)]] : [],
  ),
);
writeFileSync(join(fixtures, 'surface.json'), `${JSON.stringify({ commands: await commandsOf(), names }, null, 1)}\n`);
