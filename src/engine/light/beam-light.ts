import type { Ribbons } from '../cast/ribbons';
import { isEastWest, SIDES, STEP_X, STEP_Y } from '../math/sides';
import type { Span } from '../world/column';
import { Line } from '../world/line';
import { stopsSight } from '../world/hits';
import { linearColor } from './light';
import type { LightSample } from './sample';
import type { Sources } from './sources';

/** A beam's light on a sprite that stands in it, and the distance in cells at which that is gone. */
const IN_BEAM = 1.2;
const BEAM_REACH = 1.6;
/** More than rounding error, in cells. */
const EPSILON = 1e-6;

const line = new Line();

/**
 * Sets `amounts` to the light that beams give a sample. Beams run along the grid, so the shortest way
 * to one does too: a line is followed each way, through portals, until something hides the rest.
 */
export function measureBeams(
  { world, slots, shadows }: Sources,
  ribbons: Pick<Ribbons, 'inCell'>,
  { x, y, z, cellX, cellY, span }: LightSample,
  amounts: Float32Array,
): void {
  amounts.fill(0);
  for (const side of SIDES) {
    line.from(cellX, cellY, span as Span, x - cellX, y - cellY, z);
    line.along(STEP_X[side], STEP_Y[side], 0);
    shadows.lines++;
    for (let isOpen = true; isOpen && line.entry < BEAM_REACH;) {
      const hit = line.firstHit(world, slots, stopsSight);
      takeBeamsCrossed(ribbons, hit?.t ?? line.exit, amounts);
      isOpen = !hit && line.advance(world, slots);
    }
  }
}

/** Of the beams that the line crosses in its cell before `until`, the brightest counts in each colour. */
function takeBeamsCrossed(
  ribbons: Pick<Ribbons, 'inCell'>,
  until: number,
  amounts: Float32Array,
): void {
  const { cellX, cellY, startX, startY, startZ, deltaX, deltaY } = line;
  const t = -(startX * deltaX + startY * deltaY);
  if (t < line.entry - EPSILON || t > until + EPSILON) return;
  for (const { shines, span, toward, from, to, z } of ribbons.inCell(cellX, cellY) ?? []) {
    if (shines === undefined || span !== line.span) continue;
    const along = startX * STEP_X[toward] + startY * STEP_Y[toward];
    if (isEastWest(toward) === isEastWest(line.exitSide) || along < from || along > to) continue;
    const nearness = Math.max(0, 1 - Math.hypot(t, z - startZ) / BEAM_REACH);
    linearColor(shines, IN_BEAM * nearness * nearness).forEach((amount, part) => {
      amounts[part] = Math.max(amounts[part], amount);
    });
  }
}
