import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of src/, with the other folders that it may import. */
const LAYERS = {
  rules: [],
  game: ['rules'],
  deals: ['rules'],
  solver: ['rules', 'deals'],
  i18n: [],
  offline: [],
  platform: [],
  storage: ['platform'],
  audio: ['rules', 'platform'],
  app: ['rules', 'game', 'deals', 'solver', 'i18n', 'platform', 'storage'],
  ui: ['rules', 'game', 'solver', 'app', 'i18n', 'platform'],
};

/** Folders whose types may be named. Their objects are handed in by main.ts. */
const TYPES_ONLY = {
  game: ['solver'],
  i18n: ['rules'],
  platform: ['solver'],
  app: ['audio'],
  ui: ['audio'],
};

function importRule(layer) {
  const patterns = Object.keys(LAYERS)
    .filter((other) => other !== layer)
    .filter((other) => !LAYERS[layer].includes(other))
    .map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      allowTypeImports: TYPES_ONLY[layer]?.includes(other) ?? false,
      message: 'Imports point one way: see docs/architecture.md.',
    }));
  return {
    files: [`src/${layer}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Lit calls a template's listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  { files: ['test/components/**'], languageOptions: { globals: globals.mocha } },
  Object.keys(LAYERS).map(importRule),
  {
    files: ['src/{rules,game,deals,solver}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': ['error', 'NewExpression[callee.name="Date"][arguments.length=0]'],
    },
  },
);
