import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { DOWNLOAD_BUDGET, measureDownload } from '../browser/support/download';
import { frames } from '../browser/support/game';
import { measureSite, pageBeside, shipped } from './harness/browser';
import { campaignRooms } from './harness/campaign';
import type { Row } from './harness/report';
import { whileServed } from './harness/served';
import { median } from './harness/timing';
import { mazeWithLamps, styledMaze } from './large-maps';

const OPENINGS = 3;
const TITLE_OPENINGS = 7;
const IDLE_MS = 1000;
const SETTLING_FRAMES = 60;

/** Counts draw calls, and notes when the first has reached its pixels. */
const WATCH_DRAWS = `
  window.draws = 0;
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...parts) {
    drawElements.apply(this, parts);
    if (window.draws++ > 0) return;
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    window.firstDrawnAt = performance.now();
  };`;
/** A browser with no window never hides a page, so the page is told that it has. */
const HIDE = `
  Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));`;

export default function suite() {
  return measureSite(shipped().site, async (first) => {
    const site = first.url();
    await first.goto('about:blank');
    const rows = [
      ...(await whileServed(mazeWithLamps(1000), (address) =>
        opening(first, address, 'with 1,000 lamps', 2),
      )),
      ...(await whileServed(styledMaze(), (address) =>
        opening(first, address, 'with a style', 1.5),
      )),
      await titles(first),
      ...(await download(first, 'the title', site)),
      ...(await whileServed(campaignRooms()[0].map, (address) =>
        download(first, '`roomcast play` on room 1', address),
      )),
      ...(await idling(first, site)),
    ];
    const notes = [
      `Opening is \`roomcast play\` at 1920x1080, from navigation to the first frame's pixels, with an empty cache. Medians of ${OPENINGS}.`,
      "Memory is the page's script heap, buffers and DOM a second later, garbage included.",
      'The download is every request up to the first frame, with text gzipped.',
      `Draw calls are counted for ${IDLE_MS / 1000} s, once light has had ${SETTLING_FRAMES} frames to settle.`,
    ];
    return { rows, notes };
  });
}

async function visit(first: Page, address: string) {
  const page = await pageBeside(first);
  await page.addInitScript(WATCH_DRAWS);
  await page.goto(address);
  while (!(await page.evaluate('draws'))) await page.waitForTimeout(100);
  return page;
}

async function opening(first: Page, address: string, what: string, atMost: number): Promise<Row[]> {
  const [seconds, megabytes]: number[][] = [[], []];
  for (let i = 0; i < OPENINGS; i++) {
    const page = await visit(first, address);
    seconds.push((await page.evaluate<number>('firstDrawnAt')) / 1000);
    await page.waitForTimeout(1000);
    const session = await page.context().newCDPSession(page);
    const heap = await session.send('Runtime.getHeapUsage');
    megabytes.push((heap.totalSize + heap.backingStorageSize + heap.embedderHeapUsedSize) / 1e6);
    await page.close();
  }
  const name = `Opening 1024x1024 ${what}`;
  return [
    { name: `${name}: playable after`, value: median(seconds), unit: ' s', target: { atMost } },
    { name: `${name}: memory`, value: median(megabytes), unit: ' MB', target: { atMost: 300 } },
  ];
}

/** Exported games whose rooms are all the same styled house. They take turns. */
async function titles(first: Page): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'roomcast-bench-'));
  const run = (...args: string[]) =>
    execFileSync(process.execPath, [shipped().command, ...args], { cwd: folder });
  const rooms = Array.from({ length: 100 }, (_, i) => `${i}.json`);
  const house = run('generate', '--size', '24x24');
  for (const room of rooms) writeFileSync(join(folder, room), house);
  const games = [1, 100].map((count) => {
    writeFileSync(
      join(folder, 'game.json'),
      JSON.stringify({ game: 'houses', rooms: rooms.slice(0, count) }),
    );
    run('export', 'game.json', '-o', `${count}.html`);
    return { address: pathToFileURL(join(folder, `${count}.html`)).href, times: [] as number[] };
  });
  for (let i = 0; i < TITLE_OPENINGS; i++) {
    for (const { address, times } of games) {
      const page = await visit(first, address);
      times.push(await page.evaluate<number>('firstDrawnAt'));
      await page.close();
    }
  }
  rmSync(folder, { recursive: true });
  const [one, hundred] = games.map(({ times }) => median(times));
  const name = `The title of an exported game of 100 rooms (${hundred.toFixed(0)} ms), against that of one`;
  return { name, value: hundred / one, unit: '×', target: { atMost: 1.2 } };
}

async function download(first: Page, where: string, address: string): Promise<Row[]> {
  const page = await pageBeside(first);
  const bytes = await measureDownload(page, address);
  await page.close();
  return (['script', 'all'] as const).map((part) => ({
    name: `Download before the first frame, ${where}: ${part}`,
    value: bytes[part] / 1000,
    unit: ' kB',
    target: { atMost: DOWNLOAD_BUDGET[part] / 1000 },
  }));
}

async function idling(first: Page, site: string): Promise<Row[]> {
  const page = await visit(first, `${site}?quality=medium&scale=0.25`);
  const press = (name: string | RegExp) => page.getByRole('button', { name }).last().click();
  const count = async (name: string): Promise<Row> => {
    await frames(page, SETTLING_FRAMES);
    await page.evaluate('draws = 0');
    await page.waitForTimeout(IDLE_MS);
    const value = await page.evaluate<number>('draws');
    return { name: `Draw calls ${name}`, value, unit: '', target: { atMost: 0 } };
  };

  await press('Rooms');
  const rows = [await count('in a menu over a still scene')];
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyW');
  await press('Menu');
  rows.push(await count('while paused'));
  await press('Resume');
  await page.evaluate(HIDE);
  rows.push(await count('while hidden'));
  await page.close();
  return rows;
}
