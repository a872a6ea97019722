import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports run down this list, never up.
const LAYERS = ['cli', 'report', 'analysis', 'stats', 'scenario', 'rulesets', 'dex', 'sim'];
const RULESETS = ['pointbuy', 'opposed', 'hitpool', 'tiered', 'pokerole'];

function forbid(files, folders, message) {
  if (folders.length === 0) return [];
  const regex = `^\\.\\.?/(.*/)?(${folders.join('|')})/`;
  const dynamic = `ImportExpression > Literal[value=/${regex.replaceAll('/', '\\u002F')}/]`;
  const rules = {
    'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
    'no-restricted-syntax': ['error', { selector: dynamic, message }],
  };
  return { files: [files], rules };
}

const above = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer));

export default defineConfig(
  { ignores: ['dist', 'reports', 'tests/fixtures/release-*'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    rules: {
      eqeqeq: 'error',
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'All chance goes through the seeded dice.' },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  LAYERS.map((layer) => forbid(`src/${layer}/**`, above(layer), 'Imports run down the layers, never up.')),
  RULESETS.map((ruleset) =>
    forbid(
      `src/rulesets/${ruleset}/**`,
      [...above('rulesets'), ...RULESETS.filter((other) => other !== ruleset)],
      'A ruleset imports neither another ruleset nor a layer above it.',
    ),
  ),
);
