import { describe, expect, test } from 'vitest';
import { errorOf, load, spanOf, worldOf } from './support';

const grid = ['.....', '.....', '.....'];
const wall = { form: 'wall', from: [2, -0.5], to: [2, 2.5] };
const withOpenings = (...openings: object[]) => ({ ...wall, openings });

describe('a shape', () => {
  test.each([
    [5, /A shape cannot be/],
    [{}, /"form" is missing/],
    [{ form: 'colum' }, /Unknown form "colum".*"column"/],
    [{ form: 'column' }, /The column has no "at"/],
    [{ form: 'column', at: [2] }, /Write \[x, y\]/],
    [{ form: 'column', at: [2, 1], radius: 65 }, /64/],
    [{ ...wall, storey: 1 }, /on storey 1, which is not there/],
    [{ ...wall, top: 0.2, bottom: 0.2 }, /top \(0.2\) at or below its bottom/],
    [{ ...wall, to: wall.from }, /ends where it starts/],
    [{ ...wall, material: 'brik' }, /"brick"/],
    [{ ...wall, thicknes: 1 }, /Unknown field "thicknes"/],
    [{ form: 'ring', at: [2, 1], radius: 0.2, thickness: 0.4 }, /too thick to have a hole/],
    [
      {
        form: 'prism',
        points: [
          [2, 0],
          [3, 1],
          [3, 0],
          [2, 2],
        ],
      },
      /sides that cross or touch/,
    ],
    [
      {
        form: 'prism',
        points: [
          [2, 0],
          [4, 0],
          [4, 1],
          [3, 0],
          [2, 1],
        ],
      },
      /sides that cross or touch/,
    ],
    [
      {
        form: 'prism',
        points: [
          [2, 0],
          [3, 0],
          [4, 0],
        ],
      },
      /no area/,
    ],
    [withOpenings({ form: 'arch', along: 2.9 }), /is 3 long, and this arch runs off its end/],
    [
      withOpenings({ form: 'arch', along: 1 }, { form: 'window', along: 1.5 }),
      /two openings that overlap/,
    ],
    [
      withOpenings({ form: 'window', along: 1, sill: 0.5, height: 0.5 }),
      /sill is not below its top/,
    ],
    [withOpenings({ form: 'window', along: 1, sill: 0.9 }), /sill is not below its top/],
    [withOpenings({ form: 'window', along: 1, height: 0.3 }), /sill is not below its top/],
    [withOpenings({ form: 'arch', along: 1, door: {} }), /cannot hold a door/],
    [withOpenings({ form: 'doorway', along: 1, door: { needs: 'pink' } }), /"pink"/],
  ])('%j is refused, with the cause', (shape, message) => {
    expect(errorOf({ grid, shapes: [shape] }).message).toMatch(message);
  });

  test('outside every open cell draws a warning', () => {
    const { world, problems } = load({ grid, shapes: [{ form: 'column', at: [9, 9] }] });
    expect(world).not.toBeNull();
    expect(problems).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/not in any open cell/) },
    ]);
  });

  test('in the legend stands in each such cell, measured from its middle', () => {
    const column = { form: 'column', radius: 0.1 };
    const listed = worldOf({ grid, shapes: [1.2, 3.2].map((x) => ({ ...column, at: [x, 1] })) });
    const legend = { O: { shape: [{ ...column, at: [0.2, 0] }] } };
    const drawn = worldOf({ legend, grid: ['.....', '.O.O.', '.....'] });
    for (const x of [1, 2, 3])
      expect(spanOf(drawn, x, 1).solids).toEqual(spanOf(listed, x, 1).solids);
    expect(spanOf(drawn, 3, 1).solids).toHaveLength(1);
  });

  test.each([0.03, 0.15, 1, 20])('a column of radius %d is round to within 0.01', (radius) => {
    const world = worldOf({
      grid: Array(43).fill('.'.repeat(43)),
      shapes: [{ form: 'column', at: [21, 21], radius }],
    });
    const [{ outline }] = spanOf(world, 21, 21).prisms;
    outline.forEach(([x, y], i) => {
      const [nextX, nextY] = outline[(i + 1) % outline.length];
      expect(Math.hypot(x, y) / 1e6).toBeCloseTo(radius, 4);
      expect(radius - Math.hypot(x + nextX, y + nextY) / 2e6).toBeLessThan(0.01);
    });
  });

  test.each([0.19, 0.51])('a bodyWidth of %d is refused', (bodyWidth) => {
    expect(errorOf({ grid, bodyWidth }).message).toMatch(/0\.[25]/);
  });

  test('past the limits is refused with one message', { tags: 'proof' }, () => {
    const column = { form: 'column', at: [2, 1], radius: 64 };
    expect(errorOf({ grid, shapes: Array(20_001).fill(column) }).message).toMatch(/20,000 shapes/);
    const railing = { form: 'railing', from: [0, -0.45], to: [1024, -0.45] };
    const { problems } = load({ grid, shapes: Array(20_000).fill({ ...railing, storey: 0 }) });
    expect(problems.filter(({ severity }) => severity === 'error')).toMatchObject([
      { message: expect.stringMatching(/over the limit/) },
    ]);
  });
});

