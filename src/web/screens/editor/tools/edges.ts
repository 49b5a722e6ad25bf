import { resize, type Draft, type Margins } from '../../../../engine/edit';
import type { Viewport } from '../plan/viewport';
import type { EditorSession } from '../session';
import type { Gesture, Point, Spot } from './tool';

/** In CSS pixels: how far outside the grid its edges can be taken hold of. */
const GRIP = 22;

/** The edge or corner under a point: -1 for west or north, 1 for east or south. Null if none. */
export function edgeAt({ width, height }: Draft, { x, y }: Point, scale: number): Point | null {
  const past = (at: number, size: number): number =>
    at + 0.5 - Math.max(0, Math.min(at + 0.5, size));
  const [pastX, pastY] = [past(x, width), past(y, height)];
  const distance = Math.max(Math.abs(pastX), Math.abs(pastY)) * scale;
  return distance > 0 && distance <= GRIP ? { x: Math.sign(pastX), y: Math.sign(pastY) } : null;
}

export function dragEdge(
  session: EditorSession,
  viewport: Viewport,
  draft: Draft,
  edge: Point,
  first: Spot,
): Gesture {
  const marginsAt = ({ x, y }: Spot): Required<Margins> => {
    const across = Math.max(Math.round(x - first.x) * edge.x, 1 - draft.width);
    const down = Math.max(Math.round(y - first.y) * edge.y, 1 - draft.height);
    return {
      west: edge.x < 0 ? across : 0,
      east: edge.x > 0 ? across : 0,
      north: edge.y < 0 ? down : 0,
      south: edge.y > 0 ? down : 0,
    };
  };
  return {
    sketch(spot) {
      const { north, east, south, west } = marginsAt(spot);
      const [width, height] = [draft.width + west + east, draft.height + north + south];
      return { region: { x: -west, y: -north, storey: spot.cell.storey, width, height } };
    },
    end: (spot) => resizeGrid(session, viewport, marginsAt(spot)),
  };
}

export function resizeGrid(session: EditorSession, viewport: Viewport, margins: Margins): void {
  if (session.apply(resize(margins)).changes.empty) return;
  const { west = 0, north = 0 } = margins;
  session.selection.value = null;
  viewport.followCells(west, north);
}
