import { isEastWest, turnedX, turnedY, type Side } from '../math/sides';
import type { Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { columnAt, type World } from '../world/world';
import type { Beam } from './beam';
import { hasSameCeiling, hasSameFloor, type Clearance } from './clearance';
import type { Fan } from './fan';

/** More than rounding error, in cells. */
const HAIR = 1e-6;

/** The side of a cell where a beam's first ray has stopped, and as much of its line as is alike. */
export class Edge extends Crossing {
  /** A floor or ceiling that carries on beyond is left for later, to be drawn in one piece. */
  floorGoesOn = false;
  ceilingGoesOn = false;
  /** How many more cells along the line are alike. */
  breadth = 0;

  private readonly other = new Crossing();

  constructor(private readonly clearance: Clearance) {
    super();
  }

  /** Reads the side, and narrows the beam to the rays that meet the like of it. */
  read(world: World, slots: Int32Array, fan: Fan, beam: Beam, side: Side): void {
    const { cellX, cellY, span, viewpoint: eye } = beam;
    cross(world, slots, cellX, cellY, span, side, this);
    this.floorGoesOn = sharesFloor(span, this);
    this.ceilingGoesOn = sharesCeiling(span, this);
    this.breadth = 0;
    const columns = beam.lastColumn - beam.firstColumn;
    if (columns === 0) return;

    // Where the last ray meets the line, in cells from the first ray's cell.
    const eastWest = isEastWest(side);
    const outX = eastWest ? beam.stepX : 0;
    const outY = eastWest ? 0 : beam.stepY;
    const lastX = beam.directionX + beam.swingX * columns;
    const lastY = beam.directionY + beam.swingY * columns;
    const along = eastWest
      ? eye.y - cellY + ((cellX + outX / 2 - eye.x) * lastY) / lastX
      : eye.x - cellX + ((cellY + outY / 2 - eye.y) * lastX) / lastY;
    const paceX = eastWest ? 0 : along > 0 ? 1 : -1;
    const paceY = !eastWest ? 0 : along > 0 ? 1 : -1;

    const near = columnAt(world, cellX, cellY);
    const far = columnAt(world, cellX + outX, cellY + outY);
    const isPlain = near.id === this.clearance.plainColumn;
    // A line at right angles to the fan's own ends there.
    const mayEnd = fan.eastWest !== eastWest && !fan.isAtEye;
    for (let cells = 1; cells < Math.abs(along) + 0.5 + HAIR; cells++) {
      const x = cellX + paceX * cells;
      const y = cellY + paceY * cells;
      const hasEnded =
        mayEnd && (eastWest ? (y - fan.cellY) * beam.stepY : (x - fan.cellX) * beam.stepX) < 0;
      const isSame =
        isPlain && columnAt(world, x, y) === near && columnAt(world, x + outX, y + outY) === far;
      if (hasEnded || !(isSame || this.isAlikeAt(world, slots, beam, side, x, y))) {
        beam.stopBefore(2 * x - paceX + outX, 2 * y - paceY + outY);
        return;
      }
      this.breadth = cells;
    }
  }

  private isAlikeAt(
    world: World,
    slots: Int32Array,
    beam: Beam,
    side: Side,
    x: number,
    y: number,
  ): boolean {
    const air = this.clearance.airIn(x, y);
    if (!air || air.floor !== beam.span.floor || air.base !== beam.span.base) return false;
    const other = cross(world, slots, x, y, air, side, this.other);
    if (other.count !== this.count) return false;
    if (sharesFloor(air, other) !== this.floorGoesOn) return false;
    if (sharesCeiling(air, other) !== this.ceilingGoesOn) return false;
    for (let i = 0; i < this.count; i++) {
      if (!isShifted(this.faces[i], other.faces[i], x - beam.cellX, y - beam.cellY)) return false;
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
    face.turns === other.turns &&
    face.rise === other.rise &&
    (!face.mirror || face.material === other.material) &&
    other.x - face.x === turnedX(byX, byY, face.turns) &&
    other.y - face.y === turnedY(byX, byY, face.turns)
  );
}

function sharesFloor(span: Span, { faces, count }: Crossing): boolean {
  return count > 0 && isPlainOpening(faces[0]) && hasSameFloor(span, faces[0].span as Span);
}

function sharesCeiling(span: Span, { faces, count }: Crossing): boolean {
  const last = count - 1;
  return count > 0 && isPlainOpening(faces[last]) && hasSameCeiling(span, faces[last].span as Span);
}

function isPlainOpening({ span, portal, mirror }: Face): boolean {
  return span !== null && !portal && !mirror;
}
