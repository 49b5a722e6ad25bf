import type { State } from '../model/state';
import type { Camera } from './camera';
import { Coverage } from './coverage';
import { Pool } from './pool';
import type { Slice } from './slice';
import { SpriteFinder, type Sprite } from './sprites';

/** Something drawn over the opaque slices: a sprite in the window of its visit, or a pane. */
class Overlay {
  sprite: Sprite | null = null;
  slice!: Slice;
  /** Orders overlays within one cell. */
  depth = 0;
  next: Overlay | null = null;
}

/** In cells: pictures on walls and floors go behind whatever stands in their cell. */
const BEHIND_ALL = 1000;
/** A halo goes just behind its thing, so that the thing's shape stays clear. */
const HALO_BEHIND = 0.001;
/** In a frame, counting each time that a thing is seen. */
export const MOST_IN_CROWDS = 24_000;
/** In a frame. Only thousands of things in one cell need more, and their order then suffers. */
const MOST_COMPARISONS = 1_000_000;

/**
 * Puts sprites and panes in painting order. Every ray meets cells in the order of their `steps`,
 * so sorting by that is exact, through portals and mirrors too, and needs no depth buffer.
 */
export class Overlays {
  /** The last frame's, from the back to the front. */
  readonly sorted = { items: [] as Overlay[], count: 0 };
  private readonly finder = new SpriteFinder(MOST_IN_CROWDS);
  private readonly unsorted = new Pool(() => new Overlay());
  /** For each number of steps, a chain of overlays from the deepest to the nearest. */
  private readonly bySteps: (Overlay | null)[] = [];
  private readonly coverage = new Coverage();
  private comparisons = 0;

  backToFront(
    state: State,
    camera: Camera,
    slices: Pool<Slice>,
  ): { readonly items: readonly Overlay[]; readonly count: number } {
    this.unsorted.clear();
    this.comparisons = 0;
    for (let i = 0; i < slices.count; i++) {
      if (slices.items[i].surface === 'pane') this.file(slices.items[i], null);
    }
    const { sprites } = this.finder;
    this.finder.find(state, camera, slices);
    for (let i = 0; i < sprites.count; i++) this.file(sprites.items[i].visit, sprites.items[i]);

    const { sorted, bySteps } = this;
    sorted.count = 0;
    for (let steps = bySteps.length - 1; steps >= 0; steps--) {
      for (let overlay = bySteps[steps]; overlay; overlay = overlay.next) {
        sorted.items[sorted.count++] = overlay;
      }
      bySteps[steps] = null;
    }
    this.dropBuried(camera);
    return sorted;
  }

  private dropBuried({ lens }: Camera): void {
    const { sorted, coverage } = this;
    const { items, count } = sorted;
    coverage.begin(lens);
    let first = count;
    for (let i = count - 1; i >= 0; i--) {
      if (coverage.admits(items[i].slice, items[i].sprite)) items[--first] = items[i];
    }
    if (first > 0) items.copyWithin(0, first, count);
    sorted.count = count - first;
  }

  private file(slice: Slice, sprite: Sprite | null): void {
    const { bySteps } = this;
    const overlay = this.unsorted.add();
    overlay.slice = slice;
    overlay.sprite = sprite;
    if (sprite) {
      const isFlat = sprite.look.pose !== 'upright';
      overlay.depth = isFlat ? BEHIND_ALL : sprite.depth + (sprite.isHalo ? HALO_BEHIND : 0);
    } else {
      const eye = slice.viewpoint;
      overlay.depth = (slice.cellX - eye.x) * eye.forwardX + (slice.cellY - eye.y) * eye.forwardY;
    }

    while (bySteps.length <= slice.steps) bySteps.push(null);
    let deeper: Overlay | null = null;
    let nearer = bySteps[slice.steps];
    // Among equals the newcomer goes first, which keeps a cell full of slices quick to file.
    while (nearer && nearer.depth > overlay.depth && nearer.slice.span === slice.span) {
      if (++this.comparisons > MOST_COMPARISONS) break;
      deeper = nearer;
      nearer = nearer.next;
    }
    overlay.next = nearer;
    if (deeper) deeper.next = overlay;
    else bySteps[slice.steps] = overlay;
  }
}
