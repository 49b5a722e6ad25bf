import { toRadians } from '../math/angles';
import { EAST, NORTH, SOUTH, turnedX, turnedY, WEST, type Side } from '../math/sides';
import { toUnits } from '../math/units';
import { placeInAir, type Span, type Thing } from '../world/column';
import { LATTICE, UNDIVIDED, WHOLE_CELL, type Compartment } from '../world/compartments';
import { cross, Crossing } from '../world/cross';
import { STAY, type Passage } from '../world/passage';
import type { World } from '../world/world';
import type { Camera } from '../cast/camera';
import { compartmentBeyond, compartmentsOf, EARSHOT, shutness, Spread } from './spread';

export type Listener = Pick<Camera, 'x' | 'y' | 'eye' | 'cellX' | 'cellY' | 'span' | 'heading'>;

/** How a thing sounds to the listener. */
export class Heard {
  /** In cells, along the way that the sound travels. */
  length = 0;
  /** From 0 to 1. */
  loudness = 0;
  /** The share of it that passes the doors on its way. */
  clearness = 1;
  /** Where it seems to be, in cells from the listener: beyond the opening that it comes through. */
  right = 0;
  ahead = 0;
  up = 0;
}

/** A cell's centre near the listener, from which sound is measured. */
class Sample {
  x = 0;
  y = 0;
  span!: Span;
  compartment = WHOLE_CELL;
  /** From the listener's cell to this one. */
  passage: Passage = STAY;
  weight = 0;
  spread: Spread | null = null;
}

/** Enough for the nine cells that are used while the listener stays in one. */
const KEPT_SPREADS = 9;
/** The centre of a shut door is on both sides of it, so it gets next to no weight. */
const LEAST_WEIGHT = 1e-3;
/** In cells: a listener and a thing may each be half a cell's diagonal from where they are measured. */
const LEEWAY = Math.SQRT2;

/**
 * What a listener hears. Sound is spread from the centres of the four cells around them and the
 * answers are blended, so nothing jumps at a cell's border or a portal. A spread is made only when
 * something sounds, and kept until the listener has moved on or a door has.
 */
export class Hearing {
  /** How many spreads have been made. */
  spreadsMade = 0;
  private readonly samples = [new Sample(), new Sample(), new Sample(), new Sample()];
  /** The one used last comes last. */
  private readonly spreads: Spread[];
  private readonly crossing = new Crossing();
  private listener!: Listener;
  private slots!: Int32Array;

  constructor(private readonly world: World) {
    const atRest = new Int32Array(world.slotCount);
    this.spreads = Array.from({ length: KEPT_SPREADS }, () => new Spread(world, atRest));
  }

  /** Call whenever the listener or the state has changed, before asking anything. */
  listen(listener: Listener, slots: Int32Array): void {
    this.listener = listener;
    this.slots = slots;
    const { samples } = this;
    const own = samples[0];
    own.x = listener.cellX;
    own.y = listener.cellY;
    own.span = listener.span;
    const dx = listener.x - own.x;
    const dy = listener.y - own.y;
    own.compartment = compartmentsOf(own.span).at(dx, dy) ?? WHOLE_CELL;
    const sideX = dx < 0 ? WEST : EAST;
    const sideY = dy < 0 ? NORTH : SOUTH;
    const hasX = this.stepTo(samples[1], own, sideX);
    const hasY = this.stepTo(samples[2], own, sideY);
    const hasCorner =
      (hasX && this.stepTo(samples[3], samples[1], sideY)) ||
      (hasY && this.stepTo(samples[3], samples[2], sideX));

    const shareX = Math.abs(dx);
    const shareY = Math.abs(dy);
    own.weight = (1 - shareX) * (1 - shareY);
    samples[1].weight = hasX ? shareX * (1 - shareY) : 0;
    samples[2].weight = hasY ? (1 - shareX) * shareY : 0;
    samples[3].weight = hasCorner ? shareX * shareY : 0;
    for (const sample of samples) {
      sample.spread = null;
      if (sample.weight > 0)
        sample.weight *= Math.max(
          LEAST_WEIGHT,
          1 - shutness(sample.span, slots, sample.compartment),
        );
    }
  }

