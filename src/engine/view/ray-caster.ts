import { isEastWest, type Side } from '../math/sides';
import type { State } from '../model/state';
import { gapOf, type Span } from '../world/column';
import type { Face } from '../world/cross';
import type { World } from '../world/world';
import { Beam } from './beam';
import { horizonOf, type Camera } from './camera';
import { Clearance } from './clearance';
import { Edge } from './edge';
import type { Fan } from './fan';
import { FanQueue } from './fan-queue';
import { meetPanel } from './meet-panel';
import { Slicer } from './slicer';
import { Sweep } from './sweep';
import { Viewpoints, type Viewpoint } from './viewpoint';

/** Each reflection adds fog, and after this many there is nothing else. */
export const MOST_MIRRORS = 16;
/** Work is bounded: after so many stops for each column, or in all, the rest of a cast is fog. */
export const MOST_STOPS = 1024;
const MOST_STOPS_IN_ALL = 40_000;
/** In cells: a cell that a ray enters this far into the fog is in it altogether. */
const DEEP_IN_FOG = 1.5;

/** Follows rays through the grid, and leaves their columns' slices. */
export class RayCaster {
  /** Told of each place where a ray stops to look, for those who want to watch it work. */
  onLook: ((beam: Beam, side: Side) => void) | null = null;
  /** How many times beams have stopped to look since `begin`, as a measure of the work done. */
  stops = 0;

  private world!: World;
  private camera!: Camera;
  private eye!: Viewpoint;
  private mostStops = 0;
  private readonly viewpoints = new Viewpoints();
  private readonly slicer = new Slicer();
  private readonly clearance = new Clearance();
  private readonly edge = new Edge(this.clearance);
  private readonly sweep = new Sweep(this.clearance);
  private readonly beam = new Beam();
  private readonly waiting = new FanQueue();
  /** What the beam in hand sends on, held back until its last column is known. */
  private readonly forks = { items: [] as Fan[], count: 0 };
  /** All that has been cast since `begin`. */
  readonly slices = this.slicer.slices;

  begin(world: World, state: State, camera: Camera): void {
    this.world = this.sweep.world = world;
    this.camera = camera;
    this.eye = this.viewpoints.begin(camera);
    this.beam.lens = camera.lens;
    this.slicer.slots = state.slots;
    this.slicer.horizon = horizonOf(camera);
    this.clearance.begin(world, camera);
    this.waiting.begin(camera.lens.columns);
    this.slices.clear();
    this.stops = 0;
  }

  /** Casts one column, or several whose rays all head into the same quarter of the compass. */
  cast(firstColumn: number, lastColumn: number = firstColumn): void {
    const { world, camera, beam, waiting } = this;
    this.mostStops =
      this.stops + Math.min(MOST_STOPS * (lastColumn - firstColumn + 1), MOST_STOPS_IN_ALL);
    let fan: Fan | null = waiting.create();
    fan.leaveEye(camera, this.eye, firstColumn, lastColumn);

    for (; fan; fan = waiting.take()) {
      this.castBeam(fan);
      while (beam.lastColumn < fan.lastColumn) {
        fan.skipTo(beam.lastColumn + 1, world, camera.lens);
        this.castBeam(fan);
      }
      waiting.recycle(fan);
    }
  }

  private castBeam(fan: Fan): void {
    const { beam, slices, forks } = this;
    const firstSlice = slices.count;
    this.stops++;
    beam.leave(fan);
    this.clearance.setOut(beam);
    if (this.lookInCell(fan, beam)) this.lookAhead(fan, beam);

    for (let i = firstSlice; i < slices.count; i++) slices.items[i].lastColumn = beam.lastColumn;
    for (let i = 0; i < forks.count; i++) {
      forks.items[i].lastColumn = beam.lastColumn;
      this.waiting.add(forks.items[i]);
    }
    forks.count = 0;
  }

