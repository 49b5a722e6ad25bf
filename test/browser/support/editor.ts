import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parse } from 'jsonc-parser';

export type Cell = [x: number, y: number];

/** Works the editor with the real pointer and keys, and counts each thing that a person does. */
export class Editor {
  actions = 0;

  constructor(readonly page: Page) {}

  static async open(page: Page, map?: object, site = './') {
    await page.goto(`${site}?quality=low&scale=0.25#/edit/new`);
    const editor = new Editor(page);
    await editor.plan.waitFor();
    if (map) await editor.openFile(JSON.stringify(map));
    return editor;
  }

  get plan() {
    return this.page.getByRole('application', { name: 'The plan' });
  }

  get view() {
    return this.page.getByRole('application', { name: 'in first person' });
  }

  get verdict() {
    return this.page.getByRole('status', { name: 'Verdict' });
  }

  async openFile(text: string) {
    const old = (await this.plan.elementHandle())!;
    const file = { name: 'room.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await this.page.locator('.file-bar input[type=file]').setInputFiles(file);
    await this.page.waitForFunction((element) => !element.isConnected, old);
    await this.plan.waitFor();
  }

  async framing() {
    // The plan learns its size in the frame after it is laid out.
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
    const [left, top, scale] = (await this.plan.getAttribute('data-framing'))!
      .split(' ')
      .map(Number);
    return { left, top, scale };
  }

  /** Where a cell is in the window. */
  async at([x, y]: Cell): Promise<Cell> {
    const { left, top, scale } = await this.framing();
    const box = (await this.plan.boundingBox())!;
    return [box.x + left + (x + 0.5) * scale, box.y + top + (y + 0.5) * scale];
  }

  async hover(cell: Cell) {
    await this.page.mouse.move(...(await this.at(cell)));
  }

  async click(cell: Cell, button: 'left' | 'right' = 'left') {
    this.actions++;
    await this.page.mouse.click(...(await this.at(cell)), { button });
  }

  /** Begins a drag, and leaves the button down. */
  async hold(from: Cell, to: Cell) {
    this.actions++;
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.at(to)), { steps: 2 });
  }

  async drag(from: Cell, to: Cell) {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  async press(...keys: string[]) {
    this.actions += keys.length;
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async button(name: string | RegExp) {
    this.actions++;
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /** The document, byte for byte, as the Download button gives it. */
  async text() {
    // Chromium silently drops a page's downloads beyond ten a second.
    await this.page.waitForTimeout(150);
    const download = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: 'Download', exact: true }).dispatchEvent('click');
    return readFileSync(await (await download).path(), 'utf8');
  }

  /** The document as the text view shows it, which is quicker for a short one. */
  async map() {
    const text = this.page.locator('.cm-content');
    await text.waitFor();
    return parse((await text.locator('.cm-line').allTextContents()).join('\n'));
  }
}
