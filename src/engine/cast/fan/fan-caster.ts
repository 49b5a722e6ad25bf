/**
 * The fast caster. It draws what the plain caster draws, but neighbouring rays mostly meet the same
 * things, so it casts one and works out how many after it would do the same. A view is then a few
 * dozen trapezia, however wide the screen is.
 */
import { toRadians } from '../../math/angles';
import { screenX } from '../../math/projection';
import { isEastWest, type Side } from '../../math/sides';
import { toCells, toUnits } from '../../math/units';
import type { State } from '../../model/state';
import { boxesIn } from '../../world/boxes';
import { floorOf, solidsOf, type Span } from '../../world/column';
import type { Face } from '../../world/cross';
import { firstHit, treeOf } from '../../world/hits';
import type { Edge, Solid } from '../../world/solid';
import type { World } from '../../world/world';
import { horizonOf, showsMarkerIn, type Camera } from '../camera';
import { Pool } from '../pool';
import { halfOf, isDrawn, planeOf, Slice, Trapezium } from '../slice';
import {
  faceOfMirror,
  seesThrough,
  viewpointBeyond,
  viewpointOf,
  type Viewpoint,
} from '../viewpoint';
import { Boundary } from './boundary';
import { EmptySpace } from './empty-space';
import type { Fan } from './fan';
import { FanQueue } from './fan-queue';
import { Joiner } from './joiner';
import { Packet } from './packet';
import { Sweep } from './sweep';

/** Work is bounded: after so many packets for each column, or in all, the rest of a fan is fog. */
export const MOST_PACKETS_A_COLUMN = 1024;
const MOST_PACKETS_A_FAN = 40_000;
/** In cells: a cell that a ray enters this far into the fog is in it altogether. */
const DEEP_IN_FOG = 1.5;
/** More than rounding error, in columns. */
const EPSILON = 1e-6;

export class FanCaster {
  /** How many packets the last frame took, as a measure of its cost. */
  packets = 0;

  private world!: World;
  private slots!: Int32Array;
  private camera!: Camera;
  private starts: readonly Slice[] | undefined;
  private mostPackets = 0;
  private readonly slices = new Pool(() => new Slice());
  private readonly packet = new Packet();
  private readonly emptySpace = new EmptySpace();
  private readonly boundary = new Boundary(this.emptySpace);
  private readonly sweep = new Sweep(this.emptySpace);
  private readonly waiting = new FanQueue();
  /** The fans that the present packet sends on, held back until its last column is known. */
  private readonly forks: Fan[] = [];
  private readonly savedWindow = new Trapezium();
  private readonly joiner = new Joiner();

  /**
   * The slices are good until the next cast. Given `starts`, only their rays are cast, each from the
   * cell that its start names.
   */
  cast(world: World, state: State, camera: Camera, starts?: readonly Slice[]): Slice[] {
    const { columns, columnWidth, width, focal } = camera.lens;
    const eye = viewpointOf(camera);
    this.world = world;
    this.slots = state.slots;
    this.camera = camera;
    this.starts = starts;
    this.packets = 0;
    this.packet.lens = camera.lens;
    this.packet.horizon = horizonOf(camera);
    this.emptySpace.begin(world, state.slots, camera);
    this.waiting.begin(columns);
    this.slices.clear();

    // The view is divided where a ray would run along the grid, and any that does is cast alone.
    let first = 0;
    const toGrid = -(((camera.heading % 90) + 90) % 90);
    for (let bearing = toGrid; bearing < 90; bearing += 90) {
      const column = screenX(toRadians(bearing), width, focal) / columnWidth - 0.5;
      const before = Math.min(columns - 1, Math.ceil(column - EPSILON) - 1) | 0;
      if (before >= first) this.castFan(eye, first, before);
      first = Math.max(first, before + 1);
      if (first < columns && Math.abs(first - column) <= EPSILON) this.castFan(eye, first, first++);
    }
    if (first < columns) this.castFan(eye, first, columns - 1);
    return this.joiner.join(this.slices.toArray(), columns);
  }

  /** Casts columns whose rays all head into the same quarter of the compass. */
  private castFan(eye: Viewpoint, firstColumn: number, lastColumn: number): void {
    const { world, camera, packet, waiting } = this;
    const columns = lastColumn - firstColumn + 1;
    this.mostPackets = this.packets + Math.min(MOST_PACKETS_A_COLUMN * columns, MOST_PACKETS_A_FAN);
    let fan = this.firstFan(eye, firstColumn, lastColumn);
    for (; fan; fan = waiting.take()) {
      this.castPacket(fan);
      while (packet.window.lastColumn < fan.window.lastColumn) {
        fan.skipTo(packet.window.lastColumn + 1, world, camera.lens);
        this.castPacket(fan);
      }
      waiting.recycle(fan);
    }
  }

