import { SIDES, turnedX, turnedY } from '../math/sides';
import { clamp, toCells } from '../math/units';
import { boxesIn, hasBox } from '../world/boxes';
import { floorOf, NO_SLOT, solidsOf, type Span } from '../world/column';
import { boundsAlong, hitSolid, treeOf } from '../world/hits';
import { isRockBeside, type Face } from '../world/cross';
import { Line } from '../world/line';
import { distanceTo, type Solid } from '../world/solid';
import { columnAt, type World } from '../world/world';
import type { Light } from './light';
import type { LightSample } from './sample';
import type { SlotWatch } from './watch';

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
].flat();
const FLAME_RADIUS = 0.25;
export const FLAME_POINTS = FLAME.length / 3;
/** These come first, after the centre. */
export const OUTER_POINTS = 4;

/** All of a light. Shares of it are whole numbers. */
export const WHOLE = 1 << 12;

/** In cells: the sun is treated as a flame this far away, and its shadows have a greatest length. */
const SUN_DISTANCE = 5;
const LONGEST_SUN_SHADOW = 14;

/** In place of a share: the line is stopped by something that never moves. */
const NEVER = -1;

const stopsLight = ({ stops }: Solid): boolean => stops.light > 0;

/** Follows lines from samples to lights through `cross()`, so that light goes wherever sight does. */
export class Shadows {
  /** The frame's work so far, counted in lines through empty cells. */
  lines = 0;
  slots!: Int32Array;
  /** The last line that was followed, where it ended. */
  readonly line = new Line();

  constructor(private readonly world: World) {}

  /**
   * How much of the light from one point of a flame reaches a sample, out of WHOLE. `watch` is told of
   * the doors and lifts on the way.
   */
  share(
    sample: LightSample,
    light: Light,
    point: number,
    watch: SlotWatch,
    isOnSprite = false,
  ): number {
    const { line, world, slots } = this;
    const watched = watch.count;
    this.aim(sample, light, point);
    let share = WHOLE;
    for (let isOwnCell = isOnSprite; ; isOwnCell = false) {
      const { span } = line;
      watch.noteLift(span, slots);
      if (span.solids.length > 0) watch.noteDoors(span, slots);
      watch.noteBoxes(world, line.cellX, line.cellY, slots);
      this.lines += span.solids.length >> 5;
      if (span.solids.length > 0 || hasBox(world, slots, line.cellX, line.cellY, span)) {
        // A sprite's post shades neither itself nor a lamp that stands in its cell.
        const passed = this.passSolids(share, isOwnCell || line.exit >= 1);
        if (passed === NEVER) return this.blocked(watch, watched);
        share = passed;
      }
      if (line.exit >= 1) {
        if (this.hasArrived(light)) return share;
        break;
      }
      if (line.stepNextDoor(world, slots)) continue;
      const { cellX, cellY, exitSide } = line;
      const isPlainWall = !span.sky && isRockBeside(world, cellX, cellY, span, exitSide);
      if (isPlainWall && span.liftSlot === NO_SLOT) break;
      if (line.advance(world, slots)) continue;
      if (!line.obstacle && !light.thing && span.sky) return share;
      const isByLift = line.obstacle !== null && this.noteLiftsAt(line.obstacle, watch);
      if (isByLift || span.liftSlot !== NO_SLOT) return 0;
      break;
    }
    return this.blocked(watch, watched);
  }

  /** What is left of a share of light after the solids of the line's cell, or NEVER. */
  private passSolids(whole: number, skipsPosts: boolean): number {
    const { line, world, slots } = this;
    const { span, cellX, cellY } = line;
    const floor = floorOf(span, slots);
    const tree = treeOf(solidsOf(span, slots), stopsLight);
    const bounds = boundsAlong(line, floor, Math.min(line.exit, 1));
    let share = whole;
    for (let i = tree.find(bounds); i >= 0; i = tree.find(bounds, i)) {
      const solid = tree.items[i];
      const { radius, stops, slide, when } = solid;
      if ((skipsPosts && radius > 0) || !this.meets(solid, floor)) continue;
      // It goes on past what can move, to learn whether moving that would matter.
      if (stops.light === 1 && !slide && !when) return NEVER;
      share = (share * (1 - stops.light)) | 0;
    }
    if (!hasBox(world, slots, cellX, cellY, span)) return share;
    const boxes = boxesIn(world, slots, cellX, cellY, span);
    return boxes.some(({ solid }) => this.meets(solid, floor)) ? 0 : share;
  }

  private meets(solid: Solid, floor: number): boolean {
    const hit = hitSolid(this.line, solid, floor);
    return hit !== null && hit.t <= 1;
  }

  /** Notes the lifts in the cell beyond a face. False if there are none. */
  noteLiftsAt({ x, y }: Face, watch: SlotWatch): boolean {
    const { spans } = columnAt(this.world, x, y);
    let found = false;
    for (let i = 0; i < spans.length; i++) {
      found ||= spans[i].liftSlot !== NO_SLOT;
      watch.noteLift(spans[i], this.slots);
    }
    return found;
  }

  /** What stopped the line never moves, so the doors and lifts on its way do not matter. */
  private blocked(watch: SlotWatch, countBefore: number): number {
    watch.count = countBefore;
    return 0;
  }

  private aim(sample: LightSample, light: Light, point: number): void {
    const { x, y, z, cellX, cellY } = sample;
    const east = FLAME[3 * point];
    const south = FLAME[3 * point + 1];
    const up = FLAME[3 * point + 2];
    const line = this.line.from(cellX, cellY, sample.span as Span, x - cellX, y - cellY, z);
    this.lines++;
    if (light.thing) {
      const lampX = Math.round(light.x);
      const lampY = Math.round(light.y);
      if (Number.isNaN(light.flameSize)) light.flameSize = flameSizeOf(light, light.thing.span);
      const size = light.flameSize;
      line.along(
        clamp(light.x + east * size, lampX - 0.48, lampX + 0.48) - x,
        clamp(light.y + south * size, lampY - 0.48, lampY + 0.48) - y,
        Math.min(Math.max(light.z + up * size, light.low), light.high) - z,
      );
    } else {
      const length = Math.min((light.high - z) / light.z + 1, LONGEST_SUN_SHADOW);
      line.along(
        (light.x + east / SUN_DISTANCE) * length,
        (light.y + south / SUN_DISTANCE) * length,
        (light.z + up / SUN_DISTANCE) * length,
      );
    }
  }

  /** A line aimed at a lamp may have met a portal on the way, or missed one, and be elsewhere. */
  private hasArrived({ thing }: Light): boolean {
    const { span, cellX, cellY } = this.line;
    return thing ? span === thing.span && cellX === thing.x && cellY === thing.y : span.sky;
  }
}

function flameSizeOf(light: Light, { solids }: Span): number {
  const [x, y] = [light.x - Math.round(light.x), light.y - Math.round(light.y)];
  const height = light.z - light.low;
  let size = 1;
  for (const solid of solids) {
    const { isShape, stops, bottom, top } = solid;
    const isLevel =
      toCells(bottom) < height + FLAME_RADIUS && toCells(top) > height - FLAME_RADIUS / 2;
    if (!isShape || !stops.sight || !isLevel) continue;
    // A lamp's image beyond a portal may lie any way round.
    for (const turns of SIDES) {
      const distance = distanceTo(solid, turnedX(x, y, turns), turnedY(x, y, turns));
      size = Math.min(size, distance / FLAME_RADIUS);
    }
  }
  return size;
}
