import { SIDES } from '../../math/sides';
import { toCells } from '../../math/units';
import type { Facet } from '../facets';
import { dressingOf, type Dressing } from '../../map/dressing/dressing';
import { roomTrim } from './room-trim';
import { facing, suits, type Place } from '../../map/dressing/survey';
import { bandsOnShapes } from './shape-trim';
import { WallDresser } from './wall-trim';

/** What `Details` needs to show a style's trim and lamps. A page's first frame does without it. */
export const DRESSER = { dressingOf, trimIn };
export type Dresser = typeof DRESSER;

/** All the trim of one cell. `shapeWalls` are the upright facets of the cell's walls that are made of shapes. */
function trimIn({ plan, now }: Dressing, place: Place, shapeWalls: readonly Facet[]): Facet[] {
  const { span } = place;
  const trims = span.area.style?.trim;
  if (!trims) return [];
  const suited = trims.filter((trim) => suits(trim, span));
  const [floor, ceiling] = [toCells(span.floor), toCells(span.ceiling)];
  return [
    ...SIDES.flatMap((side) => {
      const stance = facing(place, side);
      return new WallDresser(now, stance, plan.run(stance)).dress(trims);
    }),
    ...roomTrim(plan, now, place, trims),
    ...suited.flatMap((trim) => bandsOnShapes(trim, shapeWalls, floor, ceiling)),
  ];
}
