import { SIDES, STEP_X, STEP_Y, type Side } from '../../math/sides';
import { CELL, clamp, HALF_CELL, roundEvenly, toCells, toUnits } from '../../math/units';
import { isOpenGround } from '../../model/body';
import {
  CROUCHED_HEIGHT,
  JUMP_HEIGHT,
  RUN_SPEED,
  STANDING_HEIGHT,
  STEP_HEIGHT,
} from '../../model/rules';
import { clonePlayer, withPlayer, type Player, type State } from '../../model/state';
import { slotNear } from '../../world/boxes';
import { floorOf, NO_SLOT, type Span } from '../../world/column';
import { standingHeight } from '../../world/halves';
import { STAY } from '../../world/passage';
import { overlaps } from '../../world/solid';
import type { World } from '../../world/world';
import { sagAfter } from '../arc';
import type { Layout, Neighbour } from '../layout';
import { riskOf, type Edge } from './edge';
import { EdgeTable, END, extended } from './edge-table';
import { Probe } from './probe';

/**
 * Points along a cell's side. They are odd, so that one is the centre. With 11, a line of them
 * passes through any gap along the grid that is 0.1 wider than the body.
 */
const GRAINS = [1, 3, 5, 11, 23];
const USUAL_GRAIN = 11;
/** The most points for a first search, and for a later one on a finer lattice. */
const FIRST_POINTS = 150_000;
const MOST_POINTS = 600_000;

/** The most that a probe moves at once: no more than one tread of a flight of stairs. */
const STRIDE = toUnits(0.1);
const LONGEST_LEAP = toUnits(3);
/** Added to the distance. They are high, so that the pilot goes round furniture and not over it. */
const GAIT_COSTS = { walk: 0, drop: 3, climb: 8, leap: 12 };
/** The distance counts so many times when crouching, and when brushing along something. */
const CROUCH_FACTOR = 4;
const BRUSH_FACTOR = 1.5;

/** What the steps of a lattice depend on. */
interface Setting {
  /** Where the doors and floors are. Its slots never change. */
  readonly opened: State;
  toll(span: Span): number;
}

/** For some points of one place, with things standing one way: the row at which their edges begin. */
type Rows = Map<number, number>;

/** What is known of a place that the lattice covers. */
interface Patch {
  /** The slots that move something near it, and its rows by what those hold. */
  readonly slots: readonly number[];
  readonly versions: Map<string, Rows>;
  /** The state that was last asked about, and its version. */
  state: State | null;
  rows: Rows | null;
}

/** The standing points in and beside the cells that hold shapes, and the steps between them. */
export class Lattice {
  readonly grain: number;
  readonly table = new EdgeTable();
  /** By point: the row of its edges, if they are known and nothing near it moves. Else 0. */
  private fixedRows = new Int32Array(0);
  /** A place's patch is made when it is first needed. */
  private readonly covered = new Map<number, Patch | null>();
  /** A step to the next point is made in so many strides, each so long. */
  private readonly strides: number;
  private readonly stride: number;
  /** The world, with a body that is a step wider on every side. */
  private readonly widened: World;
  /** By place, row by row: the numbers of the points that have been found on its floor, or 0. */
  private readonly pointsOnFloor: (Int32Array | undefined)[];

  constructor(
    private readonly layout: Layout,
    grain?: number,
  ) {
    for (const place of layout.shapedPlaces) {
      if (isOnlyRoofed(layout.places.span(place)) && isLevel(layout, place)) continue;
      this.covered.set(place, null);
      for (const side of SIDES) this.coverToward(place, side, 1);
    }
    const affordable = GRAINS.filter(
      (one) => one <= USUAL_GRAIN && this.pointsAt(one) <= FIRST_POINTS,
    );
    this.grain = grain ?? affordable.at(-1) ?? GRAINS[0];
    this.strides = Math.ceil(CELL / this.grain / STRIDE);
    this.stride = Math.round(CELL / this.grain / this.strides);
    const { world, places } = layout;
    this.pointsOnFloor = new Array<Int32Array | undefined>(
      this.covered.size > 0 ? places.count : 0,
    );
    this.widened = { ...world, bodyHalfWidth: world.bodyHalfWidth + this.stride * this.strides };
  }

  /** The grain to try when this one finds no route, if there is one that is worth trying. */
  get finerGrain(): number | undefined {
    if (this.covered.size === 0) return undefined;
    return GRAINS.filter((one) => one > this.grain && this.pointsAt(one) <= MOST_POINTS).at(0);
  }

  covers(point: number): boolean {
    return point >= this.layout.places.count || (this.covered.size > 0 && this.covered.has(point));
  }

