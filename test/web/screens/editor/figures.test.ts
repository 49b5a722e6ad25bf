import { expect, test } from 'vitest';
import {
  addStorey,
  changeThing,
  removeStorey,
  resize,
  thingsAt,
} from '../../../../src/engine/edit';
import { loadMap } from '../../../../src/engine/map/load';
import { CELL } from '../../../../src/engine/math/units';
import { removeLegendEntry } from '../../../../src/web/screens/editor/inspector/edits';
import { Author } from './support';

const open = (width: number, height: number) => Array<string>(height).fill('.'.repeat(width));
const DOORWAY = { form: 'doorway', along: 1, door: { name: 'flap' } };
const WALL = { form: 'wall', from: [1.25, -0.5], to: [1.25, 1.5], openings: [DOORWAY] };
const ROOM = {
  start: { at: [7, 5] },
  areas: [{ name: 'hall', from: [0, 0], to: [2, 1], ceiling: 2 }],
  grid: open(8, 6),
  shapes: [WALL],
  things: [
    { kind: 'plate', at: [0, 0], targets: 'flap' },
    { kind: 'prop', picture: 'chair', at: [2.25, 1] },
  ],
};

test('resizing shifts shapes, crops areas, and says what it cuts off', () => {
  const author = new Author(ROOM);
  author.session.apply(resize({ west: 2, north: -1 }));
  expect(author.map.shapes[0]).toMatchObject({ from: [3.25, -1.5], to: [3.25, 0.5] });
  expect(author.map.areas[0]).toMatchObject({ from: [2, 0], to: [4, 0] });
  author.session.apply(resize({ west: -5 }));
  expect(author.message).toContain('1 shape and 1 area');
  expect(author.errors).toEqual([]);
});

test('shapes and areas stay on their storey when one below goes', () => {
  const author = new Author(ROOM);
  author.session.apply(addStorey());
  author.frame(0, 0, 3, 2);
  author.run('cut');
  author.board.showStorey(1);
  author.paste([1, 1]);
  expect([author.map.shapes[0].storey, author.map.areas[0].storey]).toEqual([1, 1]);
  author.session.apply(removeStorey(0));
  expect(author.map.shapes).toEqual([{ ...WALL, from: [2.25, 0.5], to: [2.25, 2.5] }]);
  expect(author.map.areas).toEqual([{ name: 'hall', from: [1, 1], to: [3, 2], ceiling: 2 }]);
  expect(author.wires).toHaveLength(1);
});

test('a turn takes shapes, areas and furniture round, and a copy works its own door', () => {
  const author = new Author(ROOM);
  author.frame(0, 0, 3, 2);
  author.run('turn');
  expect(author.map.shapes[0]).toEqual({ ...WALL, from: [1.5, 1.25], to: [-0.5, 1.25] });
  expect(author.map.areas).toEqual([{ name: 'hall', from: [1, 0], to: [0, 2], ceiling: 2 }]);
  expect(author.map.things[1]).toMatchObject({ at: [0, 2.25], facing: 90 });
  author.run('copy');
  author.paste([4, 0]);
  expect(author.wires).toEqual(['1,0 to 1,1', '5,0 to 5,1']);
  expect(author.map.areas).toHaveLength(2);
});

test.each([
  ['turn', (x: number, y: number) => [4 - y, x]],
  ['flipX', (x: number, y: number) => [4 - x, y]],
  ['flipY', (x: number, y: number) => [x, 4 - y]],
] as const)('%s moves every solid as it moves the cells', (command, send) => {
  const author = new Author({
    start: { at: [2, 2] },
    legend: {
      d: { shape: { form: 'diagonal', corner: 'northeast' } },
      s: {
        shape: [
          { form: 'stairs', up: 'west', rise: 0.3 },
          { form: 'column', at: [0.25, 0.1] },
        ],
      },
      t: { like: 's' },
    },
    grid: ['d....', '.....', '.....', '.....', '...t.'],
    shapes: [
      {
        form: 'ring',
        at: [2, 2],
        radius: 1.2,
        from: 30,
        to: 250,
        openings: [{ form: 'window', along: 1 }],
      },
      { form: 'ring', at: [2, 2], radius: 1.8, openings: [{ form: 'doorway', along: 2 }] },
    ],
  });
  /** The height of all the solids over each of many points. */
  const heights = (place: (x: number, y: number) => number[]) => {
    const { columns, cells } = loadMap(author.text).world!;
    return Array.from({ length: 2500 }, (_, i) => {
      const [x, y] = place((i % 50) / 10 - 0.437, Math.floor(i / 50) / 10 - 0.459);
      const [cellX, cellY] = [Math.round(x), Math.round(y)];
      const { prisms } = columns[cells[cellY * 5 + cellX]].spans[0];
      const over = prisms.filter(({ outline }) =>
        outline.every(([fromX, fromY], corner) => {
          const [toX, toY] = outline[(corner + 1) % outline.length];
          const [atX, atY] = [(x - cellX) * CELL - fromX, (y - cellY) * CELL - fromY];
          return (toX - fromX) * atY - (toY - fromY) * atX >= 0;
        }),
      );
      return over.reduce((sum, { top, bottom }) => sum + top[0] - bottom[0], 0);
    });
  };
  const before = heights((x, y) => [x, y]);
  author.frame(0, 0, 5, 5);
  author.run(command);
  expect(before.filter(Boolean).length).toBeGreaterThan(200);
  expect(heights(send)).toEqual(before);
});

