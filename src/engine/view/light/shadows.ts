import { clamp, toCells } from '../../math/units';
import type { Span } from '../../world/column';
import { Line } from '../../world/line';
import { columnAt, type World } from '../../world/world';
import type { Sun } from './daylight';
import type { Lamp } from './lamps';
import type { Spot } from './spot';
import { Watch } from './watch';

export type Light = Lamp | Sun;

export function isLamp(light: Light): light is Lamp {
  return 'thing' in light;
}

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

  /** The share of the light from one point of a flame that reaches a spot. */
  share(spot: Spot, light: Light, point: number): number {
    const { line, world, slots } = this;
    this.aim(spot, light, point);
    let share = 1;
    for (let shades = this.ownPostShades; ; shades = true) {
      const { span } = line;
      if (span.things.length > 0) this.watch.note(span, slots);
      if (span.panel && line.panelHit(slots) <= 1) {
        if (!span.panel.seeThrough) return 0;
        share *= THROUGH_PANEL;
      }
      if (line.exit >= 1) return this.hasArrived(light) ? share : 0;
      if (shades && span.blockHeight > 0 && this.hitsPost(span)) return 0;
      if (!line.advance(world, slots)) return this.isStopped(light) ? 0 : share;
    }
  }

  private aim(spot: Spot, light: Light, point: number): void {
    const { line } = this;
    const offset = FLAME[point];
    this.lines++;
    line.startX = spot.x - spot.cellX;
    line.startY = spot.y - spot.cellY;
    line.startZ = spot.z;
    if (isLamp(light)) {
      const cellX = Math.round(light.x);
      const cellY = Math.round(light.y);
      line.deltaX = clamp(light.x + offset[0], cellX - 0.48, cellX + 0.48) - spot.x;
      line.deltaY = clamp(light.y + offset[1], cellY - 0.48, cellY + 0.48) - spot.y;
      line.deltaZ = clamp(light.z + offset[2], light.low, light.high) - spot.z;
    } else {
      const toSkyline = (light.skyline - spot.z) / light.towardsZ + 1;
      const length = Math.min(toSkyline, LONGEST_SUN_SHADOW);
      line.deltaX = (light.towardsX + offset[0] / SUN_DISTANCE) * length;
      line.deltaY = (light.towardsY + offset[1] / SUN_DISTANCE) * length;
      line.deltaZ = (light.towardsZ + offset[2] / SUN_DISTANCE) * length;
    }
    line.begin(spot.cellX, spot.cellY, spot.span as Span);
  }

  /** A line aimed at a lamp may have met a portal on the way, or missed one, and be elsewhere. */
  private hasArrived(light: Light): boolean {
    return isLamp(light) ? this.line.span === light.thing.span : this.line.span.sky;
  }

  private isStopped(light: Light): boolean {
    const { obstacle, span } = this.line;
    if (!obstacle) return isLamp(light) || !span.sky;
    const { spans } = columnAt(this.world, obstacle.x, obstacle.y);
    for (let i = 0; i < spans.length; i++) this.watch.note(spans[i], this.slots);
    return true;
  }

  private hitsPost(span: Span): boolean {
    const { startX, startY, startZ, deltaX, deltaY, deltaZ } = this.line;
    const level = deltaX * deltaX + deltaY * deltaY;
    const nearest = clamp(-(startX * deltaX + startY * deltaY) / level, 0, 1);
    const x = startX + deltaX * nearest;
    const y = startY + deltaY * nearest;
    if (x * x + y * y > POST_RADIUS * POST_RADIUS) return false;
    return startZ + deltaZ * nearest < toCells(span.floor) + postHeight(span);
  }
}

/** An object may block more than shows, and its shadow goes by what shows. */
function postHeight({ things }: Span): number {
  let height = 0;
  for (let i = 0; i < things.length; i++) {
    const look = things[i].looks.at(0);
    if (look && !look.glows) height = Math.max(height, look.height + look.size * 0.4);
  }
  return height;
}
