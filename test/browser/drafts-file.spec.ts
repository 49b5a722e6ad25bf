import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { button, cards, expectSaved, nameField } from './support/drafts';
import { test as base, expect } from './support/fixtures';
import { startServer } from './support/play-process';

const room = (name: string) => `\ufeff{\r\n  "name": "${name}",\r\n  "grid": ["..."]\r\n}\r\n`;

interface Edited {
  holds(name: string): Promise<void>;
  save(name: string): void;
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
  await expect(cards(page)).toHaveText([/Sent on/]);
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
