import { scramble } from '../../math/random';
import { SIDES, type Side } from '../../math/sides';
import { kindOf } from '../../things/registry';
import { NO_SLOT, type Thing } from '../../world/column';
import { NEXT_DOOR, type Passage } from '../../world/passage';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import type { Places } from '../places';
import { isProviding, isRemote } from '../puzzle';
import { LEAP_WORK, leapsFrom } from './leaps';
import type { Edge } from './edge';
import { END, extended } from './edge-table';
import type { Terrain } from './terrain';

/** A bend costs a little, so that of equal paths the straightest wins. */
const BEND_COST = 1 / 64;
const NOWHERE = -1;

export type Target = number | ((point: number, cost: number) => boolean);

/** Jumps between the spots of two places share a name, as when one fails the others mostly do. */
export function edgeName(places: Places, { from, to, gait, isOnLattice }: Edge): string {
  if (gait === 'walk' || !isOnLattice) return `${from} ${gait} ${to}`;
  return `${places.placeOf(from)} ${gait} among shapes ${places.placeOf(to)}`;
}

/** The cheapest path from the player to every place that they can get to, by Dijkstra's algorithm. */
export class Survey {
  readonly origin: number;
  costs: Float32Array;
  /** A hash of the places reached. Two places share it when each leads to the other. */
  region = 0;
  /**
   * The last edge of each path: the place it leaves, and its index among that place's edges.
   * Storing a million edges would cost more than finding them again.
   */
  private previous: Int32Array;
  private choices: Uint32Array;
  /** By point: whether its cost is final. */
  private done: Uint8Array;
  /** By place: the way that its last edge goes. */
  private readonly lastDx: Int8Array;
  private readonly lastDy: Int8Array;
  private readonly open = new Heap<number>();

  /** It leaves out the `failed` edges. It stops early at `target`, or at a point that passes that test. */
  constructor(
    readonly terrain: Terrain,
    budget: Budget,
    failed: ReadonlySet<string>,
    target: Target = NOWHERE,
  ) {
    const { places } = terrain.puzzle;
    this.origin = terrain.origin;
    this.costs = new Float32Array(places.pointCount).fill(Infinity);
    this.previous = new Int32Array(places.pointCount).fill(NOWHERE);
    this.choices = new Uint32Array(places.pointCount);
    this.done = new Uint8Array(places.pointCount);
    this.lastDx = new Int8Array(places.count);
    this.lastDy = new Int8Array(places.count);
    this.costs[this.origin] = 0;
    budget.spend(places.pointCount >> 5);
    this.spread(budget, failed, target);
  }

  private spread(budget: Budget, failed: ReadonlySet<string>, target: Target): void {
    const { places } = this.terrain.puzzle;
    for (let at: number | undefined = this.origin; at !== undefined; at = this.open.pop()) {
      if (this.done[at]) continue;
      this.done[at] = 1;
      this.region = (this.region + scramble(at + 1)) | 0;
      const isThere = typeof target === 'number' ? at === target : target(at, this.costs[at]);
      if (isThere || budget.isSpent) break;
      if (this.finishesAt(at)) continue;
      if (failed.size > 0) this.leave(at, budget, failed);
      else if (at >= places.count) this.leaveSpot(at, budget);
      else if (this.terrain.isFlat(at)) this.leaveFlat(at, budget);
      else this.leave(at, budget, failed);
    }
  }

  private leave(from: number, budget: Budget, failed: ReadonlySet<string>): void {
    const { terrain, lastDx } = this;
    const steps = terrain.steps(from);
    const edges = withLeaps(terrain, from, steps);
    budget.spend(edges === steps ? 1 : LEAP_WORK);
    this.makeRoom();
    for (let choice = 0; choice < edges.length; choice++) {
      const edge = edges[choice];
      const { to, passage } = edge;
      const cost = this.costs[from] + edge.cost + (edge.isOnLattice ? 0 : this.bend(from, passage));
      if (this.done[to] || cost >= this.costs[to]) continue;
      if (failed.size > 0 && failed.has(edgeName(terrain.puzzle.places, edge))) continue;
      this.arrive(from, choice, to, cost);
      if (to < lastDx.length) this.noteWay(to, passage);
    }
  }

  /** What `leave` would do for a spot, but straight from the lattice's table. */
  private leaveSpot(from: number, budget: Budget): void {
    const { lattice } = this.terrain.puzzle;
    const first = lattice.rowOf(from, this.terrain);
    const { table } = lattice;
    budget.spend(1);
    this.makeRoom();
    for (let row = first; table.targets[row] !== END; row++) {
      const to = table.targets[row];
      const cost = this.costs[from] + table.costs[row];
      if (this.done[to] || cost >= this.costs[to]) continue;
      this.arrive(from, row - first, to, cost);
      if (to < this.lastDx.length) this.noteWay(to, table.passageAt(row));
    }
  }

