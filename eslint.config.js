import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each folder of the engine may import only those before it. */
const ENGINE_LAYERS = [
  'math',
  'world',
  'model',
  'things',
  'map',
  'sim',
  'view',
  'replay',
  'solve',
  'generate',
  'share',
  'open',
  'library',
];

/** The page's screens and features are built from its adapters, which know nothing of them. */
const WEB_ADAPTERS = ['render', 'audio', 'input', 'storage', 'settings', 'solve', 'ui'];
const WEB_FEATURES = ['import', 'play', 'watch', 'share', 'campaign', 'editor', 'lab'];

/** These only draw, so nothing that they compute reaches the game's state. */
const VIEW_ONLY = ['src/engine/cast/**', 'src/engine/math/{projection,perspective,rotation}.ts'];

/** The language leaves the last digits of these to each JavaScript engine. */
const INEXACT_MATH = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
  hypot pow cbrt exp expm1 log log2 log10 log1p`.split(/\s+/);

const REPEATABLE = 'A replay must end in the same state on every machine.';

const NO_BUILD = { regex: '^(\\.\\./)+build/', message: 'Only vite.config.ts uses the plugins.' };

function forbidImports(files, folders, message, ...morePatterns) {
  const regex = `^\\.\\.?/(.*/)?(${folders.join('|')})(/|$)`;
  const patterns = [{ regex, message }, NO_BUILD, ...morePatterns];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const NO_NODE = { regex: '^node:', message: 'Only the command may use Node.' };
const NO_PAGE = {
  regex: '^(pixi\\.js|howler|preact|@preact)(/|$)',
  message: 'Only the page may use its libraries.',
};
const NO_FEATURES = {
  regex: `^(\\.\\./)+(${WEB_FEATURES.join('|')})(/|$)`,
  message: 'An adapter never uses a screen or a feature.',
};

const importRules = [
  forbidImports('src/web/**', ['cli'], 'The page never uses the command.', NO_NODE),
  forbidImports(
    `src/web/{${WEB_ADAPTERS}}/**`,
    ['cli'],
    'The page never uses the command.',
    NO_NODE,
    NO_FEATURES,
  ),
  forbidImports('src/cli/**', ['web'], 'The command never uses the page.', NO_PAGE),
  forbidImports('src/engine/**', ['web', 'cli'], 'The engine stands alone.', NO_NODE, NO_PAGE),
  ...ENGINE_LAYERS.map((layer, index) =>
    forbidImports(
      `src/engine/${layer}/**`,
      [...ENGINE_LAYERS.slice(index + 1), 'web', 'cli'],
      `Imports run one way: ${ENGINE_LAYERS.join(', ')}.`,
      NO_NODE,
      NO_PAGE,
    ),
  ),
];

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
  importRules,
  determinismRules,
);
