import { CELL } from '../math/units';
import { NO_SLOT, type Column, type Span } from '../world/column';
import type { Beam, Knife } from './beam';

/** Rays start this many columns apart, and more are cast between any two that disagree. */
export const WIDEST_GAP = 32;

/** No ray is in one cell for more depth than this. */
const ACROSS_A_CELL = 1.5;

/** With more in a cell than this, a visit costs less than finding out that none of it shows. */
const MOST_SIGHTS = 4;

export function hasSameFloor(span: Span, next: Span): boolean {
  const areFixed = span.liftSlot === NO_SLOT && next.liftSlot === NO_SLOT;
  return areFixed && next.floor === span.floor && next.floorMaterial === span.floorMaterial;
}

export function hasSameCeiling(span: Span, next: Span): boolean {
  if (span.sky || next.sky) return span.sky && next.sky;
  return next.ceiling === span.ceiling && next.ceilingMaterial === span.ceilingMaterial;
}

/**
 * The air of the next column, if a beam can enter it with nothing to show: the floor either carries
 * on or lies well below the window, and likewise the ceiling. "Well below" leaves enough room that
 * the same is true of any ray that this one may stand for.
 */
export function clearAirIn({ spans }: Column, beam: Beam, { horizon, focal }: Knife): Span | null {
  const { span, depth } = beam;
  if (span.liftSlot !== NO_SLOT) return null;
  const perPixel = CELL / focal;
  const sweep = WIDEST_GAP * (depth + ACROSS_A_CELL);
  const eye = beam.viewpoint.z * CELL;
  const lowRise = horizon - beam.bottom;
  const highRise = horizon - beam.top;
  const lowSlack = Math.abs(lowRise) * ACROSS_A_CELL + Math.abs(beam.bottomSlope) * sweep;
  const highSlack = Math.abs(highRise) * ACROSS_A_CELL + Math.abs(beam.topSlope) * sweep;
  const low = eye + (lowRise * depth - lowSlack) * perPixel;
  const high = eye + (highRise * depth + highSlack) * perPixel;

  for (let i = 0; i < spans.length; i++) {
    const next = spans[i];
    if (!((low > span.floor && low > next.floor) || hasSameFloor(span, next))) continue;
    if (!((high < span.ceiling && high < next.ceiling) || hasSameCeiling(span, next))) continue;
    if (next.panel || next.liftSlot !== NO_SLOT || next.sights.length > MOST_SIGHTS) return null;
    return next.sights.length === 0 || low > topOfSights(next) ? next : null;
  }
  return null;
}

/** In units: the highest that anything seen in a span may reach. */
function topOfSights({ sights }: Span): number {
  let top = -CELL * 1024;
  for (let i = 0; i < sights.length; i++) {
    const { looks, span } = sights[i].thing;
    for (let j = 0; j < looks.length; j++) {
      const { size, height, fromCeiling, halo } = looks[j];
      const base = fromCeiling || span.liftSlot !== NO_SLOT ? span.ceiling : span.floor;
      const reach = Math.max(height + size / 2, halo ? halo.height + halo.size / 2 : 0);
      top = Math.max(top, (base + sights[i].rise + reach * CELL + 1) | 0);
    }
  }
  return top;
}
