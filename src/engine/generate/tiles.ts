import { SKY } from '../map/doc';
import type { LegendData, ThingData } from '../map/write';
import type { Wing } from './wings';

/** What a cell is, and the characters that would suit it, best first. */
export interface Tile {
  readonly entry: LegendData;
  readonly glyphs: string;
}

export type WingTiles = ReturnType<typeof tilesOf>;

/** Heights are reckoned in hundredths of a cell, so that sums come out as short decimals. */
const STEP = 25;
const HALL = 115;
const ROOM = 150;
const TALL = 260;

export const MIRROR: Tile = { entry: { mirror: true }, glyphs: 'M' };

type PlainPart = 'wall' | 'pillar' | 'floor' | 'rug' | 'hall' | 'sill';
type LoftyPart = 'nave' | 'dais' | 'basin' | 'lawn';

export function tilesOf({ theme, level, order }: Wing): Record<PlainPart | LoftyPart, Tile> {
  const isOutdoors = theme.ceiling === SKY;
  const open = (glyphs: string, floor: number, top: number, floorMaterial: string): Tile => ({
    glyphs,
    entry: {
      floor: (level * STEP + floor) / 100,
      ceiling: (level * STEP + (isOutdoors ? ROOM : top)) / 100,
      floorMaterial,
      ceilingMaterial: theme.ceiling,
      side: theme.trim,
      ambience: theme.ambience,
    },
  });
  const roofed = (tile: Tile, top: number): Tile => {
    const ceiling = (level * STEP + top) / 100;
    const ceilingMaterial = isOutdoors ? theme.trim : theme.ceiling;
    return altered(tile, { ceiling, ceilingMaterial, side: isOutdoors ? theme.trim : theme.wall });
  };
  const basin = `${theme.basin === 'water' ? '~' : ''}_v${theme.basin}`;
  return {
    wall: {
      entry: { wall: theme.wall },
      glyphs: order ? `${theme.name[0]}${theme.wall[0].toUpperCase()}%&@` : '#',
    },
    pillar: { entry: { wall: theme.trim }, glyphs: 'IJQU' },
    floor: open(".,:;'`", 0, ROOM, theme.floor),
    rug: open(theme.inlay, 0, ROOM, theme.inlay),
    hall: roofed(open('h-=|!', 0, HALL, isOutdoors ? theme.inlay : theme.floor), HALL),
    sill: roofed(open('[](){}', 35, HALL, theme.trim), 100),
    nave: open(`n${theme.inlay}`, 0, TALL, theme.inlay),
    dais: open('^dA*', 20, TALL, theme.inlay),
    basin: open(basin, -20, TALL, theme.basin),
    lawn: altered(open('lawn', 0, 200, 'grass'), { ceilingMaterial: SKY, ambience: 'garden' }),
  };
}

/** One stair, shared by every wing. Its digit counts steps, from 5 on the level of the start. */
export function stairTile(level: number): Tile {
  const floor = level * STEP;
  return {
    glyphs: `${Math.max(1, Math.min(9, 5 + level))}123456789`,
    entry: {
      floor: floor / 100,
      ceiling: (floor + HALL + STEP) / 100,
      floorMaterial: 'flagstone',
      ceilingMaterial: 'vault',
      side: 'stone',
    },
  };
}

export function withThing({ entry }: Tile, thing: ThingData, glyphs: string): Tile {
  return { entry: { ...entry, thing }, glyphs };
}

/** The same cell, just one door's height tall. */
export function doorTile(tile: Tile, needs: string | null): Tile {
  const low = altered(tile, { ceiling: (tile.entry.floor ?? 0) + 1 });
  if (!needs) return withThing(low, { kind: 'door' }, 'D+/');
  return withThing(low, { kind: 'door', needs }, needs[0].toUpperCase());
}

function altered({ entry, glyphs }: Tile, changes: LegendData): Tile {
  return { entry: { ...entry, ...changes }, glyphs };
}
