import {
  changeFigure,
  changeThing,
  figureAt,
  isFurniture,
  shapeOf,
  thingOf,
  type Draft,
  type Figure,
  type Operation,
  type ThingEntry,
} from '../../../../engine/edit';
import { isAt } from '../../../../engine/edit/draft';
import { tidy } from '../../../../engine/edit/figures';
import { courseOf } from '../../../../engine/map/compiler/forms';
import {
  COLUMN_RADIUS,
  CORNER_NAMES,
  OPENING_WIDTH,
  type ShapeDoc,
} from '../../../../engine/map/shapes';
import { toRadians, wrap } from '../../../../engine/math/angles';
import { SIDE_NAMES } from '../../../../engine/math/sides';
import { clamp } from '../../../../engine/math/units';
import type { EditorSession, Selection } from '../session';
import { nearestInGrid } from './painting';
import { bearingOf, FINE_STEP, snapped, stepOf, stepped } from './snapping';
import type { Gesture, Point, Spot } from './tool';

/** A point of what is selected, and what dragging it to a spot gives. */
export interface Handle<Result = Operation> extends Point {
  to(spot: Spot): Result;
}

/** In cells: how far from its middle the handle that turns something is. */
const ARM = 0.45;

export function handlesOf(draft: Draft, selection: Selection | null): Handle[] {
  if (selection?.type === 'thing') return turnHandles(thingOf(draft, selection.ref));
  const figure = selection?.type === 'figure' && figureAt(draft, selection.path);
  if (!figure) return [];
  const shape = shapeOf(figure);
  const isArea = selection.path[0] === 'areas';
  const handles = isArea ? areaHandles(draft, figure) : shape ? shapeHandles(draft, shape) : [];
  return handles.map((one) => ({
    ...one,
    to: (spot) => changeFigure(selection.path, one.to(spot)),
  }));
}

/** The drag of the handle under a spot. Null if there is none. */
export function dragHandle(session: EditorSession, draft: Draft, first: Spot): Gesture | null {
  const distanceOf = ({ x, y }: Point): number => Math.hypot(x - first.x, y - first.y);
  const handle = handlesOf(draft, session.selection.peek())
    .filter((one) => distanceOf(one) <= first.reach)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .at(0);
  if (!handle) return null;
  return {
    move(spot): void {
      const { thing } = session.rubberBand(handle.to(spot));
      if (thing) session.selection.value = { type: 'thing', ref: thing };
    },
  };
}

function turnHandles(thing: ThingEntry | null): Handle[] {
  if (!thing || !isFurniture(thing.data)) return [];
  const { ref, point, data } = thing;
  const to = (spot: Spot): Operation => changeThing(ref, { facing: bearingOf(point, spot) });
  return [{ ...towards(point, Number(data.facing ?? 0), ARM), to }];
}

function towards({ x, y }: Point, bearing: number, distance: number): Point {
  const angle = toRadians(bearing);
  return { x: x + Math.sin(angle) * distance, y: y - Math.cos(angle) * distance };
}

function pointOf([x, y]: readonly number[]): Point {
  return { x, y };
}

/** One at each corner. */
function areaHandles(draft: Draft, { from, to }: Figure): Handle<Figure>[] {
  if (!isAt(from) || !isAt(to)) return [];
  const [xs, ys] = [0, 1].map((axis) => [from[axis], to[axis]].sort((a, b) => a - b));
  return [0, 1].flatMap((i) =>
    [0, 1].map((j) => ({
      x: xs[i] + (i - 0.5) * 0.8,
      y: ys[j] + (j - 0.5) * 0.8,
      to: ({ cell }: Spot) =>
        cornersBetween({ x: xs[1 - i], y: ys[1 - j] }, nearestInGrid(draft, cell)),
    })),
  );
}

export function cornersBetween(a: Point, b: Point): Figure {
  return {
    from: [Math.min(a.x, b.x), Math.min(a.y, b.y)],
    to: [Math.max(a.x, b.x), Math.max(a.y, b.y)],
  };
}

/** A handle for each field that has a place on the plan. The first is the one that draws it. */
export function shapeHandles(draft: Draft, shape: ShapeDoc): Handle<Figure>[] {
  const handle = (at: Point, to: (spot: Spot) => Figure): Handle<Figure> => ({ ...at, to });
  if (shape.form === 'prism') {
    const { points } = shape;
    return points.map((point) =>
      handle(pointOf(point), (spot) => ({
        points: points.map((other) => (other === point ? snapped(draft, spot) : other)),
      })),
    );
  }
  const middle = pointOf(('at' in shape && shape.at) || [0, 0]);
  const radius = (spot: Spot): Figure => {
    const step = shape.form === 'ring' ? stepOf(spot) : FINE_STEP;
    return { radius: stepped(Math.hypot(spot.x - middle.x, spot.y - middle.y), step) || step };
  };
  switch (shape.form) {
    case 'column':
      return [handle(towards(middle, 135, shape.radius ?? COLUMN_RADIUS), radius)];
    case 'stairs':
      return [
        handle(towards(middle, SIDE_NAMES.indexOf(shape.up) * 90, ARM), (spot) => ({
          up: SIDE_NAMES[bearingOf(middle, spot, 90) / 90],
        })),
      ];
    case 'diagonal':
      return [
        handle(towards(middle, CORNER_NAMES.indexOf(shape.corner) * 90 - 45, ARM), (spot) => ({
          corner: CORNER_NAMES[Math.ceil(bearingOf(middle, spot, 1) / 90) % 4],
        })),
      ];
  }
  const course = courseOf(shape);
  const along = (length: number, left = 0): Point => pointOf(course.at(length, left));
  const openings = ('openings' in shape && shape.openings) || [];
  const slides = openings.map((opening) =>
    handle(along(opening.along), (spot) => ({
      openings: openings.map((other) =>
        other === opening ? { ...other, along: alongAt(shape, spot, other.width) } : other,
      ),
    })),
  );
  const ends = (['to', 'from'] as const).map((end) =>
    handle(along(end === 'to' ? course.length : 0), (spot) => ({
      [end]: shape.form === 'ring' ? bearingOf(middle, spot) : snapped(draft, spot),
    })),
  );
  if (shape.form !== 'ring') return [...ends, ...slides];
  return [handle(along(course.length * 0.375), radius), ...ends, ...slides];
}

/** How far along a wall an opening goes, to be as near as it can to a point. */
export function alongAt(
  shape: Parameters<typeof courseOf>[0],
  point: Point,
  width = OPENING_WIDTH,
): number {
  const { length, at, centre } = courseOf(shape);
  const [start, ahead] = [at(0), at(1)].map(pointOf);
  const along =
    shape.form === 'ring' && centre
      ? toRadians(wrap(bearingOf(pointOf(centre), point, 1) - (shape.from ?? 0), 360)) *
        shape.radius
      : (point.x - start.x) * (ahead.x - start.x) + (point.y - start.y) * (ahead.y - start.y);
  const margin = shape.form === 'ring' && shape.to === undefined ? 0 : width / 2;
  const last = Math.floor((length - margin) * 100 + 1e-6) / 100;
  return tidy(clamp(stepped(along, FINE_STEP), margin, last));
}
