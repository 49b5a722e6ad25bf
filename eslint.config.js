import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** These only draw, so nothing that they compute reaches the game's state. */
const VIEW_ONLY = [
  'src/engine/{cast,light,paint,hearing,automap}/**',
  'src/engine/math/{projection,perspective,rotation}.ts',
];

/** The language leaves the last digits of these to each JavaScript engine. */
const INEXACT_MATH = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
  hypot pow cbrt exp expm1 log log2 log10 log1p`.split(/\s+/);

const REPEATABLE = 'A replay must end in the same state on every machine.';

const determinismRules = {
  files: ['src/engine/**'],
  ignores: VIEW_ONLY,
  rules: {
    'no-restricted-properties': [
      'error',
      ...[...INEXACT_MATH, 'random'].map((property) => ({
        object: 'Math',
        property,
        message: REPEATABLE,
      })),
    ],
    'no-restricted-globals': [
      'error',
      ...['Date', 'performance', 'setTimeout', 'setInterval'].map((name) => ({
        name,
        message: REPEATABLE,
      })),
    ],
    'no-restricted-syntax': [
      'error',
      { selector: '[operator="**"], [operator="**="]', message: `** is inexact. ${REPEATABLE}` },
    ],
  },
};

export default defineConfig(
  globalIgnores(['dist', 'test-results']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'assets/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Rules that need types are slow, so they run only where there are promises to lose.
    files: ['src/{web,cli}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  determinismRules,
);
