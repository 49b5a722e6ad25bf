import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import type { FrameLocator, Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { chooseInMenu, enter, frames } from './support/game';
import { serveFolder } from './support/site';

const MAP = '// secret\n{ "legend": { "E": { "thing": { "kind": "exit" } } }, "grid": ["..E"] }';

const status = (page: Page | FrameLocator) => page.getByRole('dialog').getByRole('status');
const unpacked = (payload: string) => inflateSync(Buffer.from(payload, 'base64url')).toString();

/** What a real paste gives. */
async function pasted(page: Page) {
  const other = await page.context().newPage();
  await other.setContent('<textarea></textarea>');
  await other.getByRole('textbox').press('ControlOrMeta+V');
  const text = await other.getByRole('textbox').inputValue();
  await other.close();
  return text;
}

test.describe('where the page may use the clipboard', () => {
  test.use({ permissions: ['clipboard-write'] });

  test('comments go into the link and the file only when the box is ticked', async ({
    page,
    play,
  }) => {
    await enter(page, await play(MAP));
    await chooseInMenu(page, 'Share');
    for (const isTicked of [false, true]) {
      if (isTicked) await page.getByLabel("Include the map's comments").check();
      await expect(status(page)).toContainText('Copied');
      expect(unpacked((await pasted(page)).split('#/v1/')[1]).includes('secret')).toBe(isTicked);
      const downloading = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Download a single file' }).click();
      const html = readFileSync(await (await downloading).path(), 'utf8');
      expect(html.includes('// secret')).toBe(isTicked);
    }
  });

  test('each copy begins within its click, as Safari demands', async ({ page, play }) => {
    await page.addInitScript(() => {
      let isInGesture = false;
      const begin = () => {
        isInGesture = true;
        // This runs before any other task can.
        void (window as unknown as Scheduled).scheduler.postTask(() => (isInGesture = false), {
          priority: 'user-blocking',
        });
      };
      addEventListener('click', begin, true);
      const clipboard = navigator.clipboard as unknown as Record<
        string,
        (data: unknown) => unknown
      >;
      for (const name of ['write', 'writeText']) {
        const write = clipboard[name].bind(clipboard);
        clipboard[name] = (data) => (isInGesture ? write(data) : Promise.reject(new Error('Late')));
      }
      document.execCommand = () => false;
    });
    await enter(page, await play(MAP));
    await page.getByRole('button', { name: 'Menu' }).click();
    const script = await page.waitForFunction(
      () =>
        performance.getEntriesByType('resource').find(({ name }) => /share-dialog.*js/.test(name))
          ?.name,
    );
    // The dialog's own imports and styles may still be on their way.
    await page.evaluate(`import(${JSON.stringify(await script.jsonValue())}).then(() => {})`);
    await frames(page, 3);
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(status(page)).toContainText('Copied');
    await page.getByLabel('With proof').check();
    await expect(status(page)).toContainText('Copied');
    expect(unpacked((await pasted(page)).split('#/v1/')[1])).toContain('hold');
  });
});

interface Scheduled {
  scheduler: { postTask(task: () => unknown, options: object): Promise<unknown> };
}

test('Share copies in a frame from another origin', async ({ page, baseURL }) => {
  const link = `${baseURL}?quality=low#/v1/${deflateSync(MAP).toString('base64url')}`;
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/index.html`, `<iframe width="600" height="400" src="${link}"></iframe>`);
  const host = await serveFolder(folder);
  try {
    await page.goto(host.address);
    const frame = page.frameLocator('iframe');
    await frame.getByRole('button', { name: 'Menu' }).click();
    await frame.getByRole('button', { name: 'Share' }).click();
    await expect(status(frame)).toContainText('Copied');
    expect(await pasted(page)).toBe(await frame.getByLabel('Link', { exact: true }).inputValue());
  } finally {
    host.close();
  }
});

test('where nothing may copy, the link is selected to be copied by hand', async ({
  page,
  play,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    document.execCommand = () => false;
  });
  await enter(page, await play(MAP));
  await chooseInMenu(page, 'Share');
  await expect(status(page)).toContainText('The link is ready');
  await page.keyboard.press('ControlOrMeta+C');
  expect(await pasted(page)).toBe(await page.getByLabel('Link', { exact: true }).inputValue());
});

test("the lab's address holds no comments", async ({ page, play }) => {
  await enter(page, await play(MAP));
  const opening = page.context().waitForEvent('page');
  await page.keyboard.press('KeyB');
  const lab = await opening;
  await lab.waitForURL(/payload=/);
  const map = unpacked(/payload=([\w-]+)/.exec(lab.url())![1]);
  expect(map).toContain('..E');
  expect(map).not.toContain('secret');
});

test('a recording brings no comments into a link or a file', async ({ page, play }) => {
  await enter(page, await play(MAP));
  await page.keyboard.down('KeyW');
  await expect(page.getByRole('heading', { name: 'Finished' })).toBeVisible();
  await page.keyboard.up('KeyW');
  const download = async (name: string) => {
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    return readFileSync(await (await downloading).path(), 'utf8');
  };
  expect(await download('Download recording')).toContain('// secret');
  await page.getByRole('button', { name: 'Share' }).click();
  for (const content of ['With my walk', 'With proof']) {
    await page.getByLabel(content).check();
    const link = page.getByRole('textbox', { name: 'Link' });
    await expect(link).toHaveValue(/#\/v1\//);
    const text = unpacked((await link.inputValue()).split('#/v1/')[1]);
    expect(text).toContain('hold');
    expect(text).not.toContain('secret');
    expect(await download('Download a single file')).not.toContain('// secret');
  }
});
