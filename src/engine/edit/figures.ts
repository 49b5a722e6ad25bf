// A figure is an item of `shapes` or of `areas`. Both lie on the plan by their points, so one set of
// functions moves, turns and crops them.

import { clamp, toCells, toUnits } from '../math/units';
import { courseOf } from '../map/compiler/forms';
import { isObject } from '../map/json';
import { SHAPE_FORMS, type FormName, type ShapeDoc } from '../map/shapes';
import type { Point } from '../model/part';
import { isAt, writtenAt, type CellRef, type Draft } from './draft';
import { append, erase, rewrite } from './fields';
import { operation, type Operation, type Revision } from './operation';
import type { Region } from './regions';
import type { Figure } from './meanings';

export type FigurePath = readonly [list: 'shapes' | 'areas', index: number];

export interface FigureEntry {
  readonly path: FigurePath;
  readonly data: Figure;
}

const POINT_FIELDS = ['at', 'from', 'to'];
/** A ring is traced in this many straight pieces. */
const RING_PIECES = 72;
/** In cells: more than rounding error. */
const SLACK = 1e-3;

/** The areas, and then the shapes. */
export function figuresOf(draft: Draft): FigureEntry[] {
  return (['areas', 'shapes'] as const).flatMap((list) => {
    const items = writtenAt(draft, [list]);
    return (Array.isArray(items) ? items : []).flatMap((data: unknown, index) =>
      isObject(data) ? { path: [list, index] as const, data } : [],
    );
  });
}

export function figureAt(draft: Draft, path: FigurePath): Figure | null {
  const data = writtenAt(draft, path);
  return isObject(data) ? data : null;
}

export function isArea(figure: Figure): boolean {
  return figure.form === undefined;
}

export function storeyOfFigure({ storey }: Figure): number {
  return typeof storey === 'number' ? storey : 0;
}

/** A number as short as the map's precision allows. */
export function tidy(cells: number): number {
  return toCells(toUnits(cells)) + 0;
}

export function withEachPoint(figure: Figure, send: (x: number, y: number) => Point): Figure {
  const sent = (value: unknown): unknown =>
    isAt(value) ? send(value[0], value[1]).map(tidy) : value;
  return Object.fromEntries(
    Object.entries(figure).map(([name, value]) => {
      if (name === 'points' && Array.isArray(value)) return [name, value.map(sent)];
      return [name, POINT_FIELDS.includes(name) ? sent(value) : value];
    }),
  );
}

/** Moves it by `x` and `y`, and on to `storey`. */
export function movedFigure(figure: Figure, { x, y, storey }: CellRef): Figure {
  const moved = withEachPoint(figure, (oldX, oldY) => [oldX + x, oldY + y]);
  return storey === storeyOfFigure(figure) ? moved : { ...moved, storey: storey || undefined };
}

/** The points that say where it lies: its ends, its corners or its middle, or points along a ring. */
export function traceOf(figure: Figure): (readonly number[])[] {
  const ring = figure.form === 'ring' && SHAPE_FORMS.ring.safeParse(figure).data;
  if (!ring)
    return [...POINT_FIELDS.map((name) => figure[name]), ...[figure.points].flat()].filter(isAt);
  const { length, at } = courseOf(ring);
  return Array.from({ length: RING_PIECES + 1 }, (_, i) => at((length * i) / RING_PIECES));
}

/** The cells round all its points. A point on the edge of a cell brings in no further cell. */
export function boundsOf(figure: Figure): Region {
  const trace = traceOf(figure);
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const values = trace.length > 0 ? trace.map((point) => point[axis]) : [0];
    const first = Math.round(Math.min(...values) + SLACK) + 0;
    return [first, Math.max(1, Math.round(Math.max(...values) - SLACK) - first + 1)];
  });
  return { x, y, width, height, storey: storeyOfFigure(figure) };
}

/** Whether all of a figure lies in a region, or on its edge. */
export function holdsFigure(region: Region, figure: Figure): boolean {
  const trace = traceOf(figure);
  const fits = (offset: number, size: number): boolean =>
    offset >= -0.5 - SLACK && offset <= size - 0.5 + SLACK;
  return (
    region.storey === storeyOfFigure(figure) &&
    trace.length > 0 &&
    trace.every(([x, y]) => fits(x - region.x, region.width) && fits(y - region.y, region.height))
  );
}

/** The part of an area that is in a region, or all of a shape that reaches into it. Null if none. */
export function cropped(figure: Figure, region: Region): Figure | null {
  if (holdsFigure(region, figure)) return figure;
  const { x, y, width, height, storey } = boundsOf(figure);
  const [east, south] = [region.x + region.width - 1, region.y + region.height - 1];
  const meets = x <= east && y <= south && x + width > region.x && y + height > region.y;
  if (!meets || storey !== region.storey) return null;
  return isArea(figure)
    ? withEachPoint(figure, (atX, atY) => [clamp(atX, region.x, east), clamp(atY, region.y, south)])
    : figure;
}

export function partsWithin(figures: readonly Figure[], region: Region): Figure[] {
  return figures.map((figure) => cropped(figure, region)).filter((part) => part !== null);
}

export function gridOf({ width, height }: Pick<Draft, 'width' | 'height'>, storey: number): Region {
  return { x: 0, y: 0, storey, width, height };
}

export function figureLabel(figure: Figure): string {
  const { x, y } = boundsOf(figure);
  return `the ${String(figure.form ?? 'area')} at ${x}, ${y}`;
}

/** Rewrites each figure where it stands in the text. Removes, and gives, those changed to null. */
export function changeFigures(
  revision: Revision,
  change: (figure: Figure) => Figure | null,
): FigureEntry[] {
  const all = figuresOf(revision.draft).map((entry) => ({ ...entry, next: change(entry.data) }));
  rewrite(
    revision,
    all.flatMap(({ path, data, next }) => (next && next !== data ? [[path, next] as const] : [])),
  );
  const gone = all.filter(({ next }) => !next);
  erase(
    revision,
    gone.map(({ path }) => path),
  );
  return gone;
}

/** The last of them is the change's subject. What lies off the grid is left out. */
export function addFigures(figures: readonly Figure[]): Operation {
  return operation((revision) => {
    for (const list of ['areas', 'shapes']) {
      const items = figures
        .filter((figure) => isArea(figure) === (list === 'areas'))
        .flatMap((figure) => cropped(figure, gridOf(revision.draft, storeyOfFigure(figure))) ?? []);
      const first = append(revision, list, items);
      if (items.length > 0) revision.subject = [list, first + items.length - 1];
    }
  });
}

/** Sets some of a figure's fields. `undefined` clears one. */
export function changeFigure(path: FigurePath, fields: Figure): Operation {
  return operation((revision) => {
    revision.subject = path;
    rewrite(revision, [[path, fields]]);
  });
}

/** A shape with each door that hangs in it changed, as a thing. */
export function withEachDoor(
  shape: Figure,
  change: (door: Figure & { kind: string }) => Figure,
): Figure {
  if (!Array.isArray(shape.openings)) return shape;
  const openings = shape.openings.map((opening: unknown) => {
    if (!isObject(opening) || !isObject(opening.door)) return opening;
    const { kind, ...door } = change({ ...opening.door, kind: 'door' });
    return { ...opening, door };
  });
  return { ...shape, openings };
}

/** Null for an area, and for a shape with a faulty field. */
export function shapeOf(figure: Figure | null): ShapeDoc | null {
  const form = String(figure?.form);
  if (!Object.hasOwn(SHAPE_FORMS, form)) return null;
  return SHAPE_FORMS[form as FormName].safeParse(figure).data ?? null;
}
