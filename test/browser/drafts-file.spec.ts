import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { button, cards, expectSaved, nameField } from './support/drafts';
import { test as base, expect } from './support/fixtures';
import { startServer } from './support/play-process';

const room = (name: string) => `\ufeff{\r\n  "name": "${name}",\r\n  "grid": ["..."]\r\n}\r\n`;

interface Edited {
  holds(name: string): Promise<void>;
  save(name: string): void;
  write(content: string | Buffer): void;
  stop(): Promise<void>;
  restart(): Promise<void>;
}

const test = base.extend<{ edited: Edited }>({
  viewport: { width: 1200, height: 700 },
  edited: async ({ page }, use, testInfo) => {
    mkdirSync(testInfo.outputDir, { recursive: true });
    const file = testInfo.outputPath('my.json');
    const save = (name: string) => writeFileSync(file, room(name));
    const start = (port: string) =>
      startServer(process.env.ROOMCAST_COMMAND!, 'edit', file, '--port', port);
    save('A');
    let server = await start('0');
    await page.goto(server.address.replace('#', '?quality=low&scale=0.25#'));
    await expect(nameField(page)).toHaveValue('A');
    await use({
      save,
      write: (content) => writeFileSync(file, content),
      holds: (name) => expect.poll(() => readFileSync(file, 'utf8')).toBe(room(name)),
      stop: () => server.stop(),
      restart: async () => void (server = await start(new URL(server.address).port)),
    });
    await server.stop();
  },
});

test('saves, follows, and never writes another room to the file', async ({ page, edited }) => {
  await nameField(page).fill('B');
  await edited.holds('B');
  edited.save('Outside');
  await expect(nameField(page)).toHaveValue('Outside');

  const payload = deflateSync('{"name":"Sent","grid":["."]}').toString('base64url');
  await page.evaluate((hash) => (location.hash = hash), `#/edit/v1/${payload}`);
  await expect(nameField(page)).toHaveValue('Sent');
  await nameField(page).fill('Sent on');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await button(page, 'My rooms').click();
  await expect(cards(page)).toHaveText([/Sent on/, /B.*before an outside save/]);
  await button(page, 'Open my.json').click();
  await expect(nameField(page)).toHaveValue('Outside');
  await edited.holds('Outside');
});

for (const [choice, winner, loser] of [
  ['Keep mine', 'Mine', 'Theirs'],
  ["Use the file's", 'Theirs', 'Mine'],
]) {
  test(`asks on a conflict: ${choice}`, async ({ page, edited }) => {
    await page.route('**/room/text', (route) => {
      if (route.request().method() === 'PUT') edited.save('Theirs');
      return route.continue();
    });
    await nameField(page).fill('Mine');
    await button(page, choice).waitFor();
    await edited.holds('Theirs');
    await page.unrouteAll({ behavior: 'wait' });
    await button(page, choice).click();
    await edited.holds(winner);
    await expectSaved(page);
    await button(page, 'My rooms').click();
    await expect(cards(page).locator('strong')).toHaveText([loser]);
  });
}

test('keeps changes while the server is away, for its next run', async ({ page, edited }) => {
  await edited.stop();
  await expect(page.locator('.file-notices')).toContainText('has stopped');
  await nameField(page).fill('Later');
  await edited.restart();
  await page.reload();
  await expect(nameField(page)).toHaveValue('Later');
  await edited.holds('Later');
});

test('a stale save from outside leaves a copy of what it replaces', async ({ page, edited }) => {
  await nameField(page).fill('Mine');
  await edited.holds('Mine');
  await expectSaved(page);
  for (const name of ['Stale', 'Again']) {
    edited.save(name);
    await expect(nameField(page)).toHaveValue(name);
  }
  await page.reload();
  await button(page, 'My rooms').click();
  await expect(cards(page).locator('strong')).toHaveText(['Mine']);
});

for (const [what, content, told] of [
  ['a typo in line 1', room('A').replace('{', 'x{'), '.bench-problems li'],
  ['bytes that are not text', Buffer.from(room('\xe9'), 'latin1'), '.file-notices p'],
] as const) {
  test(`comes back to the file after ${what}`, async ({ page, edited }) => {
    edited.write(content);
    await page.reload();
    await page.locator(told).first().waitFor();
    await expect(page).toHaveURL(/#\/edit$/);
    edited.save('Mended');
    await expect(nameField(page)).toHaveValue('Mended');
    await expect(page.locator('.saved-state')).toHaveText('Saved to my.json');
    await expect(page.locator('.file-notices')).not.toContainText('UTF-8');
  });
}

test('a conflict takes down the notice that it contradicts', async ({ page, edited }) => {
  edited.save('Outside');
  await expect(page.locator('.file-notices')).toContainText('has followed it');
  await page.route('**/room/text', (route) => {
    if (route.request().method() === 'PUT') edited.save('Theirs');
    return route.continue();
  });
  await nameField(page).fill('Mine');
  await button(page, 'Keep mine').waitFor();
  await expect(page.locator('.file-notices')).not.toContainText('has followed it');
});
