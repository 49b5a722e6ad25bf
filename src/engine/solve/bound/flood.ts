import { opposite, SIDES, turnSide, type Side } from '../../math/sides';
import {
  CROUCHED_EYE,
  CROUCHED_HEIGHT,
  FALL_TICKS,
  HANDLE_HEIGHT,
  JUMP_HEIGHT,
  STANDING_EYE,
} from '../../model/rules';
import { kindOf } from '../../things/registry';
import { NO_SLOT, type Span, type Thing } from '../../world/column';
import { STAY } from '../../world/passage';
import { standingHeight } from '../../world/halves';
import { sagAfter, TICKS_TO_TOP, ticksBetween } from '../arc';
import { actsByItself, isRemote, addTo, needsTouch, type Puzzle } from '../puzzle';
import { needsCrate } from '../pushes/crates';
import { isScreened, type Region } from './division';
import type { Locks } from './locks';
import { isSolidToHand, offsetKey, withinReach, type Offset, type Seed } from './nodes';
import { seedsOnTouching } from './touch';

export type { Seed };

/** A flood gives up after this much. Only a large map that is all ledges needs more. */
const LOOKS_A_PLACE = 1.5;
const SPARE_WORK = 500_000;
/** A flight this many cells out goes on as a new one, before a fall can reach its top speed. */
const LONGEST_FLIGHT = 5;
/** Covers the rounding of a real jump, in units. */
const ROUNDING = 1000;
const NO_LAUNCHES: readonly Launch[] = [];

/**
 * A flood fill that over-estimates where the player can go, so what it misses is out of reach.
 * From each floor it makes the best running jump in every direction, crouched, steering round
 * corners and ignoring ceilings. An unlocked door counts as open, and a lift as at both ends.
 * Any top near a place counts as a floor of it.
 */
export class Flood {
  /** The locked things that it has met, each with the nodes to jump from again once it yields. */
  readonly waiting = new Map<Thing, number[]>();
  /** Every node reached, in order. */
  readonly reached: number[] = [];
  /** The floors that it has met high enough to catch them as they rise. */
  readonly caught = new Set<Span>();
  work = 0;
  /** By node: the height to jump from, and the best equivalent height of a jump that passes over it. */
  private readonly heights: Float64Array;
  private readonly passing = new Map<number, number>();
  /** By node: the greatest height and the fewest ticks of the jumps that pass over it. */
  private readonly overhead = new Map<number, Required<Seed>>();
  /** By node: the flights that begin in mid-air, or on a floor that may be sinking. */
  private readonly launches = new Map<number, Launch[]>();
  private queue: number[] = [];
  private readonly mostWork: number;

  constructor(
    readonly puzzle: Puzzle,
    readonly locks: Locks,
    seeds: readonly Seed[],
    /** Whether a jump onto a ledge or a lift is measured round the walls in its way, which is slow. */
    private readonly measuresJumps = false,
  ) {
    this.mostWork = SPARE_WORK + (LOOKS_A_PLACE * puzzle.nodes.count) / 2;
    this.work = locks.crates.work;
    this.heights = new Float64Array(puzzle.nodes.count).fill(-Infinity);
    for (const { node, height, flown } of seeds) {
      this.raise(
        node,
        Math.max(flown ? -Infinity : height, this.groundAt(node, this.spanOf(node))),
      );
      if (flown) this.launch(node, { height, flown, off: null });
    }
    this.spread();
  }

  /** A flood proves nothing once it has hit its work limit, or met a thing that may do anything. */
  get isCutShort(): boolean {
    return this.work > this.mostWork || this.undeclared !== undefined;
  }

