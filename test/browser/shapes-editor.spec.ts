import { Editor } from './support/editor';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1280, height: 720 } });

/** The document, which is too long for the text view to hold all of. */
const mapOf = async (editor: Editor) => JSON.parse(await editor.text());

test('a styled round room with an arch and a table takes at most 10 actions', async ({ page }) => {
  test.slow();
  const editor = await Editor.open(page);
  await editor.button('Style: library');
  await editor.button('Shape: ring');
  await editor.drag([3, 3], [5, 3]);
  await editor.button('Opening: arch');
  await editor.click([5, 3]);
  await editor.button('Prop: dining-table');
  await editor.click([3.25, 3.75]);
  expect(editor.actions).toBeLessThanOrEqual(10);
  expect(await mapOf(editor)).toMatchObject({
    style: 'library',
    shapes: [{ form: 'ring', at: [3, 3], radius: 2, openings: [{ form: 'arch', along: 3.15 }] }],
    things: [
      {
        kind: 'prop',
        picture: 'dining-table',
        at: [3.25, 3.75],
      },
    ],
  });
  await expect(editor.verdict).toContainText('No exit yet');
});

test('an area takes a style from its picture, and a shape is edited in the inspector', async ({
  page,
}) => {
  const editor = await Editor.open(page);
  await editor.press('a');
  await editor.drag([4, 1], [5, 5]);
  await editor.button('Style: crypt');
  await editor.button('Shape: wall');
  await editor.drag([3.5, 0.5], [3.5, 5.5]);
  const thickness = page
    .getByRole('textbox', { name: 'Thickness' })
    .or(page.getByRole('combobox', { name: 'Thickness' }));
  await thickness.fill('0.2');
  await thickness.press('Enter');
  await editor.button('Select');
  await editor.drag([3.5, 5.5], [4, 4.25]);
  expect(await mapOf(editor)).toMatchObject({
    areas: [{ from: [4, 1], to: [5, 5], style: 'crypt' }],
    shapes: [{ form: 'wall', from: [3.5, 0.5], to: [4, 4.25], thickness: 0.2 }],
  });
});

test('furniture is placed, moved and turned in the view, and surfaces are painted there', async ({
  page,
}) => {
  test.slow();
  const editor = await Editor.open(page, {
    start: { at: [0, 1], heading: 90 },
    grid: ['....#', '....#', '....#'],
    shapes: [{ form: 'column', at: [2, 0], radius: 0.3 }],
  });
  const box = (await editor.view.boundingBox())!;
  const at = (x: number, y: number) => [box.x + box.width * x, box.y + box.height * y] as const;
  const heading = page.getByRole('region', { name: 'Inspector' }).getByRole('heading');
  await expect(async () => {
    await page.mouse.click(...at(0.19, 0.5));
    await expect(heading).toHaveText('Column', { timeout: 500 });
  }).toPass();

  await editor.button('Wall: moss');
  await editor.button('Paint or place in the view');
  for (const [x, y] of [
    [0.19, 0.5],
    [0.5, 0.5],
    [0.5, 0.8],
  ])
    await page.mouse.click(...at(x, y));
  const painted = await mapOf(editor);
  expect(painted.shapes[0].material).toBe('moss');
  expect(painted.legend[painted.grid[1].replace(/^\.+/, '')[0]]).toEqual({ floorMaterial: 'moss' });
  expect(painted.grid[1][4]).not.toBe('#');

  await editor.button('Prop: chest');
  await page.mouse.click(...at(0.5, 0.75));
  const [placed] = (await mapOf(editor)).things;
  expect(placed).toMatchObject({ picture: 'chest', facing: 270 });
  const drag = async (from: number, to: number) => {
    await page.mouse.move(...at(from, 0.72));
    await page.mouse.down();
    await page.mouse.move(...at(to, 0.72), { steps: 2 });
    await page.mouse.up();
  };
  await drag(0.5, 0.7);
  const [moved] = (await mapOf(editor)).things;
  expect(moved.at[0]).toBe(placed.at[0]);
  expect(moved.at[1]).toBeGreaterThan(placed.at[1] + 0.2);
  await page.keyboard.down('Shift');
  await drag(0.7, 0.7 + 90 / box.width);
  await page.keyboard.up('Shift');
  expect((await mapOf(editor)).things).toEqual([{ ...moved, facing: 180 }]);
});

test('a switch goes on the face of a ring that is clicked in the view', async ({ page }) => {
  const editor = await Editor.open(page, {
    start: { at: [2, 2], heading: 90 },
    grid: Array(5).fill('.....'),
    shapes: [{ form: 'ring', at: [2, 2], radius: 1.8 }],
  });
  const heading = page.getByRole('region', { name: 'Inspector' }).getByRole('heading');
  await expect(async () => {
    await editor.view.click();
    await expect(heading).toHaveText('Ring', { timeout: 500 });
  }).toPass();
  await page.locator('.palette').getByRole('button', { name: 'Switch' }).first().click();
  await editor.button('Paint or place in the view');
  await editor.view.click();
  expect((await mapOf(editor)).things).toMatchObject([
    { kind: 'switch', at: [4, 2], side: 'east' },
  ]);
});

test('panes are resized and maximised by pointer and by keys', async ({ page }) => {
  const editor = await Editor.open(page);
  const width = async () => (await editor.view.boundingBox())!.width;
  const first = await width();
  const splitter = page.getByRole('separator', { name: 'Width of the view' });
  const { x, y } = (await splitter.boundingBox())!;
  await page.mouse.move(x, y + 100);
  await page.mouse.down();
  await page.mouse.move(x - 100, y + 100);
  await page.mouse.up();
  await expect.poll(width).toBeCloseTo(first + 100, -1);
  await splitter.press('Enter');
  await splitter.press('ArrowRight');
  await expect.poll(width).toBeCloseTo(first - 25.6, 0);

  await editor.button('Maximise: View');
  await expect(editor.plan).toBeHidden();
  expect(await width()).toBeGreaterThan(1200);
  await editor.press('z');
  await editor.plan.focus();
  await editor.press('z');
  await expect(editor.view).toBeHidden();
  expect((await editor.plan.boundingBox())!.width).toBeGreaterThan(1200);
});
