/** The sunlight in the air of indoor cells, which the high tier draws as shafts. */
import type { Camera } from '../cast/camera';
import { SIDES, STEP_X, STEP_Y } from '../math/sides';
import { clamp, toCells } from '../math/units';
import { solidsOf, type Span } from '../world/column';
import { cross } from '../world/cross';
import type { Line } from '../world/line';
import type { LightMap } from './light-map';
import { hasStrayed, placesAround, type SeenPlace } from './look-ahead';
import { FROM_CENTRE, INSET, LightSample } from './sample';
import { WHOLE } from './shadows';
import { SlotWatch } from './watch';

/** A cell's air is sampled on so many levels from its floor to its ceiling, each as fine as a floor. */
export const LEVELS = 16;
export const ACROSS = FROM_CENTRE.length;
export const VOLUME_BYTES = ACROSS * ACROSS * LEVELS;
export const MOST_VOLUMES = 200;
/** Whether the sun enters a cell at all is first tried at so many points each way. */
const TRIES = 4;
/** In shadow lines: a frame's work, and the most that it adds of any that the frame has to spare. */
const WORK = 700;
const MOST_SPARE = 100_000;
/** The most that a sample changes from one frame to the next, out of 255. */
const FADE_STEP = 10;
/** When more places than this are known, the dark ones are forgotten. */
const MOST_KNOWN = 20_000;

/** What is known of the air in one place. */
interface Air {
  readonly place: SeenPlace;
  readonly watch: SlotWatch;
  /** Which of the volumes it has, or -1 if it is dark. */
  volume: number;
  /** The last walk that came to it. */
  walk: number;
}

export class Shafts {
  /** Each volume has a row for each step south, and each row has the steps east of one level after another. */
  readonly bytes = new Uint8Array(VOLUME_BYTES * MOST_VOLUMES);
  /** The volumes that the last `update` wrote. */
  readonly changed: number[] = [];
  private readonly known = new Map<number, Air>();
  private readonly owners: Air[] = [];
  private sunlitCells = new Set<number>();
  /** By volume: what it is fading to. */
  private readonly fading = new Map<number, Uint8Array>();
  private readonly sample = new LightSample();
  private steps: Generator<void> | null = null;
  private walks = 0;
  private walkedFrom: Camera | null = null;
  private readonly watch = new SlotWatch();

  constructor(readonly map: LightMap) {}

  get isEmpty(): boolean {
    return this.owners.length === 0;
  }

  crosses(x: number, y: number): boolean {
    return this.sunlitCells.has(y * this.map.world.width + x);
  }

  /** -1 if the air there is dark. */
  volumeOf(x: number, y: number, span: Span, twist: number): number {
    return this.known.get(this.keyOf({ x, y, span, twist }))?.volume ?? -1;
  }

  /** Does a frame's work, between the light map's `beginFrame` and its `finishFrame`. */
  update(camera: Camera): void {
    const { map, fading, bytes, changed } = this;
    const { shadows, sources } = map;
    if (
      hasStrayed(camera, this.walkedFrom) ||
      (!this.steps && this.watch.hasMoved(sources.slots))
    ) {
      this.walkedFrom = { ...camera };
      this.steps = this.walk(camera);
    }
    const limit = shadows.lines + WORK + clamp(-shadows.lines / 2, 0, MOST_SPARE);
    while (this.steps && shadows.lines < limit) if (this.steps.next().done) this.steps = null;

    changed.length = 0;
    const step = map.isCut ? 255 : FADE_STEP;
    for (const [volume, wanted] of fading) {
      let isThere = true;
      for (let i = 0, at = volume * VOLUME_BYTES; i < VOLUME_BYTES; i++, at++) {
        bytes[at] = clamp(wanted[i], bytes[at] - step, bytes[at] + step);
        isThere &&= bytes[at] === wanted[i];
      }
      changed.push(volume);
      if (isThere) fading.delete(volume);
    }
    if (this.steps || changed.length > 0) map.settled = false;
  }

  private *walk(camera: Camera): Generator<void> {
    const { known } = this;
    this.walks++;
    this.watch.count = 0;
    if (known.size > MOST_KNOWN)
      for (const [key, air] of known) if (air.volume < 0) known.delete(key);
    for (const place of placesAround(this.map.sources, camera)) yield* this.visit(place, false);
  }

