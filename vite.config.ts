import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { defineConfig } from 'vitest/config';
import { NOTICES, playerOnDemand, playerTemplate } from './src/build/player-template.ts';
import { sitePolicy } from './src/build/security-policy.ts';
import { testProjects, WORKER_FLAGS } from './src/build/test-setup.ts';

/** Browser tests build somewhere of their own, so that several can run at once. */
const dist = process.env.ROOMCAST_DIST ?? 'dist';

/** For the site, the player and the command. The library bundles no other project's code. */
const license = { fileName: NOTICES };

/** Chunks lie beside their entry, so that a path from `import.meta.url` is the same in each. */
const output = { chunkFileNames: '[name]-[hash].js' };

/** Every command needs these, and Node takes longer to find and link their files than to run them. */
const BUNDLED_IN_COMMAND = [
  '@exodus/bytes',
  '@scure/base',
  'colord',
  'commander',
  'jsonc-parser',
  'zod',
];

/** For the same reason, one file holds what starts any command, and one all that loads and checks a map. */
const COMMAND_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'], priority: 1 },
  { name: 'maps', test: /src[\\/]cli[\\/]commands[\\/]check\.ts$/ },
];

/** Gives the command the same text decoder, less its 250 kB of tables for encodings that we never read. */
const lightDecoder: Plugin = {
  name: 'light-decoder',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'cli',
  resolveId(source, importer) {
    if (source !== '@exodus/bytes/encoding-browser.js') return null;
    return this.resolve('@exodus/bytes/encoding-lite.js', importer);
  },
};

/** The library's declarations, and their sources. None of these shows a type from another file. */
const DECLARATIONS = {
  'index.d.ts': 'src/engine/index.ts',
  'library/contract.d.ts': 'src/engine/library/contract.ts',
  'vitest.d.ts': 'src/cli/vitest.ts',
};

/**
 * What Vitest itself imports as `roomcast/vitest`. It compiles a `.mts` file even in a package, and its
 * watch mode then follows the files that the glob finds. None of them is ever loaded.
 */
const VITEST_WATCH = `export * from './vitest.js';
export const watched = import.meta.glob(
  ['/**/*.{replay,json,jsonc,png}', '!**/*.{actual,diff}.png', '!/{dist,coverage}/**'],
  { query: '?raw' },
);
`;

const libraryTypes: Plugin = {
  name: 'library-types',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'library',
  async generateBundle() {
    const { default: ts } = await import('typescript');
    for (const [fileName, path] of Object.entries(DECLARATIONS)) {
      const { outputText } = ts.transpileDeclaration(readFileSync(path, 'utf8'), {});
      // Node's resolution wants an extension.
      const source = outputText.replace(/(from '\.[^']+)'/g, "$1.js'");
      this.emitFile({ type: 'asset', fileName, source });
    }
    this.emitFile({ type: 'asset', fileName: 'vitest-watch.mts', source: VITEST_WATCH });
  },
};

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  publicDir: false,
  plugins: [sitePolicy, playerTemplate(), playerOnDemand, libraryTypes, lightDecoder],
  server: { host: '127.0.0.1', port: 5173, strictPort: true },
  // The search for libraries reads no tsconfig.json. If it fails, the page reloads at each that it meets.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },

  // With a builder, one `vite build` makes every environment below.
  builder: {},
  environments: {
    client: {
      build: {
        outDir: join(dist, 'site'),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        // The command finds the built-in pictures and scores by this.
        manifest: 'files.json',
        license,
        // The entry holds all that a first frame needs, and a browser test holds it to its budget.
        chunkSizeWarningLimit: Infinity,
        // The rest keeps the entry small. Preloading would put a list of every chunk's imports in it.
        modulePreload: false,
        rolldownOptions: {
          optimization: { inlineConst: { mode: 'all', pass: 3 } },
          output: {
            topLevelVar: false,
            generatedCode: { symbols: false },
            assetFileNames: 'assets/[name]-[hash:6][extname]',
          },
        },
      },
    },
    // After the site, which empties the folder that they share.
    player: {
      consumer: 'client',
      // It leaves out the importers and the code that edits a map.
      define: { 'import.meta.env.IS_EXPORT': 'true' },
      build: {
        outDir: join(dist, 'site'),
        emptyOutDir: false,
        license,
        cssCodeSplit: false,
        modulePreload: false,
        reportCompressedSize: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: {
          input: 'src/web/screens/export/exported-page.tsx',
          output: { codeSplitting: false },
        },
      },
    },
    library: {
      consumer: 'server',
      build: {
        outDir: join(dist, 'library'),
        emptyOutDir: true,
        emitAssets: true,
        target: 'es2022',
        rolldownOptions: {
          input: { index: 'src/engine/index.ts', vitest: 'src/cli/vitest.ts' },
          output,
        },
      },
    },
    cli: {
      consumer: 'server',
      // The CommonJS form of jsonc-parser cannot be bundled.
      resolve: { noExternal: BUNDLED_IN_COMMAND, mainFields: ['module', 'main'] },
      build: {
        outDir: join(dist, 'cli'),
        emptyOutDir: true,
        target: 'node20',
        license,
        rolldownOptions: {
          input: { roomcast: 'src/cli/main.ts' },
          output: { ...output, codeSplitting: { groups: COMMAND_CHUNKS } },
        },
      },
    },
  },

  test: {
    projects: testProjects(),
    testTimeout: 60_000,
    maxWorkers: '100%',
    execArgv: WORKER_FLAGS,
    experimental: { fsModuleCache: true },
    tags: [
      { name: 'proof', description: 'Takes long, so it is left to test:proofs.' },
      {
        name: 'exhaustive',
        description: 'Solves a room from every situation. See test:exhaustive.',
      },
    ],
  },
});