  /** The player as they would be if they stood at a place or a spot. */
  playerAt(point: number, { player, slots }: State): Player {
    const { places } = this.layout;
    const { x, y, z } = places.spot(point);
    const placed = clonePlayer(player);
    placed.cellX = places.x(point);
    placed.cellY = places.y(point);
    placed.x = placed.cellX * CELL + x;
    placed.y = placed.cellY * CELL + y;
    placed.z = floorOf(places.span(point), slots) + z;
    return placed;
  }

  /** The nearest point that the player can step to. Where there is none, their place. */
  nearest(state: State): number {
    const { player } = state;
    const { places, world } = this.layout;
    const place = places.ofPlayer(player);
    if (!this.covers(place)) return place;
    const [x, y] = [player.x - player.cellX * CELL, player.y - player.cellY * CELL];
    const ways = [0, -1, 1].flatMap((i) =>
      [0, -1, 1].map((j) => [this.snap(x, i) - x, this.snap(y, j) - y]),
    );
    ways.sort(([ax, ay], [bx, by]) => ax * ax + ay * ay - bx * bx - by * by);
    for (const [dx, dy] of ways) {
      const probe = new Probe(world, state, player);
      probe.move(0, 0, 0);
      probe.land();
      if (walks(probe, dx, dy, CROUCHED_HEIGHT)) return this.pointOf(probe.player, state);
    }
    return place;
  }

  /** The edges from a point. */
  steps(from: number, setting: Setting): Edge[] {
    const { places } = this.layout;
    const { table } = this;
    const near = places.span(from);
    const fromFloor = groundOf(near, setting.opened);
    const edges: Edge[] = [];
    for (let row = this.rowOf(from, setting); table.targets[row] !== END; row++) {
      const to = table.targets[row];
      const far = places.span(to);
      edges.push({
        from,
        to,
        gait: table.gaitAt(row),
        passage: table.passageAt(row),
        crouch: table.isCrouchedAt(row),
        fromFloor,
        toFloor: far === near ? fromFloor : groundOf(far, setting.opened),
        cost: table.costs[row],
        isOnLattice: true,
      });
    }
    return edges;
  }

  /** The row of the table at which the edges from a point begin. */
  rowOf(from: number, setting: Setting): number {
    if (from < this.fixedRows.length && this.fixedRows[from] > 0) return this.fixedRows[from];
    const rows = this.rowsIn(this.layout.places.placeOf(from), setting.opened);
    const known = rows?.get(from);
    if (known) return known;

    const row = this.table.size;
    this.addSteps(from, setting);
    this.table.endList();
    if (rows) rows.set(from, row);
    else this.keepFixed(from, row);
    return row;
  }

  private keepFixed(point: number, row: number): void {
    if (point >= this.fixedRows.length)
      this.fixedRows = extended(this.fixedRows, new Int32Array(2 * point + 1));
    this.fixedRows[point] = row;
  }

  /** Null if nothing moves near the place. */
  private rowsIn(place: number, state: State): Rows | null {
    const patch = this.covered.get(place) ?? this.newPatch(place);
    if (patch.state !== state && patch.slots.length > 0) {
      const key = patch.slots.map((slot) => state.slots[slot]).join();
      patch.state = state;
      patch.rows = patch.versions.get(key) ?? new Map<number, number>();
      patch.versions.set(key, patch.rows);
    }
    return patch.rows;
  }

  private addSteps(from: number, setting: Setting): void {
    const { places } = this.layout;
    const state = setting.opened;
    const place = places.placeOf(from);
    const player = this.playerAt(from, state);
    if (player.z + CROUCHED_HEIGHT > places.span(place).ceiling) return;

    const isOpen = this.isOpenAround(player, state);
    if (isOpen && this.addInnerSteps(player, state)) return;
    const found: Step[] = [];
    let walkCount = 0;
    for (const side of SIDES) {
      const step = (isOpen && this.openStep(player, side)) || this.step(player, side, state);
      if (step) found.push(step);
      if (step?.gait === 'walk') walkCount++;
      const leap = step?.gait === 'drop' && this.leap(player, side, state);
      if (leap) found.push(leap);
    }
    const isBrushing = walkCount < SIDES.length;
    for (const { probe, gait, length, room } of found) {
      const reached = places.ofPlayer(probe.player);
      const far = reached === place ? null : places.span(reached);
      if (far && !this.covers(reached)) continue;
      const { passage } = probe;
      const crouch = room < STANDING_HEIGHT;
      const cost =
        toCells(length) * (crouch ? CROUCH_FACTOR : isBrushing ? BRUSH_FACTOR : 1) +
        GAIT_COSTS[gait] +
        riskOf(probe.player.z - passage.rise - player.z) +
        (far ? setting.toll(far) : 0);
      this.table.add(this.pointOf(probe.player, state), cost, gait, crouch, passage);
    }
  }

