import { countDraws } from './support/draws';
import { Editor } from './support/editor';
import { expect, test } from './support/fixtures';
import { chooseInMenu } from './support/game';

test.use({ viewport: { width: 1280, height: 720 } });

const OPEN = '......';
const START = { at: [0, 4], heading: 90 };
const FIELD = { start: START, grid: [OPEN, OPEN, OPEN, OPEN, OPEN] };
const gridOf = async (editor: Editor) => (await editor.map()).grid;

test('each painting tool is one undo step, and Esc takes back a gesture', async ({ page }) => {
  const editor = await Editor.open(page, FIELD);
  const shapes = {
    b: ['......', '.####.', OPEN, OPEN, OPEN],
    l: ['......', '.####.', OPEN, OPEN, OPEN],
    r: ['......', '.####.', '.####.', '.####.', OPEN],
    o: ['......', '.####.', '.#..#.', '.####.', OPEN],
  };
  for (const [key, grid] of Object.entries(shapes)) {
    await editor.press(key);
    await editor.hold([1, 1], [5, 2]);
    expect(await gridOf(editor)).not.toEqual(FIELD.grid);
    await editor.press('Escape');
    await page.mouse.up();
    expect(await gridOf(editor)).toEqual(FIELD.grid);

    await editor.drag([1, 1], [4, 'bl'.includes(key) ? 1 : 3]);
    expect(await gridOf(editor)).toEqual(grid);
    await editor.press('Control+z');
    expect(await gridOf(editor)).toEqual(FIELD.grid);
  }
  await editor.press('Control+Shift+z', 'g');
  await editor.click([2, 2]);
  expect(await gridOf(editor)).toEqual(shapes.r);
});

test('the eraser takes a thing before its cell, and pick takes either', async ({ page }) => {
  const things = [{ kind: 'gem', at: [3, 3], color: 'red' }];
  const editor = await Editor.open(page, {
    ...FIELD,
    grid: ['44....', ...FIELD.grid.slice(1)],
    things,
  });
  await editor.press('i');
  await editor.click([0, 0]);
  await editor.click([5, 0]);
  await editor.press('i');
  await editor.click([3, 3]);
  await editor.click([4, 3]);
  await editor.click([1, 0], 'right');
  await editor.press('e');
  await editor.click([3, 3]);
  const map = await editor.map();
  expect(map.grid[0]).toBe('4....4');
  expect(map.things).toEqual([{ kind: 'gem', at: [4, 3], color: 'red' }]);
});

test('a selection moves, turns, flips, and is cut, copied, pasted and deleted', async ({
  page,
}) => {
  const editor = await Editor.open(page, {
    start: START,
    grid: ['123...', '4.....', OPEN, OPEN, OPEN],
  });
  const top = async () => (await gridOf(editor)).slice(0, 4).join(' ');
  await editor.press('v');
  await editor.drag([0, 0], [2, 1]);
  await editor.drag([0, 0], [2, 1]);
  expect(await top()).toBe('...... ..123. ..4... ......');
  await editor.press('x');
  expect(await top()).toBe('...... ..321. ....4. ......');
  await editor.press('y', 't');
  expect(await top()).toBe('...... ..3... ..2... ..14..');
  await editor.press('Control+c');
  await editor.hover([4, 0]);
  await editor.press('Control+v');
  expect(await top()).toBe('....3. ..3.2. ..2.14 ..14..');
  await editor.press('Control+x');
  await editor.hover([0, 0]);
  await editor.press('Control+v');
  expect(await top()).toBe('3..... 2.3... 142... ..14..');
  await editor.press('Delete');
  expect(await top()).toBe('...... ..3... ..2... ..14..');
});

