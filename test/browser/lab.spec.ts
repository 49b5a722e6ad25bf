import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { drop, enter, frames, place, waitForPlace } from './support/game';

test.use({ viewport: { width: 900, height: 620 } });

const main = (page: Page) => page.getByRole('main');
const step = (page: Page, name: string) => page.getByRole('region', { name });
const picture = (page: Page) => page.locator('canvas').first();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function visit(page: Page, path: string) {
  await page.goto(`./#/lab${path}`);
  await page.locator('.lab-labels span').first().waitFor();
}

async function press(page: Page, key: string, times: number) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

test('turner: a press is a degree, and the address keeps it', async ({ page }) => {
  await visit(page, '');
  await expect(step(page, 'Measure a corner')).toContainText(/100\.125.*87\.138°/);
  const before = await picture(page).screenshot();
  await press(page, 'ArrowLeft', 30);
  await expect(step(page, 'Swing the marked dot')).toContainText(/= 330°.*= 50\.0.*= 86\.6/);
  expect(await picture(page).screenshot()).not.toEqual(before);
  await expect(page).toHaveURL(/\?heading=330$/);
  await page.reload();
  await button(page, 'Turn right').click();
  await expect(main(page)).toContainText('heading = 331°');
  await page.getByLabel('Heading').fill('180');
  await expect(main(page)).toContainText('so it is not drawn');
});

test('a choice made with the mouse leaves the arrow keys to the page', async ({ page }) => {
  await visit(page, '/cube');
  const shape = page.getByLabel('Shape', { exact: true });
  await shape.click();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(shape).toHaveValue('cloud');
  await press(page, 'ArrowLeft', 2);
  await expect(step(page, 'Three rotations')).toContainText('yaw 32°');
  await expect(shape).toHaveValue('cloud');

  // Reached by the keyboard, it keeps them.
  await page.getByLabel('Scale').focus();
  for (const key of ['Shift+Tab', 'ArrowUp']) await page.keyboard.press(key);
  await expect(shape).toHaveValue('cube');
});

test('cube: the working shows the angles that its results come from', async ({ page }) => {
  await visit(page, '/cube?pitch=0&yaw=30.4');
  await expect(step(page, 'Three rotations')).toContainText('yaw 30.4°68.4350.0017.82');
  await expect(step(page, 'A table of sines')).toContainText(/computed0\.506034.*30°0\.500000/);
  await page.getByLabel('Sines', { exact: true }).selectOption('table');
  await expect(step(page, 'Three rotations')).toContainText('yaw 30°68.3050.0018.30');
});

/** What a calculator makes of a formula. Angles are in degrees. */
function calculate(formula: string): number {
  const degree = Math.PI / 180;
  const functions = {
    sin: (angle) => Math.sin(angle * degree),
    cos: (angle) => Math.cos(angle * degree),
    tan: (angle) => Math.tan(angle * degree),
    atan: (slope) => Math.atan(slope) / degree,
    atan2: (y, x) => Math.atan2(y, x) / degree,
    sqrt: Math.sqrt,
    π: Math.PI,
  };
  const code = formula
    .replaceAll('−', '-')
    .replaceAll('×', '*')
    .replaceAll('√', 'sqrt')
    .replaceAll('°', '')
    .replace(/(-?[\d.]+)²/g, '($1)**2');
  return new Function(...Object.keys(functions), `return ${code}`)(...Object.values(functions));
}

for (const path of [
  '?heading=7&x=3&z=41',
  '/cube?pitch=21.437&yaw=30.412&camera=13',
  '/room?x=2.137&y=4.862&heading=17',
  '/rays?heading=12.34&column=141',
]) {
  test(`each formula of ${path} comes to its result`, async ({ page }) => {
    await visit(page, path);
    const texts = await page
      .locator('.lab-formula > span:last-child')
      .evaluateAll((formulas) =>
        formulas.map((formula) =>
          [...formula.querySelectorAll(':scope > :not(.lab-rule)')].map((part) =>
            part.textContent!.slice(2),
          ),
        ),
      );
    const worked = texts.filter((parts) => parts.length === 2);
    expect(worked.length).toBeGreaterThan(3);
    for (const [formula, result] of worked) {
      const lastDigit = 10 ** -(result.match(/\.(\d+)/)?.[1].length ?? 0);
      const miss = Math.abs(calculate(formula) - calculate(result));
      expect(miss, `${formula} = ${result}`).toBeLessThan(0.6 * lastDigit);
    }
  });
}

