import type { Random } from '../math/random';
import { cornersOf, inset, shorterSide, type Area, type Point } from './area';
import type { Draft } from './draft';
import type { Tiles } from './tiles';

/** A way to build a room. No two cells side by side may differ by more than a step. */
interface Shape {
  /** The shortest side that it needs. */
  readonly needs: number;
  /** Lays the floors and ceilings, and says where pillars would suit. */
  build(draft: Draft, room: Area, tiles: Tiles): Point[];
}

/** The middle of a room, with a walk left round it. */
function heartOf(room: Area): Area {
  const walk = (side: number): number => Math.max(1, Math.floor((side + 1) / 4));
  return inset(room, walk(room.width), walk(room.height));
}

/** Points round the edge of an area, evenly spaced and alike from both ends. */
function colonnade({ x, y, width, height }: Area): Point[][] {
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

const parlour: Shape = {
  needs: 1,
  build(draft, room, { rug }) {
    draft.fill(heartOf(room), rug);
    return [];
  },
};

const lantern: Shape = {
  needs: 4,
  build(draft, room, { nave }) {
    draft.fill(inset(room, 1), nave);
    return cornersOf(room);
  },
};

const dais: Shape = {
  needs: 5,
  build(draft, room, tiles) {
    draft.fill(heartOf(room), tiles.dais);
    return cornersOf(room);
  },
};

const pool: Shape = {
  needs: 5,
  build(draft, room, { basin }) {
    const heart = heartOf(room);
    draft.fill(heart, basin);
    return shorterSide(room) >= 7 ? cornersOf(inset(heart, -1)) : [];
  },
};

const basilica: Shape = {
  needs: 7,
  build(draft, room, { nave }) {
    const isLong = room.width >= room.height;
    const aisle = shorterSide(room) > 10 ? 3 : 2;
    draft.fill(isLong ? inset(room, 0, aisle) : inset(room, aisle, 0), nave);
    const rows = colonnade(isLong ? inset(room, 1, aisle - 1) : inset(room, aisle - 1, 1));
    return rows[isLong ? 0 : 1];
  },
};

const courtyard: Shape = {
  needs: 7,
  build(draft, room, { lawn }) {
    const walk = shorterSide(room) > 10 ? 2 : 1;
    draft.fill(inset(room, walk), lawn);
    const cloister = inset(room, walk);
    return shorterSide(room) > 8 ? colonnade(cloister).flat() : cornersOf(cloister);
  },
};

/** The grander ones come last. */
const SHAPES = [parlour, lantern, dais, pool, basilica, courtyard];

export function shapeRoom(draft: Draft, room: Area, tiles: Tiles, random: Random): void {
  const fitting = SHAPES.filter(({ needs }) => needs <= shorterSide(room));
  // A big room left plain would look empty.
  const shape = random.pick(shorterSide(room) >= 7 ? fitting.slice(2) : fitting);
  const pillars = shape.build(draft, room, tiles);
  if (shorterSide(room) < 5) return;
  for (const cell of pillars) if (draft.tryToBlock(cell)) draft.set(cell, tiles.pillar);
}
