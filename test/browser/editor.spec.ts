import { Editor } from './support/editor';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1280, height: 720 } });

/** The start faces east along row 3, so the key, the door and the exit lie on one straight walk. */
async function drawLockedRooms(editor: Editor) {
  await editor.drag([0, 0], [6, 7]);
  await editor.drag([6, 0], [12, 7]);
  await editor.button('Red door');
  await editor.click([6, 3]);
  await editor.button('Red key');
  await editor.click([4, 3]);
  await editor.button('Exit');
  await editor.click([8, 3]);
}

test('two rooms, a locked door, a key and an exit become a link in 15 actions', async ({
  page,
  browser,
}) => {
  const editor = await Editor.open(page);
  await drawLockedRooms(editor);
  await expect(editor.verdict).toContainText('Solved');
  await editor.button('Share');
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#/);
  expect(editor.actions).toBeLessThanOrEqual(15);

  const stranger = await browser.newContext({ viewport: { width: 640, height: 360 } });
  const game = await stranger.newPage();
  await game.goto((await link.inputValue()).replace(/(\?.*)?#/, '?quality=low#'));
  await expect(game.getByRole('button', { name: 'Map' })).toBeVisible();
  await game.keyboard.down('w');
  await expect(game.getByText('Open the door')).toBeVisible();
  await game.keyboard.press('e');
  await expect(game.getByRole('heading', { name: 'Finished' })).toBeVisible();
  await stranger.close();
});

test('a key moved behind its door is named at once, with both cells', async ({ page }) => {
  const editor = await Editor.open(page);
  await drawLockedRooms(editor);
  await expect(editor.verdict).toContainText('Solved');
  await editor.press('v');
  await editor.drag([4, 3], [10, 5]);
  await expect(editor.verdict).toContainText('Unsolvable');
  await expect(editor.verdict).toContainText('10,5');
  await expect(editor.verdict).toContainText('6,3');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(/10,5.*6,3|6,3.*10,5/);
});

test('20 mixed edits undo to the same bytes, and redo to the same again', async ({ page }) => {
  test.slow();
  const editor = await Editor.open(page);
  const rows = Array.from({ length: 9 }, (_, y) => `\t\t"..........", // row ${y}`);
  await editor.openFile(
    ['// Mine', '{', '\t"start": {"at": [0,8]},', '\t"grid": [', ...rows, '\t],', '}'].join('\r\n'),
  );
  const { click, drag, press, button } = {
    click: (x: number, y: number) => () => editor.click([x, y]),
    drag: (x: number, y: number, toX: number, toY: number) => () => editor.drag([x, y], [toX, toY]),
    press: (key: string) => () => editor.press(key),
    button: (name: string) => () => editor.button(name),
  };
  const importRows = async () => {
    await page.evaluate(() =>
      navigator.clipboard.writeText('int m[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};'),
    );
    await editor.press('Control+v');
    await expect.poll(() => editor.text()).not.toContain('Mine');
  };
  await page.context().grantPermissions(['clipboard-write']);
  const edits = [
    [drag(1, 1, 5, 5)],
    [press('b'), drag(7, 0, 7, 3)],
    [press('l'), drag(2, 7, 6, 7)],
    [press('r'), drag(8, 6, 9, 7)],
    [press('e'), click(7, 1)],
    [press('f'), drag(2, 2, 3, 2)],
    [press('c'), click(4, 4)],
    [button('Red door'), click(5, 3)],
    [button('Plate'), click(3, 6)],
    [button('Lamp: brazier'), click(8, 4)],
    [press('w'), click(3, 6), click(8, 4)],
    [press('p'), click(0, 0), click(9, 8)],
    [press('s'), drag(1, 8, 3, 8)],
    [press('v'), drag(8, 4, 8, 2)],
    [drag(1, 1, 5, 5), press('t')],
    [press('Delete')],
    [drag(-0.7, 4, -2.7, 4)],
    [button('Add a storey on top')],
    [importRows],
    [press('b'), button('Wall: stone'), press('g'), click(0, 0)],
  ];

  const texts = [await editor.text()];
  for (const steps of edits) {
    for (const step of steps) await step();
    texts.push(await editor.text());
  }
  expect(new Set(texts).size).toBe(21);
  for (const text of texts.slice(0, -1).reverse()) {
    await editor.press('Control+z');
    expect(await editor.text()).toBe(text);
  }
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await editor.press(...edits.map(() => 'Control+y'));
  expect(await editor.text()).toBe(texts.at(-1));
});
