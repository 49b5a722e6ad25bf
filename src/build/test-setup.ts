import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import type { Plugin } from 'vite';
import type { TestProjectConfiguration } from 'vitest/config';

const NAMED_IMPORT = /^import \{([^}]*)\} from (["']\.[^"']*["']);/gm;
/** The calls by which a test changes a module, a global or the clock for all that shares its process. */
const CHANGES_ITS_PROCESS = /\bvi\.(mock|doMock|resetModules|stub\w+|spyOn|useFakeTimers)\(/;

/** Every core has a worker, so whatever V8 does in the background is taken from the tests. */
export const WORKER_FLAGS = [
  // The engine makes many short-lived objects. With more room for them, fewer are ever copied.
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--single-threaded-gc',
  // Only the hottest code is then optimised. Later versions of Node have no such flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=700000'] : []),
];

/**
 * Vitest calls a getter at each use of an imported name, which halves the engine's speed. This reads
 * each name once. That is safe, as no export is ever reassigned and no imports form a cycle.
 */
const constantImports: Plugin = {
  name: 'constant-imports',
  transform: {
    filter: { id: /\.tsx?$/ },
    handler(source) {
      let count = 0;
      const code = source.replace(NAMED_IMPORT, (_, names: string, path: string) => {
        const module = `__module${count++}`;
        return `import * as ${module} from ${path}; const {${names.replaceAll(' as ', ': ')}} = ${module};`;
      });
      // No line has moved, so the source map still holds.
      return { code, map: null };
    },
  },
};

/** Most test files share a worker's modules, which then load and warm up once. The others get their own. */
export function testProjects(): TestProjectConfiguration[] {
  const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `test/${name.replaceAll(sep, '/')}`);
  const isolated = files.filter((file) => CHANGES_ITS_PROCESS.test(readFileSync(file, 'utf8')));
  return [
    {
      extends: true,
      plugins: [constantImports],
      test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: isolated, isolate: false },
    },
    { extends: true, test: { name: 'isolated', include: isolated } },
  ];
}
