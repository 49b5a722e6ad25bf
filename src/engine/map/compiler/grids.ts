import { toUnits } from '../../math/units';
import {
  cellPath,
  DEFAULT_CEILING,
  DEFAULT_CEILING_MATERIAL,
  DEFAULT_FLOOR,
  DEFAULT_FLOOR_MATERIAL,
  glyphsOf,
  isWall,
  meaningOf,
  SKY,
  type Glyph,
  type LegendEntry,
  type MapDoc,
  type ThingDoc,
} from '../doc';
import { lowestAlike, type Materials } from '../materials';
import { quote } from '../problem';
import { widthOf } from '../reader/grids';
import type { ShapeDoc } from '../shapes';
import type { Report } from '../report';
import type { StoreyCell, CellType } from './build-column';

/** A glyph's meaning, compiled. */
interface GlyphType extends CellType {
  readonly things: readonly ThingDoc[];
  readonly shapes: readonly ShapeDoc[];
}

/** Stands in, as a wall, for a cell that is missing or has a faulty glyph. */
export const UNREAD = 0;

/** Characters that are easily typed for one another. */
const LOOKALIKES = ['0Oo', '1lI|', '.,·_-\u00a0', '#Xx*█＃'];

/** The grids with each glyph looked up: one number for each cell, and no object. */
export class Grids {
  readonly width: number;
  readonly height: number;
  readonly types: GlyphType[];
  /** For each storey, row by row, each cell's index into `tiles`. */
  readonly storeys: Uint32Array[];
  private readonly rising: Omit<StoreyCell, 'type'>[];
  private readonly byGlyph = new Map<Glyph, number>();
  private readonly byMeaning = new Map<string, number>();

  constructor(
    private readonly doc: MapDoc,
    private readonly materials: Materials,
    private readonly report: Report,
  ) {
    this.width = widthOf(doc.storeys[0].grid);
    this.height = doc.storeys[0].grid.length;
    this.types = [compileCell(doc, materials, { wall: doc.wall ?? 1, things: [] })];
    this.storeys = doc.storeys.map((_, storey) => this.readGrid(storey));
    this.rising = risingStoreys(doc);
  }

  /** What each storey says about a cell, from the lowest up. */
  storeysAt(cell: number): StoreyCell[] {
    return this.rising.map(({ storey, z }) => ({
      storey,
      z,
      type: this.types[this.storeys[storey][cell]],
    }));
  }

  private readGrid(storey: number): Uint32Array {
    const { width, height } = this;
    const grid = new Uint32Array(width * height);
    this.doc.storeys[storey].grid.slice(0, height).forEach((row, y) => {
      const glyphs = glyphsOf(row);
      const type = typeof row === 'string' ? 'string' : 'number';
      for (let x = 0; x < width && x < glyphs.length; x++) {
        const glyph = glyphs[x];
        if (typeof glyph !== type) continue;
        const tile = this.byGlyph.get(glyph) ?? this.learn(glyph);
        grid[y * width + x] = tile;
        if (tile !== UNREAD || this.report.isFull) continue;
        this.report.error(cellPath(this.doc, x, y, storey), this.unknownGlyph(glyph), [x, y]);
      }
    });
    return grid;
  }

  private learn(glyph: Glyph): number {
    let meaning = meaningOf(this.doc, glyph);
    if (!meaning) return UNREAD;
    // There is no end to wall numbers, but only so many looks, and so only so many tiles.
    if (typeof meaning.wall === 'number') meaning = { ...meaning, wall: lowestAlike(meaning.wall) };
    const key =
      meaning.things.length > 0 || meaning.shapes ? String(glyph) : JSON.stringify(meaning);
    const tile =
      this.byMeaning.get(key) ??
      this.types.push(compileCell(this.doc, this.materials, meaning)) - 1;
    this.byMeaning.set(key, tile);
    this.byGlyph.set(glyph, tile);
    return tile;
  }

  private unknownGlyph(glyph: Glyph): string {
    if (typeof glyph === 'number') {
      return `Unknown cell ${glyph}. Write 0 for open or a whole number from 1 up for a wall.`;
    }
    const known = [...Object.keys(this.doc.legend), '.', '#', '0', '1'];
    const alike = LOOKALIKES.find((group) => group.includes(glyph)) ?? '';
    const guess =
      known.find((other) => other.toLowerCase() === glyph.toLowerCase()) ??
      known.find((other) => alike.includes(other));
    const advice = guess ? `Did you mean ${quote(guess)}? Otherwise give` : 'Give';
    return `Unknown character ${quote(glyph)}. ${advice} it a meaning in "legend".`;
  }
}

/** Each storey's index and its z in units, from the lowest up. */
export function risingStoreys({ storeys }: MapDoc): Omit<StoreyCell, 'type'>[] {
  return storeys.map(({ z }, storey) => ({ storey, z: toUnits(z) })).sort((a, b) => a.z - b.z);
}

export function compileCell(doc: MapDoc, materials: Materials, entry: LegendEntry): GlyphType {
  const material = materials.get(entry.wall ?? entry.side ?? doc.wall ?? 1);
  if (isWall(entry))
    return { material, mirror: entry.mirror === true, carve: null, things: [], shapes: [] };

  const ceilings = [entry.ceilingMaterial, doc.ceilingMaterial].filter((name) => name);
  const floor = toUnits(entry.floor ?? doc.floor ?? DEFAULT_FLOOR);
  const ceiling = toUnits(entry.ceiling ?? doc.ceiling ?? DEFAULT_CEILING);
  const carve = {
    floor,
    // A ceiling that is too low has been reported. With room to stand, nothing follows from it.
    ceiling: ceiling > floor ? ceiling : floor + toUnits(DEFAULT_CEILING),
    floorMaterial: materials.get(
      entry.floorMaterial ?? doc.floorMaterial ?? DEFAULT_FLOOR_MATERIAL,
    ),
    ceilingMaterial: materials.get(
      ceilings.find((name) => name !== SKY) ?? DEFAULT_CEILING_MATERIAL,
    ),
    sky: ceilings[0] === SKY,
    ambience: entry.ambience ?? doc.ambience ?? 'none',
  };
  return {
    material,
    mirror: false,
    carve,
    things: entry.things,
    shapes: entry.shapes?.flat() ?? [],
  };
}
