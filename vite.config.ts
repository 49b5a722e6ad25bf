import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** Browser tests build somewhere of their own, so that several can run at once. */
const dist = process.env.ROOMCAST_DIST ?? 'dist';

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  publicDir: false,
  server: { host: '127.0.0.1', port: 5173, strictPort: true },

  // With a builder, one `vite build` makes every environment below.
  builder: {},
  environments: {
    client: {
      build: { outDir: join(dist, 'site'), emptyOutDir: true, assetsInlineLimit: 0 },
    },
    cli: {
      consumer: 'server',
      build: {
        outDir: join(dist, 'cli'),
        emptyOutDir: true,
        target: 'node20',
        rolldownOptions: { input: { roomcast: 'src/cli/main.ts' } },
      },
    },
  },

  test: { include: ['test/**/*.test.ts'], testTimeout: 30_000 },
});
