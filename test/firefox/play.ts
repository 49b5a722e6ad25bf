// Plays the built site in Firefox, which has WebGL only with a display: use `xvfb-run -a` if need be.
import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import pixelmatch from 'pixelmatch';
import { runReplay } from '../../src/engine/replay/run';
import { QUALITIES } from '../../src/web/platform/render/quality';
import { launchChromium } from '../browser/support/chromium';
import { pictureIn, showOnlyTheView, type Picture } from '../browser/support/game';
import { buildPrivately, serveFolder } from '../browser/support/site';
import { launchFirefox } from '../engines/engines';

const WINDOW = { width: 480, height: 270 };
const PATIENCE_MS = 120_000;
/** As shares: how much a pixel may differ to the eye, and how many may differ by more. */
const [THRESHOLD, MOST_UNLIKE] = [0.07, 0.01];
/**
 * A lamp with shadows, a mirror, sky, glass, sprites, a column, water, a polished floor and a door.
 * With reduced motion, nothing in it moves by itself.
 */
const ROOM = JSON.stringify({
  start: { at: [1, 2], heading: 90 },
  floorMaterial: 'marble',
  shapes: [{ form: 'column', at: [3, 1] }],
  legend: {
    w: { floorMaterial: 'water' },
    M: { mirror: true },
    s: { ceilingMaterial: 'sky' },
    l: { thing: { kind: 'lamp', style: 'none' } },
    o: { thing: { kind: 'dot', color: '#5af' } },
    P: { thing: { kind: 'pane', axis: 'y' } },
    k: { thing: { kind: 'key', color: 'red' } },
    D: { thing: { kind: 'door', needs: 'red' } },
    E: { thing: { kind: 'exit' } },
  },
  grid: ['#12MM####', '#.lso3###', '#..wk.DE#', '#..P.4###', '#########'],
});

// What runs in the pages is given as text, which both drivers take alike.
const PLACE = `document.querySelector('output.place')?.textContent ?? ''`;
const CELL_X = `parseInt((${PLACE}).match(/\\d+/))`;
const AFTER_LIGHT_SETTLES = `(async () => {
  while (!document.querySelector('canvas.view[aria-busy=false]')) await new Promise(requestAnimationFrame);
  for (let i = 0; i < 60; i++) await new Promise(requestAnimationFrame);
  (${showOnlyTheView})(true);
})()`;
const WATCH_THE_PAGE = `
  window.faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective));
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => addressOf((window.downloaded = blob));
  addEventListener('click', (event) => event.target.download && event.preventDefault());`;

async function pictureInChromium(address: string) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: WINDOW, reducedMotion: 'reduce' });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(address);
    await page.locator('output.place', { hasText: /\d/ }).waitFor({ state: 'attached' });
    await page.evaluate(AFTER_LIGHT_SETTLES);
    return pictureIn(await page.screenshot());
  } finally {
    await browser.close();
  }
}

async function playInFirefox(address: string, downloads: string) {
  const extraPrefsFirefox = {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'ui.prefersReducedMotion': 1,
  };
  const options = { headless: false, defaultViewport: WINDOW, timeout: PATIENCE_MS };
  const browser = await launchFirefox({ ...options, extraPrefsFirefox });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const until = async (condition: string) => {
      const deadline = Date.now() + PATIENCE_MS;
      while (!(await page.evaluate(`Boolean(${condition})`))) {
        if (Date.now() < deadline) continue;
        assert.fail(`Never ${condition}: ${await page.evaluate('document.body.innerText')}`);
      }
    };
    await page.evaluateOnNewDocument(WATCH_THE_PAGE);
    await page.goto(address);
    await until(`${CELL_X} === 1`);
    await page.evaluate(AFTER_LIGHT_SETTLES);
    const picture = pictureIn(await page.screenshot());
    await page.evaluate(`(${showOnlyTheView})(false)`);

    await page.keyboard.down('w');
    await until(`${CELL_X} >= 5`);
    await page.keyboard.press('e');
    await until(`document.querySelector('.finished')`);
    await page.keyboard.up('w');
    await page.keyboard.press('p');
    await until('window.downloaded');
    const recording = (await page.evaluate('downloaded.text()')) as string;

    for (const [hash, landmark] of [
      ['#/', '.cover'],
      ['#/edit', '.bench-view canvas'],
      ['#/lab/rays', '.lab canvas'],
    ]) {
      await page.evaluate(`location.hash = '${hash}'`);
      await until(`document.querySelector('${landmark}')`);
    }
    return { picture, recording, faults: await page.evaluate('faults') };
  } finally {
    await browser.close();
  }
}

const rgba = ({ pixels }: Picture) => Uint8Array.from(pixels.flatMap((pixel) => [...pixel, 255]));

const build = buildPrivately();
const server = await serveFolder(build.site);

/** The tiers read their pictures in different ways. */
async function compareAt(quality: string) {
  const link = deflateSync(ROOM).toString('base64url');
  const address = `${server.address}?quality=${quality}&scale=1#/v1/${link}`;
  const { picture, recording, faults } = await playInFirefox(address, build.site);
  assert.deepEqual(faults, []);

  const { ok, finished, has } = runReplay(recording);
  assert.deepEqual({ ok, finished, has }, { ok: true, finished: true, has: ['red'] });

  const expected = await pictureInChromium(address);
  const { width, height, pixels } = expected;
  assert.deepEqual([picture.width, picture.height], [width, height]);
  assert.ok(new Set(pixels.map(String)).size > 1000, 'The picture is nearly blank.');
  const options = { threshold: THRESHOLD, includeAA: true };
  const unlike = pixelmatch(rgba(picture), rgba(expected), undefined, width, height, options);
  const share = `${((100 * unlike) / pixels.length).toFixed(2)}% of pixels differ`;
  assert.ok(unlike < MOST_UNLIKE * pixels.length, `On ${quality}, ${share}.`);
  console.log(
    `On ${quality}, Firefox finished the room, its recording replays, and ${share} from Chromium's.`,
  );
}

try {
  for (const quality of QUALITIES) await compareAt(quality);
} finally {
  server.close();
  build.remove();
}
