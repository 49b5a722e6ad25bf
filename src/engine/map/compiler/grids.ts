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
  type MaterialName,
  type ThingDoc,
} from '../doc';
import { OWN_WALL } from '../../world/column';
import type { Material } from '../../world/material';
import { MAX_CELL_TYPES, TOO_MANY_CELL_TYPES } from '../limits';
import { headroomFault } from '../reader/surfaces';
import { Settings, type Setting } from './areas';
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
  /** For each storey, row by row, each cell's index into `types`. */
  readonly storeys: Uint32Array[];
  private readonly rising: Omit<StoreyCell, 'type'>[];
  private readonly settings: Settings;
  /** For each setting, the type of each glyph that has been met there. */
  private readonly byGlyph: Map<Glyph, number>[] = [];
  private readonly byMeaning = new Map<string, number>();

  constructor(
    private readonly doc: MapDoc,
    private readonly materials: Materials,
    private readonly report: Report,
  ) {
    this.width = widthOf(doc.storeys[0].grid);
    this.height = doc.storeys[0].grid.length;
    this.settings = new Settings(doc, materials, this.width, this.height);
    this.types = [compileCell(doc, materials, '#', this.settings.all[0], USUAL_WALL)];
    if (this.settings.all.length > MAX_CELL_TYPES) report.error(['areas'], TOO_MANY_CELL_TYPES);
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
    const settings = this.settings.storeys[storey];
    this.doc.storeys[storey].grid.slice(0, height).forEach((row, y) => {
      const glyphs = glyphsOf(row);
      const type = typeof row === 'string' ? 'string' : 'number';
      for (let x = 0; x < width && x < glyphs.length; x++) {
        const glyph = glyphs[x];
        if (typeof glyph !== type) continue;
        const setting = settings ? settings[y * width + x] : 0;
        const known = (this.byGlyph[setting] ??= new Map()).get(glyph);
        grid[y * width + x] = known ?? this.learn(glyph, setting, [x, y, storey]);
      }
    });
    return grid;
  }

  /** Compiles a glyph where it is first met in a setting. A faulty one is reported wherever it is. */
  private learn(glyph: Glyph, index: number, [x, y, storey]: number[]): number {
    const { doc, report, types } = this;
    const fail = (message: string): number => {
      if (!report.isFull) report.error(cellPath(doc, x, y, storey), message, [x, y]);
      return UNREAD;
    };
    if (report.isFull && types.length > MAX_CELL_TYPES) return UNREAD;
    let meaning = meaningOf(doc, glyph);
    if (!meaning) return report.isFull ? UNREAD : fail(this.unknownGlyph(glyph));
    if (types.length > MAX_CELL_TYPES) return fail(TOO_MANY_CELL_TYPES);
    // There is no end to wall numbers, but only so many looks, and so only so many types.
    if (typeof meaning.wall === 'number') meaning = { ...meaning, wall: lowestAlike(meaning.wall) };
    const setting = this.settings.all[index];
    const isPlain = meaning.things.length === 0 && !meaning.shapes;
    const key = `${index} ${wallNumberOf(doc, glyph, setting, meaning)} ${isPlain ? JSON.stringify(meaning) : glyph}`;
    const type =
      this.byMeaning.get(key) ??
      types.push(compileCell(doc, this.materials, glyph, setting, meaning)) - 1;
    this.byMeaning.set(key, type);
    this.byGlyph[index].set(glyph, type);

    // Without areas, the reader has checked every pair of heights.
    const fault =
      doc.areas.length > 0 && !isWall(meaning) && headroomFault(...heightsOf(meaning, setting));
    if (fault) fail(fault);
    return type;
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

const USUAL_WALL: LegendEntry = { wall: 1, things: [] };

function heightsOf(entry: LegendEntry, { defaults }: Setting): [floor: number, ceiling: number] {
  return [
    entry.floor ?? defaults.floor ?? DEFAULT_FLOOR,
    entry.ceiling ?? defaults.ceiling ?? DEFAULT_CEILING,
  ];
}

/** Whether a cell's solid is of the material that the map or its area gives for walls. */
function isUsualWall({ legend }: MapDoc, glyph: Glyph, entry: LegendEntry): boolean {
  const isBareHash = glyph === '#' && !Object.hasOwn(legend, glyph);
  return entry === USUAL_WALL || isBareHash || (entry.wall ?? entry.side) === undefined;
}

/** See `Layer.wallNumber`. */
function wallNumberOf(doc: MapDoc, glyph: Glyph, setting: Setting, entry: LegendEntry): number {
  if (isUsualWall(doc, glyph, entry)) {
    if (setting.hasOwnWall) return OWN_WALL;
    // Where the author gives no usual wall, it is wall 1.
    return doc.wall !== undefined || doc.areas.some(({ wall }) => wall !== undefined) ? 0 : 1;
  }
  return Object.hasOwn(doc.legend, glyph) ? OWN_WALL : (entry.wall as number);
}

export function compileCell(
  doc: MapDoc,
  materials: Materials,
  glyph: Glyph,
  setting: Setting,
  entry: LegendEntry,
): GlyphType {
  const { defaults, area, style } = setting;
  const wall = isUsualWall(doc, glyph, entry) ? defaults.wall : (entry.wall ?? entry.side);
  const solid = {
    material: materials.get(wall ?? 1),
    wallNumber: wallNumberOf(doc, glyph, setting, entry),
  };
  if (isWall(entry))
    return { ...solid, mirror: entry.mirror === true, carve: null, things: [], shapes: [] };

  const ceilings = [entry.ceilingMaterial, defaults.ceilingMaterial, doc.ceilingMaterial].filter(
    (name) => name,
  );
  const [floor, ceiling] = heightsOf(entry, setting).map(toUnits);
  const sky = ceilings.length > 0 ? ceilings[0] === SKY : (style?.isOpen ?? false);
  const choose = (
    given: MaterialName | undefined,
    styled: Material | undefined,
    usual: string,
  ): Material => (given === undefined && styled ? styled : materials.get(given ?? usual));
  const carve = {
    floor,
    // A ceiling that is too low is reported. With room to stand, nothing follows from it.
    ceiling: ceiling > floor ? ceiling : floor + toUnits(DEFAULT_CEILING),
    floorMaterial: choose(
      entry.floorMaterial ?? defaults.floorMaterial,
      sky ? style?.ground : style?.floor,
      DEFAULT_FLOOR_MATERIAL,
    ),
    ceilingMaterial: choose(
      ceilings.find((name) => name !== SKY),
      style?.ceiling,
      DEFAULT_CEILING_MATERIAL,
    ),
    sky,
    ambience: entry.ambience ?? defaults.ambience ?? 'none',
    area,
  };
  return {
    ...solid,
    mirror: false,
    carve,
    things: entry.things,
    shapes: entry.shapes?.flat() ?? [],
  };
}
