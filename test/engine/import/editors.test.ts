import { describe, expect, test } from 'vitest';
import {
  imported,
  LDTK,
  ldtkLevel,
  MOVING_AI,
  ogmo,
  OGMO_XML,
  PLAN,
  refusal,
  ROOM,
  savings,
  SOKOBAN,
} from './support';
import { loadMap } from '../../../src/engine/map/load';

const json = JSON.stringify;

describe('LDtk', () => {
  test('a project gives its IntGrid and its entities', () => {
    const { numbers, doc, format, choices, said } = imported(LDTK);
    expect(format).toBe('LDtk');
    expect(numbers).toEqual(ROOM);
    expect(doc.start).toMatchObject({ at: [3, 2] });
    expect(doc.things).toMatchObject([
      { kind: 'key', at: [1, 1], fields: { color: 'blue' } },
      { kind: 'door', at: [2, 1], fields: { needs: 'blue' } },
    ]);
    expect(choices).toEqual({ level: { among: ['Hall', 'Loft'], chosen: 1 } });
    expect(said).toContain('"Goblin"');
    expect(imported(LDTK, { level: 2 }).plan[2]).toBe('#...#');
    expect(imported(LDTK, { layer: 'Plants', open: ['0'] }).plan[1]).toBe('.#...');
  });

  test('a level may be in a world, or in a file of its own', () => {
    const level = json(ldtkLevel('Hall'));
    const project = json({ levels: [{ layerInstances: null, externalRelPath: 'a/Hall.ldtkl' }] });
    const readBeside = (path: string) => (path === 'a/Hall.ldtkl' ? level : null);
    for (const source of [
      level,
      `// Saved on Monday\n${level}`,
      project,
      `{"levels": [], "worlds": [{"levels": [${level}]}]}`,
    ])
      expect(imported(source, { readBeside }).numbers).toEqual(ROOM);
    expect(refusal(project)).toContain('"a/Hall.ldtkl", which is not at hand');
  });

  test('a value that the project calls floor is open', () => {
    const intGridValues = [
      { value: 1, identifier: 'stone' },
      { value: 3, identifier: 'Floor' },
    ];
    const defs = { layers: [{ identifier: 'Terrain', intGridValues }] };
    for (const paint of [(n: number) => n || 3, (n: number) => (n ? 0 : 3)])
      expect(
        imported(json({ defs, levels: [ldtkLevel('A', ROOM.flat().map(paint))] })).plan,
      ).toEqual(PLAN);
  });

  test('a layer of the wrong size is refused', () => {
    expect(refusal(LDTK.replaceAll('"__cWid":5', '"__cWid":4'))).toContain('"Terrain" is damaged');
  });
});

describe('Ogmo', () => {
  const tiles = ROOM.map((row) => row.map((n) => n - 1));
  test.each([
    ['a grid', ogmo({ grid: ROOM.flat().map(String) })],
    ['a grid in rows', ogmo({ grid2D: ROOM.map((row) => row.map(String)) })],
    ['tiles', ogmo({ data: tiles.flat() })],
    ['tiles in rows', ogmo({ data2D: tiles })],
    ['tiles as CSV', ogmo({ dataCSV: tiles.join('\n') })],
    [
      'tiles by column and row',
      ogmo({ dataCoords2D: tiles.map((row) => row.map((n) => (n < 0 ? [n] : [n, 0]))) }),
    ],
    ['the XML of Ogmo 2', OGMO_XML],
  ])('%s', (_, source) => {
    expect(imported(source)).toMatchObject({
      format: 'Ogmo',
      plan: PLAN,
      doc: { start: { at: [3, 2] } },
    });
  });

  test('a project is refused as one', () => {
    const project = json({ ogmoVersion: '3.4.0', layers: [{ definition: 'grid' }], tilesets: [] });
    expect(refusal(project)).toContain('Give a level, and not its project');
  });
});

describe('MovingAI', () => {
  test('trees and water are walls, and G and S are ground', () => {
    for (const text of [...savings(MOVING_AI), MOVING_AI.toUpperCase()])
      expect(imported(text)).toMatchObject({ format: 'MovingAI', plan: PLAN, doc: { things: [] } });
  });

  test('rows must match the header', () => {
    expect(refusal(MOVING_AI.replace('@.T.W', '@.T.'))).toContain('7:1 The header gives 5 by 4');
    expect(refusal(MOVING_AI.replace('T', '?'))).toContain('7:3 "?" cannot be a cell');
  });
});

describe('Sokoban', () => {
  test('a collection gives one level, with the outside left open', () => {
    for (const text of savings(SOKOBAN)) {
      const { plan, doc, choices } = imported(text);
      expect(plan).toEqual(['.####.', '##..#.', '#....#', '######']);
      expect(doc.start).toMatchObject({ at: [2, 1] });
      expect(choices).toEqual({ level: { among: ['First', 'Second'], chosen: 1 } });
      expect(imported(text, { level: 2 }).doc.start).toMatchObject({ at: [3, 1] });
    }
  });

  test('boxes become tall crates, goals heavy plates, and the end an instant exit', () => {
    const { doc, text } = imported('######\n#+$* #\n######\n');
    const things = loadMap(text).world!.things;
    expect(things.map(({ id }) => id).sort()).toEqual([
      'crate@2,1,0',
      'crate@3,1,0',
      'exit@1,1,0',
      'plate@1,1,0',
      'plate@3,1,0',
    ]);
    expect(things.map(({ fields }) => fields)).toEqual(
      things.map(({ kind }) =>
        expect.objectContaining(
          { crate: { height: 0.6 }, plate: { heavy: true }, exit: { instant: true } }[kind],
        ),
      ),
    );
    expect(doc.deadEnds).toBe(true);
  });

  test.each([
    '#####\n#-$+#\n#_#*#\n#####',
    '#######\n#     #\n#######\n\n#####\n#.$@#\n# # #\n#####',
    '5#|#.$@#|#-#-#|5#',
    '<?xml version="1.0"?><SokobanLevels><Level Id="A"><L>#####</L><L>#.$@#</L><L># # #</L><L>#####</L></Level></SokobanLevels>',
    'const level = ["#####", "# $+#", "# # #", "#####"];',
  ])('%j', (source) => {
    expect(imported(source)).toMatchObject({ plan: PLAN, doc: { start: { at: [3, 1] } } });
  });
});
