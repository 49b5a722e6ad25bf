import type { Random } from '../math/random';
import { cornersOf, inset, shorterSide, type Rect, type Point } from './rect';
import type { Site } from './site';
import type { WingTiles } from './tiles';

/** Lays a room's floors and ceilings, and returns the cells where pillars would suit. */
type Interior = (site: Site, room: Rect, tiles: WingTiles) => Point[];

/** The middle of a room, with a walk left round it. */
function heartOf(room: Rect): Rect {
  const walk = (side: number): number => Math.max(1, Math.floor((side + 1) / 4));
  return inset(room, walk(room.width), walk(room.height));
}

/** Points round the edge of a rectangle, evenly spaced and alike from both ends. */
function colonnade({ x, y, width, height }: Rect): Point[][] {
  const stations = (length: number): number[] => {
    const spacing = length % 3 === 1 || length > 9 ? 3 : 2;
    const all = Array.from({ length }, (_, i) => i);
    return all.filter((i) => Math.min(i, length - 1 - i) % spacing === 0 && 2 * i + 1 !== length);
  };
  return [
    stations(width).flatMap((i) => [y, y + height - 1].map((row) => ({ x: x + i, y: row }))),
    stations(height).flatMap((i) => [x, x + width - 1].map((column) => ({ x: column, y: y + i }))),
  ];
}

const parlour: Interior = (site, room, { rug }) => {
  site.fill(heartOf(room), rug);
  return [];
};

const lantern: Interior = (site, room, { nave }) => {
  site.fill(inset(room, 1), nave);
  return cornersOf(room);
};

const dais: Interior = (site, room, tiles) => {
  site.fill(heartOf(room), tiles.dais);
  return cornersOf(room);
};

const pool: Interior = (site, room, { basin }) => {
  const heart = heartOf(room);
  site.fill(heart, basin);
  return shorterSide(room) >= 7 ? cornersOf(inset(heart, -1)) : [];
};

const basilica: Interior = (site, room, { nave }) => {
  const isLong = room.width >= room.height;
  const aisle = shorterSide(room) > 10 ? 3 : 2;
  site.fill(isLong ? inset(room, 0, aisle) : inset(room, aisle, 0), nave);
  const rows = colonnade(isLong ? inset(room, 1, aisle - 1) : inset(room, aisle - 1, 1));
  return rows[isLong ? 0 : 1];
};

const courtyard: Interior = (site, room, { lawn }) => {
  const cloister = inset(room, shorterSide(room) > 10 ? 2 : 1);
  site.fill(cloister, lawn);
  return shorterSide(room) > 8 ? colonnade(cloister).flat() : cornersOf(cloister);
};

/** Each with the shortest side that it needs. None may put more than a step between two cells. */
const INTERIORS: readonly [Interior, number][] = [
  [parlour, 1],
  [lantern, 4],
  [dais, 5],
  [pool, 5],
  [basilica, 7],
  [courtyard, 7],
];

export function buildInterior(site: Site, room: Rect, tiles: WingTiles, random: Random): void {
  const fitting = INTERIORS.filter(([, needs]) => needs <= shorterSide(room));
  // A big room left plain would look empty.
  const [interior] = random.pick(shorterSide(room) >= 7 ? fitting.slice(2) : fitting);
  const pillars = interior(site, room, tiles);
  if (shorterSide(room) < 5) return;
  for (const cell of pillars) if (site.tryToBlock(cell)) site.set(cell, tiles.pillar);
}
