import { EAST, NORTH, SIDES, SOUTH, WEST, type Side } from '../../math/sides';
import { CELL, HALF_CELL } from '../../math/units';
import { REACH, RUN_SPEED } from '../../model/rules';
import type { Player } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import { acrossBarrier } from '../../world/halves';
import { isSolidToHand, withinReach, type Nodes } from '../bound/nodes';
import type { Layout, Neighbour } from '../layout';
import { Field, type Zone } from './field';
import { POINTS, SPACING, STRETCH, Track } from './track';

/** A thing, a place that a body only has to touch, or a copy of the player, which must not move. */
export type Landmark = Thing | number | Player;

/** How far a rectangle reaches from the centre of a cell, towards each side. */
type Bounds = readonly number[];

const CENTRE: Bounds = [0, 0, 0, 0];
const WHOLE_CELL: Bounds = [HALF_CELL, HALF_CELL, HALF_CELL, HALF_CELL];
const HALF_DIAGONAL = Math.sqrt(2) * HALF_CELL;

/** A zone holds the points this far outside it too, so that a run need not begin on a point. */
const FRINGE = HALF_CELL;
/** Covers what that leaves of the error at both ends of a run, in ticks. */
const ROUNDING = 1;

/** How long the best run takes from one thing to another: straight, round corners and through portals. */
export class Distances {
  private builtTrack: Track | null = null;
  private readonly zones = new Map<Landmark, Zone>();
  private readonly fields = new Map<Landmark, Field>();
  private readonly aims = new Map<Landmark, Field>();
  /** The points that its fields have spread over so far. */
  work = 0;

  constructor(
    private readonly layout: Layout,
    private readonly nodes: Nodes,
  ) {}

  /** The ticks from working or holding one to working or reaching the other, to within a few. */
  ticks(from: Landmark, to: Thing | number): number {
    if (from === to) return 0;
    const field = this.fieldOf(to);
    const before = field.work;
    const length = field.lengthFrom(this.zoneOf(from));
    this.work += field.work - before;
    return Math.max(0, length / RUN_SPEED);
  }

  /** The same, but never more than a real run takes. */
  fewestTicks(from: Landmark, to: Thing | number): number {
    return Math.max(0, Math.floor(this.ticks(from, to) / STRETCH - ROUNDING));
  }

  /** The field that leads a runner to the very middle of a thing or a place. */
  fieldTowards(thing: Thing | number): Field {
    const known = this.aims.get(thing);
    if (known) return known;
    const zone = [...this.zoneOf(thing)];
    const least = Math.min(...zone.map(([, length]) => length));
    const field = new Field(this.track, new Map(zone.filter(([, length]) => length === least)));
    this.aims.set(thing, field);
    return field;
  }

  private fieldOf(thing: Thing | number): Field {
    const field = this.fields.get(thing) ?? new Field(this.track, this.zoneOf(thing));
    this.fields.set(thing, field);
    return field;
  }

  private get track(): Track {
    return (this.builtTrack ??= new Track(this.layout.world));
  }

  private zoneOf(landmark: Landmark): Zone {
    const known = this.zones.get(landmark);
    if (known) return known;
    const zone = new Map<number, number>();
    if (typeof landmark === 'number') {
      this.markFloor(zone, landmark);
    } else if ('kind' in landmark) {
      this.markThing(zone, landmark);
    } else {
      const [x, y] = [landmark.x - landmark.cellX * CELL, landmark.y - landmark.cellY * CELL];
      const place = this.layout.places.ofPlayer(landmark);
      this.mark(zone, this.layout.around(place), [-y, x, y, -x], 0);
    }
    this.zones.set(landmark, zone);
    return zone;
  }

  /** Marks where the player's centre is while they are in a thing's way, use it, or are in its cell. */
  private markThing(zone: Map<number, number>, thing: Thing): void {
    const { layout, nodes } = this;
    const { onUse, behaviour } = kindOf(thing);
    const around = layout.around(layout.places.of(thing));
    if (thing.sources.length > 0 && behaviour?.(thing.fields).motion) {
      this.markMachine(zone, thing, around);
    } else if (onUse) {
      const near = withinReach({ layout }, thing, () => true).map(({ node, passage }) => ({
        place: nodes.placeOf(node),
        passage,
      }));
      const isSolid = isSolidToHand(thing);
      const furthest = Math.sqrt(REACH * REACH + HALF_DIAGONAL * HALF_DIAGONAL);
      this.mark(zone, near, isSolid ? WHOLE_CELL : CENTRE, isSolid ? REACH : furthest);
    } else {
      this.mark(zone, around, WHOLE_CELL, 0);
    }
  }

  private markMachine(zone: Map<number, number>, thing: Thing, around: Neighbour[]): void {
    const { layout } = this;
    const half = layout.world.bodyHalfWidth;
    const widened = (bounds: Bounds): Bounds => bounds.map((reach) => reach + half);
    const leafPlaces = layout.leafPlaces.get(thing);
    if (leafPlaces) {
      // A door also stays open for a player who is anywhere in its own cell.
      this.mark(zone, around, WHOLE_CELL, 0);
      for (const place of new Set(leafPlaces)) {
        for (const { slide, bounds } of layout.places.span(place).solids) {
          if (!slide || layout.doors.get(slide.slot) !== thing) continue;
          this.mark(zone, layout.around(place), widened(bounds), 0);
        }
      }
    } else if (layout.doors.get(thing.span.gapSlot) === thing) {
      // Its leaves close faster than one runs, so the last way through is at their middle.
      const isAcrossX = acrossBarrier(thing.span) === EAST;
      this.mark(zone, around, isAcrossX ? [0, half, 0, half] : [half, 0, half, 0], 0);
    } else {
      this.markFloor(zone, layout.places.of(thing));
    }
  }

  /** Marks where the player's centre is while their body overlaps a place. */
  private markFloor(zone: Map<number, number>, place: number): void {
    const { layout } = this;
    const half = layout.world.bodyHalfWidth;
    const isOpen = (side: Side): boolean => layout.beside(place, side).length > 0;
    const bounds = SIDES.map((side) => HALF_CELL + (isOpen(side) ? half : -half));
    this.mark(zone, layout.around(place), bounds, 0);
  }

  /** Adds the points of some places that lie within `radius` of a rectangle, or in the fringe. */
  private mark(
    zone: Map<number, number>,
    near: readonly Neighbour[],
    bounds: Bounds,
    radius: number,
  ): void {
    const { places } = this.layout;
    for (const { place, passage } of near) {
      const back = passage.inverse();
      const [centreX, centreY] = [places.x(place) * CELL, places.y(place) * CELL];
      for (let i = 0; i <= POINTS; i++) {
        for (let j = 0; j <= POINTS; j++) {
          const [x, y] = [i * SPACING - HALF_CELL, j * SPACING - HALF_CELL];
          const length = lengthTo(bounds, back.x(x, y, CELL), back.y(x, y, CELL)) - radius;
          if (length > FRINGE) continue;
          const { index } = this.track.pointAt(centreX + x, centreY + y);
          if (this.track.waysFrom(index).indexes.length === 0) continue;
          zone.set(index, Math.min(length, zone.get(index) ?? Infinity));
        }
      }
    }
  }
}

/** From a point to the outline of a rectangle. Inside it, the length is negative. */
function lengthTo(bounds: Bounds, x: number, y: number): number {
  const dx = Math.max(x - bounds[EAST], -x - bounds[WEST]);
  const dy = Math.max(y - bounds[SOUTH], -y - bounds[NORTH]);
  return dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
}
