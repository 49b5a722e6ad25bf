import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { optimizeDeps, resolveConfig } from 'vite';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../cli/support';

const { engines, devEngines, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Runs the setup script in a bare clone, on a Node that claims a version, with a mock npm. */
function setUp(version: string, { isListed = false, vite = '' } = {}) {
  const path = folderWith({
    'version.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
    'npm.cjs': `if (process.argv[2] === 'ls') process.exit(${isListed ? 0 : 1});
      require('fs').writeFileSync('installed', '');`,
    'npm.cmd': '@node npm.cjs %*',
    'node_modules/vite/index.js': vite,
  });
  writeFileSync(path('npm'), '#!/bin/sh\nexec node npm.cjs "$@"', { mode: 0o755 });
  for (const name of ['package.json', 'src/build']) cpSync(name, path(name), { recursive: true });
  const PATH = path('.') + delimiter + process.env.PATH;
  const { status, stderr } = spawnSync(scripts.setup, {
    cwd: path('.'),
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, PATH, NODE_OPTIONS: '--require ./version.cjs' },
  });
  return { status, stderr, installs: existsSync(path('installed')) };
}

describe('setup', () => {
  test.each(['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0', '23.6.0'])(
    'refuses Node %s before it installs anything',
    (version) => {
      const stderr = expect.stringContaining(`${engines.node}, and this is Node ${version}`);
      expect(setUp(version)).toEqual({ status: 1, stderr, installs: false });
    },
  );

  test.each(['20.19.0', '22.12.0', '24.0.0', '25.1.0'])('installs on Node %s', (version) => {
    expect(setUp(version)).toMatchObject({ status: 0, installs: true });
  });

  test('installs again only if Vite cannot be loaded', () => {
    const vite = 'throw new Error("Cannot find native binding.")';
    expect(setUp('24.0.0', { isListed: true, vite }).installs).toBe(true);
    expect(setUp('24.0.0', { isListed: true }).installs).toBe(false);
  });

  test('npm itself is told the same range', () => {
    expect(devEngines.runtime.version).toBe(engines.node);
  });
});

test('npm start finds every library before the page opens', { tags: 'proof' }, async () => {
  const config = await resolveConfig({ cacheDir: folderWith({})('.'), logLevel: 'error' }, 'serve');
  const { optimized } = await optimizeDeps(config);
  expect(Object.keys(optimized)).toEqual(expect.arrayContaining(['pixi.js', 'howler', 'fflate']));
});

test("a Windows clone has LF in its text, and the tests' inputs and pictures unchanged", () => {
  const files = {
    'maps/a.json': '[\n]\n',
    'test/a.test.ts': 'a\nb\n',
    'test/stored/lf.replay': 'a\nb\n',
    'test/engine/crlf.csv': 'a\r\nb\r\n',
    'assets/a.png': 'a\r\nb\n',
  };
  const path = folderWith(files);
  cpSync('.gitattributes', path('.gitattributes'));
  // A hook or a rebase sets GIT_DIR and the like, which would point at the real repository.
  const options = { cwd: path('.'), env: { PATH: process.env.PATH }, stdio: 'pipe' } as const;
  for (const command of ['init', 'add .', 'checkout-index --all --prefix=clone/']) {
    execFileSync('git', ['-c', 'core.autocrlf=true', ...command.split(' ')], options);
  }
  for (const [name, text] of Object.entries(files)) {
    expect(readFileSync(path(`clone/${name}`), 'utf8'), name).toBe(text);
  }
});