test('ship: it thrusts, wraps, and is placed in either order', async ({ page }) => {
  await visit(page, '/ship?x=99.9&y=0&heading=87&paused=true');
  for (const key of ['ArrowRight', 'ArrowUp', 'KeyN']) await page.keyboard.press(key);
  await expect(step(page, 'Drift and wrap')).toContainText('(−99.80, 0.00) + (0.30, 0.00)');
  await expect(step(page, 'Rotate, then move')).toContainText('= (−90.8, 0.0)');
  await page.getByRole('checkbox', { name: 'Move, then rotate' }).check();
  await expect(step(page, 'Move, then rotate')).toContainText('= (9.0, −99.8)');
  await page.getByLabel('The camera follows').check();
  await expect(step(page, 'Measure from the camera')).toContainText('= (0.0, −9.0)');
  await page.getByLabel('Pause the drift').uncheck();
  await expect(step(page, 'Drift and wrap')).not.toContainText('−99.80');
});

test('cube: it is drawn on every frame of a spin, and on none at rest', async ({ page }) => {
  await visit(page, '/cube?pitch=0&yaw=90');
  await expect(step(page, 'Three rotations')).toContainText('roll 0°50.0050.00−50.00');
  await expect(step(page, 'One matrix')).toContainText('result50.0050.00−50.00');
  await page.getByLabel('Shape', { exact: true }).selectOption('cloud');
  await expect(main(page)).toContainText('9,000 multiplications in place of 12,000');
  const drawsInTenFrames = () =>
    picture(page).evaluate(async (canvas: HTMLCanvasElement) => {
      const gl = canvas.getContext('webgl2')!;
      const draw = gl.drawElements;
      let draws = 0;
      await new Promise(requestAnimationFrame);
      gl.drawElements = (...call) => (draws++, draw.apply(gl, call));
      for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
      gl.drawElements = draw;
      return draws;
    });
  expect(await drawsInTenFrames()).toBe(0);
  await page.getByLabel('Spin').check();
  await frames(page, 3);
  expect(await drawsInTenFrames()).toBeGreaterThanOrEqual(9);
});

test('cube: the text follows a spin now and then, and is exact once it stops', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/cube?shape=cloud');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel('Spin').check();
  const texts = new Set<string | null>();
  for (let frame = 0; frame < 40; frame++) {
    await page.clock.runFor(16);
    texts.add(await step(page, 'One matrix').textContent());
  }
  // In 640 ms: the text at the start, and after each quarter of a second.
  expect(texts.size).toBe(3);
  const spinning = await picture(page).screenshot();

  await page.getByLabel('Spin').uncheck();
  const stopped = await main(page).textContent();
  expect(texts).not.toContain(await step(page, 'One matrix').textContent());
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/yaw=4\d/);
  await page.clock.resume();
  await page.reload();
  await expect(main(page)).toHaveText(stopped!);
  await page.getByLabel('Spin').scrollIntoViewIfNeeded();
  await expect.poll(async () => spinning.equals(await picture(page).screenshot())).toBe(true);
});

test('room: the matrix is edited, a wall followed, and the guard shown', async ({ page }) => {
  await visit(page, '/room?heading=0');
  await button(page, 'Cell 2, 3: 0').click();
  await picture(page).click();
  await expect(page.getByLabel('Follow')).toHaveValue('23');
  await expect(step(page, 'Size = base / distance')).toContainText('381.3611 / 1.5 = 254.2');
  await page.getByLabel('Rectangles').fill('0');
  await expect(main(page)).toContainText('640 / 8 = 80');
  await button(page, 'Stand under a dot').click();
  await expect(main(page)).toContainText('The zero guard is at work');
});

