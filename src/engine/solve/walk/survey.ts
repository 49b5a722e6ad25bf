import { scramble } from '../../math/random';
import { kindOf } from '../../things/registry';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import { isProviding } from '../puzzle';
import { LEAP_WORK, leapsFrom } from './leaps';
import type { Terrain, Way } from './terrain';

/** A bend costs a little, so that of equal paths the straightest wins. */
const BEND_COST = 1 / 64;
const NOWHERE = -1;

export function wayName({ from, to, gait }: Way): string {
  return `${from} ${gait} ${to}`;
}

/** The cheapest path from the player to every place that they can get to. */
export class Survey {
  readonly origin: number;
  readonly costs: Float32Array;
  /** A digest of the places reached. Two places share it when each leads to the other. */
  region = 0;
  /**
   * The last way of each path: where it is from, and which of the ways from there it is. Keeping
   * a million ways themselves would cost more than finding them.
   */
  private readonly previous: Int32Array;
  private readonly choices: Uint32Array;

  /** It leaves out the `failed` ways, and stops early once it has the path to `target`. */
  constructor(
    readonly terrain: Terrain,
    budget: Budget,
    failed: ReadonlySet<string>,
    target = -1,
  ) {
    const { places } = terrain.puzzle;
    this.origin = places.ofPlayer(terrain.state.player);
    this.costs = new Float32Array(places.count).fill(Infinity);
    this.previous = new Int32Array(places.count).fill(NOWHERE);
    this.choices = new Uint32Array(places.count);
    const { costs, previous, choices } = this;
    const [lastDx, lastDy] = [new Int8Array(places.count), new Int8Array(places.count)];
    const done = new Uint8Array(places.count);
    const open = new Heap<number>();
    costs[this.origin] = 0;
    budget.spend(places.count >> 5);

    for (let place: number | undefined = this.origin; place !== undefined; place = open.pop()) {
      if (done[place]) continue;
      done[place] = 1;
      this.region = (this.region + scramble(place + 1)) | 0;
      if (place === target || budget.isSpent) break;
      if (this.finishesAt(place)) continue;

      const { ways, isBrink } = waysFrom(terrain, place);
      budget.spend(isBrink ? LEAP_WORK : 1);
      for (let choice = 0; choice < ways.length; choice++) {
        const way = ways[choice];
        const bends =
          place !== this.origin &&
          (lastDx[place] !== way.passage.east || lastDy[place] !== way.passage.south);
        const cost = costs[place] + way.cost + (bends ? BEND_COST : 0);
        if (done[way.to] || cost >= costs[way.to]) continue;
        if (failed.size > 0 && failed.has(wayName(way))) continue;
        costs[way.to] = cost;
        previous[way.to] = place;
        choices[way.to] = choice;
        lastDx[way.to] = way.passage.east;
        lastDy[way.to] = way.passage.south;
        open.push(way.to, cost);
      }
    }
  }

  /** The last way of the path to a place. Null at the origin, and where no path leads. */
  arrivalAt(place: number): Way | null {
    const from = this.previous[place];
    return from === NOWHERE ? null : waysFrom(this.terrain, from).ways[this.choices[place]];
  }

  pathTo(place: number): Way[] | null {
    if (this.costs[place] === Infinity) return null;
    const path: Way[] = [];
    for (let way = this.arrivalAt(place); way; way = this.arrivalAt(way.from)) path.push(way);
    return path.reverse();
  }

  /** No path leads on through an open exit. */
  finishesAt(place: number): boolean {
    const { puzzle, state } = this.terrain;
    return puzzle.places.span(place).things.some((thing) => {
      if (!kindOf(thing).isGoal) return false;
      return puzzle.needOf.get(thing)?.providers.every((one) => isProviding(one, state)) ?? true;
    });
  }
}

/** Leaps are many, so they are looked for only at a brink. */
function waysFrom(terrain: Terrain, place: number): { ways: Way[]; isBrink: boolean } {
  const ways = terrain.steps(place);
  const isBrink =
    ways.some(({ gait }) => gait === 'drop') ||
    terrain.floors(terrain.puzzle.places.span(place)).length > 1;
  if (isBrink) ways.push(...leapsFrom(terrain, place));
  return { ways, isBrink };
}