  private firstFan(eye: Viewpoint, firstColumn: number, lastColumn: number): Fan | null {
    const { world, camera, waiting, starts } = this;
    if (!starts) {
      const fan = waiting.create();
      fan.leaveEye(camera, eye, firstColumn, lastColumn);
      return fan;
    }
    for (const start of starts) {
      if (start.firstColumn > lastColumn || start.lastColumn < firstColumn) continue;
      const fan = waiting.create();
      fan.leaveCell(start);
      fan.skipTo(Math.max(firstColumn, start.firstColumn), world, camera.lens);
      fan.window.lastColumn = Math.min(lastColumn, start.lastColumn);
      waiting.add(fan);
    }
    return waiting.take();
  }

  private castPacket(fan: Fan): void {
    const { packet, slices, forks } = this;
    const firstSlice = slices.count;
    this.packets++;
    packet.leave(fan);
    this.emptySpace.startFrom(packet);
    if (this.lookInCell(fan)) this.lookAhead(fan);

    const { lastColumn } = packet.window;
    for (let i = firstSlice; i < slices.count; i++) slices.items[i].lastColumn = lastColumn;
    for (const fork of forks) {
      fork.window.lastColumn = lastColumn;
      this.waiting.add(fork);
    }
    forks.length = 0;
  }

  /** Looks at what is in the cell that the packet starts in. False if that ends the packet. */
  private lookInCell(fan: Fan): boolean {
    const { packet } = this;
    const { cellX, cellY, span, stepX, stepY, viewpoint } = packet;
    const needsWindow =
      span.appearances.length + span.prisms.length > 0 ||
      boxesIn(this.world, this.slots, cellX, cellY, span).length > 0 ||
      showsMarkerIn(this.camera, viewpoint.mirrors, cellX, cellY) ||
      this.camera.details?.isDressed(viewpoint, cellX, cellY, span);
    if (!needsWindow && span.solids.length === 0) return true;
    if (!fan.isAtEye && fan.breadth > 0) {
      // Rays that enter other cells are left for later.
      packet.stopBefore(cellX - stepX / 2, cellY - stepY / 2);
      if (fan.eastWest) packet.stopBefore(fan.line, cellY + stepY / 2);
      else packet.stopBefore(cellX + stepX / 2, fan.line);
    }
    const cell = needsWindow ? this.slices.add().copy(packet.window) : null;
    cell?.show('cell', packet);
    if (cell) cell.half = fan.half;
    return fan.half !== 0 || span.solids.length === 0 || this.lookAtSolids(cell);
  }

  /** False if a solid stops the packet. `cell` is the window that it sees the cell through. */
  private lookAtSolids(cell: Slice | null): boolean {
    const { packet, savedWindow } = this;
    const { cellX, cellY, span, window } = packet;
    const solids = treeOf(solidsOf(span, this.slots), isDrawn).items;
    if (solids.length === 0) return true;
    // Rays that pass between the same two corners meet the same sides.
    for (const solid of solids) {
      for (const [x, y] of solid.corners) packet.stopBefore(cellX + toCells(x), cellY + toCells(y));
    }

    const segment = packet.firstRayInCell();
    const floor = floorOf(span, this.slots);
    let hit = firstHit(segment, solids, floor, isDrawn);
    const mirror = solids.find(isMirror);
    if (mirror && cell)
      cell.half = halfOf(mirror, segment, Math.min(hit?.t ?? Infinity, segment.exit));
    for (; hit?.edge; hit = firstHit(segment, solids, floor, isDrawn, hit.t)) {
      const { solid, edge } = hit;
      if (solid.mirror) {
        this.reflect(faceOfMirror(cellX, cellY, span, solid.mirror), edge, cell?.half ?? 1);
        return false;
      }
      const eastWest = edge.normalX !== 0;
      packet.meet(eastWest, planeOf(packet, edge));
      savedWindow.copy(window);
      if (solid.stops.sight) this.cutFloor();
      else packet.takeBelow(floor);
      this.cutBelow(span.ceiling)?.showSolid(packet, packet.sideAhead(eastWest), solid, edge);
      if (solid.stops.sight) {
        this.cutBelow(Infinity)?.showCeiling(packet);
        return false;
      }
      // Glass is laid over whatever lies behind it, so the packet gets its rows back.
      savedWindow.lastColumn = window.lastColumn;
      window.copy(savedWindow);
    }
    return true;
  }

  private reflect(face: Face, edge: Edge, half: number): void {
    const { packet } = this;
    const { viewpoint, cellX, cellY, span } = packet;
    const { fogDistance } = this.world.scenery;
    packet.meetDiagonal(edge);
    const isInFog = packet.isPast(fogDistance);
    if (isInFog) packet.meetFog(fogDistance);
    if (isInFog || !seesThrough(viewpoint, face)) return this.endInFog();
    this.cutFloor();
    const window = packet.takeBelow(span.ceiling);
    if (window) {
      const next = this.waiting.create();
      next.window.copy(window);
      next.viewpoint = viewpointBeyond(viewpoint, cellX, cellY, face);
      next.leaveMirror(face, half);
      next.depth = packet.depth;
      this.forks.push(next);
    }
    this.cutBelow(Infinity)?.showCeiling(packet);
  }