describe('an area', () => {
  const hall = { name: 'hall', label: 'The Hall', from: [0, 0], to: [3, 2], ceiling: 2 };
  const ceilings = (map: object) => {
    const world = worldOf({ grid, ...map });
    return [0, 1, 2, 3, 4].map((x) => spanOf(world, x, 1).ceiling / 1e6);
  };

  test('wins over the map and over an earlier area, and yields to the legend', () => {
    const areas = [hall, { from: [2, 2], to: [1, 0], ceiling: 3 }];
    const legend = { a: { ceiling: 4 }, b: { floor: 0.1 } };
    const map = { ceiling: 1.5, areas, legend, grid: ['.....', '.ba..', '.....'] };
    expect(ceilings(map)).toEqual([2, 3, 4, 2, 1.5]);
  });

  test('shares its label with the rectangles of its name, and with no other', () => {
    const areas = [
      hall,
      { name: 'hall', from: [4, 0], to: [4, 0] },
      { name: 'nook', from: [0, 0], to: [0, 0] },
    ];
    const world = worldOf({ grid, areas });
    const labels = [0, 1, 4].map((x) => spanOf(world, x, 0).area.label);
    expect([...labels, spanOf(world, 4, 1).area.label]).toEqual([
      null,
      'The Hall',
      'The Hall',
      null,
    ]);
  });

  test.each([
    [{ to: [5, 2] }, /reaches outside the grid. Use x from 0 to 4 and y from 0 to 2/],
    [{ storey: 2 }, /on storey 2, which is not there/],
    [{ floor: 2, ceiling: 2 }, /ceiling \(2\) is not above the floor \(2\)/],
    [{ from: [0.5, 0] }, /whole/],
    [{ floorMaterial: 'marbel' }, /"marble"/],
  ])('with %j is refused, with the cause', (change, message) => {
    expect(errorOf({ grid, areas: [{ ...hall, ...change }] }).message).toMatch(message);
  });

  test("is refused where its ceiling is under a legend entry's floor", () => {
    const map = { grid: ['.a...', '.....', '.....'], legend: { a: { floor: 2.5 } }, areas: [hall] };
    expect(errorOf(map).message).toMatch(/not above the floor/);
  });
});

describe('an entry that is like another', () => {
  test('takes what it does not give itself, in any order and along a chain', () => {
    const legend = {
      c: { like: 'b', ceiling: 3 },
      b: { like: 'a', floor: 0.5 },
      a: { floor: 0.25, ceiling: 2, floorMaterial: 'marble', thing: { kind: 'gem' } },
    };
    const world = worldOf({ legend, grid: ['abc'] });
    const spans = [0, 1, 2].map((x) => spanOf(world, x, 0));
    expect(spans.map(({ floor, ceiling }) => [floor / 1e6, ceiling / 1e6])).toEqual([
      [0.25, 2],
      [0.5, 2],
      [0.5, 3],
    ]);
    expect(
      spans.map(({ floorMaterial, things }) => [floorMaterial.picture, things.length]),
    ).toEqual(Array(3).fill(['marble', 1]));
  });

  test.each([
    [{ a: { like: 'z' } }, /"a" is like "z", which is not in the legend/],
    [{ a: { like: 'a' } }, /leads round in a circle/],
    [{ a: { like: 'b' }, b: { like: 'a' } }, /leads round in a circle/],
    [{ a: { like: '#', floor: 0.5 } }, /is a wall.*Remove "floor" or "like"/],
  ])('%j is refused, with the cause', (legend, message) => {
    const errors = load({ legend, grid: ['.a'] }).problems.filter(
      ({ severity }) => severity === 'error',
    );
    expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
  });
});
