import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { createOggEncoder } from 'wasm-media-encoders';
import { mp3 } from '../../assets/scripts/synth/mp3';
import { render } from '../../assets/scripts/synth/signal';
import { tapSpeakers, toneWav } from './support/ears';
import { Editor } from './support/editor';
import { expect, test } from './support/fixtures';
import { chooseInMenu, enter, holdUntil, place, SMALL_WINDOW } from './support/game';
import { startServer } from './support/play-process';

test.use({ viewport: SMALL_WINDOW });

const QUICK = 'quality=low&scale=0.25';
const tone = (hertz: number) => render(1, (time) => 0.1 * Math.sin(2 * Math.PI * hertz * time));

async function ogg(samples: Float32Array) {
  const encoder = await createOggEncoder();
  encoder.configure({ sampleRate: 44_100, channels: 1 });
  return Buffer.concat([encoder.encode([samples]).slice(), encoder.finalize()]);
}

/** Each sound is one tone, so what is playing can be told from the speakers. */
const TONES = { air: 500, tune: 1000, other: 1500, buzz: 2000 };
const FILES = {
  'air.wav': toneWav(TONES.air),
  'my music/tune (1).mp3': mp3([tone(TONES.tune)], 64),
  'other.wav': toneWav(TONES.other),
  'buzz.ogg': await ogg(tone(TONES.buzz)),
};
const MAP = {
  grid: ['......'],
  start: { at: [0, 0], heading: 90 },
  sounds: { air: 'air.wav', tune: 'my music/tune (1).mp3', other: 'other.wav', buzz: 'buzz.ogg' },
  ambience: 'air',
  music: 'tune',
  areas: [{ from: [3, 0], to: [5, 0], music: 'other', ambience: 'none' }],
  things: [{ kind: 'sound', sound: 'buzz', at: [1, 0] }],
};

async function listenTo(page: Page) {
  const ears = await tapSpeakers(page);
  const heard = async () => {
    const names: string[] = [];
    for (const [name, hertz] of Object.entries(TONES)) {
      if ((await ears.band(hertz - 5, hertz + 5)) > -62) names.push(name);
    }
    return names;
  };
  const expectToHear = async (...names: string[]) => {
    await place(page);
    await page.keyboard.press('ShiftLeft');
    await expect.poll(heard, { timeout: 20_000 }).toEqual(names);
  };
  return { ...ears, expectToHear };
}

function exported(file: string) {
  const page = join(dirname(file), 'page.html');
  execFileSync(process.execPath, [process.env.ROOMCAST_COMMAND!, 'export', file, '-o', page]);
  return page;
}

test("a map's own MP3, WAV and Ogg play by area, and follow their files", async ({
  page,
  play,
}) => {
  const { expectToHear } = await listenTo(page);
  const room = await play(MAP, FILES);
  await enter(page, room, QUICK);
  await expectToHear('air', 'tune', 'buzz');
  await holdUntil(page, 'KeyW', ({ x }) => x >= 3);
  await expectToHear('other', 'buzz');
  writeFileSync(join(dirname(room.file), 'other.wav'), toneWav(TONES.air));
  await expectToHear('air', 'buzz');
});

test('an exported page plays them with no request', async ({ page, play }) => {
  const { expectToHear } = await listenTo(page);
  const address = pathToFileURL(exported((await play(MAP, FILES)).file)).href;
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(address);
  await expectToHear('air', 'tune', 'buzz');
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([address]);
});

test('a built-in score goes into a page from the command and from the menu alike', async ({
  page,
  play,
}) => {
  const { levels } = await listenTo(page);
  const room = await play({ grid: ['..'], music: 'house' });
  const file = exported(room.file);
  expect(readFileSync(file, 'utf8').match(/id="sounds\/score-.*?"/g)).toHaveLength(1);

  await enter(page, room, QUICK);
  await chooseInMenu(page, 'Share');
  const downloading = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Download a single file' }).click();
  expect(statSync(await (await downloading).path()).size).toBe(statSync(file).size);

  await page.goto(pathToFileURL(file).href);
  await place(page);
  await page.keyboard.press('ShiftLeft');
  await expect.poll(async () => (await levels())[0], { timeout: 30_000 }).toBeGreaterThan(-50);
});

