import { scramble } from '../math/random';
import { playerSpan } from '../model/body';
import type { Player } from '../model/state';
import type { CellAir } from '../world/boxes';
import type { Span } from '../world/column';
import type { Face } from '../world/cross';
import { standingHeight } from '../world/halves';
import type { World } from '../world/world';

/** Somewhere to stand in a place. In units, from the centre of its floor. */
export interface Spot {
  readonly place: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/**
 * A place is one air span of one cell. This numbers them, so that searches can use flat arrays.
 * A place's number also stands for its centre. Other spots are numbered after them, as they are found.
 */
export class Places {
  readonly count: number;
  /** Each cell's first place, and each place's cell. */
  private readonly firsts: Int32Array;
  private readonly cells: Int32Array;
  private readonly spots: Spot[] = [];
  /** The place of each spot, which searches ask for far more often than the rest. */
  private readonly spotPlaces: number[] = [];
  /** For each place, the numbers of its spots. */
  private readonly spotLists = new Map<number, number[]>();
  /** A spot's number by a hash of where it is, or by the next key that was free. */
  private readonly spotNumbers = new Map<number, number>();

  constructor(readonly world: World) {
    const { cells, columns } = world;
    this.firsts = new Int32Array(cells.length + 1);
    for (let cell = 0; cell < cells.length; cell++) {
      this.firsts[cell + 1] = this.firsts[cell] + columns[cells[cell]].spans.length;
    }
    this.count = this.firsts[cells.length];
    this.cells = new Int32Array(this.count);
    for (let place = 0, cell = 0; place < this.count; place++) {
      while (this.firsts[cell + 1] <= place) cell++;
      this.cells[place] = cell;
    }
  }

  of({ x, y, span }: CellAir | Face): number {
    return this.at(x, y, span as Span);
  }

  ofPlayer(player: Player): number {
    return this.at(player.cellX, player.cellY, playerSpan(this.world, player));
  }

  x(place: number): number {
    return this.cellOf(place) % this.world.width;
  }

  y(place: number): number {
    return Math.floor(this.cellOf(place) / this.world.width);
  }

  span(point: number): Span {
    const place = this.placeOf(point);
    const cell = this.cells[place];
    return this.world.columns[this.world.cells[cell]].spans[place - this.firsts[cell]];
  }

  /** The number of places, and of the spots that have been found so far. */
  get pointCount(): number {
    return this.count + this.spots.length;
  }

  spot(point: number): Spot {
    if (point >= this.count) return this.spots[point - this.count];
    return { place: point, x: 0, y: 0, z: standingHeight(this.span(point)) };
  }

  placeOf(point: number): number {
    return point < this.count ? point : this.spotPlaces[point - this.count];
  }

  spotsIn(place: number): readonly number[] {
    return this.spotLists.get(place) ?? [];
  }

  numberOf(spot: Spot): number {
    const { place, x, y, z } = spot;
    if (x === 0 && y === 0 && z === standingHeight(this.span(place))) return place;
    for (let key = scramble(scramble(scramble(place + z) + x) + y) >> 2; ; key++) {
      const point = this.spotNumbers.get(key);
      if (point === undefined) return this.add(spot, key);
      const other = this.spots[point - this.count];
      if (other.place === place && other.x === x && other.y === y && other.z === z) return point;
    }
  }

  private add(spot: Spot, key: number): number {
    const point = this.pointCount;
    this.spots.push(spot);
    this.spotPlaces.push(spot.place);
    this.spotNumbers.set(key, point);
    const list = this.spotLists.get(spot.place);
    if (list) list.push(point);
    else this.spotLists.set(spot.place, [point]);
    return point;
  }

  private cellOf(point: number): number {
    return this.cells[this.placeOf(point)];
  }

  private at(x: number, y: number, span: Span): number {
    return this.firsts[y * this.world.width + x] + span.index;
  }
}
