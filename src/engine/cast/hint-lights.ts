import { opposite, SIDES, STEP_X, STEP_Y } from '../math/sides';
import { toUnits } from '../math/units';
import { spanAt, type Span } from '../world/column';
import { uniformLook, type Look } from '../world/look';
import { columnAt, type World } from '../world/world';
import { HINT_HALO, HINT_LOOK } from './hint-looks';

const PER_CELL = 3;

/** A cell or a point, and the height of the floor there, in cells. */
interface Waypoint {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface HintLight extends Waypoint {
  readonly span: Span;
  /** Its number along the way. */
  readonly order: number;
  readonly look: Look & { size: number };
  readonly halo: Look & { size: number };
}

/** Glowing dots along a way through the world. They are only seen: play knows nothing of them. */
export class HintLights {
  readonly all: HintLight[] = [];
  private readonly byCell = new Map<number, HintLight[]>();

  constructor(
    private readonly world: World,
    way: readonly (Waypoint & { readonly track?: readonly Waypoint[] })[],
  ) {
    let [fromX, fromY] = [0, 0];
    way.forEach((place, i) => {
      const span = spanAt(columnAt(world, place.x, place.y), toUnits(place.z));
      if (span && place.track) {
        for (const at of place.track) this.add(place, { ...at, z: at.z + HINT_LOOK.height }, span);
        return;
      }
      const [toX, toY, nextX, nextY] = exitAndEntry(span, place, way[i + 1]);
      // From edge to edge, so that a staircase of cells becomes a straight line.
      for (let n = 0; span && n < PER_CELL; n++) {
        const along = (n + 0.5) / PER_CELL;
        const x = place.x + fromX + (toX - fromX) * along;
        const y = place.y + fromY + (toY - fromY) * along;
        this.add(place, { x, y, z: place.z + HINT_LOOK.height }, span);
      }
      [fromX, fromY] = [nextX, nextY];
    });
  }

  inCell(x: number, y: number): readonly HintLight[] | undefined {
    return this.byCell.get(y * this.world.width + x);
  }

  /** Sizes each dot by its number along the way, where 1 is its usual size. */
  resize(scaleOf: (order: number) => number): void {
    for (const { order, look, halo } of this.all) {
      const scale = scaleOf(order);
      look.size = HINT_LOOK.size * scale;
      halo.size = HINT_HALO.size * scale;
    }
  }

  private add(cell: Waypoint, at: Waypoint, span: Span): void {
    const order = this.all.length;
    const hintLight = {
      ...at,
      span,
      order,
      look: uniformLook(HINT_LOOK),
      halo: uniformLook(HINT_HALO),
    };
    this.all.push(hintLight);
    const neighbours = this.inCell(cell.x, cell.y) ?? [];
    this.byCell.set(cell.y * this.world.width + cell.x, [...neighbours, hintLight]);
  }
}

/** Where the way leaves one cell and where it enters the next, each from that cell's centre. */
function exitAndEntry(
  span: Span | null,
  from: Waypoint,
  to?: Waypoint,
): [number, number, number, number] {
  if (!to) return [0, 0, 0, 0];
  for (const side of SIDES) {
    const portal = span?.portals?.[side];
    if (portal?.x !== to.x || portal.y !== to.y) continue;
    const entry = opposite(portal.passage.side(side));
    return [STEP_X[side] / 2, STEP_Y[side] / 2, STEP_X[entry] / 2, STEP_Y[entry] / 2];
  }
  const [x, y] = [to.x - from.x, to.y - from.y];
  return Math.abs(x) > 1 || Math.abs(y) > 1 ? [0, 0, 0, 0] : [x / 2, y / 2, -x / 2, -y / 2];
}
