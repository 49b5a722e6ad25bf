import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { launchChromium } from '../browser/support/chromium';

/** Evaluates an expression whose value is a string. */
type Engine = (expression: string) => Promise<string>;

const PATIENCE_MS = 20 * 60_000;

export const ENGINES: Record<string, Engine> = {
  Node: (expression) => runFile(process.execPath, `console.log(${expression});`),
  JavaScriptCore: async (expression) => runFile(find('JSC_PATH', 'jsc'), `print(${expression});`),

  async Chromium(expression) {
    const browser = await launchChromium();
    try {
      return await (await browser.newPage()).evaluate<string>(expression);
    } finally {
      await browser.close();
    }
  },

  async Firefox(expression) {
    const browser = await launchFirefox();
    try {
      return (await (await browser.newPage()).evaluate(expression)) as string;
    } finally {
      await browser.close();
    }
  },
};

export function launchFirefox(options: LaunchOptions = {}) {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: find('FIREFOX_PATH', 'firefox-esr', 'firefox'),
    protocolTimeout: PATIENCE_MS,
    ...options,
  });
}

function find(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable}.`);
  return found;
}

async function runFile(program: string, script: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'roomcast-engines-'));
  try {
    const file = join(folder, 'trials.js');
    writeFileSync(file, script);
    const limits = { maxBuffer: 256 * 1024 * 1024, timeout: PATIENCE_MS };
    return (await promisify(execFile)(program, [file], limits)).stdout;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
