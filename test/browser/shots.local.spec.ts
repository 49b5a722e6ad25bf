import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { enter, frames, CORRIDOR } from './support/game';
for (const [name, use] of [
  ['desk', { viewport: { width: 1100, height: 680 } }],
  ['phone', { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true }],
] as const)
  test.describe(name, () => {
    test.use(use);
    test('shots', async ({ page, play }) => {
      test.setTimeout(150000);
      const map = readFileSync('maps/campaign/01-entrance-hall.json', 'utf8');
      const walk =
        readFileSync('test/replays/campaign/01-entrance-hall.replay', 'utf8')
          .replace(/map ".*"/, 'map room.json')
          .split('\n')
          .slice(0, 150)
          .join('\n') + '\nexpect at 1 1\nexpect at 2 2\n';
      await enter(
        page,
        await play(map, { 'w.replay': walk }, ['w.replay']),
        'quality=low&scale=0.25',
      );
      for (let i = 0; i < 3; i++) await page.keyboard.press('ArrowUp');
      await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible({
        timeout: 90000,
      });
      await page.keyboard.press('KeyO');
      await frames(page, 5);
      await page.screenshot({ path: `/tmp/play/${name}-map.png` });
      await page.mouse.move(180, 200);
      await page.mouse.wheel(0, -300);
      await frames(page, 5);
      await page.screenshot({ path: `/tmp/play/${name}-zoom.png` });
      await enter(
        page,
        await play(map.replace('"heading": 180', '"heading": 0')),
        'quality=low&scale=0.5',
      );
      await page.keyboard.press('KeyH');
      await page.getByRole('img', { name: /^The lights are/ }).waitFor();
      await page.screenshot({ path: `/tmp/play/${name}-hint.png` });
      await page.goto('./#/lab/cube?pitch=21.437&yaw=30.412&camera=13');
      await page.locator('.lab-labels span').first().waitFor();
      await page.getByRole('region', { name: 'Perspective' }).scrollIntoViewIfNeeded();
      await page.screenshot({ path: `/tmp/play/${name}-cube.png` });
    });
  });
