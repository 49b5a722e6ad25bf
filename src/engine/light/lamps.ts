import { opposite, SIDES, STEP_X, STEP_Y, type Side } from '../math/sides';
import { clamp, toCells } from '../math/units';
import type { Glow } from '../model/kind';
import { kindOf } from '../things/registry';
import type { Portal } from '../world/column';
import type { Thing } from '../world/thing';
import { columnAt, type World } from '../world/world';
import { WALL_STANDOFF } from '../cast/sprites';
import { linearColor, Light } from './light';
import type { LightSample } from './sample';

const BUCKET_CELLS = 8;
/** More buckets than any row of a map has, images beyond its edge included. */
const ROW_LENGTH = 1024;

/** Only the first `count` are current. */
interface Found<Item> {
  readonly items: readonly Item[];
  readonly count: number;
}

/** Items that have a place, kept in squares so that those near a point are quick to find. */
class Buckets<Item extends { readonly x: number; readonly y: number }> {
  private readonly squares = new Map<number, Item[]>();
  private readonly found = { items: [] as Item[], count: 0 };

  add(item: Item): void {
    const key = square(item.y) * ROW_LENGTH + square(item.x);
    const items = this.squares.get(key);
    if (items) items.push(item);
    else this.squares.set(key, [item]);
  }

  /** Every item within `reach` of a point, and some that are further. Good until the next call. */
  around(x: number, y: number, reach: number): Found<Item> {
    const { found } = this;
    found.count = 0;
    for (let row = square(y - reach); row <= square(y + reach); row++) {
      for (let column = square(x - reach); column <= square(x + reach); column++) {
        const items = this.squares.get(row * ROW_LENGTH + column);
        for (let i = 0; items && i < items.length; i++) found.items[found.count++] = items[i];
      }
    }
    return found;
  }
}

function square(coordinate: number): number {
  return Math.floor(coordinate / BUCKET_CELLS) | 0;
}

export type NearLamps = Found<Light>;

/** One way through a portal. */
interface PortalMouth {
  readonly x: number;
  readonly y: number;
  readonly side: Side;
  readonly portal: Portal;
}

/** A lamp shines through at most this many portals, all told. */
const MOST_IMAGES = 12;
/** Any place is lit by the nearest lamps that reach it, so that the work is bounded. */
export const MOST_LAMPS = 32;
/** Those are found among this many, as most lamps that are near are behind a wall. */
export const MOST_NEAR = 160;
/** In cells. The search for those starts this wide, and doubles. */
const FIRST_SEARCH = 4;
/** A flame keeps this far from floors and ceilings. */
const CLEARANCE = 0.02;

/** Every lamp of a world, found by place. */
export class Lamps {
  /** How many lamps the last search looked at. */
  looked = 0;
  private readonly lamps = new Buckets<Light>();
  private longestRadius = 0;
  private readonly found = { items: new Array<Light>(MOST_NEAR + 1), count: 0 };
  private readonly distances = new Float64Array(MOST_NEAR + 1);

  constructor(world: World) {
    const mouths = findPortalMouths(world);
    // More lamps in one sample than can light any place would never be among the nearest.
    const crowds = new Map<string, number>();
    const hasRoom = ({ x, y, z }: Light): boolean => {
      const sample = `${Math.round(x)} ${Math.round(y)} ${Math.round(z)}`;
      const crowd = crowds.get(sample) ?? 0;
      crowds.set(sample, crowd + 1);
      return crowd < MOST_LAMPS;
    };
    for (const thing of world.things) {
      const glow = kindOf(thing).glow?.(thing.fields);
      if (!glow) continue;
      const lamp = lampOf(thing, glow);
      if (!hasRoom(lamp)) continue;
      this.longestRadius = Math.max(this.longestRadius, glow.radius);
      for (const image of withImages(lamp, mouths)) {
        if (image === lamp || hasRoom(image)) this.lamps.add(image);
      }
    }
  }

