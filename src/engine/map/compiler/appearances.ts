import { isEastWest, SIDES, STEP_X, STEP_Y } from '../../math/sides';
import { cross } from '../../world/cross';
import { STAY, type Passage } from '../../world/passage';
import { isOffCentre, type Thing } from '../../world/column';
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
  for (const thing of builder.world.things) {
    if (thing.looks.length === 0) continue;
    restOnFurniture(thing);
    spread(builder, thing, slots);
  }
}

function spread(builder: WorldBuilder, thing: Thing, slots: Int32Array): void {
  const { offset, side: wall } = thing;
  // What hangs on a wall spreads only along it.
  const x = wall !== null && isEastWest(wall) ? 0 : offset.x;
  const y = wall !== null && !isEastWest(wall) ? 0 : offset.y;
  // In its usual place, a halo or a picture on a wall is no wider than its own cell.
  const widths = thing.looks.map(({ pose, size, halo }) =>
    isOffCentre(thing) ? Math.max(size, halo?.size ?? 0) : pose === 'upright' ? size : 0,
  );
  const radius = Math.max(...widths) / 2;
  const all: Reached[] = [{ x: thing.x, y: thing.y, spanIndex: thing.span.index, passage: STAY }];

  for (const here of all) {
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
        if (!all.some((other) => isSame(other, next))) all.push(next);
      }
    }
  }
}

/** Whether a circle about the thing overlaps the cell that lies so far from it. */
function reaches(radius: number, offsetX: number, offsetY: number): boolean {
  const dx = Math.max(Math.abs(offsetX) - 0.5, 0);
  const dy = Math.max(Math.abs(offsetY) - 0.5, 0);
  return dx * dx + dy * dy < radius * radius;
}

/** Whether two routes show the thing at the same place in the same span. */
function isSame(a: Reached, b: Reached): boolean {
  return (
    a.x === b.x &&
    a.y === b.y &&
    a.spanIndex === b.spanIndex &&
    a.passage.x(0, 0) === b.passage.x(0, 0) &&
    a.passage.y(0, 0) === b.passage.y(0, 0) &&
    a.passage.rise === b.passage.rise
  );
}
