import { toRadians } from '../../math/angles';
import {
  EAST,
  NORTH,
  SOUTH,
  STEP_X,
  STEP_Y,
  turnedX,
  turnedY,
  turnSide,
  WEST,
  type Side,
} from '../../math/sides';
import { toUnits } from '../../math/units';
import type { Span } from '../../world/column';
import { cross, Crossing } from '../../world/cross';
import type { Thing } from '../../world/thing';
import type { World } from '../../world/world';
import type { Camera } from '../camera';
import { shutness } from './muffling';
import { EARSHOT, Spread } from './spread';
import { Tightener } from './tightener';

export type Listener = Pick<Camera, 'x' | 'y' | 'eye' | 'cellX' | 'cellY' | 'span' | 'heading'>;

/** How a thing sounds to the listener. */
export class Heard {
  /** In cells, along the way that the sound travels. */
  length = 0;
  /** From 0 to 1. */
  loudness = 0;
  /** Where it seems to be, in cells from the listener: beyond the opening that it comes through. */
  right = 0;
  ahead = 0;
  up = 0;
}

/** A cell's centre near the listener. */
class Post {
  x = 0;
  y = 0;
  span!: Span;
  /** From the listener's cell, and what portals do on the way from there. */
  east = 0;
  south = 0;
  turns = 0;
  rise = 0;
  weight = 0;
  spread: Spread | null = null;
}

/** Enough for the nine cells that are used while the listener stays in one. */
const KEPT_SPREADS = 9;
/** The centre of a shut door is on both sides of it, so it has next to no say. */
const LEAST_SAY = 1e-3;

/**
 * What a listener hears. Sound is spread from the centres of the four cells around them and the
 * answers are blended, so nothing jumps at a cell's border or a portal. A spread is made only when
 * something sounds, and kept until the listener has moved on or a door has.
 */
export class Hearing {
  /** How many spreads have been made. */
  spreadsMade = 0;
  private readonly posts = [new Post(), new Post(), new Post(), new Post()];
  /** The one used last comes last. */
  private readonly spreads: Spread[];
  private readonly tightener: Tightener;
  private readonly crossing = new Crossing();
  private listener!: Listener;
  private slots!: Int32Array;

  constructor(private readonly world: World) {
    const atRest = new Int32Array(world.slotCount);
    this.spreads = Array.from({ length: KEPT_SPREADS }, () => new Spread(world, atRest));
    this.tightener = new Tightener(world, atRest);
  }

  /** Call whenever the listener or the state has changed, before asking anything. */
  listen(listener: Listener, slots: Int32Array): void {
    this.listener = listener;
    this.slots = slots;
    const { posts } = this;
    const own = posts[0];
    own.x = listener.cellX;
    own.y = listener.cellY;
    own.span = listener.span;
    const dx = listener.x - own.x;
    const dy = listener.y - own.y;
    const sideX = dx < 0 ? WEST : EAST;
    const sideY = dy < 0 ? NORTH : SOUTH;
    const hasX = this.stepTo(posts[1], own, sideX);
    const hasY = this.stepTo(posts[2], own, sideY);
    const hasCorner =
      (hasX && this.stepTo(posts[3], posts[1], sideY)) ||
      (hasY && this.stepTo(posts[3], posts[2], sideX));

    const shareX = Math.abs(dx);
    const shareY = Math.abs(dy);
    own.weight = (1 - shareX) * (1 - shareY);
    posts[1].weight = hasX ? shareX * (1 - shareY) : 0;
    posts[2].weight = hasY ? (1 - shareX) * shareY : 0;
    posts[3].weight = hasCorner ? shareX * shareY : 0;
    for (const post of posts) {
      post.spread = null;
      if (post.weight > 0) post.weight *= Math.max(LEAST_SAY, 1 - shutness(post.span, slots));
    }
  }

  /** Fills in `out` for a thing whose sound carries `radius` cells. False if it is not heard. */
  hear(thing: Thing, radius: number, out: Heard): boolean {
    const { listener } = this;
    let everyWeight = 0;
    let weight = 0;
    let east = 0;
    let south = 0;
    out.length = out.loudness = out.up = 0;
    for (const post of this.posts) {
      if (post.weight === 0) continue;
      everyWeight += post.weight;
      const spread = this.spreadFrom(post);
      const place = spread.placeAt(thing.x, thing.y, thing.span);
      if (!place) continue;
      const opening =
        place.opening ?? this.tightener.tighten(spread.places.items[0], place, this.slots);
      const stretch = place.length / (Math.hypot(opening.east, opening.south, opening.up) || 1);
      const fromPostX = turnedX(opening.east, opening.south, -post.turns) * stretch;
      const fromPostY = turnedY(opening.east, opening.south, -post.turns) * stretch;
      const x = listener.cellX + post.east + fromPostX - listener.x;
      const y = listener.cellY + post.south + fromPostY - listener.y;
      const length = Math.hypot(x, y, opening.up * stretch);
      weight += post.weight;
      east += post.weight * x;
      south += post.weight * y;
      out.up += post.weight * opening.up * stretch;
      out.length += post.weight * length;
      out.loudness += post.weight * place.clearness * falloff(length, Math.min(radius, EARSHOT));
    }
    if (out.loudness === 0) return false;

    const heading = toRadians(listener.heading);
    out.right = (east * Math.cos(heading) + south * Math.sin(heading)) / weight;
    out.ahead = (east * Math.sin(heading) - south * Math.cos(heading)) / weight;
    out.up /= weight;
    out.length /= weight;
    out.loudness /= everyWeight;
    return true;
  }

  /** Visits the things within earshot, nearest first, until `visit` returns false. */
  forThingsNearby(visit: (thing: Thing) => boolean): void {
    const spread = this.spreadFrom(this.posts[0]);
    for (let i = 0; i < spread.places.count; i++) {
      const place = spread.places.items[i];
      const { things } = place.span;
      if (things.length === 0 || spread.placeAt(place.x, place.y, place.span) !== place) continue;
      for (const thing of things) if (!visit(thing)) return;
    }
  }

  private stepTo(post: Post, from: Post, bearing: Side): boolean {
    const side = turnSide(bearing, from.turns);
    cross(this.world, this.slots, from.x, from.y, from.span, side, this.crossing);
    const face = this.crossing.openingAt(toUnits(this.listener.eye) + from.rise);
    if (!face?.span) return false;
    post.x = face.x;
    post.y = face.y;
    post.span = face.span;
    post.east = from.east + STEP_X[bearing];
    post.south = from.south + STEP_Y[bearing];
    post.turns = from.turns + face.turns;
    post.rise = from.rise + face.rise;
    return true;
  }

  private spreadFrom(post: Post): Spread {
    if (post.spread) return post.spread;
    const { spreads, slots } = this;
    const { x, y, span } = post;
    let index = spreads.length - 1;
    while (index > 0 && !spreads[index].startsAt(x, y, span)) index--;
    const spread = spreads[index];
    spreads.copyWithin(index, index + 1);
    spreads[spreads.length - 1] = spread;
    if (!spread.startsAt(x, y, span) || spread.isStale(slots)) {
      spread.fill(slots, x, y, span);
      this.spreadsMade++;
    }
    return (post.spread = spread);
  }
}

/** Full within a cell, then less with distance, and nothing at the radius. */
function falloff(length: number, radius: number): number {
  const share = length / radius;
  return share >= 1 ? 0 : (1 - share * share) / (1 + Math.max(0, length - 1) / 3);
}
