import { opposite, SIDES, turnSide, type Side } from '../../math/sides';
import { CROUCHED_HEIGHT, JUMP_HEIGHT } from '../../model/rules';
import { kindOf } from '../../things/registry';
import { NO_SLOT, type Span, type Thing } from '../../world/column';
import { NEXT_DOOR, STAY, type Passage } from '../../world/passage';
import { standingHeight } from '../../world/halves';
import { ticksBetween } from '../arc';
import { WALLED } from '../layout';
import { actsByItself, isRemote, addTo, needsTouch, type Puzzle } from '../puzzle';
import { needsCrate } from '../pushes/crates';
import { Airspace, sagBy, type FlightNode, type Launch } from './airspace';
import type { Region } from './division';
import type { Locks } from './locks';
import { offsetKey, type Seed } from './nodes';
import { highestFeetAt, isScreenedAt, seedsOnTouching, stancesToUse } from './touch';

export type { Seed };

/** A flood gives up after this much. Only a large map that is all ledges needs more. */
const LOOKS_A_PLACE = 1.5;
const SPARE_WORK = 500_000;
/** A flight this many cells out goes on as a new one, before a fall can reach its top speed. */
const LONGEST_FLIGHT = 5;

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
  /** By node: the height to jump from. */
  private readonly heights: Float64Array;
  /** By node: 1 if it is in the queue, and has not been jumped from since it was put there. */
  private readonly isDue: Uint8Array;
  private readonly air: Airspace;
  private flightCount = 0;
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
    this.isDue = new Uint8Array(puzzle.nodes.count);
    this.air = new Airspace(puzzle.nodes.count);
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
      for (const node of this.waiting.get(thing) ?? []) this.enqueue(node);
      this.waiting.delete(thing);
    }
    this.spread();
  }

  covers({ node, height }: Seed): boolean {
    return this.heights[node] >= height;
  }

  /** The greatest height that the player may jump from at a node, or pass over it as if they had. */
  heightAt(node: number): number {
    return Math.max(this.heights[node], this.air.trafficOver(node).worth);
  }

  /** Where the player may be on entering or using a thing. Empty if they never can. */
  seedsAt(thing: Thing): Seed[] {
    const { puzzle, locks, heights } = this;
    if (locks.doorShutOn(thing) || needsCrate(thing)) return [];
    const stances = kindOf(thing).onUse
      ? stancesToUse(puzzle, locks, thing)
      : this.nodesAt(thing).map((node) => ({ node, passage: STAY }));
    this.work += stances.length;
    const highest = highestFeetAt(locks, thing);
    const seeds = stances.flatMap(({ node, passage: { rise } }): Seed | Seed[] => {
      const lowest = locks.lowestFloor(this.spanOf(node));
      if (heights[node] === -Infinity || lowest > highest + rise) return [];
      const standing = { node, height: Math.min(heights[node], highest + rise) };
      if (this.heightAt(node) <= heights[node]) return standing;
      const { height, flown } = this.air.trafficOver(node);
      return [standing, { node, height: Math.min(height, highest + rise + sagBy(flown)), flown }];
    });
    const isTouched = this.measuresJumps && highest < Infinity && !kindOf(thing).onUse;
    // `seedsOnTouching` knows only of footholds that stay where they are, and crates do not.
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
    return puzzle.nodes.in(puzzle.places.of(thing)).filter((node) => {
      const region = puzzle.nodes.regionOf(node);
      if (!region || !needsTouch(thing) || this.heights[node] === -Infinity) return true;
      return !isScreenedAt(locks, thing, region);
    });
  }

  private spread(): void {
    while (this.queue.length > 0) {
      const nodes = this.queue;
      this.queue = [];
      for (const node of nodes) {
        if (!this.isDue[node] || this.work > this.mostWork) continue;
        this.isDue[node] = 0;
        this.jumpFrom(node);
      }
    }
  }

  private enqueue(node: number): void {
    this.isDue[node] = 1;
    this.queue.push(node);
  }

  private raise(node: number, height: number): void {
    if (height <= this.heights[node]) return;
    if (this.heights[node] === -Infinity) this.reached.push(node);
    this.heights[node] = height;
    this.enqueue(node);
  }

  private jumpFrom(origin: number): void {
    const home = this.spanOf(origin);
    if (this.heights[origin] === home.floor && this.isOnlyWalked(origin))
      return this.walkFrom(origin, home.floor);
    if (this.meets(home, origin)) this.raise(origin, this.groundAt(origin, home));
    this.stepOnCrates(origin);
    this.fly(origin, { height: this.heights[origin], flown: 0, off: null });
    for (const launch of this.air.launchesAt(origin)) this.fly(origin, launch);
  }

  /** Whether a node is bare floor among bare floors, so that a jump from there adds nothing to a walk. */
  private isOnlyWalked(node: number): boolean {
    const { layout, nodes, world, isOccupied } = this.puzzle;
    const place = nodes.placeOf(node);
    if (world.boxes.length > 0 || isOccupied[place] || !layout.isFlat(place)) return false;
    const isNearShape = layout.shapedPlaces.size > 0 && nodes.footingAt(place) !== undefined;
    return !isNearShape && this.air.launchesAt(node).length === 0;
  }

  private walkFrom(origin: number, floor: number): void {
    const { layout, places, isOccupied } = this.puzzle;
    this.work++;
    for (let side = 0; side < SIDES.length; side++) {
      const place = layout.levelAcross(origin >> 1, side as Side);
      if (place < 0) continue;
      if (isOccupied[place]) this.meets(places.span(place), origin);
      this.raise(2 * place, floor);
    }
  }

  private fly(origin: number, { height, flown, off }: Launch): void {
    const { puzzle, locks } = this;
    const id = ++this.flightCount;
    const start = { node: origin, passage: STAY, height, flight: id, earlier: null };
    const flight: Flight = { id, origin, flown, off, nodes: [start] };

    for (const over of flight.nodes) {
      this.work++;
      const place = puzzle.nodes.placeOf(over.node);
      const span = puzzle.places.span(place);
      const region = puzzle.nodes.regionOf(over.node);
      if (over === start) this.board(flight, origin, span, height - sagBy(flown));
      if (puzzle.layout.shapedPlaces.size > 0) this.flyAmongShapes(flight, over, span, region);
      const against = puzzle.nodes.sideOf(span, over.node);
      if (against !== null && locks.letsPass(span.gapSlot)) {
        const ticks = this.ticksTo(over.passage, flight);
        this.arrive(flight, span, over.node ^ 1, over.passage, over.height, ticks);
      }
      for (const side of SIDES) {
        const isOnBorder = region ? region.borders[side].length > 0 : against !== opposite(side);
        const level = isOnBorder ? puzzle.layout.levelAcross(place, side) : WALLED;
        if (level >= 0) this.flyLevel(flight, over, level, side);
        else if (level !== WALLED) this.flyAcross(flight, over, span, side);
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
    const footing = nodes.footingAt(nodes.placeOf(over.node));
    if (!footing) return;
    const ticks = this.ticksTo(over.passage, flight);
    const peak = over.height - sagBy(ticks) + JUMP_HEIGHT;
    let highest = -Infinity;
    for (const height of footing.fixed) if (height <= peak) highest = height;
    this.raise(over.node, highest);
    for (const { span: under, height } of footing.moving) {
      this.meets(under, flight.origin);
      if (locks.lowestFloor(under) + height > peak) continue;
      this.raise(over.node, this.sureFloor(under) + height);
      this.board(flight, over.node, under, peak - JUMP_HEIGHT, height);
    }
    if (!region) return;
    for (const node of nodes.nextTo(over.node)) {
      if (locks.lowestFloor(span) + this.heightToEnter(node, span, flight) > peak) continue;
      this.arrive(flight, span, node, over.passage, over.height, ticks);
    }
  }

  /** What `flyAcross` would do for a side with a clear place beyond it, on the same level. */
  private flyLevel(flight: Flight, over: FlightNode, place: number, side: Side): void {
    const span = this.puzzle.places.span(place);
    this.meets(span, flight.origin);
    if (over.height <= this.heights[2 * place]) return;
    const passage = over.passage.followedBy(NEXT_DOOR[side]);
    const ticks = this.ticksTo(passage, flight);
    if (span.floor <= over.height - sagBy(ticks) + JUMP_HEIGHT)
      this.arrive(flight, span, 2 * place, passage, over.height, ticks);
  }

  private flyAcross(flight: Flight, over: FlightNode, from: Span, side: Side): void {
    const { puzzle, locks } = this;
    const nearFloor = locks.lowestFloor(from);
    let rims: Rim[] | null = null;
    for (const opening of puzzle.nodes.openingsOf(over.node, side)) {
      const { span, place } = opening;
      const { rise } = opening.passage;
      this.meets(span, flight.origin);
      const floor = locks.lowestFloor(span) - rise;
      const passage = over.passage.followedBy(opening.passage);
      const isLedge = span.liftSlot !== NO_SLOT || floor - nearFloor > JUMP_HEIGHT;
      const isMeasured = this.measuresJumps && isLedge && over.node !== flight.origin;
      const fewest = isMeasured ? this.ticksRoundWalls(flight, place) : 0;
      const ticks = this.ticksTo(passage, flight, fewest);
      const peak = over.height - sagBy(ticks) + JUMP_HEIGHT;
      const highest = Math.min(peak, opening.top - CROUCHED_HEIGHT);
      if (Math.max(floor, nearFloor) > highest || opening.nodes.length === 0) continue;
      for (const node of opening.nodes) {
        if (floor + this.heightToEnter(node, span, flight) <= highest)
          this.arrive(flight, span, node, passage, over.height + rise, ticks);
      }
      if (opening.hasRim)
        (rims ??= []).push({ place, side: opening.passage.side(side), rise, peak });
    }
    if (rims) for (const rim of rims) this.standOnRim(flight, over.node, rim);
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

  /** A jump that began at a height, as measured in a node, gets there after so many ticks. */
  private arrive(
    flight: Flight,
    span: Span,
    node: number,
    passage: Passage,
    height: number,
    ticks: number,
  ): void {
    this.raise(node, this.groundAt(node, span));
    // A jump only ever falls faster, so a new one from here, this high, does at least as well.
    const sag = sagBy(ticks);
    const worth = Math.min(height - sag, span.ceiling);
    this.board(flight, node, span, worth);
    if (worth <= this.heights[node]) return;
    if (Math.max(Math.abs(passage.east), Math.abs(passage.south)) >= LONGEST_FLIGHT)
      return this.raise(node, worth);

    const traffic = this.air.pass(node, Math.min(height, worth + sag), ticks, worth);
    this.stepOnCrates(node);
    const earlier = traffic.latest?.flight === flight.id ? traffic.latest : null;
    for (let seen = earlier; seen; seen = seen.earlier) {
      if (offsetKey(0, seen.passage) !== offsetKey(0, passage)) continue;
      // A loop of portals could otherwise add height for ever.
      if (height > seen.height) this.raise(node, worth);
      return;
    }
    traffic.latest = { node, passage, height, flight: flight.id, earlier };
    flight.nodes.push(traffic.latest);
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
    if (!this.air.addLaunch(node, launch)) return;
    const { height, flown } = launch;
    this.air.pass(node, height, flown, height - sagBy(flown));
    this.stepOnCrates(node);
    this.enqueue(node);
  }

  /** The greatest height of a floor that the player can count on. */
  private sureFloor(span: Span): number {
    const { locks } = this;
    if (span.liftSlot === NO_SLOT) return span.floor;
    return locks.risesFrom(span) === null ? locks.highestFloor(span) : locks.lowestFloor(span);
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
    if (region.doors.length === 0) return region.lowest;
    for (const slot of region.doors) if (locks.letsPass(slot)) return region.lowest;
    for (const slot of region.doors) addTo(this.waiting, puzzle.doors.get(slot) as Thing, origin);
    return region.lowestShut;
  }

  /** `fewest` is how long it takes to go round the walls, if that has been measured. */
  private ticksTo({ east, south }: Passage, { flown }: Flight, fewest = 0): number {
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

interface Flight {
  readonly id: number;
  readonly off: Span | null;
  readonly origin: number;
  readonly flown: number;
  readonly nodes: FlightNode[];
}

interface Rim {
  readonly place: number;
  readonly side: Side;
  readonly rise: number;
  readonly peak: number;
}