  /** The lamps whose light may come within `reach` of a sample, nearest first. Good until the next call. */
  near({ x, y, z }: LightSample, reach: number): NearLamps {
    const { found, distances } = this;
    const widest = this.longestRadius + reach;
    this.looked = 0;
    for (let range = FIRST_SEARCH; ; range = Math.min(2 * range, Math.ceil(widest)) | 0) {
      const { items, count } = this.lamps.around(Math.round(x) | 0, Math.round(y) | 0, range + 1);
      this.looked += count;
      found.count = 0;
      for (let i = 0; i < count; i++) {
        const lamp = items[i];
        const distance = Math.sqrt((lamp.x - x) ** 2 + (lamp.y - y) ** 2 + (lamp.z - z) ** 2);
        if (distance >= range || distance >= lamp.radius + reach) continue;
        let rank = found.count;
        for (; rank > 0 && distances[rank - 1] > distance; rank--) {
          found.items[rank] = found.items[rank - 1];
          distances[rank] = distances[rank - 1];
        }
        found.items[rank] = lamp;
        distances[rank] = distance;
        found.count = Math.min(found.count + 1, MOST_NEAR);
      }
      if (found.count === MOST_NEAR || range >= widest) return found;
    }
  }
}

function lampOf(thing: Thing, glow: Glow): Light {
  const { side, span, offset } = thing;
  const floor = toCells(span.floor);
  const ceiling = toCells(span.ceiling);
  const z = glow.fromCeiling ? ceiling - glow.height : floor + offset.z + glow.height;
  const low = floor + CLEARANCE;
  const high = ceiling - CLEARANCE;
  // Shadow lines look for a flame in its own cell.
  const fromCentre = (moved: number, steps: readonly number[]): number =>
    clamp(moved + (side === null ? 0 : steps[side] * (0.5 - WALL_STANDOFF)), -0.49, 0.49);
  return Object.assign(new Light(thing, linearColor(glow.color, glow.strength)), {
    x: thing.x + fromCentre(offset.x, STEP_X),
    y: thing.y + fromCentre(offset.y, STEP_Y),
    z: clamp(z, low, high),
    low,
    high,
    radius: glow.radius,
  });
}

/** Columns do not know their place, but each portal names the far end, which leads back. */
function findPortalMouths(world: World): Buckets<PortalMouth> {
  const mouths = new Buckets<PortalMouth>();
  for (const { spans } of world.columns) {
    for (const { portals } of spans) {
      for (const side of portals ? SIDES : []) {
        const there = portals?.[side];
        if (!there) continue;
        const back = opposite(there.passage.side(side));
        const portal = columnAt(world, there.x, there.y).spans[there.spanIndex].portals?.[back];
        if (portal) mouths.add({ x: there.x, y: there.y, side: back, portal });
      }
    }
  }
  return mouths;
}

function withImages(lamp: Light, mouths: Buckets<PortalMouth>): Light[] {
  const images = [lamp];
  for (const image of images) {
    const distance = ({ x, y }: PortalMouth): number => Math.hypot(x - image.x, y - image.y);
    const { items, count } = mouths.around(image.x, image.y, lamp.radius);
    const inReach = items
      .slice(0, count)
      .filter((mouth) => distance(mouth) < lamp.radius && shinesInto(image, mouth))
      .sort((a, b) => distance(a) - distance(b));
    for (const mouth of inReach) {
      if (images.length > MOST_IMAGES) return images;
      const next = carryThrough(image, mouth);
      if (!images.some((known) => isSamePlace(known, next))) images.push(next);
    }
  }
  return images;
}

function shinesInto(lamp: Light, { x, y, side }: PortalMouth): boolean {
  return (lamp.x - x) * STEP_X[side] + (lamp.y - y) * STEP_Y[side] < 0.5;
}

function carryThrough(lamp: Light, { x, y, portal }: PortalMouth): Light {
  const [dx, dy] = [lamp.x - x, lamp.y - y];
  const rise = toCells(portal.passage.rise);
  return Object.assign(new Light(lamp.thing, lamp.color), {
    x: portal.x + portal.passage.x(dx, dy),
    y: portal.y + portal.passage.y(dx, dy),
    z: lamp.z + rise,
    low: lamp.low + rise,
    high: lamp.high + rise,
    radius: lamp.radius,
  });
}

function isSamePlace(a: Light, b: Light): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) < 1e-3;
}
