import { TICKS_PER_SECOND } from '../math/units';
import type { State } from '../model/state';

export const KEY_FRAME_TICKS = TICKS_PER_SECOND;

const PAGE_SLOTS = 256;
/** The newest frames are never thinned, as a rewind needs them first. */
const RECENT_FRAMES = 60;
const MOST_OLD_FRAMES = 1024;
const MOST_OLD_BYTES = 32 * 1024 * 1024;

/** A State whose slots are cut into pages. An unchanged page is shared with the frame before. */
interface KeyFrame extends Readonly<Omit<State, 'slots'>> {
  readonly pages: readonly Int32Array[];
}

/** States to seek from: one a second, and ever fewer of the old ones as play goes on. */
export class KeyFrames {
  private frames: KeyFrame[] = [];
  /** The ticks between old frames. */
  private stride = KEY_FRAME_TICKS;
  private added = 0;

  /** Roughly the memory that they hold. */
  get bytes(): number {
    return bytesOf(this.frames);
  }

  add({ slots, player, awake, signalled, ...counts }: State): void {
    this.frames.push({
      ...counts,
      player: { ...player },
      awake: [...awake],
      signalled: [...signalled],
      pages: paginate(slots, this.frames.at(-1)?.pages ?? []),
    });
    if (++this.added % RECENT_FRAMES === 0) this.thin();
  }

  /** The last one at or before a tick. */
  before(tick: number): KeyFrame {
    let index = this.frames.length - 1;
    while (this.frames[index].tick > tick) index--;
    return this.frames[index];
  }

  cutAfter(tick: number): void {
    this.frames.length = this.frames.lastIndexOf(this.before(tick)) + 1;
  }

  private thin(): void {
    let old = this.frames.slice(0, -RECENT_FRAMES).filter(this.isOnStride);
    while (old.length > MOST_OLD_FRAMES || (old.length > 1 && bytesOf(old) > MOST_OLD_BYTES)) {
      this.stride *= 2;
      old = old.filter(this.isOnStride);
    }
    this.frames = [...old, ...this.frames.slice(-RECENT_FRAMES)];
  }

  /** The first frame stays, wherever it falls: a continued game may begin at any tick. */
  private readonly isOnStride = ({ tick }: KeyFrame, index: number): boolean =>
    index === 0 || tick % this.stride === 0;
}

/** Works in place, so that whatever holds the state or its slots sees the change. */
export function restore(
  { pages, player, awake, signalled, ...counts }: KeyFrame,
  state: State,
): void {
  Object.assign(state, counts, { awake: [...awake], signalled: [...signalled] });
  Object.assign(state.player, player);
  pages.forEach((page, i) => state.slots.set(page, i * PAGE_SLOTS));
}

function paginate(slots: Int32Array, before: readonly Int32Array[]): readonly Int32Array[] {
  const pages: Int32Array[] = [];
  for (let first = 0; first < slots.length; first += PAGE_SLOTS) {
    const old = before.at(pages.length);
    pages.push(old && matches(old, slots, first) ? old : slots.slice(first, first + PAGE_SLOTS));
  }
  return pages.every((page, i) => page === before[i]) ? before : pages;
}

function matches(page: Int32Array, slots: Int32Array, first: number): boolean {
  for (let i = 0; i < page.length; i++) if (page[i] !== slots[first + i]) return false;
  return true;
}

function bytesOf(frames: readonly KeyFrame[]): number {
  const [frameBytes, entryBytes] = [400, 8];
  let bytes = 0;
  let before: readonly Int32Array[] = [];
  for (const { pages, awake, signalled } of frames) {
    bytes += frameBytes + entryBytes * (awake.length + signalled.length);
    if (pages === before) continue;
    for (let i = 0; i < pages.length; i++) {
      bytes += entryBytes + (pages[i] === before[i] ? 0 : pages[i].byteLength);
    }
    before = pages;
  }
  return bytes;
}
