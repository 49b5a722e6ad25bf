import { SIDES, STEP_X, STEP_Y, turnedX, turnedY } from '../../math/sides';
import type { Sight } from '../../world/column';
import { cross, Crossing } from '../../world/cross';
import type { Thing } from '../../world/thing';
import type { Site } from './site';
import { appended } from './things';

interface Visit {
  readonly x: number;
  readonly y: number;
  readonly spanIndex: number;
  readonly sight: Sight;
}

/** Lists each thing in every span that its picture can reach, so no ray through one misses it. */
export function addSights(site: Site): void {
  const slots = new Int32Array(site.world.slotCount);
  const crossing = new Crossing();
  for (const thing of site.world.things) {
    if (thing.looks.length > 0) spread(site, thing, slots, crossing);
  }
}

function spread(site: Site, thing: Thing, slots: Int32Array, crossing: Crossing): void {
  const widths = thing.looks.map(({ pose, size }) => (pose === 'upright' ? size : 0));
  const radius = Math.max(...widths) / 2;
  const home = { thing, offsetX: 0, offsetY: 0, rise: 0 };
  const visits: Visit[] = [{ x: thing.x, y: thing.y, spanIndex: thing.span.index, sight: home }];

  for (const visit of visits) {
    const span = site.ownSpan(visit);
    span.sights = appended(span.sights, visit.sight);
    const { offsetX, offsetY, rise } = visit.sight;
    for (const side of SIDES) {
      const nextX = offsetX - STEP_X[side];
      const nextY = offsetY - STEP_Y[side];
      // The picture is a straight line through the thing, so it only ever leads away from it.
      const leadsAway = offsetX * STEP_X[side] + offsetY * STEP_Y[side] <= 0;
      if (!leadsAway || !reaches(radius, nextX, nextY)) continue;
      cross(site.world, slots, visit.x, visit.y, span, side, crossing);
      for (let i = 0; i < crossing.count; i++) {
        const face = crossing.faces[i];
        if (!face.span || face.mirror) continue;
        const sight = {
          thing,
          offsetX: turnedX(nextX, nextY, face.turns),
          offsetY: turnedY(nextX, nextY, face.turns),
          rise: rise + face.rise,
        };
        const next = { x: face.x, y: face.y, spanIndex: face.span.index, sight };
        if (!visits.some((other) => isSame(other, next))) visits.push(next);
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

function isSame(a: Visit, b: Visit): boolean {
  return (
    a.x === b.x &&
    a.y === b.y &&
    a.spanIndex === b.spanIndex &&
    a.sight.offsetX === b.sight.offsetX &&
    a.sight.offsetY === b.sight.offsetY &&
    a.sight.rise === b.sight.rise
  );
}
