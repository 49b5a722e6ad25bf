import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { mapJsonSchema } from '../../../src/engine/map/json-schema';
import { legendEntrySchema, mapSchema } from '../../../src/engine/map/schema';
import { BUILT_IN_MATERIALS } from '../../../src/engine/world/built-in-materials';
import { load } from './support';

const page = readFileSync(new URL('../../../docs/maps.md', import.meta.url), 'utf8');

it('keeps the JSON Schema current (renew it with `npx vitest run test/engine/map -u`)', async () => {
  const text = await format(JSON.stringify(mapJsonSchema()), { parser: 'json', printWidth: 100 });
  await expect(text).toMatchFileSnapshot('../../../maps/roomcast.schema.json');
});

it('loads every map in the manual', () => {
  const maps = [...page.matchAll(/```jsonc\n([^]*?)```/g)].map((match) => match[1]);
  expect(maps.length).toBeGreaterThan(2);
  expect(maps.flatMap((map) => load(map).problems)).toEqual([]);
});

it('names every field and material in the manual', () => {
  const names = Object.keys({
    ...mapSchema.shape,
    ...legendEntrySchema.shape,
    ...BUILT_IN_MATERIALS,
  });
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
