import { describe, expect, test } from 'vitest';
import { wrap } from '../../../src/engine/math/angles';
import { turnedX, turnedY } from '../../../src/engine/math/sides';
import { KEY_HUES } from '../../../src/engine/things/key';
import { displayHeading, Lens } from '../../../src/engine/cast/camera';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { joinName, joinsOf } from '../../../src/engine/automap/joins';
import { traceCell } from '../../../src/engine/automap/plan-cell';
import { labelsOf } from '../../../src/engine/automap/labels';
import { seenFloor } from '../../../src/engine/automap/plan-shapes';
import { Seen } from '../../../src/engine/automap/seen';
import { layOut, pinOn, sheetsOf } from '../../../src/engine/automap/sheets';
import { SightTracer } from '../../../src/engine/automap/sight-tracer';
import { unfoldAround } from '../../../src/engine/automap/unfold';
import { columnAt } from '../../../src/engine/world/world';
import { Walker } from '../sim/walker';

const isNoStretch = (value) => !Array.isArray(value);

class Explorer extends Walker {
  readonly seen = new Seen();
  private readonly sightTracer = new SightTracer(this.world, this.seen);
  private readonly follow = new FollowCamera(this.world, this.state, new Lens(160, 90, 80));
  readonly camera = this.follow.camera;

  explore(ticks = 10, input = {}) {
    for (let i = 0; i < ticks; i++) {
      this.hold(1, input);
      this.sightTracer.look(this.follow.place(this.state, 1), this.state.slots);
    }
    return this;
  }

  /** The grid, with a star for each cell whose span of that index was seen. */
  picture(index = 0, seen = this.seen) {
    const { world } = this;
    return Array.from({ length: world.height }, (_, y) =>
      Array.from({ length: world.width }, (_, x) => {
        const span = columnAt(world, x, y).spans[index];
        return !span ? '#' : seen.has(x, y, span) ? '*' : '.';
      }).join(''),
    );
  }

  get unfolded() {
    return unfoldAround(this.world, this.state.slots, this.seen, this.camera, 8);
  }

  /** Each stroke of the minimap. */
  get strokes() {
    const strokes: string[] = [];
    const note =
      (name) =>
      (cell, detail, ...more) =>
        void strokes.push(
          [name, cell.east, cell.south, detail.picture ?? detail, ...more.filter(isNoStretch)].join(
            ' ',
          ),
        );
    const pen = {
      wall: note('wall'),
      step: note('step'),
      barrier: note('panel'),
      marker: note('marker'),
    };
    for (const cell of this.unfolded)
      traceCell(this.world, this.state, this.seen, cell, pen as never);
    return strokes;
  }
}

const east = (x, y) => ({ at: [x, y], heading: 90 });
const corridor = (entry) =>
  new Explorer({
    grid: ['#####', '..X..', '#####'],
    legend: { X: entry },
    start: east(0, 1),
  }).explore();

const TWO_ROOMS = {
  grid: ['....#...', '....#...', '....#...', '#####...'],
  start: east(0, 1),
  portals: [{ from: { at: [3, 1], side: 'east' }, to: { at: [6, 0], side: 'north' } }],
};

describe('what is seen', () => {
  test('is what lies ahead, and not behind or round a corner', () => {
    const explorer = new Explorer({ grid: ['......', '#####.', '......'], start: east(2, 0) });
    expect(explorer.explore().picture()).toEqual(['..****', '#####*', '......']);
  });

  test('ends at a shut door until it opens, and goes on through glass', () => {
    const explorer = corridor({ thing: { kind: 'door' } });
    expect(explorer.picture()[1]).toBe('***..');
    expect(
      explorer.explore(20, { forward: 100 }).explore(1, { use: 1 }).explore(30).picture()[1],
    ).toBe('*****');
    expect(corridor({ thing: { kind: 'pane' } }).picture()[1]).toBe('*****');
  });

  test('ends at the fog, and takes in what a mirror shows', () => {
    const foggy = new Explorer({ grid: ['......'], fog: { distance: 3 }, start: east(0, 0) });
    expect(foggy.explore().picture()).toEqual(['****..']);
    const mirrored = new Explorer({
      grid: ['....M'],
      legend: { M: { mirror: true } },
      start: east(2, 0),
    });
    expect(mirrored.explore().picture()).toEqual(['****#']);
  });

  test('leaves out the storey above', () => {
    const explorer = new Explorer({
      storeys: [{ grid: ['...'] }, { grid: ['...'] }],
      start: east(0, 0),
    });
    expect([explorer.explore().picture(0), explorer.picture(1)]).toEqual([['***'], ['...']]);
  });

  test('survives JSON, and stays small on the largest map', () => {
    const explorer = new Explorer({
      grid: Array(1024).fill('.'.repeat(1024)),
      start: east(1000, 1000),
    });
    const text = JSON.stringify(explorer.explore(30).seen.save());
    expect(text.length).toBeLessThan(2000);
    const restored = Seen.restore(JSON.parse(text));
    expect(explorer.picture(0, restored)).toEqual(explorer.picture());
    expect(restored.save()).toEqual(explorer.seen.save());
    expect(explorer.picture()[1000].slice(998)).toBe('..' + '*'.repeat(24));
  });
});