test('music at full scale is turned down to the level of the game', async ({ page, play }) => {
  const { levels, expectToHear } = await listenTo(page);
  const map = { grid: ['.'], sounds: { loud: 'loud.wav' }, music: 'loud' };
  await enter(page, await play(map, { 'loud.wav': toneWav(TONES.tune, 1) }), QUICK);
  await expectToHear('tune');
  await page.waitForTimeout(3000);
  expect((await levels())[31]).toBeLessThan(-26);
});

test('a sound that is missing, damaged or too long is named at its line, and the rest play', async ({
  page,
  play,
}) => {
  const { expectToHear } = await listenTo(page);
  const long = Buffer.from(toneWav(100));
  long.writeUInt32LE(49, 24);
  // Its pages are whole, so only the browser's decoder finds the fault.
  const garbled = Buffer.from(FILES['buzz.ogg']).fill(0x55, 300, 3000);
  const sounds = {
    air: 'air.wav',
    gone: 'gone.mp3',
    cut: 'cut.wav',
    long: 'long.wav',
    garbled: 'garbled.ogg',
  };
  const things = ['gone', 'cut', 'long', 'garbled'].map((sound, x) => ({
    kind: 'sound',
    sound,
    at: [x, 0],
  }));
  const text = JSON.stringify({ sounds, ambience: 'air', grid: ['....'], things }, null, 1);
  const files = {
    ...FILES,
    'cut.wav': toneWav(100).subarray(0, 5000),
    'long.wav': long,
    'garbled.ogg': garbled,
  };
  await enter(page, await play(text, files), QUICK);
  await expectToHear('air');
  const problems = page.getByRole('alert').getByRole('listitem');
  await expect(problems).toHaveText([
    /\b4\b.*"gone.mp3".*no such file/,
    /\b5\b.*"cut.wav".*cut short/,
    /\b6\b.*"long.wav".*lasts 15 minutes/,
    /\b7\b.*"garbled.ogg".*cannot play it/,
  ]);
  await holdUntil(page, 'KeyW', ({ x }) => x >= 1);
});

test.describe('in the editor', () => {
  test.use({ viewport: { width: 1200, height: 700 } });

  test('a dropped sound is heard in a playtest, and is kept with the draft', async ({ page }) => {
    const { expectToHear } = await listenTo(page);
    const editor = await Editor.open(page, { grid: ['...'] });
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'My Tune.mp3'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [...FILES['my music/tune (1).mp3']],
    );
    await page.locator('summary').getByText('Sky, light and sound').click();
    await page.getByLabel('Music', { exact: true }).selectOption('my-tune');
    await expect(async () => {
      await page.waitForTimeout(1500);
      await page.reload();
      expect(await editor.text()).toContain('"music": "my-tune"');
    }).toPass();
    await editor.plan.press('k');
    await expectToHear('tune');
  });

  test('`roomcast edit` plays the files beside a map, and points at one that is missing', async ({
    page,
    play,
  }) => {
    const { expectToHear } = await listenTo(page);
    const sounds = { air: 'air.wav', gone: 'gone.mp3' };
    const { file } = await play(
      JSON.stringify({ sounds, ambience: 'air', grid: ['..'] }, null, 1),
      FILES,
    );
    const server = await startServer(process.env.ROOMCAST_COMMAND!, 'edit', file, '--port', '0');
    try {
      await page.goto(server.address.replace('#', `?${QUICK}#`));
      await expect(page.getByText(/"gone.mp3" cannot be used/).first()).toBeVisible();
      await new Editor(page).plan.press('k');
      await expectToHear('air');
    } finally {
      await server.stop();
    }
  });
});