test('cells that leave an area take their part of it along, and those that stay add none', () => {
  const author = new Author({
    ...ROOM,
    shapes: [],
    things: [],
    areas: [{ from: [0, 0], to: [3, 3], floor: 0.25 }],
  });
  author.frame(0, 0, 2, 2);
  author.drag('select', [
    [0, 0],
    [1, 1],
  ]);
  expect(author.map.areas).toHaveLength(1);
  author.drag('select', [
    [1, 1],
    [5, 1],
  ]);
  expect(author.map.areas[1]).toEqual({ from: [5, 1], to: [6, 2], floor: 0.25 });
});

test("painting goes by the defaults of the cell's area", () => {
  const areas = [{ from: [0, 0], to: [2, 0], floor: 0.25, wall: 'moss' }];
  const author = new Author({ start: { at: [4, 0] }, areas, grid: ['..#..'] });
  const meanings = () => [...author.map.grid[0]].map((glyph) => author.map.legend[glyph] ?? glyph);
  author.drag('floor', [[0, 0]]);
  author.drag('floor', [[1, 0]], true);
  author.session.brush.value = { type: 'cell', meaning: { wall: 'brick' } };
  author.drag('brush', [[2, 0]]);
  expect(meanings()).toEqual([{ floor: 0.5 }, { floor: 0 }, { wall: 'brick' }, '.', '.']);
});

test('an entry that is like another keeps its meaning through edits of that one', () => {
  const legend = {
    a: { floor: 0.25, thing: { kind: 'key', color: 'red' } },
    b: { like: 'a', ceiling: 2 },
  };
  const author = new Author({ legend, grid: ['.ab'] });
  const colorAt = (x: number) => thingsAt(author.draft, { x, y: 0, storey: 0 })[0].data.color;
  author.session.apply(changeThing({ cell: { x: 1, y: 0, storey: 0 }, nth: 0 }, { color: 'blue' }));
  expect([colorAt(1), colorAt(2)]).toEqual(['blue', 'red']);
  expect(author.map.legend).toMatchObject(legend);
  author.session.apply(removeLegendEntry('a'));
  expect(author.map.legend.b).toEqual({ ...legend.a, ceiling: 2 });
});

test.each([
  ['wall', { from: [1, 1], to: [3.25, 2] }],
  ['ring', { at: [1, 1], radius: 2.5 }],
  ['column', { at: [1, 1], radius: 2.45 }],
  ['diagonal', { at: [1, 1], corner: 'southeast' }],
  ['vault', { from: [1, 1], to: [3.25, 2], width: 2 }],
  [
    'prism',
    {
      points: [
        [1, 1],
        [3.25, 1],
        [3.25, 2],
        [1, 2],
      ],
    },
  ],
] as const)('one drag draws a %s, snapped, as one undo step', (form, fields) => {
  const author = new Author({ start: { at: [7, 5] }, grid: open(8, 6) });
  author.session.form.value = form;
  author.drag('shape', [
    [1.05, 0.95],
    [2, 2],
    [3.2, 2.05],
  ]);
  expect(author.map.shapes).toEqual([{ form, ...fields }]);
  author.run('undo');
  expect(author.map.shapes).toBeUndefined();
});

test('a flight of stairs climbs to the floor beyond it', () => {
  const author = new Author({ ceiling: 3, legend: { a: { floor: 1 } }, grid: ['...a'] });
  author.session.form.value = 'stairs';
  author.drag('shape', [
    [1, 0],
    [2, 0],
  ]);
  expect(author.map.shapes).toEqual([
    { form: 'stairs', at: [1, 0], up: 'east', rise: 0.5 },
    { form: 'stairs', at: [2, 0], up: 'east', rise: 0.5, bottom: 0.5 },
  ]);
});

test('a selected wall moves by its body, and changes by its handles', () => {
  const author = new Author(ROOM);
  author.drag('select', [
    [1.25, 1.1],
    [3.3, 2.1],
  ]);
  author.drag('select', [
    [3.25, 2.5],
    [3.25, 4],
  ]);
  author.drag('select', [
    [3.25, 1.5],
    [3.4, 3],
  ]);
  const openings = [{ ...DOORWAY, along: 2.5 }];
  expect(author.map.shapes).toEqual([{ form: 'wall', from: [3.25, 0.5], to: [3.25, 4], openings }]);
  expect(author.wires).toEqual(['0,0 to 3,3']);
  author.run('cut');
  expect(author.message).toContain('a wire from the plate');
  author.paste([5, 1]);
  expect(author.wires).toEqual(['0,0 to 5,3']);
});

test('an opening is cut in a wall of the grid too, and never over another', () => {
  const author = new Author({ grid: ['.#.', '.2.', '.#.'] });
  author.session.opening.value = 'arch';
  author.drag('opening', [[1, 1]]);
  author.drag('opening', [[1, 1]]);
  expect(author.message).toContain('overlap');
  expect(author.map.grid[1]).toBe('...');
  expect(author.map.shapes).toMatchObject([
    { from: [1, 0.5], to: [1, 1.5], material: 2, openings: [{ form: 'arch', along: 0.5 }] },
  ]);
});