describe('the minimap', () => {
  test('draws a shut secret wall exactly as a wall', () => {
    expect(corridor({ thing: { kind: 'secret' } }).strokes).toEqual(corridor({ wall: 1 }).strokes);
  });

  test.each([undefined, 'brick'])("gives a locked door of %s its key's colour", (material) => {
    const { strokes } = corridor({ thing: { kind: 'door', needs: 'blue', material } });
    expect(strokes).toContain(`panel 2 0 false 0 ${KEY_HUES.blue}`);
  });

  test('marks a key until it is taken', () => {
    const explorer = corridor({ thing: { kind: 'key', color: 'red' } });
    const markers = () => explorer.strokes.filter((stroke) => stroke.startsWith('marker'));
    expect(markers()).toEqual(['marker 2 0 key-red ']);
    explorer.explore(40, { forward: 100 });
    expect(markers()).toEqual([]);
  });
});

describe('the automap', () => {
  test('has a sheet for each region that only a portal joins, and they never overlap', () => {
    const explorer = new Explorer(TWO_ROOMS).explore();
    const sheets = sheetsOf(explorer.world, explorer.seen);
    expect(sheets.map(({ twist }) => twist)).toEqual([0, 1]);
    const [first, beside] = layOut(sheets, 2).sheets;
    expect(beside.left).toBeGreaterThan(first.width);
    expect(layOut(sheets, 0.5).sheets[1].top).toBeGreaterThan(first.height);
  });

  test('turns to match the compass when a portal leads back to the same sheet', () => {
    const portals = [{ from: { at: [2, 1], side: 'east' }, to: { at: [1, 0], side: 'north' } }];
    const explorer = new Explorer({ grid: Array(5).fill('...'), portals, start: east(0, 1) });
    const { world, seen, camera } = explorer.explore(60, { forward: 100 });
    const pinned = () => pinOn(layOut(sheetsOf(world, seen, camera), 1), camera)!;
    explorer.explore(180, { turn: 200 });
    const before = pinned();
    explorer.explore(20, { forward: 100 });
    expect(explorer.count('portal')).toBe(1);
    expect(pinned()).toEqual({ ...before, x: expect.closeTo(before.x + 1), heading: 90 });
  });

  test('marks both ends of each way between sheets, and a wide one once', () => {
    const portals = [0, 1, 2, 4].map((y) => ({
      from: { at: [3, y], side: 'east' },
      to: { at: [9 - y, 0], side: 'north' },
    }));
    const explorer = new Explorer({
      grid: Array(5).fill('....#.....'),
      portals,
      start: east(0, 2),
    });
    const { world, seen } = explorer.explore();
    const ends = joinsOf(world, seen, sheetsOf(world, seen)).map((join) =>
      join.map(({ sheet, cell, side }) => `${sheet}: ${cell.x},${cell.y} side ${side}`),
    );
    expect(ends).toEqual([
      ['0: 3,1 side 1', '1: 8,0 side 3'],
      ['0: 3,4 side 1', '1: 5,0 side 3'],
    ]);
    expect([0, 25, 26, 53].map(joinName)).toEqual(['A', 'Z', 'AA', 'BB']);
  });

  test('has one sheet for a corridor that loops into itself', () => {
    const portals = [{ from: { at: [3, 0], side: 'east' }, to: { at: [0, 0], side: 'west' } }];
    const explorer = new Explorer({ grid: ['....'], portals, start: east(2, 0) }).explore();
    expect(sheetsOf(explorer.world, explorer.seen).map(({ cells }) => cells.length)).toEqual([4]);
  });
});

