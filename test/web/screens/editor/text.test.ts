import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Offsets } from '../../../../src/web/screens/editor/text/offsets';
import { suggest } from '../../../../src/web/screens/editor/text/suggestions';

const at = (text: string) => suggest(...(text.split('|') as [string, string]));
const labels = (text: string) => at(text).map(({ label }) => JSON.parse(label));

describe('completion', () => {
  test('offers the fields that are not yet written, with what they mean', () => {
    const text = '{ // mine\n "grid": ["..."], | "name": "A" }';
    expect(labels(text)).toContain('legend');
    expect(labels(text)).not.toContain('grid');
    expect(labels(text)).not.toContain('name');
    expect(at(text).find(({ label }) => label === '"legend"')?.description).toMatch(/\w/);
  });

  test.each([
    ['{"things": [{"kind": |}]}', 'door', 'brick'],
    ['{"things": [{"kind": "door", |', 'needs', 'color'],
    ['{"things": [{| "kind": "door"}]}', 'needs', 'color'],
    ['{"things": [{"kind": "door", "needs": |}]}', 'purple', 'door'],
    ['{"legend": {"k": {"thing": {"kind": "key", |}}}}', 'color', 'at'],
    ['{"legend": {"k": {"thing": [{"kind": "key", "color": |}]}}}', 'red', 'brick'],
    ['{"legend": {"#": {"wall": |}}}', 'brick', 'sky'],
    ['{"legend": {"M": {"mirror": |}}}', true, 'brick'],
    ['{"wall": |, "textures": {"mine": "a.png"}}', 'mine', 'red'],
    ['{"portals": [{"from": {"side": |}}]}', 'north', 'at'],
  ])('%s offers %s and not %s', (text, wanted, unwanted) => {
    expect(labels(text)).toContain(wanted);
    expect(labels(text)).not.toContain(unwanted);
  });

  test.each(['{"grid": [|]}', '[[0, |]]', '{"constructor": {|}}'])('%s offers nothing', (text) => {
    expect(labels(text)).toEqual([]);
  });
});

test('an offset in the shown text and in the file stand for the same place', () => {
  const shown = (text: string) => text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const body = fc.array(fc.constantFrom('a', '\r\n', '\n', '\r')).map((parts) => parts.join(''));
  const property = fc.property(fc.constantFrom('', '\ufeff'), body, (mark, rest) => {
    const text = mark + rest;
    const offsets = new Offsets(text);
    expect(offsets.shownLength).toBe(shown(text).length);
    for (let place = 0; place <= offsets.shownLength; place++) {
      expect(shown(text.slice(0, offsets.toText(place)))).toBe(shown(text).slice(0, place));
      expect(offsets.toShown(offsets.toText(place))).toBe(place);
    }
  });
  fc.assert(property, { seed: 1 });
});