  /** A thing that can act, and whose kind does not say what it does. */
  get undeclared(): Thing | undefined {
    return this.puzzle.undeclared.find((thing) => actsByItself(thing) || this.reaches(thing));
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

  /** The greatest height that the player may jump from at a node, or pass over it as if they had. */
  heightAt(node: number): number {
    return Math.max(this.heights[node], this.passing.get(node) ?? -Infinity);
  }

  /** Where the player may be on entering or using a thing. Empty if they never can. */
  seedsAt(thing: Thing): Seed[] {
    const { puzzle, locks, heights } = this;
    if (locks.doorShutOn(thing) || needsCrate(thing)) return [];
    // From two cells off both ways, an arm gets to the corner of a cell but not to its centre.
    const isNear = ({ passage: { east, south } }: Offset): boolean =>
      Math.abs(east * south) < 4 || isSolidToHand(thing);
    const stances = kindOf(thing).onUse
      ? withinReach(puzzle, thing, (span) => locks.mayOpen(span))
          .filter(isNear)
          .flatMap(({ node: half, passage }) =>
            puzzle.nodes.covering(half).map((node) => ({ node, passage })),
          )
      : this.nodesAt(thing).map((node) => ({ node, passage: STAY }));
    this.work += stances.length;
    const highest = this.highestFeetAt(thing);
    const seeds = stances.flatMap(({ node, passage: { rise } }): Seed | Seed[] => {
      const lowest = locks.lowestFloor(this.spanOf(node));
      if (heights[node] === -Infinity || lowest > highest + rise) return [];
      const standing = { node, height: Math.min(heights[node], highest + rise) };
      const flying = this.overhead.get(node);
      if (!flying || this.heightAt(node) <= heights[node]) return standing;
      const height = Math.min(flying.height, highest + rise + sagBy(flying.flown));
      return [standing, { ...flying, height }];
    });
    const isTouched = this.measuresJumps && highest < Infinity && !kindOf(thing).onUse;
    // That knows only of the tops that stay where they are.
    return isTouched && puzzle.world.boxes.length === 0
      ? seedsOnTouching(puzzle, thing, seeds, highest)
      : seeds;
  }

  reaches(thing: Thing): boolean {
    if (isRemote(thing)) return true;
    if (needsCrate(thing)) return this.locks.crates.has(this.puzzle.places.of(thing));
    if (this.locks.doorShutOn(thing)) return false;
    const isEntered = this.nodesAt(thing).some((node) => this.heights[node] > -Infinity);
    return isEntered || this.seedsAt(thing).length > 0;
  }

  /** The nodes of a thing's place, but for those from which shapes keep a hand off it. */
  private nodesAt(thing: Thing): number[] {
    const { puzzle, locks } = this;
    const { span } = thing;
    return puzzle.nodes.in(puzzle.places.of(thing)).filter((node) => {
      const region = puzzle.nodes.regionOf(node);
      if (!region || !needsTouch(thing) || this.heights[node] === -Infinity) return true;
      const shapes = span.solids.filter(
        ({ isShape, stops, slide }) =>
          isShape && stops.hands && (!slide || locks.isLockedShut(slide.slot)),
      );
      const highestEye = Math.min(
        locks.rules.touchHeight + STANDING_EYE,
        span.ceiling - span.floor - 1,
      );
      return !isScreened(region, shapes, highestEye);
    });
  }

  /** The highest that the player's feet can be while they touch or use a thing. */
  private highestFeetAt(thing: Thing): number {
    const { touchHeight, useHeight } = this.locks.rules;
    const { onUse, fillsCell, behaviour } = kindOf(thing);
    // An arm gets to a thing before the body does, when time has yet to limit the floor under it.
    const isOnLift = onUse && thing.span.liftSlot !== NO_SLOT;
    const floor = (isOnLift ? this.locks.copy() : this.locks).highestFloor(thing.span);
    if (onUse) return fillsCell ? Infinity : floor + HANDLE_HEIGHT + useHeight - CROUCHED_EYE;
    return (
      floor + (needsTouch(thing) ? touchHeight : (behaviour?.(thing.fields).height ?? Infinity))
    );
  }

  private spread(): void {
    while (this.queue.length > 0) {
      const nodes = this.queue;
      this.queue = [];
      for (const node of nodes) if (this.work <= this.mostWork) this.jumpFrom(node);
    }
  }

  private raise(node: number, height: number): void {
    if (height <= this.heights[node]) return;
    if (this.heights[node] === -Infinity) this.reached.push(node);
    this.heights[node] = height;
    this.queue.push(node);
  }

  private jumpFrom(origin: number): void {
    const home = this.spanOf(origin);
    if (this.meets(home, origin)) this.raise(origin, this.groundAt(origin, home));
    this.stepOnCrates(origin);
    this.fly(origin, { height: this.heights[origin], flown: 0, off: null });
    for (const launch of this.launches.get(origin) ?? NO_LAUNCHES) this.fly(origin, launch);
  }

  private fly(origin: number, { height, flown, off }: Launch): void {
    const { puzzle, locks } = this;
    const start = { node: origin, passage: STAY, height };
    const flight: Flight = { origin, flown, off, nodes: [start], seen: null };

    for (const over of flight.nodes) {
      this.work++;
      const span = this.spanOf(over.node);
      const region = puzzle.nodes.regionOf(over.node);
      if (over === start) this.board(flight, origin, span, height - sagBy(flown));
      if (puzzle.layout.shapedPlaces.size > 0) this.flyAmongShapes(flight, over, span, region);
      const against = puzzle.nodes.sideOf(span, over.node);
      if (against !== null && locks.letsPass(span.gapSlot)) {
        this.arrive(flight, span, { ...over, node: over.node ^ 1 }, over.height);
      }
      for (const side of SIDES) {
        const isOnBorder = region ? region.borders[side].length > 0 : against !== opposite(side);
        if (isOnBorder) this.flyAcross(flight, over, span, side);
      }
    }
  }

  /** Lands on whatever is low enough, and goes on to the other regions of the place. */
  private flyAmongShapes(
    flight: Flight,
    over: FlightNode,
    span: Span,
    region: Region | null,
  ): void {
    const { locks } = this;
    const { nodes } = this.puzzle;
    const peak = over.height - sagBy(this.ticksTo(over, flight)) + JUMP_HEIGHT;
    for (const { span: under, height } of nodes.footholdsAt(nodes.placeOf(over.node)) ?? []) {
      if (under.liftSlot !== NO_SLOT) this.meets(under, flight.origin);
      if (locks.lowestFloor(under) + height > peak) continue;
      this.raise(over.node, this.sureFloor(under) + height);
      this.board(flight, over.node, under, peak - JUMP_HEIGHT, height);
    }
    for (const node of region ? nodes.nextTo(over.node, region) : []) {
      if (locks.lowestFloor(span) + this.heightToEnter(node, span, flight) > peak) continue;
      this.arrive(flight, span, { node, passage: over.passage }, over.height);
    }
  }

  private flyAcross(flight: Flight, over: FlightNode, from: Span, side: Side): void {
    const { puzzle, locks } = this;
    const { faces, count } = puzzle.layout.across(puzzle.nodes.placeOf(over.node), side);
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
      const isLedge = span.liftSlot !== NO_SLOT || floor - locks.lowestFloor(from) > JUMP_HEIGHT;
      const isMeasured = this.measuresJumps && isLedge && over.node !== flight.origin;
      const fewest = isMeasured ? this.ticksRoundWalls(flight, place) : 0;
      for (const node of puzzle.nodes.beyond(over.node, from, side, face)) {
        const to = { node, passage, fewest };
        const peak = over.height - sagBy(this.ticksTo(to, flight)) + JUMP_HEIGHT;
        const highest = Math.min(peak, face.top - CROUCHED_HEIGHT);
        if (Math.max(floor, locks.lowestFloor(from)) > highest) continue;
        if (floor + this.heightToEnter(node, span, flight) <= highest)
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
      const { faces, count } = puzzle.layout.across(place, turnSide(side, turn));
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

  private arrive(flight: Flight, span: Span, to: Arrival, height: number): void {
    const { node } = to;
    this.raise(node, this.groundAt(node, span));
    // A jump only ever falls faster, so a new one from here, this high, does at least as well.
    const ticks = this.ticksTo(to, flight);
    const worth = Math.min(height - sagBy(ticks), span.ceiling);
    this.board(flight, node, span, worth);
    if (worth <= this.heights[node]) return;
    if (Math.max(Math.abs(to.passage.east), Math.abs(to.passage.south)) >= LONGEST_FLIGHT)
      return this.raise(node, worth);

    this.passOver(node, Math.min(height, worth + sagBy(ticks)), ticks, worth);
    flight.seen ??= new Map();
    if (height <= (flight.seen.get(offsetKey(to)) ?? -Infinity)) return;
    // A loop of portals could otherwise add height for ever.
    if (flight.seen.has(offsetKey(to))) return this.raise(node, worth);
    flight.seen.set(offsetKey(to), height);
    flight.nodes.push({ node, passage: to.passage, height });
  }

  /**
   * A floor that is not caught as it rises takes the player no higher than they meet it. `worth` is
   * the height of the jump that meets it, and `top` how far above the floor they land.
   */
  private board(flight: Flight, node: number, span: Span, worth: number, top?: number): void {
    const risesFrom = span.liftSlot === NO_SLOT ? null : this.locks.risesFrom(span);
    if (risesFrom === null || flight.off === span) return;
    const above = top ?? this.groundAt(node, span) - this.sureFloor(span);
    const met = worth + JUMP_HEIGHT - above;
    if (met >= risesFrom) this.caught.add(span);
    const floor = Math.min(met >= risesFrom ? Infinity : met, this.locks.highestFloor(span));
    this.launch(node, { height: floor + above, flown: 0, off: span });
  }

  private launch(node: number, launch: Launch): void {
    const { height, flown, off } = launch;
    const others = this.launches.get(node) ?? NO_LAUNCHES;
    if (others.some((one) => one.off === off && one.height >= height && one.flown <= flown)) return;
    addTo(this.launches, node, launch);
    this.passOver(node, height, flown, height - sagBy(flown));
    this.queue.push(node);
  }

  /** The greatest height of a floor that the player can count on. */
  private sureFloor(span: Span): number {
    const { locks } = this;
    return locks.risesFrom(span) === null ? locks.highestFloor(span) : locks.lowestFloor(span);
  }

  private passOver(node: number, height: number, flown: number, worth: number): void {
    if (worth > (this.passing.get(node) ?? -Infinity)) this.passing.set(node, worth);
    this.stepOnCrates(node);
    const best = this.overhead.get(node) ?? { height, flown };
    this.overhead.set(node, {
      node,
      height: Math.max(height, best.height),
      flown: Math.min(flown, best.flown),
    });
  }

  private stepOnCrates(node: number): void {
    const { puzzle, locks } = this;
    if (puzzle.world.boxes.length === 0) return;
    const peak = this.heightAt(node) + JUMP_HEIGHT;
    this.raise(node, locks.crates.footholdAt(puzzle.nodes.placeOf(node), peak));
  }

  private spanOf(node: number): Span {
    return this.puzzle.places.span(this.puzzle.nodes.placeOf(node));
  }

  /** The height to which a body comes down in a node, with its floor at its highest. */
  private groundAt(node: number, span: Span): number {
    const region = this.puzzle.nodes.regionOf(node);
    return this.sureFloor(span) + (region ? region.lowest : standingHeight(span));
  }

  /** How far above the floor the feet must be. Doors that add to it are noted as being in the way. */
  private heightToEnter(node: number, span: Span, { origin }: Flight): number {
    const { puzzle, locks } = this;
    const region = puzzle.nodes.regionOf(node);
    if (!region) return standingHeight(span);
    if (region.doors.length === 0 || region.doors.some((slot) => locks.letsPass(slot)))
      return region.lowest;
    for (const slot of region.doors) addTo(this.waiting, puzzle.doors.get(slot) as Thing, origin);
    return region.lowestShut;
  }

  private ticksTo({ passage: { east, south }, fewest = 0 }: Arrival, { flown }: Flight): number {
    return flown + Math.max(fewest, ticksBetween(east, south, this.puzzle.world.bodyHalfWidth));
  }

  private ticksRoundWalls({ origin }: Flight, place: number): number {
    return this.puzzle.distances.fewestTicks(this.puzzle.nodes.placeOf(origin), place);
  }

  /** Notes the locked things of a span as being in a jump's way. False if it holds no thing. */
  private meets(span: Span, origin: number): boolean {
    for (const thing of span.things) {
      if (this.locks.isBarrier(thing)) addTo(this.waiting, thing, origin);
    }
    return span.things.length > 0;
  }
}

/** How far below its top a jump must be after so many ticks. */
function sagBy(ticks: number): number {
  const speedingUp = Math.min(ticks, TICKS_TO_TOP + FALL_TICKS);
  return Math.max(0, Math.floor(sagAfter(speedingUp)) - ROUNDING);
}

/** A node that a jump comes to, perhaps with the fewest ticks that it takes to go round the walls. */
interface Arrival extends Offset {
  readonly fewest?: number;
}

/** A node that a jump passes over, with the height that it began at, as measured there. */
interface FlightNode extends Offset {
  readonly height: number;
}

/** How a flight begins. `off` is a floor that will only be lower when the player comes back to it. */
interface Launch {
  readonly height: number;
  readonly flown: number;
  readonly off: Span | null;
}

interface Flight {
  readonly off: Span | null;
  readonly origin: number;
  readonly flown: number;
  readonly nodes: FlightNode[];
  seen: Map<number, number> | null;
}

interface Rim {
  readonly place: number;
  readonly side: Side;
  readonly rise: number;
  readonly peak: number;
}
