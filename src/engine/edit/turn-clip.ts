import { wrap } from '../math/angles';
import { SIDE_NAMES, type SideName } from '../math/sides';
import { toCells, toUnits } from '../math/units';
import type { PortalDoc } from '../map/doc';
import { courseOf } from '../map/compiler/forms';
import { CORNER_NAMES, SHAPE_FORMS } from '../map/shapes';
import { withEachMeaning, withEachThing, type Clip } from './clip';
import { atOf } from './draft';
import { tidy, withEachPoint } from './figures';
import { withEachShape, type Figure } from './meanings';
import { isFurniture } from './things';
import { farCellOf } from './places';

interface Motion {
  readonly swapsAxes: boolean;
  readonly reflects: boolean;
  place(x: number, y: number): [number, number];
  heading(degrees: number): number;
}

/** In cells. */
const HAIR = 0.001;

/** By quarter turns clockwise, or anticlockwise if negative. */
export function turnClip(clip: Clip, turns = 1): Clip {
  if ((turns & 3) === 0) return clip;
  const turned = transform(clip, {
    swapsAxes: true,
    reflects: false,
    place: (x, y) => [fromFarEdge(clip.height, y), x],
    heading: (degrees) => degrees + 90,
  });
  return turnClip(turned, turns - 1);
}

/** "x" swaps west and east, and "y" north and south. */
export function flipClip(clip: Clip, axis: 'x' | 'y'): Clip {
  return transform(clip, {
    swapsAxes: false,
    reflects: true,
    place: (x, y) =>
      axis === 'x' ? [fromFarEdge(clip.width, x), y] : [x, fromFarEdge(clip.height, y)],
    heading: (degrees) => (axis === 'x' ? 360 : 180) - degrees,
  });
}

function fromFarEdge(size: number, position: number): number {
  return toCells(toUnits(size - 1) - toUnits(position));
}

function transform(clip: Clip, motion: Motion): Clip {
  const [width, height] = motion.swapsAxes ? [clip.height, clip.width] : [clip.width, clip.height];
  const place = ([x, y]: number[]): number[] => motion.place(x, y);
  const heading = (degrees: number): number => toCells(toUnits(wrap(motion.heading(degrees), 360)));
  const side = (name: SideName): SideName =>
    SIDE_NAMES[heading(SIDE_NAMES.indexOf(name) * 90) / 90];

  const cells = [...clip.cells];
  clip.cells.forEach((paint, i) => {
    const [x, y] = motion.place(i % clip.width, Math.floor(i / clip.width));
    cells[y * width + x] = paint;
  });
  // A wide portal grows to the right, so in a mirror it starts from what was its last cell.
  const end = (portal: PortalDoc, name: 'from' | 'to'): PortalDoc['from'] => ({
    at: place(motion.reflects ? atOf(farCellOf(portal, name)) : portal[name].at),
    side: side(portal[name].side),
  });
  const { start } = clip;
  // A thing on the edge between two cells counts as in the later one, and must stay with its own.
  const placeInCell = (at: number[]): number[] => {
    const cell = place(at.map(Math.round));
    return place(at).map((value, i) => (Math.round(value) > cell[i] ? tidy(value - HAIR) : value));
  };
  const [originX, originY] = motion.place(0, 0);
  const aboutMiddle: Motion['place'] = (x, y) => {
    const [placedX, placedY] = motion.place(x, y);
    return [placedX - originX, placedY - originY];
  };
  const turned = (figure: Figure, send: Motion['place']): Figure =>
    withEachPoint({ ...figure, ...turnedBearings(figure, heading, motion.reflects) }, send);
  const shaped = withEachMeaning(
    { ...clip, figures: clip.figures.map((figure) => turned(figure, motion.place)) },
    (meaning) => withEachShape(meaning, (shape) => turned(shape, aboutMiddle)),
  );
  return {
    ...withEachThing(shaped, (thing) => ({
      ...thing,
      ...(Array.isArray(thing.at) && { at: placeInCell(thing.at) }),
      ...(isFurniture(thing) && { facing: heading(Number(thing.facing ?? 0)) }),
      ...(SIDE_NAMES.includes(thing.side as SideName) && { side: side(thing.side as SideName) }),
      ...(motion.swapsAxes && thing.axis !== undefined && { axis: thing.axis === 'x' ? 'y' : 'x' }),
    })),
    width,
    height,
    cells,
    portals: clip.portals.map((portal) => ({
      ...portal,
      from: end(portal, 'from'),
      to: end(portal, 'to'),
    })),
    ...(start && {
      start: {
        at: place(start.at),
        ...(start.heading !== undefined && { heading: heading(start.heading) }),
      },
    }),
  };
}

/** The fields of a shape that give a direction, after a turn or a flip. */
function turnedBearings(
  shape: Figure,
  heading: (degrees: number) => number,
  reflects: boolean,
): Figure {
  const up = SIDE_NAMES.indexOf(shape.up as SideName);
  if (up >= 0) return { up: SIDE_NAMES[heading(up * 90) / 90] };
  const corner = (CORNER_NAMES as readonly unknown[]).indexOf(shape.corner);
  if (corner >= 0) return { corner: CORNER_NAMES[((heading(corner * 90 - 45) + 45) / 90) % 4] };
  const ring = SHAPE_FORMS.ring.safeParse(shape).data;
  if (!ring || (ring.to === undefined && !ring.openings)) return {};
  const { from = 0, to, openings } = ring;
  if (!reflects) return { from: heading(from), to: to === undefined ? to : heading(to) };
  // A ring runs clockwise, so in a mirror it starts from what was its end.
  const { length } = courseOf(ring);
  return {
    from: heading(to ?? from),
    to: to === undefined ? to : heading(from),
    openings: openings?.map((opening) => ({
      ...opening,
      along: Math.max(0, tidy(length - opening.along)),
    })),
  };
}
