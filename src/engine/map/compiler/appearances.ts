import { isEastWest, SIDES, STEP_X, STEP_Y } from '../../math/sides';
import { cross } from '../../world/cross';
import { STAY, type Passage } from '../../world/passage';
import { isOffCentre, type Thing } from '../../world/column';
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
  // What hangs on a wall spreads only along it.
  const x = wall !== null && isEastWest(wall) ? 0 : offset.x;
  const y = wall !== null && !isEastWest(wall) ? 0 : offset.y;
  // In its usual place, a halo is no wider than its own cell.
  const widths = thing.looks.map(({ size, halo }) =>
    isOffCentre(thing) ? Math.max(size, halo?.size ?? 0) : size,
  );
  const radius = Math.max(...widths) / 2;
  const all: Reached[] = [{ x: thing.x, y: thing.y, spanIndex: thing.span.index, passage: STAY }];

  const seen = new Set([keyOf(all[0])]);
  for (const here of all) {
    if (all.length > most) break;
    const span = builder.ownSpan(here);
    span.appearances = appended(span.appearances, { thing, passage: here.passage });
    const [thingX, thingY] = [here.passage.x(x, y), here.passage.y(x, y)];
    for (const side of SIDES) {
      if (wall !== null && isEastWest(side) === isEastWest(wall)) continue;
      // The picture is a straight line through the thing, so it only ever leads away from it.
      const leadsAway = thingX * STEP_X[side] + thingY * STEP_Y[side] <= 0.5;
      if (!leadsAway || !reaches(radius, thingX - STEP_X[side], thingY - STEP_Y[side])) continue;
      const { faces, count } = cross(builder.world, slots, here.x, here.y, span, side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror || (face.portal && wall !== null)) continue;
        const passage = here.passage.followedBy(face.passage);
        const next = { x: face.x, y: face.y, spanIndex: face.span.index, passage };
        const key = keyOf(next);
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
