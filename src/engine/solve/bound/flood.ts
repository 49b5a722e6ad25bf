import { opposite, SIDES, turnSide, type Side } from '../../math/sides';
import { CROUCHED_EYE, CROUCHED_HEIGHT, HANDLE_HEIGHT, JUMP_HEIGHT } from '../../model/rules';
import { kindOf } from '../../things/registry';
import type { Span } from '../../world/column';
import { STAY } from '../../world/passage';
import { regionsBeyond, standingHeight } from '../../world/regions';
import type { Thing } from '../../world/thing';
import { sagAfter, ticksBetween } from '../arc';
import { addTo, needsTouch, type Puzzle } from '../puzzle';
import type { Locks } from './locks';
import { nodesOf, offsetKey, placeOf, sideOf, withinReach, type Offset } from './nodes';

/** A node where a flood starts, and the greatest height that the player may jump from there. */
export interface Seed {
  readonly node: number;
  readonly height: number;
}

/** A flood gives up after this much. Only a large map that is all ledges needs more. */
const LOOKS_A_PLACE = 1.5;
const SPARE_WORK = 500_000;
/** A flight this many cells out goes on as a new one, before a fall can reach its top speed. */
const LONGEST_FLIGHT = 5;
/** Covers the rounding of a real jump, in units. */
const ROUNDING = 1000;

/**
 * A flood fill that over-estimates where the player can go, so what it misses is out of reach.
 * From each floor it makes the best running jump in every direction, crouched, steering round
 * corners and ignoring ceilings. An unlocked door counts as open, and a lift as at both ends.
 */
export class Flood {
  /** The locked things that it has met, each with the nodes to jump from again once it yields. */
  readonly waiting = new Map<Thing, number[]>();
  /** Every node reached, in order. */
  readonly reached: number[] = [];
  work = 0;
  /** By node: the height to jump from, and the best equivalent height of a jump that passes over it. */
  private readonly heights: Float64Array;
  private readonly passing = new Map<number, number>();
  private queue: number[] = [];
  private readonly mostWork: number;

  constructor(
    readonly puzzle: Puzzle,
    readonly locks: Locks,
    seeds: readonly Seed[],
  ) {
    this.mostWork = SPARE_WORK + LOOKS_A_PLACE * puzzle.places.count;
    this.heights = new Float64Array(2 * puzzle.places.count).fill(-Infinity);
    for (const { node, height } of seeds) {
      const span = puzzle.places.span(placeOf(node));
      this.raise(node, Math.max(height, locks.highestFloor(span) + standingHeight(span)));
    }
    this.spread();
  }

  /** A flood that hit its work limit proves nothing. */
  get isCutShort(): boolean {
    return this.work > this.mostWork;
  }

  /** Goes on past things that are no longer locked. */
  resume(unlocked: readonly Thing[]): void {
    for (const thing of unlocked) {
      for (const node of this.waiting.get(thing) ?? []) this.queue.push(node);
      this.waiting.delete(thing);
    }
    this.spread();
  }

  covers({ node, height }: Seed): boolean {
    return this.heights[node] >= height;
  }

  /** Where the player may be on entering or using a thing. Empty if they never can. */
  seedsAt(thing: Thing): Seed[] {
    const { puzzle, locks, heights, passing } = this;
    if (locks.doorShutOn(thing)) return [];
    const stances = kindOf(thing).onUse
      ? withinReach(puzzle, thing, (span) => locks.mayOpen(span))
      : nodesOf(puzzle, thing).map((node) => ({ node, passage: STAY }));
    this.work += stances.length;
    const highest = this.highestFeetAt(thing);
    return stances.flatMap(({ node, passage: { rise } }) => {
      const lowest = locks.lowestFloor(puzzle.places.span(placeOf(node)));
      if (heights[node] === -Infinity || lowest > highest + rise) return [];
      const height = Math.max(heights[node], passing.get(node) ?? -Infinity);
      return { node, height: Math.min(height, highest + rise) };
    });
  }

  reaches(thing: Thing): boolean {
    if (this.locks.doorShutOn(thing)) return false;
    const isEntered = nodesOf(this.puzzle, thing).some((node) => this.heights[node] > -Infinity);
    return isEntered || this.seedsAt(thing).length > 0;
  }

  /** The highest that the player's feet can be while they touch or use a thing. */
  private highestFeetAt(thing: Thing): number {
    const { touchHeight, useHeight } = this.locks.rules;
    const { onUse, fillsCell } = kindOf(thing);
    const floor = this.locks.highestFloor(thing.span);
    if (onUse) return fillsCell ? Infinity : floor + HANDLE_HEIGHT + useHeight - CROUCHED_EYE;
    return needsTouch(thing) ? floor + touchHeight : Infinity;
  }

  private spread(): void {
    while (this.queue.length > 0) {
      const nodes = this.queue;
      this.queue = [];
      for (const node of nodes) if (!this.isCutShort) this.jumpFrom(node);
    }
  }

