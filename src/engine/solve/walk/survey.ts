import { scramble } from '../../math/random';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import type { Places } from '../places';
import { isProviding, isRemote } from '../puzzle';
import { LEAP_WORK, leapsFrom } from './leaps';
import type { Edge } from './edge';
import type { Terrain } from './terrain';

/** A bend costs a little, so that of equal paths the straightest wins. */
const BEND_COST = 1 / 64;
const NOWHERE = -1;

export type Target = number | ((point: number, cost: number) => boolean);

/** Jumps between the spots of two places share a name, as when one fails the others mostly do. */
export function edgeName(places: Places, { from, to, gait, isOnLattice }: Edge): string {
  if (gait === 'walk' || !isOnLattice) return `${from} ${gait} ${to}`;
  return `${places.spot(from).place} ${gait} among shapes ${places.spot(to).place}`;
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
    let { costs, previous, choices } = this;
    let [lastDx, lastDy] = [new Int8Array(places.pointCount), new Int8Array(places.pointCount)];
    let done = new Uint8Array(places.pointCount);
    const open = new Heap<number>();
    costs[this.origin] = 0;
    budget.spend(places.pointCount >> 5);

    for (let place: number | undefined = this.origin; place !== undefined; place = open.pop()) {
      if (done[place]) continue;
      done[place] = 1;
      this.region = (this.region + scramble(place + 1)) | 0;
      const isThere = typeof target === 'number' ? place === target : target(place, costs[place]);
      if (isThere || budget.isSpent) break;
      if (this.finishesAt(place)) continue;

      const { edges, isBrink } = edgesFrom(terrain, place);
      budget.spend(isBrink ? LEAP_WORK : 1);
      if (places.pointCount > costs.length) {
        // Spots have been found that there is no room for.
        const size = 2 * places.pointCount - places.count;
        this.costs = costs = extended(costs, new Float32Array(size).fill(Infinity));
        this.previous = previous = extended(previous, new Int32Array(size).fill(NOWHERE));
        this.choices = choices = extended(choices, new Uint32Array(size));
        [lastDx, lastDy] = [lastDx, lastDy].map((old) => extended(old, new Int8Array(size)));
        done = extended(done, new Uint8Array(size));
      }
      for (let choice = 0; choice < edges.length; choice++) {
        const edge = edges[choice];
        const bends =
          !edge.isOnLattice &&
          place !== this.origin &&
          (lastDx[place] !== edge.passage.east || lastDy[place] !== edge.passage.south);
        const cost = costs[place] + edge.cost + (bends ? BEND_COST : 0);
        if (done[edge.to] || cost >= costs[edge.to]) continue;
        if (failed.size > 0 && failed.has(edgeName(places, edge))) continue;
        costs[edge.to] = cost;
        previous[edge.to] = place;
        choices[edge.to] = choice;
        lastDx[edge.to] = edge.passage.east;
        lastDy[edge.to] = edge.passage.south;
        open.push(edge.to, cost);
      }
    }
  }

  /** The last edge of the path to a place. Null at the origin, and where no path leads. */
  arrivalAt(place: number): Edge | null {
    const from = this.previous[place];
    return from === NOWHERE ? null : edgesFrom(this.terrain, from).edges[this.choices[place]];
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
    const { puzzle, state } = this.terrain;
    return puzzle.places.span(place).things.some((thing) => {
      const { isGoal, isActive } = kindOf(thing);
      if (!isGoal || isRemote(thing) || !this.terrain.touchesAt(place)) return false;
      const need = puzzle.needOf.get(thing);
      if (!need || (isActive?.(thing, state) ?? false)) return true;
      // Its wires may be live with the signal still on its way.
      const isWired = 'wires' in need.lock;
      const live = need.providers.filter((one) => isProviding(one, state)).length;
      return (isWired || !isActive) && live >= need.count;
    });
  }
}

function extended<List extends { set(values: ArrayLike<number>): void }>(
  old: ArrayLike<number>,
  larger: List,
): List {
  larger.set(old);
  return larger;
}

/** Leaps are many, so they are looked for only at a brink. */
function edgesFrom(terrain: Terrain, place: number): { edges: Edge[]; isBrink: boolean } {
  const edges = terrain.steps(place);
  const { places } = terrain.puzzle;
  const isBrink =
    place < places.count &&
    (edges.some(({ gait }) => gait === 'drop') || terrain.floors(places.span(place)).length > 1);
  if (isBrink) edges.push(...leapsFrom(terrain, place));
  return { edges, isBrink };
}
