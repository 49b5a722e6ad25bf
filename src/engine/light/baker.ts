import type { Details } from '../cast/details';
import { compose } from './compose';
import { DirectLight } from './direct';
import { MOST_LAMPS, type NearLamps } from './lamps';
import type { Probes } from './probes';
import type { Sources } from './sources';
import { SpareContributions, type Contribution, type Tile } from './tile';
import { CEILING, FLOOR, TEXELS_PER_CELL, TILE_CELLS, tileStart } from './tiling';
import { TileLayout } from './tile-layout';

/** In cells: from a tile's middle to the furthest probe that it is blended from. */
const TILE_REACH = 4;
/** What adding up a tile's light costs, in shadow lines, and what each light adds to that. */
const SUM_WORK = 100;
const LIGHT_WORK = 25;

/** Works out the light of one tile at a time, in steps that are short enough to spread over frames. */
export class Baker {
  private readonly layout: TileLayout;
  private readonly direct: DirectLight;
  private readonly spares = new SpareContributions();

  constructor(
    private readonly sources: Sources,
    probes: Probes,
    private readonly ways: Uint8Array | null,
  ) {
    this.layout = new TileLayout(sources, probes);
    this.direct = new DirectLight(this.layout.samples, sources.shadows, this.spares);
  }

  /** Redoes whatever is out of date. It may be dropped at any step, and begun again later. */
  *bake(tile: Tile, details: Details | null): Generator<void> {
    const { sources, layout, spares } = this;
    const { shadows } = sources;
    if (!tile.hasLights) this.findLights(tile);
    const isReshaped = !tile.isLaidOut || tile.watch.hasMoved(sources.slots);
    // While a door moves, its shadow matters more than what bounces, which waits until it stops.
    const renewsBounce = !(tile.isReady && (isReshaped || tile.lightWatch.hasMoved(sources.slots)));
    let hasSamples = isReshaped || (renewsBounce && tile.bounceWatch.hasMoved(sources.slots));
    tile.isWhole = false;
    for (let each = tile.contributions; each && isReshaped; each = each.next) each.isBaked = false;
    if (hasSamples) yield* layout.layOut(tile, details, renewsBounce);
    if (hasSamples) this.direct.begin(tile.facing, layout.rows);

    tile.lightWatch.count = 0;
    let before: Contribution | null = null;
    for (let current = tile.contributions, reaching = 0; current;) {
      const isWanted = reaching < MOST_LAMPS;
      const watched = tile.lightWatch.count;
      current.lit = isWanted && sources.isLit(current.light, tile.lightWatch);
      if (current.watch.hasMoved(sources.slots)) current.isBaked = false;
      if (current.lit && !current.isBaked) {
        if (!hasSamples) {
          yield* layout.findSamples(tile);
          this.direct.begin(tile.facing, layout.rows);
        }
        hasSamples = true;
        yield* this.direct.bake(current);
      }
      const mayChange = !current.isBaked || current.watch.count + tile.watch.count > 0;
      if (isWanted && (current.reaches || mayChange)) {
        if (current.reaches) reaching++;
        if (current.reaches) shadows.lines += LIGHT_WORK;
        if (current.lit) tile.lightWatch.include(current.watch);
        before = current;
        current = current.next;
        continue;
      }
      tile.lightWatch.count = watched;
      if (before) current = before.next = spares.putBack(current);
      else current = tile.contributions = spares.putBack(current);
    }

    compose(tile, sources.daylight, this.ways);
    shadows.lines += SUM_WORK;
    tile.isWhole = true;
  }

  /** The lamps that may light a tile, nearest first. Good until the next search. */
  lampsNear({ facing, plane, tileU, tileV, page }: Tile): NearLamps {
    if (page) {
      // In a shaft, the facets of one page may be far above the floor.
      const { low, high, place } = page;
      const middle = { x: place.x, y: place.y, z: (low + high) / 2 };
      return this.sources.lampsNear(middle, Math.hypot(Math.SQRT1_2, (high - low) / 2));
    }
    const u = tileStart(tileU) + TILE_CELLS / 2;
    const v = tileStart(tileV) + TILE_CELLS / 2;
    const offset = plane / TEXELS_PER_CELL;
    const isLevel = facing === FLOOR || facing === CEILING;
    const x = !isLevel && facing & 1 ? offset : u;
    const y = isLevel ? v : facing & 1 ? u : offset;
    return this.sources.lampsNear({ x, y, z: isLevel ? offset : v }, TILE_REACH);
  }

  private findLights(tile: Tile): void {
    const { spares } = this;
    const { suns } = this.sources.daylight;
    let first = tile.contributions;
    while (first) first = spares.putBack(first);
    const { items, count } = this.lampsNear(tile);
    for (let i = count - 1; i >= 0; i--) first = spares.take(items[i], first);
    if (suns.length > 0 && tile.facing !== CEILING) first = spares.take(suns[tile.twist], first);
    tile.contributions = first;
    tile.hasLights = true;
  }
}