  private raise(node: number, height: number): void {
    if (height <= this.heights[node]) return;
    if (this.heights[node] === -Infinity) this.reached.push(node);
    this.heights[node] = height;
    this.queue.push(node);
  }

  private jumpFrom(origin: number): void {
    const { puzzle, locks } = this;
    const { places } = puzzle;
    const home = places.span(placeOf(origin));
    if (this.meets(home, origin))
      this.raise(origin, locks.highestFloor(home) + standingHeight(home));
    const start = { node: origin, passage: STAY, height: this.heights[origin] };
    const flight: Flight = { origin, nodes: [start], seen: null };

    for (const over of flight.nodes) {
      this.work++;
      const span = places.span(placeOf(over.node));
      const against = sideOf(span, over.node);
      if (against !== null && locks.mayOpen(span)) {
        this.arrive(flight, span, { ...over, node: over.node ^ 1 }, over.height);
      }
      for (const side of SIDES) {
        if (against !== opposite(side)) this.flyAcross(flight, over, span, side);
      }
    }
  }

  private flyAcross(flight: Flight, over: FlightNode, from: Span, side: Side): void {
    const { puzzle, locks } = this;
    const { faces, count } = puzzle.across(placeOf(over.node), side);
    const rims: Rim[] = [];
    for (let i = 0; i < count; i++) {
      const face = faces[i];
      const { span } = face;
      const { rise } = face.passage;
      if (!span || face.mirror) continue;
      this.meets(span, flight.origin);
      const place = puzzle.places.of(face);
      const floor = locks.lowestFloor(span) - rise;
      const passage = over.passage.followedBy(face.passage);
      for (const region of regionsBeyond(face, side, sideOf(from, over.node))) {
        const to = { node: 2 * place + region, passage };
        const peak = over.height - sagAt(to) + JUMP_HEIGHT;
        const highest = Math.min(peak, face.top - CROUCHED_HEIGHT);
        if (Math.max(floor, locks.lowestFloor(from)) > highest) continue;
        if (floor + standingHeight(span) <= highest)
          this.arrive(flight, span, to, over.height + rise);
        if (standingHeight(span) > 0)
          rims.push({ place, side: face.passage.side(side), rise, peak });
      }
    }
    for (const rim of rims) this.standOnRim(flight, over.node, rim);
  }

  /** The floor round a solid object holds a body whose centre is next door, or across a corner. */
  private standOnRim({ origin }: Flight, node: number, { place, side, rise, peak }: Rim): void {
    const { puzzle, locks } = this;
    this.raise(node, locks.highestFloor(puzzle.places.span(place)) - rise);
    for (const turn of [-1, 1]) {
      const { faces, count } = puzzle.across(place, turnSide(side, turn));
      for (const {
        span,
        passage: { rise: more },
      } of faces.slice(0, count)) {
        if (!span || standingHeight(span) === 0) continue;
        this.meets(span, origin);
        if (locks.lowestFloor(span) - rise - more > peak) continue;
        this.raise(node, locks.highestFloor(span) - rise - more);
      }
    }
  }

  private arrive(flight: Flight, span: Span, to: Offset, height: number): void {
    const { node } = to;
    this.raise(node, this.locks.highestFloor(span) + standingHeight(span));
    // A jump only ever falls faster, so a new one from here, this high, does at least as well.
    const worth = Math.min(height - sagAt(to), span.ceiling);
    if (worth <= this.heights[node]) return;
    if (Math.max(Math.abs(to.passage.east), Math.abs(to.passage.south)) >= LONGEST_FLIGHT)
      return this.raise(node, worth);

    if (worth > (this.passing.get(node) ?? -Infinity)) this.passing.set(node, worth);
    flight.seen ??= new Map();
    if (height <= (flight.seen.get(offsetKey(to)) ?? -Infinity)) return;
    // A loop of portals could otherwise add height for ever.
    if (flight.seen.has(offsetKey(to))) return this.raise(node, worth);
    flight.seen.set(offsetKey(to), height);
    flight.nodes.push({ ...to, height });
  }

  /** Notes the locked things of a span as being in a jump's way. False if it holds no thing. */
  private meets(span: Span, origin: number): boolean {
    for (const thing of span.things) {
      if (this.locks.isBarrier(thing)) addTo(this.waiting, thing, origin);
    }
    return span.things.length > 0;
  }
}

/** A node that a jump passes over, with the height that it began at, as measured there. */
interface FlightNode extends Offset {
  readonly height: number;
}

interface Flight {
  readonly origin: number;
  readonly nodes: FlightNode[];
  seen: Map<number, number> | null;
}

interface Rim {
  readonly place: number;
  readonly side: Side;
  readonly rise: number;
  readonly peak: number;
}

function sagAt({ passage: { east, south } }: Offset): number {
  return Math.max(0, Math.floor(sagAfter(ticksBetween(east, south))) - ROUNDING);
}
