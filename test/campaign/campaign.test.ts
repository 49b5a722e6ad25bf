import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { roomcast } from '../cli/support';

const MAPS = join(import.meta.dirname, '../../maps/campaign');
const GAME = join(MAPS, 'game.json');

test('every map of the campaign is a room of its game', () => {
  const files = readdirSync(MAPS).filter((file) => file.endsWith('.json') && file !== 'game.json');
  expect(JSON.parse(readFileSync(GAME, 'utf8')).rooms).toEqual(files.sort());
});

test('the whole game is proved', { tags: 'proof', timeout: 600_000 }, async () => {
  expect((await roomcast('solve', GAME, '--json')).json().verdict).toBe('solved');
  expect((await roomcast('check', GAME, '--json')).json()[0].problems).toEqual([]);
});
