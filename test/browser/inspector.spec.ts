import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { encode } from 'fast-png';
import { parse } from 'jsonc-parser';
import { button, downloaded, openEditor, pickFile } from './support/drafts';
import { expect, test } from './support/fixtures';
import sharp from 'sharp';
import { wav } from '../../assets/scripts/synth/wav';
import { OWNER, photograph } from '../support/photographs';

test.use({ viewport: { width: 1100, height: 700 } });

interface Schema {
  properties?: Record<string, Schema>;
}

const { definitions } = JSON.parse(
  readFileSync(new URL('../../maps/roomcast.schema.json', import.meta.url), 'utf8'),
);

const png = (width: number, height: number) =>
  Buffer.from(encode({ width, height, data: new Uint8Array(width * height * 4).fill(255) }));

const ROOM = {
  legend: { w: { floor: 0.25 } },
  textures: { mural: `data:image/png;base64,${png(2, 2).toString('base64')}` },
  grid: ['..#..', '.....', '.w#..'],
  things: [
    { kind: 'switch', at: [0, 0], targets: 'gate' },
    { kind: 'door', at: [2, 1], name: 'gate' },
    { kind: 'note', at: [4, 2], text: 'Hello' },
  ],
  portals: [{ from: { at: [4, 0], side: 'east' }, to: { at: [0, 1], side: 'west' } }],
};

const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' });
const field = (page: Page, label: string) => inspector(page).getByLabel(label, { exact: true });
const unfold = (page: Page, title: string) =>
  inspector(page).locator('summary').getByText(title, { exact: true }).click();
const saved = async (page: Page) => parse(await downloaded(page));

async function type(page: Page, label: string, text: string) {
  await field(page, label).fill(text);
  await page.keyboard.press('Enter');
}

async function select(page: Page, list: string, name: string) {
  await unfold(page, list);
  await inspector(page).getByRole('button', { name }).click();
}

/** With the tool in hand, at the middle of the plan: cell 2, 1. */
const clickPlan = (page: Page) => page.getByRole('application', { name: 'The plan' }).click();

test.beforeEach(async ({ page }) => {
  await openEditor(page);
  await pickFile(page, 'room.json', JSON.stringify(ROOM, null, 1));
});

async function expectControls(scope: Locator, schema: Schema, except: string[] = []) {
  const selectors = ({ properties = {} }: Schema): string[] =>
    Object.entries(properties)
      .filter(([name]) => !except.includes(name))
      .flatMap(([name, inner]) =>
        (inner.properties ? selectors(inner) : [':is(input, select, textarea)']).map(
          (rest) => `[data-field="${name}"] ${rest}`,
        ),
      );
  const wanted = selectors(schema);
  expect(wanted).not.toEqual([]);
  await expect
    .poll(() =>
      scope.evaluate((root, all) => all.filter((one) => !root.querySelector(one)), wanted),
    )
    .toEqual([]);
}

test('has a control for every field of the JSON Schema', async ({ page }) => {
  test.slow();
  const { map, legendEntry, placedThing, thing } = definitions;
  const section = (title: string) =>
    inspector(page).locator(`details:has(> summary:text-is("${title}"))`);
  for (const title of ['Sky, light and sound', 'Start', 'File']) await unfold(page, title);
  await expectControls(inspector(page), map, [
    'grid',
    'storeys',
    'legend',
    'textures',
    'sounds',
    'inventory',
    'things',
    'portals',
    'shapes',
    'areas',
    'styles',
  ]);
  for (const title of ['Storeys', 'Textures', 'mural', 'Legend', 'w']) await unfold(page, title);
  await unfold(page, 'Inventory');
  await page.getByLabel('New item').fill('cog');
  await button(page, 'Add an item').click();
  await expectControls(section('Inventory'), map.properties.inventory.additionalProperties);
  await expectControls(section('Storeys'), map.properties.storeys.items, ['grid']);
  await expectControls(section('Textures'), map.properties.textures.additionalProperties.anyOf[1]);
  await expectControls(section('Legend'), legendEntry, ['thing', 'shape']);

  const everyKind = async (scope: Locator, { allOf }: typeof thing) => {
    for (const kind of allOf) {
      await field(page, 'Kind').selectOption(kind.if.properties.kind.const);
      await expectControls(scope, kind.then);
    }
  };
  await field(page, 'Add a thing').selectOption('dot');
  await everyKind(section('Legend').locator('fieldset').first(), thing);
  await select(page, 'Things', 'Note');
  await everyKind(inspector(page), placedThing);
  await button(page, 'Map').click();
  await select(page, 'Portals', 'east');
  await expectControls(inspector(page), map.properties.portals.items);
});