  /** Takes the packet on to the next thing that it shows. */
  private lookAhead(fan: Fan): void {
    const { world, packet } = this;
    const { fogDistance } = world.scenery;
    const side = this.skipEmptyCells();
    const eastWest = isEastWest(side);

    const metNothing = packet.depth > fogDistance + DEEP_IN_FOG;
    let isInFog = metNothing;
    if (!metNothing) {
      const { cellX, cellY, stepX, stepY } = packet;
      packet.meet(eastWest, eastWest ? cellX + stepX / 2 : cellY + stepY / 2);
      isInFog = packet.isPast(fogDistance);
      this.boundary.read(world, this.slots, fan, packet, side);
    }
    if (packet.spread > 0) this.sweep.narrow(world, fan, packet, eastWest, metNothing);

    if (isInFog) {
      // The ray may have run on into cells whose floors it could not see from the end of sight.
      packet.span = fan.span;
      packet.meetFog(fogDistance);
    }
    if (isInFog || this.packets > this.mostPackets) this.endInFog();
    else this.cutAtSide(side);
  }

  /** Steps the first ray from grid line to grid line, until there may be something new to show. */
  private skipEmptyCells(): Side {
    const { packet, emptySpace } = this;
    const { cells, width, height, scenery } = this.world;
    const { viewpoint, stepX, stepY } = packet;
    const sideX = packet.sideAhead(true);
    const sideY = packet.sideAhead(false);
    const depthPerX = stepX / packet.directionX;
    const depthPerY = stepY / packet.directionY;
    const range = scenery.fogDistance + DEEP_IN_FOG;
    let { cellX: x, cellY: y, span } = packet;

    for (;;) {
      const depthX = ((x - viewpoint.x) * stepX + 0.5) * depthPerX;
      const depthY = ((y - viewpoint.y) * stepY + 0.5) * depthPerY;
      const eastWest = depthX < depthY;
      const side = eastWest ? sideX : sideY;
      const nextX = eastWest ? x + stepX : x;
      const nextY = eastWest ? y : y + stepY;
      const isInside = nextX >= 0 && nextY >= 0 && nextX < width && nextY < height;
      let air: Span | null = null;
      if (isInside && (eastWest ? depthX : depthY) <= range && !span.portals?.[side]) {
        const isPlain =
          cells[nextY * width + nextX] === emptySpace.plainColumn &&
          !emptySpace.isInDressingRange(nextX, nextY);
        air = isPlain ? packet.span : emptySpace.airIn(nextX, nextY);
      }
      if (!air) {
        packet.cellX = x;
        packet.cellY = y;
        packet.span = span;
        packet.depth = eastWest ? depthX : depthY;
        return side;
      }
      x = nextX;
      y = nextY;
      span = air;
    }
  }

  private cutAtSide(side: Side): void {
    const { packet } = this;
    const { crossing, floorGoesOn, ceilingGoesOn } = this.boundary;
    if (!floorGoesOn) this.cutFloor();
    for (let i = 0; i < crossing.count; i++) {
      const face = crossing.faces[i];
      const top = ceilingGoesOn && i === crossing.count - 1 ? Infinity : face.top;
      if (seesThrough(packet.viewpoint, face)) this.fork(packet.takeBelow(top), side, face);
      else this.cutBelow(top)?.showWall(packet, side, face);
    }
    this.cutBelow(Infinity)?.showCeiling(packet);
  }

  /** Sends the rays that pass an opening on, as a fan of their own. */
  private fork(window: Trapezium | null, side: Side, face: Face): void {
    if (!window) return;
    const { viewpoint, cellX, cellY, depth } = this.packet;
    const next = this.waiting.create();
    next.window.copy(window);
    next.viewpoint = viewpointBeyond(viewpoint, cellX, cellY, face);
    next.enter(face, side);
    next.breadth = this.boundary.breadth;
    next.depth = depth;
    this.forks.push(next);
  }

  private endInFog(): void {
    const { packet } = this;
    const { span, viewpoint } = packet;
    this.cutFloor();
    this.cutBelow(span.sky ? toUnits(viewpoint.z) : span.ceiling)?.show('fog', packet);
    this.cutBelow(Infinity)?.showCeiling(packet);
  }

  private cutFloor(): void {
    const floor = floorOf(this.packet.span, this.slots);
    this.cutBelow(floor)?.showFloor(this.packet, floor);
  }

  /** Makes a slice of the packet's rows that are below a height. Null if there are none. */
  private cutBelow(height: number): Slice | null {
    const piece = this.packet.takeBelow(height);
    return piece && this.slices.add().copy(piece);
  }
}

function isMirror({ mirror }: Solid): boolean {
  return mirror !== null;
}
