import { describe, expect, test } from 'vitest';
import * as edit from '../../../src/engine/edit';
import { loadMap } from '../../../src/engine/map/load';
import { region, at, edited, lines } from './support';

const draft = (text: string) => edit.readDraft(text)!;
const MATRIX = lines('[', '  [1, 1, 1], // top', '  [1, 0, 1]', ']');
const ROOM = lines(
  '{',
  '  "legend": {',
  '    "k": { "thing": { "kind": "gem" } } // prize',
  '  },',
  '  "grid": [',
  '    "k..#",',
  '    "..k#"',
  '  ]',
  '}',
);

describe('cells', () => {
  test('a matrix stays bare while a number will do', () => {
    expect(
      edited(MATRIX, edit.paintCells([at(1, 1), at(9, 9)], { meaning: { wall: 'stone' } })),
    ).toBe(MATRIX.replace('0', '2'));
  });

  test('and gains a legend when none will', () => {
    expect(edited(MATRIX, edit.changeHeights([at(0, 1), at(1, 1)], { floor: 0.25 }))).toBe(
      lines(
        '{',
        '  "legend": {',
        '    "17": { "floor": 0.25 }',
        '  },',
        '  "grid": [',
        '    [1, 1, 1], // top',
        '    [1, 17, 1]',
        '  ]',
        '}',
      ),
    );
  });

  test('a new meaning adds one line, in the manner of the file', () => {
    const odd = (text: string) => `\ufeff${text.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`;
    expect(edited(odd(ROOM), edit.paintCells([at(1, 0)], { meaning: { mirror: true } }))).toBe(
      odd(
        ROOM.replace('k..#', 'kM.#').replace('    "k":', '    "M": { "mirror": true },\n    "k":'),
      ),
    );
  });

  test('escapes, wide characters and lined-up numbers keep their places', () => {
    const text = '{"legend":{"🌲":{},"\\"":{}},"grid":["🌲\\"\\ud83c\\udf32.",[ 1, 12,  0,  0]]}';
    expect(
      edited(
        text,
        edit.paintCells([at(3, 0), at(1, 1)], { glyph: 2 }),
        edit.paintCells([at(2, 1)], { glyph: 14 }),
      ),
    ).toBe(text.replace('."', '2"').replace('12,  0', ' 2, 14'));
  });

  test('a floor goes back to its old glyph, and never through the ceiling', () => {
    const by = (floor: number) => edit.changeHeights([at(1, 0)], { floor });
    expect(draft(edited(ROOM, by(0.1), by(0.2), by(-0.3))).doc.storeys).toEqual(
      draft(ROOM).doc.storeys,
    );
    expect(edited(ROOM, by(1))).toBe(ROOM);
  });

  test('lines and rooms', () => {
    expect(edit.lineCells(at(2, 1), at(0, 0))).toEqual([at(2, 1), at(1, 1), at(1, 0), at(0, 0)]);
    expect(edit.lineCells(at(0, 0), at(0, 2))).toEqual([at(0, 0), at(0, 1), at(0, 2)]);
    expect(edit.floodFill(draft('[".0#.", "#.#."]'), at(0, 0))).toEqual([
      at(0, 0),
      at(1, 0),
      at(1, 1),
    ]);
    expect(edited('["111", "111", "111"]', edit.paintRoom(region(0, 0, 3, 3), { glyph: 2 }))).toBe(
      '["222", "2.2", "222"]',
    );
  });
});

describe('things', () => {
  const withThings = (...things: string[]) =>
    ROOM.replace(/\]\n\}$/, `],\n  "things": [\n    ${things.join(',\n    ')}\n  ]\n}`);

  test('are listed, wired, moved and removed, through faulty states', () => {
    const added = edited(
      ROOM,
      edit.addThing(at(1, 1), { kind: 'door' }),
      edit.addThing(at(0, 1), { kind: 'plate' }),
    );
    expect(loadMap(added).world).toBeNull();
    const wired = edited(
      added,
      edit.addWire({ listed: 1 }, { listed: 0 }),
      edit.moveThing({ listed: 1 }, at(3, 0)),
    );
    const door = '{ "kind": "door", "at": [1, 1], "name": "door" }';
    expect(wired).toBe(withThings(door, '{ "kind": "plate", "at": [3, 0], "targets": "door" }'));
    expect(edit.wiresOf(draft(wired)).map(({ from, to }) => [from.cell, to.cell])).toEqual([
      [at(3, 0), at(1, 1)],
    ]);
    expect(edited(wired, edit.removeWire({ listed: 1 }, { listed: 0 }))).toBe(
      withThings(door, '{ "kind": "plate", "at": [3, 0] }'),
    );
    expect(edited(wired, edit.removeThing({ listed: 1 }))).toBe(withThings(door));
  });

  test('from the legend change one at a time', () => {
    const ref = { cell: at(0, 0), nth: 0 };
    expect(edited(ROOM, edit.moveThing(ref, at(1, 0)))).toBe(ROOM.replace('k..', '.k.'));
    const red = ROOM.replace('k..', 'g..').replace(
      '    "k":',
      '    "g": { "thing": { "kind": "gem", "color": "red" } },\n    "k":',
    );
    expect(edited(ROOM, edit.changeThing(ref, { color: 'red' }))).toBe(red);
    expect(edited(red, edit.changeThing(ref, { color: 'teal' }))).toBe(red.replace('red', 'teal'));
  });

  test('a wish that cannot be met changes nothing, and says why', () => {
    const gem = { cell: at(0, 0), nth: 0 };
    const change = edit.sequence(edit.setField(['name'], 'A'), edit.addWire(gem, gem))(draft(ROOM));
    expect(change).toMatchObject({
      changes: { empty: true },
      note: 'No wire can start at this gem.',
    });
  });
});

