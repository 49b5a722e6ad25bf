import { opposite, STEP_X, STEP_Y, SIDES, turnSide, type Side } from '../../math/sides';
import type { Span } from '../../world/column';
import type { Face } from '../../world/cross';
import type { Thing } from '../../world/thing';
import type { Puzzle } from '../puzzle';

// A panel cuts its place in two. A node is twice its place, plus 1 for the half that the panel faces.

const WHOLE = [0];
const FACED = [1];
const BOTH = [0, 1];

export function placeOf(node: number): number {
  return node >> 1;
}

export function nodesOf(puzzle: Puzzle, thing: Thing): number[] {
  return (thing.span.panel ? BOTH : WHOLE).map((half) => 2 * puzzle.places.of(thing) + half);
}

/** The side of its cell that a node lies against, or null if it is the whole cell. */
export function sideOf({ panel }: Span, node: number): Side | null {
  return panel && (node & 1 ? panel.facing : opposite(panel.facing));
}

/** The halves that a face opens onto, for whatever leaves by `side` from against `hugged`. */
export function halvesBeyond(face: Face, side: Side, hugged: Side | null): readonly number[] {
  const panel = face.span?.panel;
  if (!panel) return WHOLE;
  const entry = turnSide(opposite(side), face.turns);
  const along = hugged === null || hugged === side ? null : turnSide(hugged, face.turns);
  const against = (entry & 1) === (panel.facing & 1) ? entry : along;
  return against === null ? BOTH : against === panel.facing ? FACED : WHOLE;
}

/** A node, and where it lies from some origin once portals are unfolded. */
export interface Offset {
  readonly node: number;
  readonly dx: number;
  readonly dy: number;
  readonly turns: number;
}

export function stepAcross(from: Offset, side: Side, node: number, turns: number): Offset {
  const unfolded = turnSide(side, -from.turns);
  const dx = from.dx + STEP_X[unfolded];
  const dy = from.dy + STEP_Y[unfolded];
  return { node, dx, dy, turns: (from.turns + turns) & 3 };
}

/** For offsets of up to 7 cells. */
export function offsetKey({ node, dx, dy, turns }: Offset): number {
  return node * 1024 + (dx + 8) * 64 + (dy + 8) * 4 + turns;
}

/** An arm of 1.5 cells crosses at most this many grid lines each way. */
const REACH_IN_CELLS = 2;

/** `rise` is what portals add to a height on the way from the thing to the node. */
interface Stance extends Offset {
  readonly rise: number;
}

/** Every node from which an arm might reach a thing, at whatever height, nearest first. */
export function withinReach(
  puzzle: Puzzle,
  thing: Thing,
  mayOpen: (span: Span) => boolean,
): Stance[] {
  const found = new Map<number | string, Stance>();
  const add = (stance: Stance): void =>
    void found.set(stance.rise ? `${offsetKey(stance)} ${stance.rise}` : offsetKey(stance), stance);
  for (const node of nodesOf(puzzle, thing)) add({ node, dx: 0, dy: 0, turns: 0, rise: 0 });

  for (const from of found.values()) {
    const span = puzzle.places.span(placeOf(from.node));
    const hugged = sideOf(span, from.node);
    if (hugged !== null && mayOpen(span)) add({ ...from, node: from.node ^ 1 });
    for (const side of SIDES) {
      if (hugged === opposite(side)) continue;
      const { faces, count } = puzzle.across(placeOf(from.node), side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror) continue;
        for (const half of halvesBeyond(face, side, hugged)) {
          const to = stepAcross(from, side, 2 * puzzle.places.of(face) + half, face.turns);
          const [x, y] = [Math.abs(to.dx), Math.abs(to.dy)];
          const goesOutwards = x + y > Math.abs(from.dx) + Math.abs(from.dy);
          if (goesOutwards && Math.max(x, y) <= REACH_IN_CELLS)
            add({ ...to, rise: from.rise + face.rise });
        }
      }
    }
  }
  return [...found.values()];
}