  /** Covers the place beside a shape, and both sides of any brink from which one could leap to it. */
  private coverToward(place: number, side: Side, distance: number): void {
    const { layout, covered } = this;
    for (const next of layout.beside(place, side)) {
      const isBrink = riseTo(layout, place, next) > STEP_HEIGHT;
      if (distance === 1 || isBrink) covered.set(place, null).set(next.place, null);
      if (distance * CELL > LONGEST_LEAP) continue;
      this.coverToward(next.place, next.passage.side(side), distance + 1);
    }
  }

  /** Whether a step to any side is over clear, level ground. Most are, and one look does for all four. */
  private isOpenAround(player: Player, state: State): boolean {
    if (this.widened.bodyHalfWidth >= HALF_CELL) return false;
    player.crouched = false;
    return isOpenGround(this.widened, withPlayer(state, player), 0, 0);
  }

  /** Adds the four steps from a point of open ground, unless any would leave its cell. Most points are like this. */
  private addInnerSteps(player: Player, state: State): boolean {
    const { x, y, cellX, cellY } = player;
    const length = this.stride * this.strides;
    if (Math.max(Math.abs(x - cellX * CELL), Math.abs(y - cellY * CELL)) + length > HALF_CELL)
      return false;
    for (const side of SIDES) {
      player.x = x + STEP_X[side] * length;
      player.y = y + STEP_Y[side] * length;
      this.table.add(this.pointOf(player, state), toCells(CELL / this.grain), 'walk', false, STAY);
    }
    return true;
  }

  /** What `step` would give over open ground. Null if it leaves the cell. */
  private openStep(from: Player, side: Side): Step | null {
    const player = clonePlayer(from);
    player.x += STEP_X[side] * this.stride * this.strides;
    player.y += STEP_Y[side] * this.stride * this.strides;
    const [x, y] = [player.x - player.cellX * CELL, player.y - player.cellY * CELL];
    if (Math.abs(x) > HALF_CELL || Math.abs(y) > HALF_CELL) return null;
    const probe = { player, passage: STAY };
    return { probe, gait: 'walk', room: STANDING_HEIGHT, length: CELL / this.grain };
  }

  /** To the next point: a walk, or a walk with one drop or one jump up. */
  private step(player: Player, side: Side, state: State): Step | null {
    const probe = new Probe(this.layout.world, state, player);
    const { strides, stride } = this;
    const dx = STEP_X[side] * stride;
    const dy = STEP_Y[side] * stride;
    let gait: Edge['gait'] = 'walk';
    let room = Infinity;
    for (let i = 0; i < strides; i++) {
      if (!probe.move(dx, dy, STEP_HEIGHT)) {
        if (gait !== 'walk' || !probe.move(0, 0, 0)) return null;
        const overhead = probe.room;
        if (!probe.move(dx, dy, JUMP_HEIGHT)) return null;
        [gait, room] = ['climb', Math.min(room, overhead - probe.rise)];
      } else if (probe.rise < -STEP_HEIGHT) {
        if (gait !== 'walk') return null;
        gait = 'drop';
      }
      room = Math.min(room, probe.room);
      probe.land();
    }
    return room < CROUCHED_HEIGHT ? null : { probe, gait, room, length: CELL / this.grain };
  }

  /** Straight over lower ground, to the first point at which it rises again. */
  private leap(player: Player, side: Side, state: State): Step | null {
    const probe = new Probe(this.layout.world, state, player);
    const { strides, stride } = this;
    const [dx, dy] = [STEP_X[side] * stride, STEP_Y[side] * stride];
    let [lowest, headroom] = [0, JUMP_HEIGHT];
    for (let i = 1; i * stride <= LONGEST_LEAP; i++) {
      const length = i * stride;
      const highest = headroom - sagAfter(length / RUN_SPEED, headroom);
      if (!probe.move(dx, dy, Math.max(0, highest)) || probe.rise > highest) return null;
      if (probe.rise <= lowest + STEP_HEIGHT) {
        lowest = Math.min(lowest, probe.rise);
        headroom = Math.min(headroom, probe.room - CROUCHED_HEIGHT);
      } else if (i % strides === 0) {
        probe.land();
        return { probe, gait: 'leap', room: probe.room, length };
      }
    }
    return null;
  }

