import { EAST, isEastWest, NORTH, SOUTH, STEP_X, STEP_Y, WEST, type Side } from '../math/sides';
import { CELL } from '../math/units';
import type { State } from '../model/state';
import { gapOf, type Panel, type Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { columnAt, type World } from '../world/world';
import { Beam } from './beam';
import { horizonOf, type Camera } from './camera';
import { clearAirIn, hasSameCeiling, hasSameFloor } from './clearance';
import { BLOCK, OpenGround } from './open-ground';
import { Pool } from './pool';
import type { RayResult } from './ray-result';
import { Slicer } from './slicer';
import { Viewpoints, type Viewpoint } from './viewpoint';

/** Each reflection adds fog, and after this many there is nothing else. */
export const MOST_MIRRORS = 16;

const PANEL_LANDMARK = -1;
/** A ray asks whether it is on open ground once in so many steps. */
const STEPS_TO_LEAP = 8;

/** Follows one screen column's ray through the grid, and leaves that column's slices. */
export class RayCaster {
  /** Told of each place where a ray stops to look, for those who want to watch it work. */
  onLook: ((beam: Beam, side: Side) => void) | null = null;

  private world!: World;
  private camera!: Camera;
  private eye!: Viewpoint;
  private ground!: OpenGround;
  private readonly viewpoints = new Viewpoints();
  private readonly slicer = new Slicer();
  private readonly crossing = new Crossing();
  private readonly beam = new Beam();
  private readonly waiting = new Pool(() => new Beam());

  begin(world: World, state: State, camera: Camera): void {
    if (world !== this.world) this.ground = new OpenGround(world);
    this.world = world;
    this.camera = camera;
    this.eye = this.viewpoints.begin(camera);
    this.slicer.slots = state.slots;
    this.slicer.horizon = horizonOf(camera);
    this.slicer.focal = camera.lens.focal;
  }

  cast(column: number, result: RayResult): void {
    const { camera, beam, waiting } = this;
    result.begin(column);
    this.slicer.result = result;

    const first = waiting.add();
    first.top = first.topSlope = first.bottomSlope = first.depth = first.steps = 0;
    first.bottom = camera.lens.height;
    first.viewpoint = this.eye;
    first.cellX = camera.cellX;
    first.cellY = camera.cellY;
    first.span = camera.span;

    while (waiting.count > 0) {
      beam.copy(waiting.items[--waiting.count]);
      beam.aim(camera.lens, column);
      while (this.crossCell(beam, result));
      if (beam.depth > result.reach) result.reach = beam.depth;
    }
  }

  /** Takes a beam across its cell. True if it goes on as it was; false if it ended or was cut up. */
  private crossCell(beam: Beam, result: RayResult): boolean {
    const { world, slicer, crossing } = this;
    const { sights, panel } = beam.span;
    const hasMotes = this.camera.motes?.inCell(beam.cellX, beam.cellY);
    if (sights.length > 0 || hasMotes || this.mayShowPlayer(beam)) slicer.visit(beam);
    if (panel && this.meetPanel(beam, panel, result)) return false;

    const side = this.runToEdge(beam);
    this.onLook?.(beam, side);
    if (beam.depth > world.scenery.fogDistance) {
      beam.meetFog(this.camera.lens, world.scenery);
      slicer.fadeOut(beam);
      return false;
    }

    const { cellX, cellY, span } = beam;
    const { count, faces } = cross(world, slicer.slots, cellX, cellY, span, side, crossing);
    // A floor or ceiling that carries on beyond is left for later, to be drawn in one piece.
    const floorGoesOn = count > 0 && sharesFloor(span, faces[0]);
    const ceilingGoesOn = count > 0 && sharesCeiling(span, faces[count - 1]);
    if (count === 1 && floorGoesOn && ceilingGoesOn) {
      stepInto(beam, faces[0]);
      return true;
    }

    const what = columnAt(world, cellX + STEP_X[side], cellY + STEP_Y[side]).id * 4 + side;
    const eastWest = isEastWest(side);
    if (!result.passLandmark(what, eastWest ? cellX : cellY, eastWest ? cellY : cellX)) {
      slicer.fadeOut(beam);
      return false;
    }

    if (!floorGoesOn) slicer.floor(beam);
    for (let i = 0; i < count; i++) {
      const face = faces[i];
      const takesRest = i === count - 1 && ceilingGoesOn;
      if (!(takesRest ? slicer.cutRest(beam) : slicer.cutBelow(beam, face.top))) continue;
      const spent = face.mirror && beam.viewpoint.mirrors === MOST_MIRRORS;
      if (face.span && !spent) this.fork(beam, side, face);
      else slicer.wall(beam, side, face);
    }
    slicer.ceiling(beam);
    return false;
  }

  /**
   * The heart of a raycaster: step to whichever grid line the ray meets first, again and again.
   * It stops only where there may be something new to show.
   */
  private runToEdge(beam: Beam): Side {
    const { cells, columns, width, height, scenery } = this.world;
    const { viewpoint, directionX, directionY } = beam;
    const stepX = directionX > 0 ? 1 : -1;
    const stepY = directionY > 0 ? 1 : -1;
    const depthPerX = 1 / Math.abs(directionX);
    const depthPerY = 1 / Math.abs(directionY);
    let x = beam.cellX;
    let y = beam.cellY;
    let depthX = ((x - viewpoint.x) * stepX + 0.5) * depthPerX;
    let depthY = ((y - viewpoint.y) * stepY + 0.5) * depthPerY;

    let column = cells[y * width + x];
    const range = scenery.fogDistance;
    const reflected = viewpoint.mirrors > 0;
    const { motes } = this.camera;
    let eastWest: boolean;
    for (let untilLeap = STEPS_TO_LEAP; ; untilLeap--) {
      if (untilLeap === 0 && !reflected && !motes && this.ground.isUniformAround(x, y)) {
        // Take at once every step that stays inside this block.
        const mostX = stepX > 0 ? BLOCK - 1 - (x % BLOCK) : x % BLOCK;
        const mostY = stepY > 0 ? BLOCK - 1 - (y % BLOCK) : y % BLOCK;
        const exit = Math.min(depthX + mostX * depthPerX, depthY + mostY * depthPerY, range);
        const leapX = Math.min(mostX, Math.max(0, Math.ceil((exit - depthX) / depthPerX))) | 0;
        const leapY = Math.min(mostY, Math.max(0, Math.ceil((exit - depthY) / depthPerY))) | 0;
        x += leapX * stepX;
        y += leapY * stepY;
        depthX += leapX * depthPerX;
        depthY += leapY * depthPerY;
        untilLeap = 1;
      } else if (untilLeap === 0) {
        untilLeap = STEPS_TO_LEAP;
      }
      eastWest = depthX < depthY;
      const nextX = eastWest ? x + stepX : x;
      const nextY = eastWest ? y : y + stepY;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) break;
      if ((eastWest ? depthX : depthY) > range) break;
      if (reflected && this.isBesidePlayer(nextX, nextY)) break;
      if (motes?.inCell(nextX, nextY)) break;
      const nextColumn = cells[nextY * width + nextX];
      if (nextColumn !== column) {
        if (beam.span.portals?.[sideAhead(beam, eastWest)]) break;
        beam.depth = eastWest ? depthX : depthY;
        const air = clearAirIn(columns[nextColumn], beam, this.slicer);
        if (!air) break;
        beam.span = air;
        column = nextColumn;
      }
      if (eastWest) depthX += depthPerX;
      else depthY += depthPerY;
      x = nextX;
      y = nextY;
    }

    beam.steps += Math.abs(x - beam.cellX) + Math.abs(y - beam.cellY);
    beam.cellX = x;
    beam.cellY = y;
    beam.meet(this.camera.lens, eastWest, eastWest ? 2 * x + stepX : 2 * y + stepY);
    return sideAhead(beam, eastWest);
  }

  /** Looks at the panel across the middle of the beam's cell. True if that ends the beam. */
  private meetPanel(beam: Beam, panel: Panel, result: RayResult): boolean {
    const { viewpoint, cellX, cellY } = beam;
    const eastWest = isEastWest(panel.facing);
    beam.meet(this.camera.lens, eastWest, 2 * (eastWest ? cellX : cellY));
    const along = eastWest
      ? viewpoint.y + beam.directionY * beam.depth - cellY
      : viewpoint.x + beam.directionX * beam.depth - cellX;
    const gap = gapOf(panel, this.slicer.slots);
    // Rays that pass a panel on different sides may have it between them.
    const passing = Math.abs(along) <= 0.5 ? 0 : along > 0 ? 1 : -1;
    result.passLandmark(PANEL_LANDMARK, beam.depth > 0 ? passing : 2, 0);

    const isAhead = beam.depth >= 0 && Math.abs(along) <= 0.5;
    if (!isAhead || gap >= CELL || Math.abs(along) * 2 * CELL < gap) return false;
    const side = sideAhead(beam, eastWest);
    this.onLook?.(beam, side);
    this.slicer.panel(beam, panel, side, along > 0 ? gap : 0 - gap);
    return !panel.seeThrough;
  }

  /** Sends the last piece cut on through an opening. */
  private fork(beam: Beam, side: Side, face: Face): void {
    const next = this.waiting.add();
    next.copy(beam);
    next.setEdges(this.slicer.piece);
    if (face.portal || face.mirror) {
      next.viewpoint = this.viewpoints.beyond(beam.viewpoint, beam.cellX, beam.cellY, side, face);
    }
    stepInto(next, face);
  }

  private mayShowPlayer(beam: Beam): boolean {
    return beam.viewpoint.mirrors > 0 && this.isBesidePlayer(beam.cellX, beam.cellY);
  }

  private isBesidePlayer(x: number, y: number): boolean {
    return Math.abs(x - this.camera.x) < 1 && Math.abs(y - this.camera.y) < 1;
  }
}

function sideAhead({ directionX, directionY }: Beam, eastWest: boolean): Side {
  if (eastWest) return directionX > 0 ? EAST : WEST;
  return directionY > 0 ? SOUTH : NORTH;
}

function stepInto(beam: Beam, face: Face): void {
  beam.cellX = face.x;
  beam.cellY = face.y;
  beam.span = face.span as Span;
  beam.steps++;
}

function sharesFloor(span: Span, { span: next, portal, mirror }: Face): boolean {
  return next !== null && !portal && !mirror && hasSameFloor(span, next);
}

function sharesCeiling(span: Span, { span: next, portal, mirror }: Face): boolean {
  return next !== null && !portal && !mirror && hasSameCeiling(span, next);
}