  /** Fills in `out` for a thing whose sound carries `radius` cells. False if it is not heard. */
  hear(thing: Thing, radius: number, out: Heard): boolean {
    const { listener } = this;
    const compartment = compartmentOf(thing);
    const [asideX, asideY] = [thing.offset.x - compartment.x, thing.offset.y - compartment.y];
    let everyWeight = 0;
    let weight = 0;
    let east = 0;
    let south = 0;
    out.length = out.loudness = out.clearness = out.up = 0;
    for (const sample of this.samples) {
      if (sample.weight === 0) continue;
      everyWeight += sample.weight;
      const spread = this.spreadFrom(sample);
      const node = spread.wayTo(thing, compartment, this.slots);
      if (!node) continue;
      const opening = node.opening ?? spread.pullTight(node, this.slots);
      const origin = sample.compartment;
      const [towardsX, towardsY] = [opening.east - origin.x, opening.south - origin.y];
      const stretch = node.length / (Math.hypot(towardsX, towardsY, opening.up) || 1);
      // The way was measured to the compartment's own point, and the thing lies aside from that.
      const seemsX = origin.x + towardsX * stretch + turnedX(asideX, asideY, -node.passage.turns);
      const seemsY = origin.y + towardsY * stretch + turnedY(asideX, asideY, -node.passage.turns);
      const back = sample.passage.inverse();
      const x = listener.cellX + back.x(seemsX, seemsY) - listener.x;
      const y = listener.cellY + back.y(seemsX, seemsY) - listener.y;
      const length = Math.hypot(x, y, opening.up * stretch);
      weight += sample.weight;
      east += sample.weight * x;
      south += sample.weight * y;
      out.up += sample.weight * opening.up * stretch;
      out.clearness += sample.weight * node.clearness;
      out.length += sample.weight * length;
      out.loudness += sample.weight * node.clearness * falloff(length, Math.min(radius, EARSHOT));
    }
    if (out.loudness === 0) return false;

    const heading = toRadians(listener.heading);
    out.right = (east * Math.cos(heading) + south * Math.sin(heading)) / weight;
    out.ahead = (east * Math.sin(heading) - south * Math.cos(heading)) / weight;
    out.up /= weight;
    out.clearness /= weight;
    out.length /= weight;
    out.loudness /= everyWeight;
    return true;
  }

  /**
   * Visits the things whose sound may carry from `radius` cells, nearest first, until `visit` returns
   * false. It is also told the least that each can be from the listener, in cells.
   */
  forThingsNearby(radius: number, visit: (thing: Thing, leastDistance: number) => boolean): void {
    this.spreadFrom(this.samples[0]).forNodesWithThings(this.slots, radius + LEEWAY, (node) => {
      const leastDistance = Math.sqrt(node.east * node.east + node.south * node.south) - LEEWAY;
      for (const thing of node.span.things) {
        if (compartmentOf(thing) === node.compartment && !visit(thing, leastDistance)) return false;
      }
      return true;
    });
  }

  private stepTo(sample: Sample, from: Sample, bearing: Side): boolean {
    const side = from.passage.side(bearing);
    cross(this.world, this.slots, from.x, from.y, from.span, side, this.crossing);
    const face = this.crossing.openingAt(toUnits(this.listener.eye) + from.passage.rise);
    if (!face?.span) return false;
    let beyond: Compartment | null = null;
    for (let point = 0; point < LATTICE && !beyond; point++) {
      beyond = compartmentBeyond(from, side, (point + (LATTICE >> 1)) % LATTICE, face);
    }
    if (!beyond || (from.compartment.door && shutness(from.span, this.slots, from.compartment) > 0))
      return false;
    sample.compartment = beyond;
    sample.x = face.x;
    sample.y = face.y;
    sample.span = face.span;
    sample.passage = from.passage.followedBy(face.passage);
    return true;
  }

  private spreadFrom(sample: Sample): Spread {
    if (sample.spread) return sample.spread;
    const { spreads, slots } = this;
    let index = spreads.length - 1;
    while (index > 0 && !spreads[index].startsAt(sample)) index--;
    const spread = spreads[index];
    spreads.copyWithin(index, index + 1);
    spreads[spreads.length - 1] = spread;
    if (!spread.startsAt(sample) || spread.isStale(slots)) {
      spread.start(sample);
      this.spreadsMade++;
    }
    return (sample.spread = spread);
  }
}

/** A door in a shape sounds from its doorway. */
function compartmentOf(thing: Thing): Compartment {
  const compartments = compartmentsOf(thing.span);
  if (compartments === UNDIVIDED) return WHOLE_CELL;
  const doorway = compartments.all.find(({ door }) => door?.thing === thing.index);
  return doorway ?? compartments.at(...placeInAir(thing)) ?? WHOLE_CELL;
}

/** Full within a cell, then less with distance, and nothing at the radius. */
function falloff(length: number, radius: number): number {
  const share = length / radius;
  return share >= 1 ? 0 : (1 - share * share) / (1 + Math.max(0, length - 1) / 3);
}
