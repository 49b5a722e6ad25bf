import type { LegendData } from '../map/write';
import type { Site } from './site';
import type { Tile } from './tiles';

/** These only ever mean a lock, a key, the exit and a mirror. */
const RESERVED = /[RGBYPWrgbypwEM]/g;
/** For a tile whose own choices are all taken. None needs an escape in JSON. */
const SPARE_WALLS = 'XZHKNTUVJLFCAS@%&$';
const SPARE_FLOORS = 'acefijkmoqstuxzdhlnv<>?!|/+*=-_[](){}123456789';
/** When those run out, accented letters are used. */
const FIRST_ACCENTED = 0xc0;

/** Gives each different tile a character, and spells the grid with them. */
export function spell({ tiles, bounds }: Site): {
  legend: Record<string, LegendData>;
  grid: string[];
} {
  const inUse = [...new Set(tiles)];
  const meaningOf = ({ entry }: Tile): string => JSON.stringify(entry);
  const glyphs = new Map<string, string>();
  const legend: Record<string, LegendData> = {};
  const give = (tile: Tile, choices: string): void => {
    const glyph = [...choices].find((choice) => !(choice in legend));
    if (!glyph || glyphs.has(meaningOf(tile))) return;
    glyphs.set(meaningOf(tile), glyph);
    legend[glyph] = tile.entry;
  };

  // Keys, locks and the like have one choice each, so they choose first.
  for (const tile of inUse) if (tile.glyphs.length === 1) give(tile, tile.glyphs);
  for (const tile of inUse) give(tile, tile.glyphs.replace(RESERVED, ''));
  inUse.forEach((tile, index) => {
    const spare = tile.entry.wall ? SPARE_WALLS : SPARE_FLOORS + SPARE_WALLS;
    give(tile, spare + String.fromCodePoint(FIRST_ACCENTED + index));
  });

  const glyphOf = new Map(inUse.map((tile) => [tile, glyphs.get(meaningOf(tile))]));
  const grid = Array.from({ length: bounds.height }, (_, y) =>
    tiles
      .slice(y * bounds.width, (y + 1) * bounds.width)
      .map((tile) => glyphOf.get(tile))
      .join(''),
  );
  const entries = Object.entries(legend);
  const grouped = [0, 1, 2].flatMap((group) => entries.filter(([, one]) => groupOf(one) === group));
  return { legend: Object.fromEntries(grouped), grid };
}

/** The legend lists walls, then floors, then things. */
function groupOf({ floor, thing }: LegendData): number {
  return floor === undefined ? 0 : thing ? 2 : 1;
}
