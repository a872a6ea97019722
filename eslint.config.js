import { existsSync, readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports run down this list, never up.
const LAYERS = [
  'cli',
  'workbench',
  'host',
  'commands',
  'report',
  'analysis',
  'stats',
  'scenario',
  'rulesets',
  'dex',
  'sim',
];
// A scenario goes through these in order, and never back.
const STAGES = ['parse', 'import', 'resolve'];
const RULESETS = readdirSync('src/rulesets').filter(
  (name) => existsSync(`src/rulesets/${name}/engine.ts`) && name !== 'plugins',
);
const NODE = {
  regex: `^(node:|(${builtinModules.join('|')}|piscina|jiti|bullmq|ioredis|commander)$)`,
  message: 'Only cli/ and host/node/ may use Node.',
};

const STEADY = 'Its last digit differs between engines. Use sim/math.ts.';
// Squares and whole powers of two are exact.
const POWERS = { selector: 'BinaryExpression[operator="**"][left.value!=2][right.value!=2]', message: STEADY };

const folders = (names, message) =>
  names.length > 0 ? { regex: `^\\.\\.?/(.*/)?(${names.join('|')})/`, message } : [];
const above = (layer) => folders(LAYERS.slice(0, LAYERS.indexOf(layer)), 'Imports run down the layers, never up.');

/** A later block replaces an earlier one's patterns, so each lists all that hold for its files. */
function forbid(files, ...all) {
  const patterns = all.flat();
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression > Literal[value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  const globalsOfNode = ['process', 'Buffer', 'require', 'global', 'setImmediate'];
  const rules = {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-syntax': ['error', POWERS, ...dynamic],
    'no-restricted-globals': patterns.includes(NODE) ? ['error', ...globalsOfNode] : 'off',
  };
  return { files: [files], rules };
}

export default defineConfig(
  { ignores: ['dist', 'reports', 'bench/.build', 'tests/fixtures/release-*', 'bench/yardsticks/exploiter.mjs'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      eqeqeq: 'error',
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'All chance goes through the seeded dice.' },
        ...['exp', 'log', 'log1p', 'pow', 'cbrt', 'hypot'].map((property) => ({
          object: 'Math',
          property,
          message: STEADY,
        })),
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  forbid('src/*.ts', NODE),
  LAYERS.slice(1).map((layer) => forbid(`src/${layer}/**`, above(layer), NODE)),
  forbid('src/host/node/**', above('host')),
  forbid(
    'src/scenario/*.ts',
    above('scenario'),
    NODE,
    folders(STAGES, 'What every stage shares imports none of them.'),
  ),
  STAGES.map((stage, at) =>
    forbid(
      `src/scenario/${stage}/**`,
      above('scenario'),
      NODE,
      folders(STAGES.slice(at + 1), 'A stage never imports a later one.'),
    ),
  ),
  RULESETS.map((ruleset) =>
    forbid(
      `src/rulesets/${ruleset}/**`,
      above('rulesets'),
      NODE,
      folders(
        RULESETS.filter((other) => other !== ruleset),
        'One ruleset never imports another.',
      ),
    ),
  ),
);