test('a change is one undo step, and typing is no tool key', async ({ page }) => {
  const tools = () => page.locator('.bench-rail').ariaSnapshot();
  const before = await tools();
  await field(page, 'Name').pressSequentially('<b>verb</b>');
  await page.keyboard.press('Enter');
  await type(page, 'Ceiling', '1,5');
  expect(await tools()).toBe(before);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Ceiling')).toHaveValue('');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  expect(await saved(page)).toEqual({ ...ROOM, name: '<b>verb</b>', ceiling: 1.5 });
  await button(page, 'Reset: Name').click();
  await button(page, 'Reset: Ceiling').click();
  expect(await saved(page)).toEqual(ROOM);
});

test('a bad value is explained and kept, and a good one survives a click away', async ({
  page,
}) => {
  await type(page, 'Wall', 'brik');
  await expect(inspector(page).getByRole('alert')).toContainText('Did you mean "brick"');
  await page.keyboard.press('Escape');
  await select(page, 'Things', 'Door');
  await type(page, 'Timer', '9000');
  await button(page, 'Map').click();
  await select(page, 'Things', 'Door');
  await expect(field(page, 'Timer')).toHaveValue('9000');
  await expect(inspector(page).getByRole('alert')).toContainText('at most 3600');
  expect(await saved(page)).toEqual(ROOM);

  await button(page, 'Map').click();
  await button(page, 'Gem').click();
  await select(page, 'Things', 'Note');
  await field(page, 'Text').fill('Two\nlines');
  await clickPlan(page);
  await expect(inspector(page).getByRole('heading')).toHaveText('Gem');
  expect((await saved(page)).things[2].text).toBe('Two\nlines');
});

test('wires follow a new name, and can be cut', async ({ page }) => {
  await select(page, 'Things', 'Door');
  await type(page, 'Name', '<img src=x>');
  await inspector(page).getByRole('button', { name: 'Switch' }).click();
  await expect(field(page, 'Targets')).toHaveValue('<img src=x>');
  await expect(inspector(page).locator('em')).toHaveText('<img src=x>');
  await inspector(page).getByRole('button', { name: 'Cut' }).click();
  expect((await saved(page)).things[0]).toEqual({ kind: 'switch', at: [0, 0] });
});

test('cells take one field each, and keep the rest', async ({ page }) => {
  await page.keyboard.press('v');
  await page.keyboard.press('ControlOrMeta+a');
  await expect(field(page, 'Floor')).toHaveAttribute('placeholder', 'mixed');
  await button(page, 'Choose: Floor material').click();
  await button(page, 'grass').click();
  const { legend, grid } = await saved(page);
  expect(legend[grid[0][0]]).toEqual({ floorMaterial: 'grass' });
  expect(legend[grid[2][1]]).toEqual({ floor: 0.25, floorMaterial: 'grass' });
  expect(grid[0][2]).toBe('#');
});

