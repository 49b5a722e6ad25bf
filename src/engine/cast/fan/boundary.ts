import { isEastWest, type Side } from '../../math/sides';
import { cross, Crossing, type Face } from '../../world/cross';
import { columnAt, type World } from '../../world/world';
import type { EmptySpace } from './empty-space';
import type { Fan } from './fan';
import type { Packet } from './packet';

/** More than rounding error, in cells. */
const EPSILON = 1e-6;

/** The side of a cell where a packet's first ray has stopped, and as much of its line as is alike. */
export class Boundary {
  readonly crossing = new Crossing();
  /** A floor or ceiling that carries on beyond is left for later, to be drawn in one piece. */
  floorGoesOn = false;
  ceilingGoesOn = false;
  /** How many more cells along the line are alike. */
  breadth = 0;

  private readonly other = new Crossing();

  constructor(private readonly emptySpace: EmptySpace) {}

  /** Reads the side, and narrows the packet to the rays that meet the like of it. */
  read(world: World, slots: Int32Array, fan: Fan, packet: Packet, side: Side): void {
    const { cellX, cellY, span, viewpoint: eye, spread, stepX, stepY } = packet;
    const crossing = cross(world, slots, cellX, cellY, span, side, this.crossing);
    this.floorGoesOn = crossing.floorGoesOn(span);
    this.ceilingGoesOn = crossing.ceilingGoesOn(span);
    this.breadth = 0;
    if (spread === 0) return;

    // Where the last ray meets the line, in cells from the first ray's cell.
    const eastWest = isEastWest(side);
    const outX = eastWest ? stepX : 0;
    const outY = eastWest ? 0 : stepY;
    const lastX = packet.directionX + packet.swingX * spread;
    const lastY = packet.directionY + packet.swingY * spread;
    const along = eastWest
      ? eye.y - cellY + ((cellX + outX / 2 - eye.x) * lastY) / lastX
      : eye.x - cellX + ((cellY + outY / 2 - eye.y) * lastX) / lastY;
    const alongX = eastWest ? 0 : along > 0 ? 1 : -1;
    const alongY = !eastWest ? 0 : along > 0 ? 1 : -1;

    const near = columnAt(world, cellX, cellY);
    const far = columnAt(world, cellX + outX, cellY + outY);
    const isPlain = near.id === this.emptySpace.plainColumn;
    // A line at right angles to the fan's own ends there.
    const mayEnd = fan.eastWest !== eastWest && !fan.isAtEye;
    for (let cells = 1; cells < Math.abs(along) + 0.5 + EPSILON; cells++) {
      const x = cellX + alongX * cells;
      const y = cellY + alongY * cells;
      const hasEnded = mayEnd && (eastWest ? (y - fan.cellY) * stepY : (x - fan.cellX) * stepX) < 0;
      const isSame =
        isPlain &&
        columnAt(world, x, y) === near &&
        columnAt(world, x + outX, y + outY) === far &&
        !this.emptySpace.isInDressingRange(x, y);
      if (hasEnded || !(isSame || this.isAlikeAt(world, slots, packet, side, x, y))) {
        packet.stopBefore(x + (outX - alongX) / 2, y + (outY - alongY) / 2);
        return;
      }
      this.breadth = cells;
    }
  }

  private isAlikeAt(
    world: World,
    slots: Int32Array,
    { span, cellX, cellY }: Packet,
    side: Side,
    x: number,
    y: number,
  ): boolean {
    const { faces, count } = this.crossing;
    const air = this.emptySpace.airIn(x, y);
    if (!air || air.floor !== span.floor || air.base !== span.base) return false;
    const other = cross(world, slots, x, y, air, side, this.other);
    if (other.count !== count) return false;
    if (other.floorGoesOn(air) !== this.floorGoesOn) return false;
    if (other.ceilingGoesOn(air) !== this.ceilingGoesOn) return false;
    for (let i = 0; i < count; i++) {
      if (!isShifted(faces[i], other.faces[i], x - cellX, y - cellY)) return false;
    }
    return true;
  }
}

/** Whether a face is another one over again, some cells along. */
function isShifted(face: Face, other: Face, byX: number, byY: number): boolean {
  if (face.top !== other.top || face.mirror !== other.mirror) return false;
  if (!face.span || !other.span) {
    return (
      face.span === other.span && face.material === other.material && face.slide === other.slide
    );
  }
  return (
    face.span.index === other.span.index &&
    face.portal === other.portal &&
    face.passage.equals(other.passage) &&
    (!face.mirror || face.material === other.material) &&
    other.x - face.x === face.passage.directionX(byX, byY) &&
    other.y - face.y === face.passage.directionY(byX, byY)
  );
}
