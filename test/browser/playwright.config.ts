import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './support/chromium';

// Set once and inherited by the worker, so that runs side by side share no folder.
process.env.ROOMCAST_RESULTS ??= join(tmpdir(), `roomcast-results-${process.pid}`);

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './support/global-setup.ts',
  outputDir: process.env.ROOMCAST_RESULTS,
  // WebGL in software takes every core there is.
  workers: 1,
  // Compiling its shaders can hold a page up for seconds.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // Real input on a slow machine can miss its moment. A test that needs this is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 800, height: 450 },
    screenshot: 'only-on-failure',
  },
});
