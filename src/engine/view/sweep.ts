import type { Span } from '../world/column';
import type { World } from '../world/world';
import type { Beam } from './beam';
import type { Clearance } from './clearance';
import type { Fan } from './fan';

const FAR_ASIDE = 1 << 20;
/** More than rounding error, in cells. */
const HAIR = 1e-7;

/**
 * Looks over the ground between a beam's first ray and its last, and narrows the beam until that
 * ground is clear. It goes by rows that run the way of the line where the first ray stopped.
 *
 *   ---+-----+-----+---  the line
 *       \  . . .  /
 *        \ . . # /       the beam narrows to pass the pillar
 *         \ . . /
 *
 * "Ahead" is across the rows and "aside" is along them, each counted the way that the rays step.
 */
export class Sweep {
  world!: World;
  private beam!: Beam;
  /** Whether ahead is east or west. */
  private eastWest = false;
  /** Whether later rays pass further aside than the first, or less far. */
  private swingsAside = false;

  constructor(private readonly clearance: Clearance) {}

  narrow(fan: Fan, beam: Beam, eastWest: boolean, endsInFog: boolean): void {
    const { fogDistance } = this.world.scenery;
    const { viewpoint: eye, stepX, stepY } = beam;
    const stepAhead = eastWest ? stepX : stepY;
    const stepAside = eastWest ? stepY : stepX;
    const eyeAhead = (eastWest ? eye.x : eye.y) * stepAhead;
    const eyeAside = (eastWest ? eye.y : eye.x) * stepAside;
    const ahead = (eastWest ? beam.directionX : beam.directionY) * stepAhead;
    const aside = (eastWest ? beam.directionY : beam.directionX) * stepAside;
    const swingAhead = (eastWest ? beam.swingX : beam.swingY) * stepAhead;
    const swingAside = (eastWest ? beam.swingY : beam.swingX) * stepAside;
    const swingsAside = (this.swingsAside = swingAside * ahead > swingAhead * aside);
    this.beam = beam;
    this.eastWest = eastWest;

    // The ground begins at the fan's line, which is either a row or at right angles to them.
    const beginsAtRow = fan.isAtEye || fan.eastWest === eastWest;
    const beginsAside = fan.isAtEye || fan.eastWest !== eastWest;
    const nearestRow = beginsAtRow
      ? ((eastWest ? fan.cellX : fan.cellY) * stepAhead) | 0
      : -FAR_ASIDE;
    const leastAside = beginsAside
      ? ((eastWest ? fan.cellY : fan.cellX) * stepAside) | 0
      : -FAR_ASIDE;

    let columns = beam.lastColumn - beam.firstColumn;
    const lastAhead = ahead + swingAhead * columns;
    const lastAside = aside + swingAside * columns;
    const firstSlope = aside / ahead;
    let lastSlope = lastAside / lastAhead;
    const mostAside = eyeAside + (fogDistance + 2) * (aside > lastAside ? aside : lastAside);
    const farthestRow = endsInFog
      ? Math.round(eyeAhead + fogDistance * Math.max(ahead, lastAhead)) | 0
      : ((eastWest ? beam.cellX : beam.cellY) * stepAhead) | 0;

    for (let row = farthestRow; row >= nearestRow; row--) {
      const far = row + 0.5 - eyeAhead;
      const low = eyeAside + (swingsAside ? firstSlope : lastSlope) * (far > 1 ? far - 1 : 0);
      const high = eyeAside + (swingsAside ? lastSlope : firstSlope) * far;
      if (low > mostAside) continue;
      const least = Math.max(leastAside, Math.floor(low + 0.5 - HAIR) | 0);
      const most = Math.floor((high < mostAside ? high : mostAside) + 0.5 + HAIR) | 0;
      if (far < 0 || most < leastAside) return;

      this.sweepRow(row, least, most, row === farthestRow && !endsInFog);
      if (beam.lastColumn - beam.firstColumn === columns) continue;
      columns = beam.lastColumn - beam.firstColumn;
      if (columns === 0) return;
      lastSlope = (aside + swingAside * columns) / (ahead + swingAhead * columns);
    }
  }

  /** Goes from the first ray outwards, so the first obstacle that narrows the beam is the last. */
  private sweepRow(row: number, least: number, most: number, isAtLine: boolean): void {
    const { beam, clearance, eastWest, swingsAside } = this;
    const { scenery } = this.world;
    const { stepX, stepY, viewpoint: eye } = beam;
    const from = swingsAside ? least : most;
    const pace = swingsAside ? 1 : -1;
    const paceX = eastWest ? 0 : pace * stepX;
    const paceY = eastWest ? pace * stepY : 0;
    let x = ((eastWest ? row : from) * stepX) | 0;
    let y = ((eastWest ? from : row) * stepY) | 0;

    for (let left = most - least; left >= 0; left--, x += paceX, y += paceY) {
      const plain = this.countPlain(x, y, paceX, paceY, left + 1);
      if (plain > left) return;
      left -= plain;
      x = (x + paceX * plain) | 0;
      y = (y + paceY * plain) | 0;
      const depth = (x - eye.x) * eye.forwardX + (y - eye.y) * eye.forwardY;
      if (depth - clearance.halfDepth > scenery.fogDistance) continue;

      const air = clearance.airIn(x, y);
      if (!air) {
        const { lastColumn } = beam;
        const corner = swingsAside === eastWest ? 1 : -1;
        beam.stopBefore(2 * x + stepX * corner, 2 * y - stepY * corner);
        if (beam.lastColumn < lastColumn) return;
      } else if (air.portals) {
        if (!(isAtLine && eastWest)) avoidPortal(beam, air, x, y, true);
        if (!(isAtLine && !eastWest)) avoidPortal(beam, air, x, y, false);
      }
    }
  }

  /** How many cells in a line, up to some number, are just like the one that the beam set out from. */
  private countPlain(x: number, y: number, paceX: number, paceY: number, most: number): number {
    const { cells, width, height } = this.world;
    const { plainColumn } = this.clearance;
    if (x < 0 || y < 0 || x >= width || y >= height) return 0;
    const toRim = paceX > 0 ? width - x : paceX < 0 ? x + 1 : paceY > 0 ? height - y : y + 1;
    const limit = Math.min(most, toRim);
    const stride = paceX + paceY * width;
    let count = 0;
    for (let cell = y * width + x; count < limit && cells[cell] === plainColumn; cell += stride)
      count++;
    return count;
  }
}

/** Drops the rays that would leave a cell by a portal, going east or west or else north or south. */
function avoidPortal(beam: Beam, air: Span, x: number, y: number, eastWest: boolean): void {
  const { stepX, stepY } = beam;
  if (!air.portals?.[beam.sideAhead(eastWest)]) return;
  beam.stopBefore(2 * x + stepX, 2 * y + stepY);
  beam.stopBefore(2 * x + (eastWest ? stepX : -stepX), 2 * y + (eastWest ? -stepY : stepY));
}