  /** What `leave` would do for a flat place, but without making its edges. */
  private leaveFlat(from: number, budget: Budget): void {
    const { terrain } = this;
    budget.spend(1);
    for (let side = 0, choice = 0; side < SIDES.length; side++) {
      const to = terrain.puzzle.layout.levelAcross(from, side as Side);
      if (to < 0) continue;
      choice++;
      if (this.done[to]) continue;
      const cost =
        this.costs[from] + terrain.costOfLevelWalk(to) + this.bend(from, NEXT_DOOR[side]);
      if (cost >= this.costs[to]) continue;
      this.arrive(from, choice - 1, to, cost);
      this.noteWay(to, NEXT_DOOR[side]);
    }
  }

  /** What it costs to change direction at a place. */
  private bend(place: number, { east, south }: Passage): number {
    const isStraight = this.lastDx[place] === east && this.lastDy[place] === south;
    return isStraight || place === this.origin ? 0 : BEND_COST;
  }

  private arrive(from: number, choice: number, to: number, cost: number): void {
    this.costs[to] = cost;
    this.previous[to] = from;
    this.choices[to] = choice;
    this.open.push(to, cost);
  }

  private noteWay(place: number, { east, south }: Passage): void {
    this.lastDx[place] = east;
    this.lastDy[place] = south;
  }

  /** For the spots that have just been found. */
  private makeRoom(): void {
    const { pointCount, count } = this.terrain.puzzle.places;
    if (pointCount <= this.costs.length) return;
    const size = 2 * pointCount - count;
    this.costs = extended(this.costs, new Float32Array(size).fill(Infinity));
    this.previous = extended(this.previous, new Int32Array(size).fill(NOWHERE));
    this.choices = extended(this.choices, new Uint32Array(size));
    this.done = extended(this.done, new Uint8Array(size));
  }

  /** The last edge of the path to a place. Null at the origin, and where no path leads. */
  arrivalAt(place: number): Edge | null {
    const from = this.previous[place];
    if (from === NOWHERE) return null;
    const steps = this.terrain.steps(from);
    const choice = this.choices[place];
    return choice < steps.length ? steps[choice] : withLeaps(this.terrain, from, steps)[choice];
  }

  pathTo(place: number): Edge[] | null {
    if (this.costs[place] === Infinity) return null;
    const path: Edge[] = [];
    for (let edge = this.arrivalAt(place); edge; edge = this.arrivalAt(edge.from)) path.push(edge);
    return path.reverse();
  }

  reaches(thing: Thing): boolean {
    const { places } = this.terrain.puzzle;
    const place = places.of(thing);
    return [place, ...places.spotsIn(place)].some((point) => this.costs[point] < Infinity);
  }

  /** No path leads on through an open exit. */
  finishesAt(place: number): boolean {
    const { terrain } = this;
    const { places, isOccupied } = terrain.puzzle;
    if (!isOccupied[places.placeOf(place)]) return false;
    for (const thing of places.span(place).things) {
      if (kindOf(thing).isGoal && isOpenExit(terrain, thing, place)) return true;
    }
    return false;
  }
}

function isOpenExit(terrain: Terrain, exit: Thing, point: number): boolean {
  const { puzzle, state } = terrain;
  const { isActive } = kindOf(exit);
  if (isRemote(exit) || !terrain.touchesAt(point)) return false;
  const need = puzzle.needOf.get(exit);
  if (!need || (isActive?.(exit, state) ?? false)) return true;
  // Its wires may be live with the signal still on its way.
  const isWired = 'wires' in need.lock;
  const live = need.providers.filter((one) => isProviding(one, state)).length;
  return (isWired || !isActive) && live >= need.count;
}

/** Leaps are many, so they are looked for only at a brink. Anywhere else, this gives the same list. */
function withLeaps(terrain: Terrain, point: number, steps: readonly Edge[]): readonly Edge[] {
  const { places } = terrain.puzzle;
  if (point >= places.count) return steps;
  const span = places.span(point);
  let isBrink = span.liftSlot !== NO_SLOT && terrain.floors(span).length > 1;
  for (const { gait } of steps) isBrink ||= gait === 'drop';
  return isBrink ? [...steps, ...leapsFrom(terrain, point)] : steps;
}
