import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rooms as house } from './act-1';
import { rooms as cellars } from './act-2';
import { rooms as observatory } from './act-3';

const MAPS = join(import.meta.dirname, '../../maps/campaign');

test('every map of the campaign is listed', () => {
  const files = readdirSync(MAPS).filter((file) => file.endsWith('.json'));
  const rooms = [...house, ...cellars, ...observatory];
  expect(rooms.map(({ name }) => `${name}.json`)).toEqual(files.sort());
});
