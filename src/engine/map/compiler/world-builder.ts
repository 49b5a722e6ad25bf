import { STEP_X, STEP_Y, type Side } from '../../math/sides';
import { toCells, toUnits } from '../../math/units';
import { BODY_HALF_WIDTH } from '../../model/rules';
import { spanAt, type Column, type Layer, type Span } from '../../world/column';
import { columnAt, FARTHEST_SIGHT, type World } from '../../world/world';
import type { MapDoc } from '../doc';
import { MAX_PIECES } from '../limits';
import type { Path } from '../locate';
import { Materials } from '../materials';
import type { Report } from '../report';
import { buildColumn, NONE, type Writable } from './build-column';
import { LayerStock } from './layer-stock';
import { Grids, UNREAD } from './grids';

/** An open cell of one storey, and the air that it became part of. */
export interface OpenCell {
  readonly x: number;
  readonly y: number;
  readonly storey: number;
  readonly spanIndex: number;
  /** Where its own floor would be, had no merge taken it away. */
  readonly floor: number;
}

/** A world while it is being built. It starts as bare columns, shared between like cells. */
export class WorldBuilder {
  readonly materials: Materials;
  readonly grids: Grids;
  readonly world: Writable<World>;
  readonly stock = new LayerStock();
  /** How many pieces the shapes and furniture have been cut into so far. */
  pieces = 0;
  private readonly columns: Column[];
  /** Columns from this id on belong to one cell each. */
  private readonly firstOwn: number;

  constructor(
    readonly doc: MapDoc,
    readonly report: Report,
  ) {
    this.materials = new Materials(doc);
    this.grids = new Grids(doc, this.materials, report);
    this.columns = [buildColumn(0, [{ storey: 0, z: 0, type: this.grids.types[UNREAD] }])];
    this.world = {
      name: doc.name ?? '',
      width: this.grids.width,
      height: this.grids.height,
      cells: this.shareColumns(),
      columns: this.columns,
      things: NONE,
      boxes: NONE,
      items: new Map(),
      inventory: new Map(),
      areas: doc.areas.flatMap(({ name, label, from, to, storey = 0 }) => {
        const [west, east] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
        const [north, south] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
        const called = name ?? label;
        return called === undefined ? [] : { name: called, west, east, north, south, storey };
      }),
      usedUp: new Set(),
      watchers: NONE,
      slotCount: 0,
      bodyHalfWidth: doc.bodyWidth === undefined ? BODY_HALF_WIDTH : toUnits(doc.bodyWidth / 2),
      hasShapes: false,
      hasPrisms: false,
      start: { x: 0, y: 0, z: 0, heading: 0 },
      scenery: {
        materials: NONE,
        textures: new Map(),
        sounds: new Map(),
        styles: NONE,
        sky: null,
        fogColor: 0,
        fogStart: 0,
        fogDistance: FARTHEST_SIGHT,
        ambient: 1,
        ambientColor: 0,
        torch: null,
        showsWires: false,
      },
    };
    this.firstOwn = this.columns.length;
  }

  get isOverLimit(): boolean {
    return this.pieces > MAX_PIECES || this.report.isFull;
  }

  /** A cell's column, made its own so that changing it changes no other cell. */
  ownColumn(x: number, y: number): Column {
    const { cells, width } = this.world;
    const cell = y * width + x;
    if (cells[cell] < this.firstOwn) cells[cell] = this.columns.push(this.build(cell)) - 1;
    return this.columns[cells[cell]];
  }

  ownSpan({ x, y, spanIndex }: Pick<OpenCell, 'x' | 'y' | 'spanIndex'>): Writable<Span> {
    return this.ownColumn(x, y).spans[spanIndex];
  }

  /** Null if the cell is a wall in that storey. */
  openCellAt(x: number, y: number, storey: number): OpenCell | null {
    const { carve } = this.grids.types[this.grids.storeys[storey][y * this.grids.width + x]];
    if (!carve) return null;
    const floor = toUnits(this.doc.storeys[storey].z) + carve.floor;
    const span = spanAt(columnAt(this.world, x, y), floor) as Span;
    return { x, y, storey, spanIndex: span.index, floor };
  }

  /** The spot that an author's `at` names. If there is none, says why, of that subject. */
  findOpenCell(
    [x, y, storey = 0]: readonly number[],
    subject: string,
    path: Path,
  ): OpenCell | null {
    const { width, height, storeys: grids } = this.grids;
    const fail = (fault: string): null => {
      this.report.error(path, `${subject} ${fault}`, [x, y]);
      return null;
    };
    if (storey < 0 || storey >= grids.length) {
      return fail(`is on storey ${storey}, which is not there. Use 0 to ${grids.length - 1}.`);
    }
    if (x < 0 || y < 0 || x >= width || y >= height) {
      return fail(
        `is outside the grid. Use x from 0 to ${width - 1} and y from 0 to ${height - 1}.`,
      );
    }
    if (grids[storey][y * width + x] === UNREAD) return null;
    return (
      this.openCellAt(x, y, storey) ??
      fail('is inside a wall. Move it to an open cell: "at" is [column, row], counted from 0.')
    );
  }

  warnIfFloorIsGone({ x, y, spanIndex, floor }: OpenCell, subject: string, path: Path): void {
    const drop = floor - columnAt(this.world, x, y).spans[spanIndex].floor;
    if (drop === 0) return;
    this.report.warn(
      path,
      `${subject} has no floor: the air of this cell merges with the air below, so it stands ` +
        `${toCells(drop)} lower. Lower the ceiling under it, or raise its storey.`,
      [x, y],
    );
  }

  /** The solid that stands beyond one side of a cell at a height, or null if there is air. */
  wallBeside({ x, y }: OpenCell, side: Side, z: number): Layer | null {
    const { layers } = columnAt(this.world, x + STEP_X[side], y + STEP_Y[side]);
    const layer = layers.find(({ top }) => z < top) as Layer;
    return layer.span ? null : layer;
  }

  private build(cell: number): Column {
    return buildColumn(this.columns.length, this.grids.storeysAt(cell));
  }

  /** Storey by storey, cells keep the same number for as long as their tiles have been the same. */
  private shareColumns(): Uint32Array {
    const { storeys: grids, types: tiles } = this.grids;
    const cells = grids[0].slice();
    for (const grid of grids.slice(1)) {
      const stacks = new Map<number, number>();
      for (let cell = 0; cell < cells.length; cell++) {
        const key = cells[cell] * tiles.length + grid[cell];
        let stack = stacks.get(key);
        if (stack === undefined) stacks.set(key, (stack = stacks.size));
        cells[cell] = stack;
      }
    }
    const ids = new Uint32Array(Math.max(cells.length, tiles.length));
    for (let cell = 0; cell < cells.length && !this.stock.isOverdrawn; cell++) {
      cells[cell] = ids[cells[cell]] ||= this.columns.push(this.stock.share(this.build(cell))) - 1;
    }
    return cells;
  }
}
