import { playerSpan } from '../model/body';
import type { Player } from '../model/state';
import type { Span } from '../world/column';
import type { Face } from '../world/cross';
import type { Thing } from '../world/thing';
import type { World } from '../world/world';

/** A place is one air span of one cell. This numbers them, so that searches can use flat arrays. */
export class Places {
  readonly count: number;
  /** Each cell's first place, and each place's cell. */
  private readonly firsts: Int32Array;
  private readonly cells: Int32Array;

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

  of({ x, y, span }: Thing | Face): number {
    return this.at(x, y, span as Span);
  }

  ofPlayer(player: Player): number {
    return this.at(player.cellX, player.cellY, playerSpan(this.world, player));
  }

  x(place: number): number {
    return this.cells[place] % this.world.width;
  }

  y(place: number): number {
    return Math.floor(this.cells[place] / this.world.width);
  }

  span(place: number): Span {
    const cell = this.cells[place];
    return this.world.columns[this.world.cells[cell]].spans[place - this.firsts[cell]];
  }

  private at(x: number, y: number, span: Span): number {
    return this.firsts[y * this.world.width + x] + span.index;
  }
}
