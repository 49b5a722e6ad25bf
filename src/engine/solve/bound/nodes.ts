/** The solver's graph has a node for each region of each place: twice the place, plus the region. */
import { opposite, SIDES, type Side } from '../../math/sides';
import type { Span } from '../../world/column';
import { STAY, type Passage } from '../../world/passage';
import { regionsBeyond, regionsOf, sideOfRegion, type Region } from '../../world/regions';
import type { Thing } from '../../world/thing';
import type { Puzzle } from '../puzzle';

export function placeOf(node: number): number {
  return node >> 1;
}

export function nodesOf(puzzle: Puzzle, thing: Thing): number[] {
  return regionsOf(thing.span).map((region) => 2 * puzzle.places.of(thing) + region);
}

/** The side of its cell that a node lies against, or null if it is the whole cell. */
export function sideOf(span: Span, node: number): Side | null {
  return sideOfRegion(span, (node & 1) as Region);
}

/** A node, and the way to it from some origin. */
export interface Offset {
  readonly node: number;
  readonly passage: Passage;
}

/** For offsets of up to 7 cells. */
export function offsetKey({ node, passage: { east, south, turns } }: Offset): number {
  return node * 1024 + (east + 8) * 64 + (south + 8) * 4 + turns;
}

/** An arm of 1.5 cells crosses at most this many grid lines each way. */
const REACH_IN_CELLS = 2;

/** Every node from which an arm might reach a thing, at whatever height, nearest first. */
export function withinReach(
  puzzle: Puzzle,
  thing: Thing,
  mayOpen: (span: Span) => boolean,
): Offset[] {
  const found = new Map<number | string, Offset>();
  const add = (offset: Offset): void => {
    const { rise } = offset.passage;
    found.set(rise ? `${offsetKey(offset)} ${rise}` : offsetKey(offset), offset);
  };
  for (const node of nodesOf(puzzle, thing)) add({ node, passage: STAY });

  for (const from of found.values()) {
    const span = puzzle.places.span(placeOf(from.node));
    const against = sideOf(span, from.node);
    if (against !== null && mayOpen(span)) add({ ...from, node: from.node ^ 1 });
    for (const side of SIDES) {
      if (against === opposite(side)) continue;
      const { faces, count } = puzzle.across(placeOf(from.node), side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror) continue;
        const passage = from.passage.followedBy(face.passage);
        const [x, y] = [Math.abs(passage.east), Math.abs(passage.south)];
        const goesOutwards = x + y > Math.abs(from.passage.east) + Math.abs(from.passage.south);
        if (!goesOutwards || Math.max(x, y) > REACH_IN_CELLS) continue;
        for (const region of regionsBeyond(face, side, against)) {
          add({ node: 2 * puzzle.places.of(face) + region, passage });
        }
      }
    }
  }
  return [...found.values()];
}