  /** `isEntered` says that a shaft is known to come in, so that even a thin one is followed to its end. */
  private *visit(place: SeenPlace, isEntered: boolean): Generator<void> {
    const { world, slots } = this.map.sources;
    const { x, y, span, twist } = place;
    if (span.sky) return yield;
    const before = this.known.get(this.keyOf(place));
    const air = before ?? { place, watch: new SlotWatch(), volume: -1, walk: 0 };
    air.walk = this.walks;
    if (before && !air.watch.hasMoved(slots) && (air.volume >= 0 || !isEntered)) {
      return yield this.watch.include(air.watch);
    }

    const watch = new SlotWatch();
    const wanted =
      (isEntered || air.volume >= 0 || this.seesSun(place, watch)) &&
      (yield* this.bake(place, watch));
    air.watch.count = 0;
    air.watch.include(watch);
    this.watch.include(watch);
    this.known.set(this.keyOf(place), air);
    if (!wanted || (air.volume < 0 && !(wanted.some(Boolean) && this.giveVolume(air))))
      return yield;
    this.fading.set(air.volume, wanted);
    for (const side of SIDES) {
      if (!wanted.some((sun, i) => sun > 0 && isOnSide(i, STEP_X[side], STEP_Y[side]))) continue;
      const { faces } = cross(world, slots, x, y, span, side);
      for (const { x, y, span, passage, mirror } of faces) {
        if (span && !mirror)
          yield* this.visit({ x, y, span, twist: (twist + passage.turns) & 3 }, true);
      }
    }
  }

  private seesSun(place: SeenPlace, watch: SlotWatch): boolean {
    const middleOf = (index: number): number => (((index % TRIES) | 0) + 0.5) / TRIES;
    for (let i = 0; i < TRIES ** 3; i++) {
      const [east, south, up] = [i, i / TRIES, i / TRIES ** 2].map(middleOf);
      if (this.sunAt(place, east - 0.5, south - 0.5, up, watch) > 0) return true;
    }
    return false;
  }

  private *bake(place: SeenPlace, watch: SlotWatch): Generator<void, Uint8Array> {
    const { slots } = this.map.sources;
    const wanted = new Uint8Array(VOLUME_BYTES);
    // Nothing would hide the air behind a door, so its cell stays dark until it is wide open.
    watch.noteDoors(place.span, slots);
    if (solidsOf(place.span, slots).some(({ isShape, stops }) => stops.sight && !isShape))
      return wanted;
    for (let i = 0; i < VOLUME_BYTES; i++) {
      const level = Math.floor(i / ACROSS) % LEVELS;
      const [east, south] = [FROM_CENTRE[i % ACROSS], FROM_CENTRE[Math.floor(i / ACROSS / LEVELS)]];
      wanted[i] = 255 * this.sunAt(place, east, south, level / (LEVELS - 1), watch);
      if (i % (ACROSS * LEVELS) === 0) yield;
    }
    return wanted;
  }

  /** The share of the sun at a point from the cell's centre, and a share of the way up to its ceiling. */
  private sunAt(
    { x, y, span, twist }: SeenPlace,
    east: number,
    south: number,
    up: number,
    watch: SlotWatch,
  ): number {
    const { sample } = this;
    const { shadows, daylight } = this.map.sources;
    const [floor, ceiling] = [toCells(span.floor) + INSET, toCells(span.ceiling) - INSET];
    sample.cellX = x;
    sample.cellY = y;
    sample.span = span;
    sample.x = x + east;
    sample.y = y + south;
    sample.z = floor + up * (ceiling - floor);
    const share = shadows.share(sample, daylight.suns[twist], 0, watch) / WHOLE;
    return share && share * streak(shadows.line);
  }

  /** When all are taken, one is taken from a place that the last two walks have not come to. */
  private giveVolume(air: Air): boolean {
    const { owners, known } = this;
    const volume =
      owners.length < MOST_VOLUMES
        ? owners.length
        : owners.findIndex(({ walk }) => walk < this.walks - 1);
    if (volume < 0) return false;
    if (volume < owners.length) known.delete(this.keyOf(owners[volume].place));
    this.bytes.fill(0, volume * VOLUME_BYTES, (volume + 1) * VOLUME_BYTES);
    owners[(air.volume = volume)] = air;
    this.sunlitCells = new Set(owners.map(({ place }) => place.y * this.map.world.width + place.x));
    return true;
  }

  private keyOf({ x, y, span, twist }: SeenPlace): number {
    const { width, height } = this.map.world;
    return ((span.index * height + y) * width + x) * 4 + twist;
  }
}

/**
 * From 0.2 to 1, and the same all along a ray of the sun, so that a shaft has rays in it. It goes by
 * where the line came out under the sky, which no portal on the way changes.
 */
function streak({ cellX, cellY, startX, startY, startZ, deltaX, deltaY, deltaZ }: Line): number {
  const [x, y, level] = [cellX + startX, cellY + startY, Math.hypot(deltaX, deltaY)];
  const aside = (x * deltaY - y * deltaX) / level;
  const height = startZ - ((x * deltaX + y * deltaY) * deltaZ) / (level * level);
  return 0.6 + 0.25 * Math.sin(13 * height + 2 * Math.sin(5 * aside)) + 0.15 * Math.sin(15 * aside);
}

/** Whether a volume's sample lies on the side of its cell that a step leads to. */
function isOnSide(index: number, east: number, south: number): boolean {
  const along = east === 0 ? Math.floor(index / ACROSS / LEVELS) : index % ACROSS;
  return along === (east + south > 0 ? ACROSS - 1 : 0);
}
