/** The heights, materials and sounds that the map, its areas and its legend entries all give. */
import { toUnits } from '../../math/units';
import {
  DEFAULT_CEILING,
  DEFAULT_FLOOR,
  SKY,
  type AreaDoc,
  type LegendEntry,
  type MapDoc,
} from '../doc';
import { MAX_AREA_CELLS, TOO_MANY_AREA_CELLS } from '../limits';
import type { Path } from '../locate';
import { isMaterial, unknownMaterial } from '../materials';
import { quote } from '../problem';
import type { Report } from '../report';
import { areaSchema } from '../schema';
import { NO_STYLE, STYLE_NAMES } from '../styles';
import { suggestion } from '../suggest';
import { readFields, readList } from './fields';
import { widthOf } from './grids';
import { checkSounds } from './sounds';

type Surfaces = Omit<LegendEntry, 'things' | 'shapes'>;

const MATERIAL_FIELDS = ['wall', 'side', 'floorMaterial', 'ceilingMaterial'] as const;

/** Heights that are left out come from `start`, and then from the map. */
export function checkSurfaces(
  doc: MapDoc,
  surfaces: Surfaces,
  path: Path,
  report: Report,
  start: Surfaces = {},
): void {
  for (const field of MATERIAL_FIELDS) {
    const name = surfaces[field];
    if (name === undefined || isMaterial(doc, name)) continue;
    if (name === SKY && field === 'ceilingMaterial') continue;
    report.error([...path, field], unknownMaterial(doc, name, field === 'ceilingMaterial'));
  }
  checkSounds(doc, surfaces, (field) => [...path, field], report);
  if (surfaces.floor === undefined && surfaces.ceiling === undefined) return;
  const { floor, ceiling } = { ...start, ...surfaces };
  // An area may give the other height. The compiler checks that, cell by cell.
  if (doc.areas.length > 0 && path.length > 0 && (floor === undefined || ceiling === undefined))
    return;
  const fault = headroomFault(
    floor ?? doc.floor ?? DEFAULT_FLOOR,
    ceiling ?? doc.ceiling ?? DEFAULT_CEILING,
  );
  if (fault) report.error([...path, surfaces.ceiling === undefined ? 'floor' : 'ceiling'], fault);
}

export function headroomFault(floor: number, ceiling: number): string | null {
  if (toUnits(ceiling) > toUnits(floor)) return null;
  return `The ceiling (${ceiling}) is not above the floor (${floor}). Raise "ceiling" or lower "floor".`;
}

/** Fills in `doc.areas`. The grids must have been read. */
export function readAreas(doc: MapDoc, values: unknown[], report: Report): void {
  const { storeys } = doc;
  if (storeys.length === 0) return;
  const [width, height] = [widthOf(storeys[0].grid), storeys[0].grid.length];
  let cells = 0;
  doc.areas = readList(values, report, (value, index): AreaDoc | null => {
    const path = ['areas', index];
    const area = readFields(areaSchema, value, path, report);
    if (!area) return null;
    const refuse = (field: string, message: string): null => (
      report.error([...path, field], message),
      null
    );
    const { from, to, storey = 0 } = area;
    if (storey >= storeys.length) {
      return refuse(
        'storey',
        `The area is on storey ${storey}, which is not there. Use 0 to ${storeys.length - 1}.`,
      );
    }
    const outside = (['from', 'to'] as const).find(
      (end) => area[end][0] >= width || area[end][1] >= height,
    );
    if (outside) {
      return refuse(
        outside,
        `The area reaches outside the grid. Use x from 0 to ${width - 1} and y from 0 to ${height - 1}.`,
      );
    }
    if (cells > MAX_AREA_CELLS) return null;
    cells += (Math.abs(to[0] - from[0]) + 1) * (Math.abs(to[1] - from[1]) + 1);
    return cells > MAX_AREA_CELLS ? refuse('to', TOO_MANY_AREA_CELLS) : area;
  });
  doc.areas.forEach((area, index) => {
    checkSurfaces(doc, area, ['areas', index], report);
    checkStyleName(doc, area.style, ['areas', index, 'style'], report);
    // Heights that have been reported here would be reported again for each cell.
    const { floor, ceiling } = area;
    if (floor === undefined || ceiling === undefined || !headroomFault(floor, ceiling)) return;
    delete area.floor;
    delete area.ceiling;
  });
}

/** Reports a `style` field that names no style. */
export function checkStyleName(
  doc: MapDoc,
  name: string | undefined,
  path: Path,
  report: Report,
): void {
  const names = [...Object.keys(doc.styles ?? {}), ...STYLE_NAMES, NO_STYLE];
  if (name === undefined || names.includes(name)) return;
  report.error(path, `Unknown style ${quote(name)}. ${suggestion(name, names)}`);
}