test('heights, the start, portals, wires, edges and storeys', async ({ page }) => {
  const things = [
    { kind: 'plate', at: [1, 2] },
    { kind: 'lamp', at: [4, 2] },
  ];
  const editor = await Editor.open(page, { ...FIELD, things });
  await editor.press('c');
  await editor.click([2, 0]);
  await editor.press('f');
  await editor.click([2, 0], 'right');
  await editor.press('s');
  await editor.drag([3, 3], [3, 1]);
  await editor.press('p');
  await editor.click([0, 1]);
  await editor.click([5, 1]);
  await editor.press('w');
  await editor.click([1, 2]);
  await editor.click([4, 2]);
  let map = await editor.map();
  expect(map.legend[map.grid[0][2]]).toEqual({ floor: -0.25, ceiling: 1.25 });
  expect(map.start).toEqual({ at: [3, 3], heading: 0 });
  expect(map.portals).toEqual([
    { from: { at: [0, 1], side: 'west' }, to: { at: [5, 1], side: 'east' } },
  ]);
  expect([map.things[0].targets, map.things[1].name]).toEqual(['lamp', 'lamp']);

  await editor.drag([2, -0.7], [2, -2.7]);
  await editor.drag([5.7, 3], [6.7, 3]);
  map = await editor.map();
  expect([map.grid[0], map.grid.length, map.things[0].at]).toEqual(['#######', 7, [1, 4]]);

  await editor.button('Add a storey on top');
  await editor.press('e');
  await editor.click([1, 0]);
  expect((await editor.map()).storeys[1].grid[0]).toBe('#.#####');
  await editor.press('PageDown');
  await expect(page.getByRole('button', { name: 'Storey 0' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('the keys alone draw, and ? lists them', async ({ page }) => {
  const editor = await Editor.open(page, FIELD);
  await editor.press('b', 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowUp', 'ArrowRight', 'r');
  await page.keyboard.down('Shift');
  await editor.press('ArrowRight', 'ArrowUp');
  await page.keyboard.up('Shift');
  await editor.press('Alt+Shift+ArrowRight');
  expect(await gridOf(editor)).toEqual(['.##..', '.##..', '#....', '.....', '.....']);
  await editor.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Flip west and east');
});

test('the wheel zooms about the pointer; Space and two fingers pan without drawing', async ({
  page,
}) => {
  const editor = await Editor.open(page, FIELD);
  const [before, [x, y]] = [await editor.framing(), await editor.at([1, 1])];
  await editor.hover([1, 1]);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await editor.framing()).scale).toBeGreaterThan(before.scale);
  expect((await editor.at([1, 1]))[0]).toBeCloseTo(x, 0);

  await page.keyboard.down('Space');
  await page.mouse.down();
  await page.mouse.move(x + 40, y);
  await page.mouse.up();
  await page.keyboard.up('Space');
  expect((await editor.at([1, 1]))[0]).toBeCloseTo(x + 40, 0);

  const { scale } = await editor.framing();
  const device = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
    device.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((at, id) => ({ x: x + at, y, id })),
    });
  await touch('touchStart', 0);
  await touch('touchStart', 0, 160);
  await touch('touchMove', 40, 120);
  await touch('touchEnd');
  expect((await editor.framing()).scale).toBeCloseTo(scale / 2, 0);
  expect(await gridOf(editor)).toEqual(FIELD.grid);
});

test('the view follows edits, rests when still, selects by a click, and is walked', async ({
  page,
}) => {
  const draws = await countDraws(page);
  const things = [{ kind: 'prop', picture: 'statue', at: [2, 4] }];
  const editor = await Editor.open(page, { ...FIELD, things });
  const status = page.locator('.bench-status');
  await expect(async () => {
    await editor.view.click();
    await expect(status).toContainText('2, 4 · prop', { timeout: 500 });
  }).toPass();
  await editor.press('Delete', 'Escape', 'b');
  await editor.click([4, 4]);
  await editor.hover([0, 0]);
  await editor.press('v');
  await editor.view.click();
  await expect(status).toContainText('4, 4 · wall');

  await page.waitForTimeout(1000);
  const resting = await draws();
  await page.waitForTimeout(500);
  expect([resting > 0, await draws()]).toEqual([true, resting]);

  // Up against the new wall, it fills the view even at the edge. An edit leaves the walker there.
  await page.keyboard.down('w');
  await expect(async () => {
    await editor.view.click({ position: { x: 20, y: 100 } });
    await expect(status).toContainText('4, 4 · wall', { timeout: 200 });
    await editor.hover([0, 0]);
  }).toPass();
  await page.keyboard.up('w');
  await editor.button('Brush');
  await editor.click([5, 0]);
  await editor.press('v');
  await editor.view.click({ position: { x: 20, y: 100 } });
  await expect(status).toContainText('4, 4 · wall');
});

test('one key plays, from the start or the cursor, and leaves the text alone', async ({ page }) => {
  const editor = await Editor.open(page, { ...FIELD, things: [{ kind: 'exit', at: [5, 0] }] });
  const before = await editor.text();
  const game = page.getByRole('navigation', { name: 'Game' });
  await editor.press('k');
  await expect(game.getByRole('button', { name: 'Map' })).toBeVisible();
  await expect(page.getByLabel('Cell and heading')).toBeVisible();
  await editor.press('e', 'Enter', 'Delete', 'k');
  await expect(game).toBeHidden();

  await editor.hover([4, 0]);
  await editor.press('j');
  await expect(game.getByRole('button', { name: 'Map' })).toBeVisible();
  await page.keyboard.down('w');
  await expect(page.locator('.finished').getByRole('button', { name: 'Leave' })).toBeVisible();
  await page.keyboard.up('w');
  await editor.press('Escape');
  await expect(game).toBeHidden();
  expect(await editor.text()).toBe(before);
});

test('Solve, in a playtest, shows the route', async ({ page }) => {
  const editor = await Editor.open(page, { ...FIELD, things: [{ kind: 'exit', at: [5, 4] }] });
  await editor.press('k');
  await chooseInMenu(page, 'Solve');
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('room-route.replay');
});

test('text that was left selected takes no cut, copy or paste from the plan', async ({ page }) => {
  const editor = await Editor.open(page, {
    start: START,
    grid: ['12....', ...FIELD.grid.slice(1)],
  });
  const selectText = async () => {
    await page.locator('.cm-content').click();
    await editor.press('Control+a');
  };
  await editor.press('v');
  await selectText();
  await editor.drag([0, 0], [2, 2]);
  await editor.press('Control+x');
  expect(await gridOf(editor)).toEqual(FIELD.grid);

  await selectText();
  await editor.click([3, 1]);
  await editor.press('Control+v');
  expect((await gridOf(editor))[1]).toBe('...12.');

  await selectText();
  await editor.plan.focus();
  await editor.press('Control+x');
  expect(await gridOf(editor)).toEqual(FIELD.grid);
});

test('the middle button pans, and pastes nothing', async ({ page }) => {
  const editor = await Editor.open(page, FIELD);
  const before = await editor.text();
  await page.getByLabel('Room name').fill('[[0, 0]]');
  await page.getByLabel('Room name').click({ clickCount: 3 });
  await editor.press('Control+a', 'Control+c');
  await editor.button('Undo');
  const [x, y] = await editor.at([1, 1]);
  await editor.hover([1, 1]);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(x + 40, y);
  await page.mouse.up({ button: 'middle' });
  await editor.view.click({ button: 'middle' });
  expect(await editor.text()).toBe(before);
  expect((await editor.at([1, 1]))[0]).toBeCloseTo(x + 40, 0);
});

test("a Mac's wheel zooms, and its trackpad pans", async ({ page }) => {
  const editor = await Editor.open(page, FIELD);
  const before = await editor.framing();
  await editor.hover([1, 1]);
  await page.mouse.wheel(0, 4);
  await expect.poll(() => editor.framing()).toEqual({ ...before, top: before.top - 4 });
  await page.mouse.wheel(0, 4.000244140625);
  await expect.poll(async () => (await editor.framing()).scale).toBeLessThan(before.scale);
});

test('a piece is turned between the cut and the paste, and after it', async ({ page }) => {
  const things = [{ kind: 'gem', at: [4, 2] }];
  const grid = ['123...', ...FIELD.grid.slice(1)];
  const editor = await Editor.open(page, { start: START, grid, things });
  await editor.press('v');
  await editor.drag([0, 0], [2, 0]);
  await editor.press('Control+x', 't');
  await editor.hover([4, 0]);
  await editor.press('Control+v');
  await expect(page.locator('.bench-message')).toHaveText('Removed the gem at 4, 2.');
  await editor.press('t');
  expect(await editor.map()).toMatchObject({ things, grid: ['....32', ...grid.slice(1)] });
});
