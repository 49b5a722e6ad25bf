import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/fixtures';
import { PROJECT } from './support/site';

const site = () => join(process.env.ROOMCAST_COMMAND!, '../../site');

test('opened from disk, the site says what to do, and on a server it does not', async ({
  page,
}) => {
  for (const folder of [site(), PROJECT]) {
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await expect(page.getByText('npm start')).toBeVisible();
  }
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('npm start')).toBeHidden();
});

test('the site and an export carry the licence of each library in them', () => {
  const file = test.info().outputPath('room.html');
  const command = [process.env.ROOMCAST_COMMAND!, 'export', 'maps/starter.json', '-o', file];
  execFileSync(process.execPath, command, { cwd: PROJECT });
  for (const path of [file, join(site(), 'third-party-notices.txt')]) {
    const text = readFileSync(path, 'utf8');
    for (const library of ['pixi.js', 'howler', 'preact', 'zod', 'jsonc-parser']) {
      const folder = join(PROJECT, 'node_modules', library);
      const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))!;
      const notice = readFileSync(join(folder, licence), 'utf8').trim();
      expect(text.includes(notice), `${library} in ${path}`).toBe(true);
    }
    const libraries = text
      .slice(text.indexOf('# Licenses'))
      .split(/^## (?=\S+ - \d)/m)
      .slice(1);
    expect(libraries.filter((entry) => !/copyright/i.test(entry))).toEqual([]);
  }
});
