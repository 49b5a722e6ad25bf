import { turnedX, turnedY } from '../../math/sides';
import { toCells } from '../../math/units';
import { Line } from '../../world/line';
import type { World } from '../../world/world';
import { shutness } from './muffling';
import type { Place } from './spread';

/**
 * Pulls a way along the grid tight, like a string, so that it bends only at openings.
 *
 *   S . # . .        S   #
 *   . . . . .   ->     `-o-.
 *   # # # . L        # # #  `L      L hears S from o
 */
export class Tightener {
  private readonly line = new Line();

  constructor(
    private readonly world: World,
    private readonly atRest: Int32Array,
  ) {}

  /** Sets the source's `length` and `opening`, and returns the opening. */
  tighten(origin: Place, source: Place, slots: Int32Array): Place {
    let opening: Place | null = null;
    source.length = 0;
    for (let from = origin; from !== source;) {
      let to = source;
      while (to.nearer !== from && !this.isClear(from, to, slots)) to = to.nearer as Place;
      source.length += Math.hypot(to.east - from.east, to.south - from.south, to.up - from.up);
      opening ??= to;
      from = to;
    }
    return (source.opening = opening ?? source);
  }

  private isClear(from: Place, to: Place, slots: Int32Array): boolean {
    const { line } = this;
    const east = to.east - from.east;
    const south = to.south - from.south;
    line.startX = line.startY = 0;
    line.startZ = toCells(from.z);
    line.deltaX = turnedX(east, south, from.turns);
    line.deltaY = turnedY(east, south, from.turns);
    line.deltaZ = to.up - from.up;
    line.begin(from.x, from.y, from.span);
    while (line.exit < 1) {
      if (!line.advance(this.world, this.atRest)) return false;
      if (line.exit < 1 && shutness(line.span, slots) === 1) return false;
    }
    return line.cellX === to.x && line.cellY === to.y && line.span === to.span;
  }
}
