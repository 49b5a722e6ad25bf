import { expect, it } from 'vitest';
import { EAST, NORTH, SOUTH, WEST } from '../../../src/engine/math/sides';
import { CELL, toUnits } from '../../../src/engine/math/units';
import { startState } from '../../../src/engine/sim/start';
import { solidsOf } from '../../../src/engine/world/column';
import { cross } from '../../../src/engine/world/cross';
import * as regions from '../../../src/engine/world/halves';
import { Line } from '../../../src/engine/world/line';
import { firstHit } from '../../../src/engine/world/hits';
import { makeSolid, overlaps, type Corner } from '../../../src/engine/world/solid';
import { columnAt } from '../../../src/engine/world/world';
import { worldOf } from '../sim/walker';

const inUnits = (...corners: number[][]) =>
  corners.map(([x, y]): Corner => [toUnits(x), toUnits(y)]);
const diamond = makeSolid(inUnits([0, -0.4], [0.4, 0], [0, 0.4], [-0.4, 0]), {
  top: toUnits(0.5),
  stops: { bodies: true },
});
const all = () => true;

/** From the cell's west side to its east side. */
function eastwards(y: number, z = 0.25) {
  return { startX: -0.5, startY: y, startZ: z, deltaX: 1, deltaY: 0, deltaZ: 0, entry: 0, exit: 1 };
}

it("sorts through a cell's own solids once, however many lines meet a crate there", () => {
  const world = worldOf({
    grid: ['..'],
    shapes: [0.6, 0.7, 0.8, 0.9].map((x) => ({
      form: 'column',
      at: [x, 0.4],
      radius: 0.02,
      bottom: 0.9,
    })),
    things: [{ kind: 'crate', at: [1, 0], height: 0.3 }],
  });
  const { slots } = startState(world);
  const [span] = columnAt(world, 1, 0).spans;
  let asked = 0;
  const matters = ({ isBox }: { isBox: boolean }) => ((asked += Number(!isBox)), true);
  for (let i = 0; i < 10; i++) {
    const line = new Line().from(1, 0, span, 0, 0, 0.99).along(0, 0, -1);
    expect(line.firstHit(world, slots, matters)?.solid.isBox).toBe(true);
  }
  expect(span.solids.length).toBeGreaterThan(3);
  expect(asked).toBe(span.solids.length);
});

it('meets the near side of a prism, then its far side, and nothing above or beside it', () => {
  const near = firstHit(eastwards(0.1), [diamond], 0, all)!;
  expect(near.t).toBeCloseTo(0.2);
  expect(firstHit(eastwards(0.1), [diamond], 0, all, near.t)!.t).toBeCloseTo(0.8);
  expect(firstHit(eastwards(0.41), [diamond], 0, all)).toBeNull();
  expect(firstHit(eastwards(0.1, 0.5), [diamond], 0, all)).toBeNull();
  expect(firstHit(eastwards(0.1), [diamond], 0, ({ stops }) => stops.hands)).toBeNull();
});

it('lets a square come up to a slanted side, but no nearer', () => {
  const fits = (x: number, y: number) => !overlaps(diamond, toUnits(x), toUnits(y), toUnits(0.25));
  expect([fits(0.46, 0.46), fits(0.44, 0.44)]).toEqual([true, false]);
  expect([fits(0.65, 0), fits(0.649999, 0)]).toEqual([true, false]);
});

const legend = { D: { thing: { kind: 'door' } }, P: { thing: { kind: 'prop', picture: 'urn' } } };
const world = worldOf({ legend, grid: ['.D.P'] });
const [floor, door, , prop] = [0, 1, 2, 3].map((x) => columnAt(world, x, 0).spans[0]);

it('slides the leaves of a door out of its cell', () => {
  const leavesAt = (gap: number) => {
    const slots = new Int32Array(world.slotCount);
    slots[door.gapSlot] = toUnits(gap);
    return solidsOf(door, slots).map(({ corners }) => corners.map(([, y]) => y / CELL));
  };
  expect(leavesAt(0.4)).toEqual([
    [-0.2, -0.5],
    [0.2, 0.5],
  ]);
  expect(leavesAt(1)).toEqual([]);
});

it('divides a door in two regions, and leaves a prop as one to stand on', () => {
  expect([floor, door, prop].map((span) => regions.halvesOf(span).length)).toEqual([1, 2, 1]);
  expect([floor, door, prop].map(regions.standingHeight)).toEqual([0, 0, CELL]);
  expect([-1, 1].map((x) => regions.sideOfHalf(door, regions.halfAt(door, x, 0)))).toEqual([
    WEST,
    EAST,
  ]);
});

it('keeps to one side of a row of panes that runs the way one walks', () => {
  const row = worldOf({ legend: { G: { thing: { kind: 'pane', axis: 'x' } } }, grid: ['.GG'] });
  const { faces } = cross(row, new Int32Array(), 1, 0, columnAt(row, 1, 0).spans[0], EAST);
  const beyond = ([NORTH, SOUTH, null] as const).map((side) =>
    regions.halvesBeyond(faces[0], EAST, side),
  );
  expect(beyond).toEqual([[0], [1], [0, 1]]);
});
