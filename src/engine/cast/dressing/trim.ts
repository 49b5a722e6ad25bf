import { SIDES } from '../../math/sides';
import { toCells } from '../../math/units';
import type { Facet } from '../facets';
import { dressingOf, type Dressing } from '../../map/dressing/dressing';
import { lookOf } from '../../map/dressing/lamp-look';
import { roomTrim } from './room-trim';
import { facing, suits, type Place } from '../../map/dressing/survey';
import { bandsOnShapes } from './shape-trim';
import { WallDresser } from './wall-trim';

/** What `Details` needs to show a style's trim and lamps. A page's first frame does without it. */
export const DRESSER = { dressingOf, trimIn };
export type Dresser = typeof DRESSER;

/** All the trim of one cell. `shapeWalls` are the upright facets of the cell's walls that are made of shapes. */
function trimIn(dressing: Dressing, place: Place, shapeWalls: readonly Facet[]): Facet[] {
  const { plan, now } = dressing;
  const { span } = place;
  const trims = span.area.style?.trim;
  if (!trims) return [];
  const facets: Facet[] = [];
  const lamp = dressing.lampIn(place);
  for (const side of SIDES) {
    const stance = facing(place, side);
    const sconce = lamp?.side === side ? lookOf(lamp.design) : null;
    facets.push(...new WallDresser(now, stance, plan.run(stance), sconce).dress(trims));
  }
  const [floor, ceiling] = [toCells(span.floor), toCells(span.ceiling)];
  for (const trim of trims) {
    if (!suits(trim, span)) continue;
    facets.push(...roomTrim(plan, now, place, trim));
    if (shapeWalls.length > 0) facets.push(...bandsOnShapes(trim, shapeWalls, floor, ceiling));
  }
  return facets;
}