  private pointOf(player: Player, { slots }: State): number {
    const { places } = this.layout;
    const place = places.ofPlayer(player);
    const { grain } = this;
    const column = this.lineNear(player.x - player.cellX * CELL);
    const row = this.lineNear(player.y - player.cellY * CELL);
    const z = player.z - floorOf(places.span(place), slots);
    const known = z === 0 ? (this.pointsOnFloor[place] ??= new Int32Array(grain * grain)) : null;
    const index = ((grain * grain) >> 1) + row * grain + column;
    if (known?.[index]) return known[index];
    const point = places.numberOf({ place, x: this.offsetOf(column), y: this.offsetOf(row), z });
    if (known) known[index] = point;
    return point;
  }

  /** The nearest line of the lattice to a distance from a cell's centre, or one so many lines on. */
  private snap(distance: number, further: number): number {
    return this.offsetOf(this.lineNear(distance, further));
  }

  /** Lines are counted from the centre. */
  private lineNear(distance: number, further = 0): number {
    const last = (this.grain - 1) / 2;
    return clamp(roundEvenly((distance * this.grain) / CELL) + further, -last, last) | 0;
  }

  private offsetOf(line: number): number {
    return roundEvenly((line * CELL) / this.grain);
  }

  private newPatch(place: number): Patch {
    const { world, places } = this.layout;
    const slots = new Set<number>();
    for (const { place: near } of this.layout.around(place)) {
      const { liftSlot, slideSlots } = places.span(near);
      if (liftSlot !== NO_SLOT) slots.add(liftSlot);
      for (const slot of slideSlots) slots.add(slot);
      if (world.boxes.length > 0) slots.add(slotNear(world, places.x(near), places.y(near)));
    }
    const patch: Patch = { slots: [...slots], versions: new Map(), state: null, rows: null };
    this.covered.set(place, patch);
    return patch;
  }

  private pointsAt(grain: number): number {
    return this.covered.size * grain * grain;
  }
}

interface Step {
  /** Where it ends. */
  readonly probe: Pick<Probe, 'player' | 'passage'>;
  readonly gait: Edge['gait'];
  readonly length: number;
  /** The least height that it leaves for a body. */
  readonly room: number;
}

/** Walks a probe along a line. False if it is blocked, would fall, or is refused by `mayPass`. */
export function walks(
  probe: Probe,
  dx: number,
  dy: number,
  height: number,
  mayPass = (): boolean => true,
): boolean {
  const strides = Math.ceil((2 * Math.max(Math.abs(dx), Math.abs(dy))) / STRIDE);
  const [east, south] = [roundEvenly(dx / strides), roundEvenly(dy / strides)];
  for (let i = 0; i < 2 * strides; i++) {
    const fits = i % 2 ? probe.move(0, south, STEP_HEIGHT) : probe.move(east, 0, STEP_HEIGHT);
    if (!fits || probe.rise < -STEP_HEIGHT || probe.room < height || !mayPass()) return false;
    probe.land();
  }
  return true;
}

function groundOf(span: Span, { slots }: State): number {
  return floorOf(span, slots) + standingHeight(span);
}

/** Whether all that stands in a span is overhead, with no room on top of it. */
function isOnlyRoofed({ solids, floor, ceiling }: Span): boolean {
  return solids.every(
    ({ stops, bottom, top }) =>
      !stops.bodies || (bottom >= STANDING_HEIGHT && floor + top + CROUCHED_HEIGHT > ceiling),
  );
}

/** Whether no floor beside a place is higher or lower than its own. */
function isLevel(layout: Layout, place: number): boolean {
  return SIDES.every((side) =>
    layout.beside(place, side).every((next) => riseTo(layout, place, next) === 0),
  );
}

function riseTo({ places }: Layout, from: number, { place, passage }: Neighbour): number {
  return places.span(place).floor - passage.rise - places.span(from).floor;
}

/** Whether a shape is in the way of a body at a span's centre, or of one that walks on to a side. */
export function isLaneBlocked(span: Span, halfWidth: number, side?: Side): boolean {
  if (span.solids.length === 0) return false;
  const feet = standingHeight(span);
  const [east, south] = side === undefined ? [0, 0] : [STEP_X[side], STEP_Y[side]];
  return span.solids.some(
    (solid) =>
      solid.isShape &&
      solid.stops.bodies &&
      solid.top > feet &&
      solid.bottom < feet + STANDING_HEIGHT &&
      [0, 2 * STRIDE, 4 * STRIDE].some((gone) =>
        overlaps(solid, east * gone, south * gone, halfWidth),
      ),
  );
}
