import type { State } from '../model/state';
import type { Camera, Lens } from './camera';
import type { Slice } from './slice';
import { SpriteFinder, type Sprite } from './sprites';

/** Something drawn over the opaque slices: a sprite in its cell's window, or a pane. */
export interface Overlay {
  readonly sprite: Sprite | null;
  readonly slice: Slice;
  /** Orders overlays within one cell. */
  readonly depth: number;
  /** While sorting: the next nearer overlay that is as many steps away. */
  next: Overlay | null;
}

/** In cells: pictures on walls and floors go behind whatever stands in their cell. */
const BEHIND_ALL = 1000;
/** A halo goes just behind its thing, so that the thing's shape stays clear. */
const HALO_BEHIND = 0.001;
/** In a frame, counting each time that a thing is seen. */
export const MOST_IN_CROWDS = 24_000;
/** In a frame. Only thousands of things in one cell need more, and their order then suffers. */
const MOST_COMPARISONS = 1_000_000;

/** Overdraw is counted in upright strips, so that a crowd on one side hides nothing on the other. */
const STRIPS = 8;
/** How many screens' worth may be painted about one strip: of sprites, again of panes, and again of ribbons. */
const MOST_OVERDRAW = 12;
/** As a share of the screen. Anything smaller is painted, however much lies over it. */
const SPECK = 1 / 4000;

const finder = new SpriteFinder(MOST_IN_CROWDS);

/** A frame's sprites and panes, from the back to the front. They are good until the next call. */
export function findOverlays(state: State, camera: Camera, slices: readonly Slice[]): Overlay[] {
  const panes = slices.filter(({ surface }) => surface === 'pane').map(paneOverlay);
  const sprites = finder.find(state, camera, slices).map(spriteOverlay);
  return withinOverdraw(backToFront(panes.concat(sprites)), camera.lens);
}

function paneOverlay(slice: Slice): Overlay {
  const { viewpoint: eye, cellX, cellY } = slice;
  const depth = (cellX - eye.x) * eye.forwardX + (cellY - eye.y) * eye.forwardY;
  return { sprite: null, slice, depth, next: null };
}

function spriteOverlay(sprite: Sprite): Overlay {
  const { look, dot, isHalo, window } = sprite;
  const depth = look.pose === 'upright' ? dot.depth + (isHalo ? HALO_BEHIND : 0) : BEHIND_ALL;
  return { sprite, slice: window, depth, next: null };
}

/**
 * The painter's algorithm. Every ray meets cells in the order of their `steps`, so sorting by that
 * is exact, through portals and mirrors too, and needs no depth buffer.
 */
function backToFront(overlays: readonly Overlay[]): Overlay[] {
  const deepestBySteps: (Overlay | null)[] = [];
  let comparisons = 0;
  for (const overlay of overlays) {
    const { steps, span } = overlay.slice;
    while (deepestBySteps.length <= steps) deepestBySteps.push(null);
    let deeper: Overlay | null = null;
    let nearer = deepestBySteps[steps];
    // Among equals the newcomer goes first, which keeps a cell full of slices quick to sort.
    while (nearer && nearer.depth > overlay.depth && nearer.slice.span === span) {
      if (++comparisons > MOST_COMPARISONS) break;
      deeper = nearer;
      nearer = nearer.next;
    }
    overlay.next = nearer;
    if (deeper) deeper.next = overlay;
    else deepestBySteps[steps] = overlay;
  }

  const sorted: Overlay[] = [];
  for (const deepest of deepestBySteps.reverse()) {
    for (let overlay = deepest; overlay; overlay = overlay.next) sorted.push(overlay);
  }
  return sorted;
}

/** Bounds the GPU's work, by dropping what lies under too many others to be worth painting. */
function withinOverdraw(sorted: Overlay[], { columnWidth, width, height }: Lens): Overlay[] {
  const painted = new Array<number>(3 * STRIPS).fill(0);
  const isWorthPainting = ({ slice, sprite }: Overlay): boolean => {
    const columns = slice.lastColumn - slice.firstColumn;
    let left = slice.firstColumn * columnWidth;
    let right = (slice.lastColumn + 1) * columnWidth;
    let top = slice.top + (slice.topSlope * columns) / 2;
    let bottom = slice.bottom + (slice.bottomSlope * columns) / 2;
    if (sprite?.plane.kind === 'facing') {
      const { x, y, size } = sprite.dot;
      left = Math.max(left, x - size / 2);
      right = Math.min(right, x + size / 2);
      top = Math.max(top, y - size / 2);
      bottom = Math.min(bottom, y + size / 2);
    }
    // A picture on a wall or a floor is slanted, and may reach a little past its square.
    const largest = sprite ? 2 * sprite.dot.size * sprite.dot.size : Infinity;
    const share = Math.min((right - left) * (bottom - top), largest) / (width * height);
    if (share < SPECK) return true;
    const strip = Math.min(STRIPS - 1, Math.floor((STRIPS * (left + right)) / 2 / width));
    // A ribbon at the eye seems as large as the screen, but hides nothing.
    const counter = STRIPS * (!sprite ? 1 : sprite.runsAlong ? 2 : 0) + strip;
    if (painted[counter] >= MOST_OVERDRAW) return false;
    painted[counter] += share;
    return true;
  };
  return sorted.reverse().filter(isWorthPainting).reverse();
}