test('neither the compass, the minimap nor the automap jumps or turns at a portal', () => {
  const explorer = new Explorer(TWO_ROOMS);
  // Having been there and back, there is nothing new to draw.
  const thereAndAbout = () => explorer.explore(100, { forward: 100 }).explore(180, { turn: 300 });
  thereAndAbout();
  thereAndAbout();
  const { camera, world, seen } = explorer;
  const shown = () => {
    const [dx, dy] = [camera.x - camera.cellX, camera.y - camera.cellY];
    const page = layOut(sheetsOf(world, seen, camera), 1.5);
    const pin = pinOn(page, camera)!;
    expect(pin).not.toBeNull();
    return {
      headings: [displayHeading(camera), pin.heading].map((heading) => wrap(heading, 360)),
      sheets: page.sheets.map(({ sheet, ...place }) => ({ ...place, twist: sheet.twist })),
      onMinimap: new Map(
        explorer.unfolded.map(({ x, y, east, south }) => [
          `${x},${y}`,
          [east - turnedX(dx, dy, -camera.twist), south - turnedY(dx, dy, -camera.twist)],
        ]),
      ),
    };
  };

  let before = shown();
  expect(before.onMinimap.size).toBe(24);
  for (let tick = 0; tick < 90; tick++) {
    explorer.explore(1, { forward: 100 });
    const now = shown();
    expect(now.headings).toEqual([90, 90]);
    expect(now.sheets).toEqual(before.sheets);
    for (const [cell, [x, y]] of before.onMinimap) {
      expect(now.onMinimap.get(cell)).toEqual([expect.closeTo(x - 0.05), expect.closeTo(y)]);
    }
    before = now;
  }
  expect(explorer.count('portal')).toBe(3);
});

test('in the open, where few rays go far, a second of looking still leaves no holes', () => {
  const grid = Array(201).fill('.'.repeat(201));
  const rows = new Explorer({ grid, start: east(0, 100) }).explore(60).picture();
  expect(rows.slice(85, 116).map((row) => row.slice(20, 40))).toEqual(
    Array(31).fill('*'.repeat(20)),
  );
});

describe('among shapes', () => {
  const room = (x: number, openings: object[] = []) =>
    new Explorer({
      grid: Array(3).fill('......'),
      start: east(0, 1),
      areas: [
        { label: 'Hall', from: [0, 0], to: [2, 2] },
        { label: 'Vault', from: [3, 0], to: [5, 2] },
      ],
      shapes: [{ form: 'wall', from: [x, -0.5], to: [x, 2.5], openings }],
      things: [
        { kind: 'gem', at: [3, 1] },
        { kind: 'prop', picture: 'chair', at: [3.1, 0.8] },
        { kind: 'prop', picture: 'chair', at: [1.3, 0] },
      ],
    }).explore(30);

  /** How far east each sort of stroke reaches. */
  function reachOf({ world, state, seen, unfolded }: Explorer) {
    const reach: Record<string, number> = {};
    const note = (sort: string, east: number) =>
      (reach[sort] = Math.max(reach[sort] ?? -Infinity, east));
    const pen = {
      wall: (cell, side, _, [from, to]) => note('side', cell.east + [to, 0.5, -from, -0.5][side]),
      shape: (outline, sort) => outline.forEach(({ east }) => note(sort, east)),
      marker: ({ east }) => note('marker', east),
    };
    for (const cell of unfolded) {
      traceCell(world, state, seen, cell, pen as never);
      for (const box of seenFloor(seen, cell)) note('floor', cell.east + box[2]);
    }
    return reach;
  }
  const labels = ({ unfolded, seen }: Explorer) => labelsOf(unfolded, seen);

  test.each([2.3, 2.5, 2.53, 2.7])('a thin wall at %d is drawn, and nothing behind it', (x) => {
    const explorer = room(x);
    const { wall, floor, side, low, marker } = reachOf(explorer);
    for (const east of [wall, floor, side]) expect(Math.abs(east - x)).toBeLessThan(0.1);
    expect(low).toBeCloseTo(1.4, 0);
    expect(marker).toBeUndefined();
    expect(labels(explorer)).toEqual([{ text: 'Hall', east: 1, south: 0, width: 3 }]);
  });

  test('what lies behind a door is drawn once that is open, and is kept in a save', () => {
    const explorer = room(2.7, [{ form: 'doorway', along: 1.5, door: {} }]).explore(60, {
      forward: 100,
    });
    expect(Object.keys(reachOf(explorer)).sort()).toEqual(['door', 'floor', 'low', 'side', 'wall']);
    explorer.explore(1, { use: 1 }).explore(40);
    const reach = reachOf(explorer);
    expect(reach).toMatchObject({ marker: 1, floor: 3.5 });
    expect(labels(explorer).map(({ text }) => text)).toEqual(['Hall', 'Vault']);
    const seen = Seen.restore(JSON.parse(JSON.stringify(explorer.seen.save())));
    expect(reachOf(Object.assign(explorer, { seen }))).toEqual(reach);
  });
});