test('rays: it steps, and errs on request', async ({ page }) => {
  await visit(page, '/rays?map=mirror');
  await page.keyboard.press('KeyN');
  await expect(page.getByRole('status')).toContainText(/Step 1 of \d+, in cell 2, 4/);
  await expect(main(page)).toContainText('No slices yet');
  await press(page, 'KeyN', 5);
  await expect(page.getByRole('status')).toContainText('It meets a mirror');
  await page.getByLabel('No cosine').check();
  await expect(step(page, 'Divide by depth')).toContainText('Mistake');
});

test('rays: a dropped map is shown and kept, and a faulty one changes nothing', async ({
  page,
}) => {
  await visit(page, '/rays?map=mirror');
  await drop(page, 'mine.json', '[[1,1,1],[1,0,1],[1,1,1]]');
  await expect(page.getByRole('status')).toContainText('Step 1 of 1, in cell 1, 1');
  await drop(page, 'broken.json', '{"grid":[[1,1],[0]]}');
  await expect(page.getByRole('alert')).toContainText('broken.json cannot be shown');
  await expect(page).toHaveURL(/payload=/);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Step 1 of 1, in cell 1, 1');
});

test('rays: a pasted map is shown and kept, as JSON or as cells', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const paste = async (text: string) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press('ControlOrMeta+V');
  };
  await visit(page, '/rays?map=mirror');
  await paste('[[1,1,1],[1,0,1],[1,1,1]]');
  await expect(page.getByRole('status')).toContainText('Step 1 of 1, in cell 1, 1');
  await paste('{"grid":[[1,1],[0]]}');
  await expect(page.getByRole('alert')).toContainText('cannot be shown');
  await expect(page.getByRole('status')).toContainText('Step 1 of 1, in cell 1, 1');

  const first = page.url();
  await paste('1\t1\t1\t1\r\n1\t1\t0\t1\r\n1\t1\t1\t1\r\n');
  await expect(page.getByRole('status')).toContainText('Step 1 of 1, in cell 2, 1');
  await expect(main(page)).not.toContainText('cannot be shown');
  await expect(page).not.toHaveURL(first);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Step 1 of 1, in cell 2, 1');
});

test('B opens the view in a new tab, with its door open', async ({ page, context, play }) => {
  const legend = { D: { thing: { kind: 'door' } } };
  await enter(
    page,
    await play({
      legend,
      start: { at: [1, 1], heading: 90 },
      grid: ['######', '#.D..#', '######'],
    }),
    'quality=low&scale=0.25',
  );
  await page.keyboard.press('KeyE');
  await page.keyboard.down('KeyW');
  await waitForPlace(page, ({ x }) => x === 4);
  await page.keyboard.up('KeyW');
  const [lab] = await Promise.all([context.waitForEvent('page'), page.keyboard.press('KeyB')]);
  await expect(lab.getByRole('status')).toContainText('in cell 4, 1. It meets a wall');
  await lab.getByLabel('Column', { exact: true }).fill('80');
  await lab.getByLabel('Heading').fill('270');
  await expect(lab.getByRole('status')).toContainText('in cell 1, 1. It meets a wall');
  expect(await place(page)).toEqual({ x: 4, y: 1, heading: 90 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test('each page fits, answers a tap, and has no fault that axe finds', async ({ page }) => {
    test.setTimeout(180_000);
    await visit(page, '');
    for (const name of ['Ship', 'Cube', 'Room', 'Rays', 'Turner']) {
      await page.getByRole('link', { name }).tap();
      await expect(page).toHaveTitle(`${name} · Roomcast lab`);
      await page.getByRole('button', { name: /^(Turn|Yaw) left/ }).tap();
      await expect(page).toHaveURL(/heading=|yaw=/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await page.evaluate(() => scrollTo(0, 0));
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    }
  });
});
