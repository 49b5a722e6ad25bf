import { scramble } from '../math/random';
import { opposite, SIDES, STEP_X, STEP_Y, type Side } from '../math/sides';
import { clamp, toCells } from '../math/units';
import type { Glow } from '../model/kind';
import { lamp as lampKind } from '../things/lamp';
import { kindOf } from '../things/registry';
import { NO_OFFSET, towards, type Portal, type Thing } from '../world/column';
import { columnAt, type World } from '../world/world';
import { dressingOf, type Dressing } from '../map/dressing/dressing';
import type { StyleLamp } from '../map/dressing/lamp-plan';
import { WALL_STANDOFF } from '../world/look';
import { linearColor, Light } from './light';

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

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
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
const MOST_NEAR = 160;
/** In cells. The search for those starts this wide, and doubles. */
const FIRST_SEARCH = 4;
/** A style's lamps are looked for beyond so many portals in a row. */
const PORTALS_DEEP = 3;
/** Finding those of one square costs about as much as looking at so many lamps. */
const SQUARE_WORK = 1000;
/** A flame keeps this far from floors and ceilings. */
const CLEARANCE = 0.02;

/** Every lamp of a world, found by place. Those of its styles are added as they are needed. */
export class Lamps {
  /** How many lamps the last search looked at. */
  looked = 0;
  /** 0 if there are none. */
  readonly longestRadius: number;
  private readonly lamps = new Buckets<Light>();
  private readonly found = { items: new Array<Light>(MOST_NEAR + 1), count: 0 };
  private readonly distances = new Float64Array(MOST_NEAR + 1);

  private readonly mouths: Buckets<PortalMouth>;
  private readonly dressing: Dressing | null;
  private readonly styleRadius: number;
  /** For each square whose style lamps have been added: through how many portals that was followed. */
  private readonly dressed = new Map<number, number>();

  constructor(private readonly world: World) {
    const mouths = (this.mouths = findPortalMouths(world));
    const radii = world.scenery.styles.flatMap(({ lamps }) => lamps.map(({ radius }) => radius));
    this.longestRadius = this.styleRadius = Math.max(0, ...radii);
    this.dressing = radii.length > 0 ? dressingOf(world) : null;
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

  /** The lamps whose light may come within `reach` of a point, nearest first. Good until the next call. */
  near({ x, y, z }: Point, reach: number): NearLamps {
    const { found, distances } = this;
    const widest = this.longestRadius + reach;
    this.looked = 0;
    if (this.dressing) this.dress(this.dressing, x, y, this.styleRadius + reach, PORTALS_DEEP);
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

  /** Adds the style lamps that are within reach of a point, or of the portals there. */
  private dress(dressing: Dressing, x: number, y: number, reach: number, portals: number): void {
    for (let row = square(y - reach); row <= square(y + reach); row++) {
      for (let column = square(x - reach); column <= square(x + reach); column++) {
        const before = this.dressed.get(row * ROW_LENGTH + column);
        if (before !== undefined && before >= portals) continue;
        this.dressed.set(row * ROW_LENGTH + column, portals);
        const [left, top] = [column * BUCKET_CELLS, row * BUCKET_CELLS];
        if (before === undefined) this.dressSquare(dressing, left, top);
        if (portals === 0) continue;
        const { items, count } = this.mouths.around(left, top, 0);
        for (const { portal } of items.slice(0, count))
          this.dress(dressing, portal.x, portal.y, this.styleRadius, portals - 1);
      }
    }
  }

  private dressSquare(dressing: Dressing, left: number, top: number): void {
    this.looked += SQUARE_WORK;
    for (let y = top; y < top + BUCKET_CELLS; y++) {
      for (let x = left; x < left + BUCKET_CELLS; x++) {
        for (const span of columnAt(this.world, x, y).spans) {
          const lamp = dressing.lampIn({ x, y, span });
          const images = lamp
            ? withImages(lampOf(lamp, lampKind.glow?.(lamp.design.fields) as Glow), this.mouths)
            : [];
          for (const image of images) this.lamps.add(image);
        }
      }
    }
  }
}

function lampOf(thing: Thing | StyleLamp, glow: Glow): Light {
  const { side, span } = thing;
  const offset = 'offset' in thing ? thing.offset : NO_OFFSET;
  const floor = toCells(span.floor);
  const ceiling = toCells(span.ceiling);
  const z = glow.fromCeiling ? ceiling - glow.height : floor + offset.z + glow.height;
  const low = floor + CLEARANCE;
  const high = ceiling - CLEARANCE;
  // Shadow lines look for a flame in its own cell.
  const toWall = 'toWall' in thing ? thing.toWall : towards(side);
  const fromCentre = (axis: 'x' | 'y'): number =>
    clamp(offset[axis] + toWall[axis] * (0.5 - WALL_STANDOFF), -0.49, 0.49);
  const { flicker = 0 } = glow;
  // Each flame has its own mixture of the two wavers, so that neighbours do not move as one.
  const mixture = [0, 0.25, 0.75, 1][scramble(thing.x + ROW_LENGTH * thing.y) & 3];
  return Object.assign(new Light(thing, linearColor(glow.color, glow.strength)), {
    x: thing.x + fromCentre('x'),
    y: thing.y + fromCentre('y'),
    z: clamp(z, low, high),
    low,
    high,
    radius: glow.radius,
    wavers: [flicker * mixture, flicker * (1 - mixture)],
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
    wavers: lamp.wavers,
  });
}

function isSamePlace(a: Light, b: Light): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) < 1e-3;
}
