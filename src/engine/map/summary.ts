import { headingInDegrees } from '../math/angles';
import { toCells } from '../math/units';
import { spanAt } from '../world/column';
import { columnAt, type World } from '../world/world';
import { glyphsOf, isWall, meaningOf, type Glyph, type MapDoc } from './doc';
import type { LoadedMap } from './load';
import { widthOf } from './reader/grids';

/** Each field is null if the map is too faulty to tell. */
interface Summary {
  readonly width: number | null;
  readonly height: number | null;
  /** The wall entries of all the grids, mirrors too. */
  readonly walls: number | null;
  /** `at` names the storey only if that is not 0. */
  readonly start: { readonly at: number[]; readonly heading: number } | null;
}

export function summarize({ doc, world }: LoadedMap): Summary {
  return {
    width: doc && widthOf(doc.storeys[0].grid),
    height: doc && doc.storeys[0].grid.length,
    walls: doc && countWalls(doc),
    start: doc && world && startOf(doc, world),
  };
}

function countWalls(doc: MapDoc): number {
  const counts = new Map<Glyph, number>();
  for (const row of doc.storeys.flatMap(({ grid }) => grid)) {
    for (const glyph of glyphsOf(row)) counts.set(glyph, (counts.get(glyph) ?? 0) + 1);
  }
  let walls = 0;
  for (const [glyph, count] of counts) {
    const meaning = meaningOf(doc, glyph);
    if (meaning && isWall(meaning)) walls += count;
  }
  return walls;
}

function startOf(doc: MapDoc, world: World): Summary['start'] {
  const { x, y, z, heading } = world.start;
  const at = [toCells(x), toCells(y)];
  const given = doc.start?.at;
  const storey = given ? given[2] : spanAt(columnAt(world, at[0], at[1]), z)?.storey;
  return { at: storey ? [...at, storey] : at, heading: headingInDegrees(heading) };
}
