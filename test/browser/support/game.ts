import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { expect } from './fixtures';

export const SMALL_WINDOW = { width: 480, height: 270 };

/** A corridor from cell 1, 1 to cell 6, 1, which is faced from its west end. */
export const CORRIDOR = { grid: ['########', '#......#', '########'] };

export const view = (page: Page) => page.getByRole('img', { name: 'The room, in first person' });
const readout = (page: Page) => page.getByLabel('Cell and heading');

/** Opens a served room, and waits for its first frame. */
export async function enter(
  page: Page,
  { address }: { address: string },
  query = 'quality=low&scale=1',
) {
  await page.goto(`${address}?${query}`);
  await expect(readout(page)).toHaveText(/\d/);
}

/** As `enter`, but it also waits for the finer pictures and the code that draws them. */
export async function enterFinished(page: Page, room: { address: string }, query: string) {
  await enter(page, room, query);
  await expect(view(page)).toHaveAttribute('aria-busy', 'false');
  await frames(page, 2);
}

/** Pauses, and presses a button of the menu. */
export async function chooseInMenu(page: Page, name: string) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name }).click();
}

/** The cell and the heading that the page shows. */
export async function place(page: Page) {
  // It is empty until the first frame.
  const shown = readout(page).filter({ hasText: /\d/ });
  const [x, y, heading] = (await shown.innerText()).match(/-?\d+/g)!.map(Number);
  return { x, y, heading };
}

export type Place = Awaited<ReturnType<typeof place>>;

export async function waitForPlace(page: Page, arrived: (place: Place) => boolean) {
  await expect.poll(async () => arrived(await place(page)), { intervals: [20] }).toBe(true);
}

export async function holdUntil(page: Page, key: string, arrived: (place: Place) => boolean) {
  await page.keyboard.down(key);
  await waitForPlace(page, arrived);
  await page.keyboard.up(key);
}

/** Lets the page draw some frames. Each lasts about a tick, or longer. */
export function frames(page: Page, count: number) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Downloads the recording, and gives what `roomcast replay` makes of it. */
export async function replayInNode(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.keyboard.press('KeyP');
  const file = await (await downloading).path();
  const call = [process.env.ROOMCAST_COMMAND!, 'replay', file, '--json'];
  const [result] = JSON.parse(execFileSync(process.execPath, call, { encoding: 'utf8' }));
  return result as { ok: boolean; ticks: number; at: number[]; z: number; heading: number };
}

export function drop(page: Page, name: string, text: string) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      const init = { dataTransfer, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new DragEvent('drop', init));
    },
    [name, text],
  );
}

export type Color = [red: number, green: number, blue: number];

/** What the canvas shows, without the instruments and panels over it. */
export async function picture(page: Page) {
  await page.evaluate(showOnlyTheView, true);
  const shot = await page.screenshot();
  await page.evaluate(showOnlyTheView, false);
  return pictureIn(shot);
}

/** The picture, once its light has settled. */
export async function steadyPicture(page: Page) {
  let shown = await picture(page);
  await expect(async () => {
    const before = shown;
    await frames(page, 4);
    shown = await picture(page);
    expect(shown.pixels.every((pixel, i) => difference(pixel, before.pixels[i]) === 0)).toBe(true);
  }).toPass({ intervals: [0] });
  return shown;
}

/** Runs in the page, whose policy allows an adopted style sheet but no inline one. */
export function showOnlyTheView(only: boolean) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body * { visibility: hidden } canvas.view { visibility: visible }');
  document.adoptedStyleSheets = only ? [sheet] : [];
}

export function pictureIn(png: Uint8Array) {
  const { width, height, channels, data } = decode(png);
  const pixels = Array.from({ length: width * height }, (_, i): Color => [
    data[i * channels],
    data[i * channels + 1],
    data[i * channels + 2],
  ]);
  const at = (x: number, y: number) => pixels[y * width + x];
  return { width, height, pixels, at, middle: at(width >> 1, height >> 1) };
}

export type Picture = Awaited<ReturnType<typeof picture>>;

export function difference(a: Color, b: Color) {
  return Math.max(...a.map((channel, i) => Math.abs(channel - b[i])));
}

export function shareChanged(a: Picture, b: Picture) {
  return a.pixels.filter((pixel, i) => difference(pixel, b.pixels[i]) > 8).length / a.pixels.length;
}

/** The name of a pure colour, however it is shaded. */
export function hue([red, green, blue]: Color) {
  if (red > 40 + 3 * Math.max(green, blue)) return 'red';
  if (green > 40 + 3 * Math.max(red, blue)) return 'green';
  return blue > 40 + 3 * Math.max(red, green) ? 'blue' : 'other';
}

export async function expectHueAhead(page: Page, name: ReturnType<typeof hue>) {
  await expect.poll(async () => hue((await picture(page)).middle)).toBe(name);
}

export function plainPng(color: Color) {
  const data = new Uint8Array(16 * 16 * 3).map((_, i) => color[i % 3]);
  return encode({ width: 16, height: 16, channels: 3, data });
}

export function embeddedPng(color: Color) {
  return `data:image/png;base64,${Buffer.from(plainPng(color)).toString('base64')}`;
}

/** A 128-pixel picture, with a colour for each point. */
export function drawnPng(colorAt: (x: number, y: number) => number[]) {
  const data = new Uint8Array(128 * 128 * 4);
  for (let i = 0; i < 128 * 128; i++) data.set(colorAt(i % 128, i >> 7), 4 * i);
  const png = encode({ width: 128, height: 128, channels: 4, data });
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
}