test('fields are set and cleared by path', () => {
  const set = edited(ROOM, edit.setField(['fog', 'color'], 'red'), edit.setStart(at(1, 1), 90));
  expect(set).toBe(
    ROOM.replace(
      '{\n',
      '{\n  "fog": { "color": "red" },\n  "start": { "at": [1, 1], "heading": 90 },\n',
    ),
  );
  expect(edited(set, edit.setField(['fog'], undefined), edit.setField(['start'], undefined))).toBe(
    ROOM,
  );
});

test('portals', () => {
  const text = edited(
    '{ "grid": ["..", ".."], "portals": [] }',
    edit.addPortal({ cell: at(1, 0), side: 'east' }, { cell: at(0, 0), side: 'west' }),
    edit.setField(['portals', 0, 'width'], 2),
  );
  expect(text).toBe(
    lines(
      '{ "grid": ["..", ".."], "portals": [',
      '  { "from": { "at": [1, 0], "side": "east" }, "to": { "at": [0, 0], "side": "west" }, "width": 2 }',
      '] }',
    ),
  );
  expect(edit.resize({ south: -1 })(draft(text)).note).toBe('Cut off 2 open cells and 1 portal.');
  expect(draft(edited(text, edit.removePortal(0))).doc.portals).toEqual([]);
});

test('resizing takes places along', () => {
  expect(edited(MATRIX, edit.resize({ north: -1, west: -1, east: 2, south: 1 }))).toBe(
    lines('[', '  // top', '  [0, 1, 1, 1],', '  [1, 1, 1, 1]', ']'),
  );
  const text =
    '{ "start": { "at": [0.1, 0] }, "grid": [".."], "things": [{ "kind": "gem", "at": [1, 0] }] }';
  const { draft: after, note } = edit.resize({ west: 2, north: 1, east: -1 })(draft(text));
  expect(after!.text).toBe('{ "start": { "at": [2.1, 1] }, "grid": ["###", "##."], "things": [] }');
  expect(note).toBe('Cut off 1 open cell and 1 thing.');
});

test('storeys', () => {
  const two = edited(lines('[', '  "."', ']'), edit.addStorey());
  expect(two).toBe(
    lines(
      '{',
      '  "storeys": [',
      '    { "grid": [',
      '      "."',
      '    ] },',
      '    { "grid": [',
      '      "#"',
      '    ] }',
      '  ]',
      '}',
    ),
  );
  const upper = edited(two, edit.addThing(at(0, 0, 1), { kind: 'gem' }), edit.removeStorey(0));
  expect(upper).toBe(
    lines(
      '{',
      '  "storeys": [',
      '    { "z": 1.25, "grid": [',
      '      "."',
      '    ] }',
      '  ],',
      '  "things": [',
      '    { "kind": "gem", "at": [0, 0, 0] }',
      '  ]',
      '}',
    ),
  );
});

describe('clips', () => {
  const source = draft(
    JSON.stringify({
      start: { at: [0, 0], heading: 90 },
      textures: { art: 'art.png', other: 'other.png' },
      legend: { D: { floorMaterial: 'art', thing: { kind: 'door', axis: 'y', name: 'gate' } } },
      grid: ['.D.', '...'],
      things: [{ kind: 'switch', at: [0, 1], side: 'south', targets: 'gate' }],
      portals: [{ from: { at: [2, 0], side: 'east' }, to: { at: [0, 0], side: 'west' }, width: 2 }],
    }),
  );
  const clip = edit.copyRegion(source, region(0, 0, 3, 2));

  test('turn with their sides, axes and heading into another map', () => {
    const { doc } = loadMap(
      edited('["##", "##", "##"]', edit.pasteClip(edit.turnClip(clip), at(0, 0))),
    );
    expect(doc).toMatchObject({
      start: { at: [1, 0], heading: 180 },
      storeys: [{ grid: ['..', '.D', '..'] }],
      legend: { D: { things: [{ fields: { axis: 'x' } }] } },
      things: [{ at: [0, 0], fields: { side: 'west' } }],
    });
    expect(Object.keys(doc!.textures)).toEqual(['art']);
  });

  test.each([0, 1, 2, 3])('make a sound map after %i turns and any flip', (turns) => {
    const turned = edit.turnClip(clip, turns);
    for (const piece of [turned, edit.flipClip(turned, 'x'), edit.flipClip(turned, 'y')]) {
      const solid = JSON.stringify(Array(5).fill([1, 1, 1, 1, 1]));
      expect(loadMap(edited(solid, edit.pasteClip(piece, at(1, 1)))).problems).toEqual([]);
    }
    expect(edit.turnClip(turned, -turns)).toEqual(clip);
  });

  test('a pasted switch works the pasted door', () => {
    const text = edited(source.text, edit.resize({ south: 3 }), edit.pasteClip(clip, at(0, 3)));
    expect(edit.wiresOf(draft(text)).map(({ from, to }) => [from.cell.y, to.cell.y])).toEqual([
      [1, 0],
      [4, 3],
    ]);
  });

  test('move and clear', () => {
    expect(edited(ROOM, edit.moveRegion(region(2, 0, 2, 2), at(1, 0)))).toBe(
      ROOM.replace('k..#', 'k.#.').replace('..k#', '.k#.'),
    );
    const { doc } = draft(edited(source.text, edit.clearRegion(region(0, 0, 2, 2))));
    expect(doc).toMatchObject({ things: [], portals: [], storeys: [{ grid: ['...', '...'] }] });
  });
});
