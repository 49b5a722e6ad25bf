import { wrap } from '../math/angles';
import { SIDE_NAMES, type SideName } from '../math/sides';
import { toCells, toUnits } from '../math/units';
import type { PortalDoc } from '../map/doc';
import { withEachThing, type Clip } from './clip';
import { atOf } from './draft';
import { farCellOf } from './places';

interface Motion {
  readonly swapsAxes: boolean;
  readonly reflects: boolean;
  place(x: number, y: number): [number, number];
  heading(degrees: number): number;
}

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
  return {
    ...withEachThing(clip, (thing) => ({
      ...thing,
      ...(Array.isArray(thing.at) && { at: place(thing.at) }),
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