  /** Looks at what is in the cell that a beam starts in. False if that ends the beam. */
  private lookInCell(fan: Fan, beam: Beam): boolean {
    const { slicer } = this;
    const { cellX, cellY, stepX, stepY } = beam;
    const { sights, panel } = beam.span;
    const hasSights = sights.length > 0 || this.clearance.hasGuests(cellX, cellY);
    if (!hasSights && !panel) return true;
    if (!fan.isAtEye && fan.breadth > 0) {
      // Rays that enter other cells are left for later.
      beam.stopBefore(2 * cellX - stepX, 2 * cellY - stepY);
      if (fan.eastWest) beam.stopBefore(fan.line, 2 * cellY + stepY);
      else beam.stopBefore(2 * cellX + stepX, fan.line);
    }
    if (hasSights) slicer.visit(beam);
    if (!panel) return true;

    const gap = gapOf(panel, slicer.slots);
    const leaf = meetPanel(beam, panel, gap);
    if (leaf === 0) return true;
    const side = beam.sideAhead(isEastWest(panel.facing));
    this.onLook?.(beam, side);
    slicer.panel(beam, panel, side, leaf > 0 ? gap : 0 - gap);
    return panel.seeThrough !== null;
  }

  /** Takes a beam on to the next thing that it shows. */
  private lookAhead(fan: Fan, beam: Beam): void {
    const { world, slicer } = this;
    const side = this.runToEdge(beam);
    const eastWest = isEastWest(side);
    this.onLook?.(beam, side);

    const metNothing = beam.depth > world.scenery.fogDistance + DEEP_IN_FOG;
    let isInFog = metNothing;
    if (!metNothing) {
      beam.meet(eastWest, eastWest ? 2 * beam.cellX + beam.stepX : 2 * beam.cellY + beam.stepY);
      isInFog = beam.isPastSight(eastWest, world.scenery);
      this.edge.read(world, slicer.slots, fan, beam, side);
    }
    if (beam.lastColumn > beam.firstColumn) this.sweep.narrow(fan, beam, eastWest, metNothing);

    if (isInFog) {
      // The ray may have run on into cells whose floors it could not see from the end of sight.
      beam.span = fan.span;
      beam.meetFog(world.scenery);
    }
    if (isInFog || this.stops > this.mostStops) slicer.fadeOut(beam);
    else this.cutAtEdge(beam, side);
  }

  private cutAtEdge(beam: Beam, side: Side): void {
    const { slicer, edge } = this;
    if (!edge.floorGoesOn) slicer.floor(beam);
    for (let i = 0; i < edge.count; i++) {
      const face = edge.faces[i];
      const takesRest = face.top === Infinity || (i === edge.count - 1 && edge.ceilingGoesOn);
      if (!(takesRest ? slicer.cutRest(beam) : slicer.cutBelow(beam, face.top))) continue;
      const spent = face.mirror && beam.viewpoint.mirrors === MOST_MIRRORS;
      if (face.span && !spent) this.fork(beam, side, face);
      else slicer.wall(beam, side, face);
    }
    slicer.ceiling(beam);
  }

  /**
   * The heart of a raycaster: step to whichever grid line the ray meets first, again and again.
   * It stops only where there may be something new to show.
   */
  private runToEdge(beam: Beam): Side {
    const { clearance } = this;
    const { cells, width, height, scenery } = this.world;
    const { viewpoint, stepX, stepY } = beam;
    const sideX = beam.sideAhead(true);
    const sideY = beam.sideAhead(false);
    const depthPerX = stepX / beam.directionX;
    const depthPerY = stepY / beam.directionY;
    const range = scenery.fogDistance + DEEP_IN_FOG;
    let { cellX: x, cellY: y, span } = beam;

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
        const isPlain = cells[nextY * width + nextX] === clearance.plainColumn;
        air = isPlain ? beam.span : clearance.airIn(nextX, nextY);
      }
      if (!air) {
        beam.cellX = x;
        beam.cellY = y;
        beam.span = span;
        beam.depth = eastWest ? depthX : depthY;
        return side;
      }
      x = nextX;
      y = nextY;
      span = air;
    }
  }

  /** Sends the last piece cut on through an opening. */
  private fork(beam: Beam, side: Side, face: Face): void {
    const next = this.waiting.create();
    const isLink = face.portal || face.mirror;
    next.setEdges(this.slicer.piece);
    next.firstColumn = beam.firstColumn;
    next.viewpoint = isLink
      ? this.viewpoints.beyond(beam.viewpoint, beam.cellX, beam.cellY, side, face)
      : beam.viewpoint;
    next.enter(face, side);
    next.breadth = this.edge.breadth;
    next.depth = beam.depth;
    this.forks.items[this.forks.count++] = next;
  }
}
