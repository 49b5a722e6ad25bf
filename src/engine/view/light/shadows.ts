import { CELL } from '../../math/units';
import { NO_SLOT, type Span } from '../../world/column';
import { Line } from '../../world/line';
import { columnAt, type World } from '../../world/world';
import type { Light } from './light';
import type { Spot } from './spot';
import { Watch } from './watch';

/** Points of a flame, from its centre. Seeing only some of them is what makes a shadow soft. */
const FLAME = [
  [0, 0, 0],
  [0.22, 0.06, 0.1],
  [-0.06, 0.22, -0.1],
  [-0.22, -0.06, 0.1],
  [0.06, -0.22, -0.1],
  [0.09, 0.11, -0.04],
  [-0.11, 0.09, 0.04],
  [-0.09, -0.11, -0.04],
  [0.11, -0.09, 0.04],
];
export const FLAME_POINTS = FLAME.length;

/** All of a light. Shares are whole numbers, which are never boxed as garbage. */
export const WHOLE = 1 << 12;

/** The sun is a flame this many cells away, and no shadow of it is longer than the second figure. */
const SUN_DISTANCE = 5;
const LONGEST_SUN_SHADOW = 14;
/** The share of light that a pane or a grate lets through. */
const THROUGH_PANEL = 0.75;
/** A solid object casts the shadow of a post this thick. */
const POST_RADIUS = 0.15;

/** Follows lines from spots to lights through `cross()`, so that light goes wherever sight does. */
export class Shadows {
  /** The number of lines followed so far, as a measure of work. */
  lines = 0;
  slots!: Int32Array;
  /** Is told of the doors and lifts that the lines meet. */
  watch = new Watch();
  /** Whether a solid object in the spot's own cell shades it. It does not shade itself. */
  ownPostShades = true;
  private readonly line = new Line();

  constructor(private readonly world: World) {}

  /** How much of the light from one point of a flame reaches a spot, out of WHOLE. */
  share(spot: Spot, light: Light, point: number): number {
    const { line, world, slots, watch } = this;
    const watched = watch.count;
    this.aim(spot, light, point);
    let share = WHOLE;
    for (let shades = this.ownPostShades; ; shades = true) {
      const { span } = line;
      if (span.things.length > 0) {
        watch.noteLift(span, slots);
        watch.noteDoor(span, slots);
      }
      // It goes on past a shut door, to learn whether opening that would matter.
      if (span.panel && line.meetsPanel(slots) && line.panelAt <= 1) {
        share = span.panel.seeThrough ? (share * THROUGH_PANEL) | 0 : 0;
      }
      if (line.exit >= 1) {
        if (this.hasArrived(light)) return share;
        break;
      }
      if (shades && span.blockHeight > 0 && this.hitsPost(span)) break;
      if (line.advance(world, slots)) continue;
      if (!line.obstacle && !light.thing && span.sky) return share;
      if (this.noteLiftsInTheWay()) return 0;
      break;
    }
    // What stopped it never moves, so nothing on the way matters.
    watch.count = watched;
    return 0;
  }

  private aim(spot: Spot, light: Light, point: number): void {
    const { line } = this;
    const offset = FLAME[point];
    this.lines++;
    line.startX = spot.x - spot.cellX;
    line.startY = spot.y - spot.cellY;
    line.startZ = spot.z;
    if (light.thing) {
      const cellX = Math.round(light.x);
      const cellY = Math.round(light.y);
      line.deltaX = Math.min(Math.max(light.x + offset[0], cellX - 0.48), cellX + 0.48) - spot.x;
      line.deltaY = Math.min(Math.max(light.y + offset[1], cellY - 0.48), cellY + 0.48) - spot.y;
      line.deltaZ = Math.min(Math.max(light.z + offset[2], light.low), light.high) - spot.z;
    } else {
      const toSkyline = (light.high - spot.z) / light.z + 1;
      const length = Math.min(toSkyline, LONGEST_SUN_SHADOW);
      line.deltaX = (light.x + offset[0] / SUN_DISTANCE) * length;
      line.deltaY = (light.y + offset[1] / SUN_DISTANCE) * length;
      line.deltaZ = (light.z + offset[2] / SUN_DISTANCE) * length;
    }
    line.begin(spot.cellX, spot.cellY, spot.span as Span);
  }

  /** A line aimed at a lamp may have met a portal on the way, or missed one, and be elsewhere. */
  private hasArrived(light: Light): boolean {
    return light.thing ? this.line.span === light.thing.span : this.line.span.sky;
  }

  /** False if no lift had a part in stopping the line. */
  private noteLiftsInTheWay(): boolean {
    const { obstacle, span } = this.line;
    let found = span.liftSlot !== NO_SLOT;
    if (!obstacle) return found;
    const { spans } = columnAt(this.world, obstacle.x, obstacle.y);
    for (let i = 0; i < spans.length; i++) {
      found ||= spans[i].liftSlot !== NO_SLOT;
      this.watch.noteLift(spans[i], this.slots);
    }
    return found;
  }

  private hitsPost(span: Span): boolean {
    const { startX, startY, startZ, deltaX, deltaY, deltaZ } = this.line;
    const level = deltaX * deltaX + deltaY * deltaY;
    const nearest = Math.min(Math.max(-(startX * deltaX + startY * deltaY) / level, 0), 1);
    const x = startX + deltaX * nearest;
    const y = startY + deltaY * nearest;
    if (x * x + y * y > POST_RADIUS * POST_RADIUS) return false;
    return startZ + deltaZ * nearest < (span.floor + postHeight(span)) / CELL;
  }
}

/** In units. An object may block more than shows, and its shadow goes by what shows. */
function postHeight({ things }: Span): number {
  let height = 0;
  for (let i = 0; i < things.length; i++) {
    const look = things[i].looks.at(0);
    if (look && !look.glows) height = Math.max(height, look.height + look.size * 0.4);
  }
  return (height * CELL) | 0;
}