test('legend entries and storeys come and go', async ({ page }) => {
  await unfold(page, 'Legend');
  await unfold(page, 'w');
  await button(page, 'Remove entry').click();
  await type(page, 'New character or number', 'M');
  await field(page, 'Mirror').selectOption('yes');
  await unfold(page, 'Storeys');
  await inspector(page).getByRole('button', { name: 'Add a storey' }).click();
  await field(page, 'Z').last().fill('3');
  await page.keyboard.press('Enter');
  const { legend, storeys } = await saved(page);
  expect(legend).toEqual({ M: { mirror: true } });
  expect(storeys).toMatchObject([{ grid: ['..#..', '.....', '..#..'] }, { z: 3 }]);
  await button(page, 'Remove storey 1').click();
  expect((await saved(page)).storeys).toHaveLength(1);
});

test('a locked door is one click, and a shape, a floor and a ceiling add up', async ({ page }) => {
  for (const name of ['Red door', 'Step', 'Floor: grass', 'Ceiling: sky']) {
    await button(page, name).click();
    await clickPlan(page);
  }
  const { things, legend, grid } = await saved(page);
  expect(things).toContainEqual({ kind: 'door', at: [2, 1], needs: 'red' });
  expect(legend[grid[1][2]]).toEqual({
    floor: 0.25,
    floorMaterial: 'grass',
    ceilingMaterial: 'sky',
  });
});

test('a dropped PNG is embedded and picked, and other files are explained', async ({ page }) => {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'Brick.PNG'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...png(4, 4)],
  );
  await expect(button(page, 'Wall: brick-2')).toHaveAttribute('aria-pressed', 'true');

  const refused = {
    'not a PNG': Buffer.from('GIF89a'.padEnd(99)),
    '8193 by 1 pixels': png(8193, 1),
    damaged: png(4, 4).subarray(0, 30),
  };
  for (const [reason, buffer] of Object.entries(refused)) {
    await page
      .locator('.palette [type=file]')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await expect(page.locator('.bench-message')).toContainText(reason);
  }
  expect((await saved(page)).textures).toEqual({
    ...ROOM.textures,
    'brick-2': { image: `data:image/png;base64,${png(4, 4).toString('base64')}`, color: '#ffffff' },
  });
});

test('takes a photograph and a sound, and edits their fields', async ({ page }) => {
  const { bytes } = await photograph(1);
  await page.locator('.palette [type=file]').setInputFiles([
    { name: 'Rain.WAV', mimeType: 'audio/wav', buffer: Buffer.from(wav(new Float64Array(4410))) },
    { name: 'IMG 1.JPG', mimeType: 'image/jpeg', buffer: bytes },
  ]);
  await expect(page.locator('.bench-message')).toContainText('"IMG 1.JPG" is in the palette');
  for (const title of ['Sky, light and sound', 'Textures', 'img-1']) await unfold(page, title);
  await field(page, 'Music').selectOption('rain');
  await field(page, 'Gloss').fill('0.5');
  await field(page, 'Gloss').press('Enter');
  const { textures, sounds, music } = await saved(page);
  expect([music, sounds.rain.slice(0, 15), textures['img-1'].gloss]).toEqual([
    'rain',
    'data:audio/wav;',
    0.5,
  ]);
  const embedded = Buffer.from(textures['img-1'].image.split(',')[1], 'base64');
  expect(await sharp(embedded).metadata()).toMatchObject({ width: 1536, height: 2048 });
  expect(embedded.includes(OWNER)).toBe(false);

  await unfold(page, 'Sounds');
  await button(page, 'Remove sound').click();
  expect(await saved(page)).not.toHaveProperty('music');
});

test('lists a picture that is missing, with its line', async ({ page }) => {
  for (const title of ['Textures', 'mural']) await unfold(page, title);
  await type(page, 'Image', 'gone.jpg');
  await type(page, 'Wall', 'mural');
  const problem = page.getByRole('listitem').filter({ hasText: '"gone.jpg" cannot be used' });
  await expect(problem).toContainText(/line \d+/);
  await button(page, 'Remove texture').click();
  await expect(problem).toBeHidden();
});
