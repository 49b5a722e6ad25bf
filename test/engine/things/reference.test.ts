import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { loadMap } from '../../../src/engine/map/load';
import type { Kind } from '../../../src/engine/model/kind';
import { FURNITURE } from '../../../src/engine/things/furniture/catalogue';
import { summaryOf } from '../../../src/engine/things/descriptions';
import { KINDS } from '../../../src/engine/things/registry';

const MARK =
  '<!-- The rest is made from the kinds. Renew it: npx vitest run test/engine/things -u -->';

const page = (name: string) =>
  readFileSync(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');
const code = (value: unknown) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;

function valuesOf(schema): string {
  if (schema.anyOf) return schema.anyOf.map(valuesOf).join(', or ');
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.const) return code(schema.const);
  if (schema.format === 'color') return 'A colour';
  if (schema.type === 'integer' && schema.minimum === Number.MIN_SAFE_INTEGER)
    return 'a whole number';
  if (schema.type === 'number' && schema.minimum === undefined) return 'A number';
  if (schema.type === 'integer') return `From ${schema.minimum}`;
  if (schema.type === 'number') return `${schema.minimum} to ${schema.maximum}`;
  if (schema.maxLength) return `Text, up to ${schema.maxLength} characters`;
  return { boolean: '`true`, `false`', string: 'A name', array: 'a list' }[schema.type];
}

function section(kind: Kind): string {
  const { name, fields, state = {} } = kind;
  const { properties = {}, required = [] } = z.toJSONSchema(fields, { io: 'input' });
  const rows = Object.entries(properties).map(([field, schema]) => {
    const { description, default: usual } = schema as z.core.JSONSchema.BaseSchema;
    expect(description, `${name}.${field}`).toBeTruthy();
    const fallback = required.includes(field) ? 'Required' : usual === undefined ? '' : code(usual);
    return `| \`${field}\` | ${description} | ${valuesOf(schema)} | ${fallback} |`;
  });
  const slots = Object.entries(state).map(([slot, meaning]) => `- \`${slot}\`: ${meaning}`);
  return [
    `## ${name}`,
    `${summaryOf(kind)} [Example](../maps/examples/${name}.json).`,
    ['| Field | Meaning | Values | Default |', '|-|-|-|-|', ...rows].join('\n'),
    ...(slots.length > 0 ? ['In recordings and saves:', slots.join('\n')] : []),
  ].join('\n\n');
}

function models(): string {
  const rows = [...FURNITURE].map(([name, { width, depth, height }]) => {
    const lengths = [width, depth, height].map((length) => length.toFixed(2));
    return `| ${[code(name), ...lengths].join(' | ')} |`;
  });
  const table = ['| `picture` | Width | Depth | Height |', '|-|-|-|-|', ...rows].join('\n');
  return ['## Sizes of furniture', 'In cells. The width is across the front.', table].join('\n\n');
}

test('the reference of things is current', async () => {
  const [opening] = page('things.md').split(MARK);
  const kinds = [...KINDS.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const text = [opening, MARK, ...kinds.map(section), models()].join('\n\n');
  await expect(await format(text, { parser: 'markdown' })).toMatchFileSnapshot(
    '../../../docs/things.md',
  );
});

test.each(['things.md', 'cookbook.md'])('every map in %s is clean', (name) => {
  const maps = [...page(name).matchAll(/```jsonc\n([^]*?)```/g)].map((match) => match[1]);
  expect(maps.length).toBeGreaterThan(0);
  expect(maps.flatMap((map) => loadMap(map).problems)).toEqual([]);
});
