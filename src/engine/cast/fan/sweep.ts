import type { Span } from '../../world/column';
import type { World } from '../../world/world';
import type { Packet } from './packet';
import type { EmptySpace } from './empty-space';
import type { Fan } from './fan';

const FAR_ASIDE = 1 << 20;
/** More than rounding error, in cells. */
const EPSILON = 1e-7;

/**
 * Looks over the ground between a packet's first ray and its last, and narrows the packet until that
 * ground is clear. It goes by rows that run the way of the line where the first ray stopped.
 *
 *   ---+-----+-----+---  the line
 *       \  . . .  /
 *        \ . . # /       the packet narrows to pass the pillar
 *         \ . . /
 *
 * "Ahead" is across the rows and "aside" is along them, each counted the way that the rays step.
 */
export class Sweep {
  private world!: World;
  private packet!: Packet;
  /** Whether ahead is east or west. */
  private eastWest = false;
  /** Whether later rays pass further aside than the first, or less far. */
  private swingsAside = false;

  constructor(private readonly emptySpace: EmptySpace) {}

  narrow(world: World, fan: Fan, packet: Packet, eastWest: boolean, endsInFog: boolean): void {
    const { fogDistance } = world.scenery;
    const { viewpoint: eye, stepX, stepY } = packet;
    const stepAhead = eastWest ? stepX : stepY;
    const stepAside = eastWest ? stepY : stepX;
    const eyeAhead = (eastWest ? eye.x : eye.y) * stepAhead;
    const eyeAside = (eastWest ? eye.y : eye.x) * stepAside;
    const ahead = (eastWest ? packet.directionX : packet.directionY) * stepAhead;
    const aside = (eastWest ? packet.directionY : packet.directionX) * stepAside;
    const swingAhead = (eastWest ? packet.swingX : packet.swingY) * stepAhead;
    const swingAside = (eastWest ? packet.swingY : packet.swingX) * stepAside;
    const swingsAside = (this.swingsAside = swingAside * ahead > swingAhead * aside);
    this.world = world;
    this.packet = packet;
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

    let columns = packet.spread;
    const lastAhead = ahead + swingAhead * columns;
    const lastAside = aside + swingAside * columns;
    const firstSlope = aside / ahead;
    let lastSlope = lastAside / lastAhead;
    const mostAside = eyeAside + (fogDistance + 2) * (aside > lastAside ? aside : lastAside);
    const farthestRow = endsInFog
      ? Math.round(eyeAhead + fogDistance * Math.max(ahead, lastAhead)) | 0
      : ((eastWest ? packet.cellX : packet.cellY) * stepAhead) | 0;

    for (let row = farthestRow; row >= nearestRow; row--) {
      const far = row + 0.5 - eyeAhead;
      const low = eyeAside + (swingsAside ? firstSlope : lastSlope) * (far > 1 ? far - 1 : 0);
      const high = eyeAside + (swingsAside ? lastSlope : firstSlope) * far;
      if (low > mostAside) continue;
      const least = Math.max(leastAside, Math.floor(low + 0.5 - EPSILON) | 0);
      const most = Math.floor((high < mostAside ? high : mostAside) + 0.5 + EPSILON) | 0;
      if (far < 0 || most < leastAside) return;

      this.sweepRow(row, least, most, row === farthestRow && !endsInFog);
      if (packet.spread === columns) continue;
      columns = packet.spread;
      if (columns === 0) return;
      lastSlope = (aside + swingAside * columns) / (ahead + swingAhead * columns);
    }
  }

  /** Goes from the first ray outwards, so the first obstacle that narrows the packet is the last. */
  private sweepRow(row: number, least: number, most: number, isAtLine: boolean): void {
    const { packet, emptySpace, eastWest, swingsAside } = this;
    const { scenery } = this.world;
    const { stepX, stepY, viewpoint: eye } = packet;
    const from = swingsAside ? least : most;
    const step = swingsAside ? 1 : -1;
    const alongX = eastWest ? 0 : step * stepX;
    const alongY = eastWest ? step * stepY : 0;
    let x = ((eastWest ? row : from) * stepX) | 0;
    let y = ((eastWest ? from : row) * stepY) | 0;

    for (let left = most - least; left >= 0; left--, x += alongX, y += alongY) {
      const plain = this.countPlain(x, y, alongX, alongY, left + 1);
      if (plain > left) return;
      left -= plain;
      x = (x + alongX * plain) | 0;
      y = (y + alongY * plain) | 0;
      const depth = (x - eye.x) * eye.forwardX + (y - eye.y) * eye.forwardY;
      if (depth - emptySpace.halfDepth > scenery.fogDistance) continue;

      const air = emptySpace.airIn(x, y);
      if (!air) {
        const { spread } = packet;
        const corner = swingsAside === eastWest ? 0.5 : -0.5;
        packet.stopBefore(x + stepX * corner, y - stepY * corner);
        if (packet.spread < spread) return;
      } else if (air.portals) {
        if (!(isAtLine && eastWest)) avoidPortal(packet, air, x, y, true);
        if (!(isAtLine && !eastWest)) avoidPortal(packet, air, x, y, false);
      }
    }
  }

  /** How many cells in a line, up to some number, are just like the one that the packet set out from. */
  private countPlain(x: number, y: number, alongX: number, alongY: number, most: number): number {
    const { cells, width, height } = this.world;
    const { plainColumn } = this.emptySpace;
    if (x < 0 || y < 0 || x >= width || y >= height) return 0;
    const toRim = alongX > 0 ? width - x : alongX < 0 ? x + 1 : alongY > 0 ? height - y : y + 1;
    const limit = Math.min(most, toRim, this.emptySpace.cellsToDressing(x, y, alongX, alongY));
    const stride = alongX + alongY * width;
    let count = 0;
    for (let cell = y * width + x; count < limit && cells[cell] === plainColumn; cell += stride)
      count++;
    return count;
  }
}

/** Drops the rays that would leave a cell by a portal, going east or west or else north or south. */
function avoidPortal(packet: Packet, air: Span, x: number, y: number, eastWest: boolean): void {
  const { stepX, stepY } = packet;
  if (!air.portals?.[packet.sideAhead(eastWest)]) return;
  packet.stopBefore(x + stepX / 2, y + stepY / 2);
  packet.stopBefore(x + (eastWest ? stepX : -stepX) / 2, y + (eastWest ? -stepY : stepY) / 2);
}
