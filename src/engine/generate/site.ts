import type { PortalDoc } from '../map/doc';
import type { ThingData } from '../map/write';
import { cellsOf, type Rect, type Point } from './rect';
import type { Tile } from './tiles';

/** What a cell is wanted for. A free one may still be built on. */
const FREE = 0;
const KEPT = 1;
const BLOCKED = 2;

/** The eight cells round one, in order, with the straight neighbours at even indices. */
const RING_X = [0, 1, 1, 1, 0, -1, -1, -1];
const RING_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** A map while it is being built. */
export class Site {
  readonly tiles: Tile[];
  readonly things: ThingData[] = [];
  readonly portals: PortalDoc[] = [];
  private readonly uses: Uint8Array;

  constructor(
    readonly bounds: Rect,
    private readonly rock: Tile,
  ) {
    this.tiles = new Array<Tile>(bounds.width * bounds.height).fill(rock);
    this.uses = new Uint8Array(this.tiles.length);
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.bounds.width && y < this.bounds.height;
  }

  tileAt(cell: Point): Tile {
    return this.contains(cell) ? this.tiles[this.indexOf(cell)] : this.rock;
  }

  isWall(cell: Point): boolean {
    return this.tileAt(cell).entry.floor === undefined;
  }

  isFree(cell: Point): boolean {
    return !this.contains(cell) || this.uses[this.indexOf(cell)] === FREE;
  }

  /** Open floor that nothing has claimed. */
  isVacant(cell: Point): boolean {
    return !this.isWall(cell) && this.isFree(cell);
  }

  set(cell: Point, tile: Tile): void {
    this.tiles[this.indexOf(cell)] = tile;
  }

  fill(rect: Rect, tile: Tile): void {
    for (const cell of cellsOf(rect)) this.set(cell, tile);
  }

  /** Nothing more will be built in this cell. */
  keep(cell: Point): void {
    if (this.contains(cell) && this.isFree(cell)) this.uses[this.indexOf(cell)] = KEPT;
  }

  add({ x, y }: Point, thing: ThingData): void {
    this.things.push({ ...thing, at: [x, y] });
  }

  /** Takes a free cell for a pillar or a prop, unless it is in the way. */
  tryToBlock(cell: Point): boolean {
    if (!this.isVacant(cell) || this.isThoroughfare(cell)) return false;
    this.block(cell);
    return true;
  }

  block(cell: Point): void {
    this.uses[this.indexOf(cell)] = BLOCKED;
  }

  /** Whether blocking this cell could cut its neighbours off from each other. */
  isThoroughfare(cell: Point): boolean {
    const open = RING_X.map((dx, i) => this.isWalkable({ x: cell.x + dx, y: cell.y + RING_Y[i] }));
    // Each straight neighbour begins a group, unless it is joined round the corner to the last.
    const groups = [0, 2, 4, 6].filter((i) => open[i] && !(open[(i + 7) % 8] && open[(i + 6) % 8]));
    return groups.length > 1;
  }

  private isWalkable(cell: Point): boolean {
    return !this.isWall(cell) && this.uses[this.indexOf(cell)] !== BLOCKED;
  }

  private indexOf({ x, y }: Point): number {
    return y * this.bounds.width + x;
  }
}
