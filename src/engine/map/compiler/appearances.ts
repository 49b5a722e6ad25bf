import { isEastWest, SIDES, STEP_X, STEP_Y } from '../../math/sides';
import { clamp } from '../../math/units';
import { cross } from '../../world/cross';
import { STAY, type Passage } from '../../world/passage';
import { hangsAslant, isOffCentre, placeInAir, type Thing } from '../../world/column';
import { WALL_STANDOFF } from '../../world/look';
import { MAX_SPRITE_CELLS, TOO_MANY_SPRITE_CELLS } from '../limits';
import type { WorldBuilder } from './world-builder';
import { restOnFurniture } from './fixtures';
import { appended } from './build-column';

/** A span that a thing's picture reaches, and the way there from the thing. */
interface Reached {
  readonly x: number;
  readonly y: number;
  readonly spanIndex: number;
  readonly passage: Passage;
}

/** Lists each thing in every span that its picture can reach, so no ray through one misses it. */
export function addAppearances(builder: WorldBuilder): void {
  const slots = new Int32Array(builder.world.slotCount);
  let left = MAX_SPRITE_CELLS;
  for (const thing of builder.world.things) {
    if (thing.looks.length === 0) continue;
    restOnFurniture(thing);
    left -= spread(builder, thing, slots, left);
    if (left < 0) return builder.report.error(['things'], TOO_MANY_SPRITE_CELLS);
  }
}

/** Gives the number of spans reached, and stops once that is over `most`. */
function spread(builder: WorldBuilder, thing: Thing, slots: Int32Array, most: number): number {
  const { offset, side: wall } = thing;
  // What hangs on a wall that follows the grid spreads only along it.
  const square = hangsAslant(thing) ? null : wall;
  const [east, south] = hangsAslant(thing) ? placeInAir(thing) : [offset.x, offset.y];
  const x = square !== null && isEastWest(square) ? 0 : clamp(east, -0.5, 0.5);
  const y = square !== null && !isEastWest(square) ? 0 : clamp(south, -0.5, 0.5);
  // In its usual place, a halo is no wider than its own cell.
  const widths = thing.looks.map(({ size, halo }) =>
    isOffCentre(thing) ? Math.max(size, halo?.size ?? 0) : size,
  );
  // On a curve, it may stand so far from the wall that its middle is outside its cell.
  const slack = hangsAslant(thing) ? Math.abs(east - x) + Math.abs(south - y) + WALL_STANDOFF : 0;
  const radius = Math.max(...widths) / 2 + slack;
  const all: Reached[] = [{ x: thing.x, y: thing.y, spanIndex: thing.span.index, passage: STAY }];

  // Made on demand, as most pictures stay in their own cell.
  let seen: Set<string> | undefined;
  for (const here of all) {
    if (all.length > most) break;
    const span = builder.ownSpan(here);
    span.appearances = appended(span.appearances, { thing, passage: here.passage });
    const [thingX, thingY] = [here.passage.x(x, y), here.passage.y(x, y)];
    for (const side of SIDES) {
      if (square !== null && isEastWest(side) === isEastWest(square)) continue;
      // The picture is a straight line through the thing, so it only ever leads away from it.
      const leadsAway = thingX * STEP_X[side] + thingY * STEP_Y[side] <= 0.5;
      if (!leadsAway || !reaches(radius, thingX - STEP_X[side], thingY - STEP_Y[side])) continue;
      const { faces, count } = cross(builder.world, slots, here.x, here.y, span, side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror || (face.portal && wall !== null)) continue;
        const passage = here.passage.followedBy(face.passage);
        const next = { x: face.x, y: face.y, spanIndex: face.span.index, passage };
        const key = keyOf(next);
        seen ??= new Set([keyOf(all[0])]);
        if (!seen.has(key)) all.push(next);
        seen.add(key);
      }
    }
  }
  return all.length;
}

/** Whether a circle about the thing overlaps the cell that lies so far from it. */
function reaches(radius: number, offsetX: number, offsetY: number): boolean {
  const dx = Math.max(Math.abs(offsetX) - 0.5, 0);
  const dy = Math.max(Math.abs(offsetY) - 0.5, 0);
  return dx * dx + dy * dy < radius * radius;
}

/** The same for two routes that show the thing at the same place in the same span. */
function keyOf({ x, y, spanIndex, passage }: Reached): string {
  return `${x} ${y} ${spanIndex} ${passage.x(0, 0)} ${passage.y(0, 0)} ${passage.rise}`;
}
