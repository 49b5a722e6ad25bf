import type { Camera } from '../cast/camera';
import type { Details } from '../cast/details';
import type { Place } from '../map/dressing/survey';
import { TICKS_PER_SECOND, toCells } from '../math/units';
import type { State } from '../model/state';
import { floorOf } from '../world/column';
import { columnAt, type World } from '../world/world';
import { AT_ONCE, Atlas } from './atlas';
import { Baker } from './baker';
import { chartsOf } from './charts';
import { composeEven } from './compose';
import { COARSEST_STEP } from './direct';
import { hasStrayed, placesAround, tilesOf } from './look-ahead';
import { Probes, type Probe } from './probes';
import type { Shadows } from './shadows';
import { Sources } from './sources';
import { Squares } from './squares';
import type { Tile } from './tile';
import {
  CEILING,
  FLOOR,
  SQUARES_ACROSS,
  TEXELS_PER_CELL,
  TILE_CELLS,
  tileOf,
  type Facing,
  type Page,
} from './tiling';

/**
 * A frame's work, counted in shadow lines. Light that is out of date, or out of sight, is baked up to
 * the first figure, and light that is in view and missing up to the second.
 */
const SPARE_WORK = 2000;
const URGENT_WORK = 12_000;
/** What is added to both for a room's first frame, and for a picture that stands still or has jumped. */
const FIRST_FRAME_WORK = 300_000;
const STILL_WORK = 40_000;
/** All that a picture which stands alone may take. */
const STILL_PICTURE_WORK = 20_000_000;
/** A picture stands still once so many frames have shown one tick. */
const STILL_FRAMES = 10;
/** What filing a tile costs, and writing one into the atlas. */
const FILING_WORK = 15;
const WRITING_WORK = 70;
/** The most that a texel in view changes from one frame to the next, out of 255. */
export const FADE_STEP = 5;
/** So many tiles are baked ahead. */
const MOST_AHEAD = 760;
/** Light that is out of sight is kept up to date within so many cells. */
const NEARBY = 6;

/** The light on every surface. It is baked tile by tile ahead of the eye, and fades to follow the game. */
export class LightMap {
  readonly atlas: Atlas;
  readonly sources: Sources;
  readonly shadows: Shadows;
  readonly probes: Probes;
  /** Even light that shows pictures as they are painted, for what glows. */
  readonly full: Tile;
  /** Painters call it through the light map, so that an unlit frame need not load `charts.ts`. */
  readonly chartsOf = chartsOf;
  /** Whether the last frame left nothing in view waiting or fading. */
  settled = true;
  /** Whether the frame is a room's first, or comes after a jump in time, so that nothing need fade. */
  isCut = true;
  frame = 0;

  private readonly baker: Baker;
  private readonly plainIndoors: Tile;
  private readonly plainOutdoors: Tile;
  private details: Details | null = null;
  private tick = NaN;
  private framesOfTick = 0;
  /** The last frame that found no room in the atlas. */
  private fullIn = 0;
  /** The tile that is being baked, and the steps that are left. */
  private job: { readonly tile: Tile; readonly steps: Generator<void> } | null = null;
  /** Of the tiles that this frame shows: those that are out of date. */
  private readonly stale: Tile[] = [];
  private readonly fading = new Set<Tile>();
  /** In a picture that stands alone: by row, the tiles that were asked for, and what shows of each. */
  private waiting: Map<number, { readonly tile: Tile; readonly squares: Squares }> | null = null;
  /** The tiles to bake ahead, and where the eye was when they were chosen. */
  private ahead: Generator<Tile | null> | null = null;
  private aheadOf: Camera | null = null;

  /** With `hasWays`, the way that each texel's light comes from is kept too. */
  constructor(
    readonly world: World,
    hasWays = false,
  ) {
    const atlas = (this.atlas = new Atlas(hasWays));
    const sources = (this.sources = new Sources(world));
    this.shadows = sources.shadows;
    this.probes = new Probes(sources);
    this.baker = new Baker(sources, this.probes, atlas.ways);
    const { indoors, openGround } = sources.daylight;
    [this.plainIndoors, this.plainOutdoors, this.full] = [
      indoors,
      openGround,
      [1, 1, 1] as const,
    ].map((light) => {
      const tile = atlas.reserve();
      composeEven(tile, light);
      atlas.write(tile, AT_ONCE);
      return tile;
    });
  }

  /** With `details`, trim shades the walls, and facets are baked ahead too. */
  beginFrame(state: State, details: Details | null = null): void {
    this.sources.follow(state);
    this.details = details;
    this.isCut = !(Math.abs(state.tick - this.tick) < TICKS_PER_SECOND);
    this.framesOfTick = state.tick === this.tick ? this.framesOfTick + 1 : 0;
    this.tick = state.tick;
    const isStill = this.isCut || this.framesOfTick >= STILL_FRAMES;
    this.shadows.lines = this.frame++ === 0 ? -FIRST_FRAME_WORK : isStill ? -STILL_WORK : 0;
    this.stale.length = 0;
    this.waiting = null;
    this.settled = true;
  }

  /**
   * Begins a picture that stands alone. Only the light that it shows is baked: add that to each
   * tile's `squaresToBake`, and then call `finishStill`.
   */
  beginStill(state: State, details: Details): void {
    this.beginFrame(state, details);
    this.isCut = true;
    this.waiting = new Map();
    this.shadows.lines = -STILL_PICTURE_WORK;
  }

  /** Undefined for a row of the atlas whose light is even. */
  squaresToBake(row: number): Squares | undefined {
    return this.waiting?.get(row)?.squares;
  }

  finishStill(): void {
    for (const { tile, squares } of this.waiting?.values() ?? []) {
      if (!squares.hasAnyIn(0, 0, SQUARES_ACROSS, SQUARES_ACROSS)) continue;
      // What was baked for other squares is not reused, so that a picture never depends on the last.
      if (!squares.equals(tile.only)) tile.restrict(squares);
      this.show(tile);
      if (!tile.isReady) this.atlas.copy(this.plainIndoors, tile);
    }
    this.atlas.changed.count = 0;
  }

  /** Even light with no lamps, for what is too far away to be worth baking. */
  plain(outdoors: boolean): Tile {
    return outdoors ? this.plainOutdoors : this.plainIndoors;
  }

  /** A tile of a plane, which is given in texels, or of a page of charts. Null if its light is plain, or must wait. */
  tile(
    facing: Facing,
    plane: number,
    tileU: number,
    tileV: number,
    twist: number,
    page: Page | null = null,
  ): Tile | null {
    const { frame } = this;
    const sunTwist = this.sources.sunTwist(twist);
    let tile = this.atlas.find(facing, plane, tileU, tileV, sunTwist);
    if (tile?.seenIn !== frame) {
      const canWork = this.shadows.lines < URGENT_WORK;
      if (!tile && canWork)
        tile = this.file(facing, plane, tileU, tileV, sunTwist, page, frame - 1);
      this.settled &&= tile !== null || canWork;
      if (!tile) return null;
      if (!tile.isPlain && this.waiting)
        this.waiting.set(tile.row, { tile, squares: new Squares(page ? 1 : COARSEST_STEP) });
      else if (!tile.isPlain) this.show(tile);
      tile.seenIn = tile.wantedIn = frame;
    }
    return tile.isReady || this.waiting?.has(tile.row) ? tile : null;
  }

  /** What bounces to a cell's air, if any does and it is ready. */
  probeAt(place: Place, twist: number): Probe | undefined {
    const { probes, sources } = this;
    const plane = Math.round(toCells(floorOf(place.span, sources.slots)) * TEXELS_PER_CELL) | 0;
    // In play, asking for the floor under it keeps the cell's probe up to date.
    if (!sources.hasAny || !this.tile(FLOOR, plane, tileOf(place.x), tileOf(place.y), twist))
      return undefined;
    const known = probes.find(place, twist);
    const isDue = this.waiting && (!known || known.watch.hasMoved(sources.slots));
    return isDue ? probes.gather(place, twist) : known;
  }

  /** Spends what is left of the frame's work: on what is in view and out of date, and then on what lies ahead. */
  finishFrame(camera: Camera | null): void {
    const { stale, shadows, fading, frame } = this;
    if (stale.length > 0) {
      this.settled = false;
      if (!this.ahead) this.aheadOf = null;
      if (this.job?.tile.seenIn !== frame) this.job = null;
      stale.sort((a, b) => a.turn - b.turn);
    }
    const limit = SPARE_WORK - WRITING_WORK * Math.min(fading.size, 20);
    if (stale.length > 0 && this.job) stale.unshift(this.job.tile);
    for (const tile of stale) if (this.isStale(tile) && !this.bake(tile, limit)) break;
    if (camera && stale.length === 0 && this.sources.hasAny)
      this.bakeAhead(camera, Math.min(shadows.lines, 0) + limit);

    for (const tile of fading) {
      shadows.lines += WRITING_WORK;
      const isWatched = tile.seenIn === frame && !this.isCut;
      if (this.atlas.write(tile, isWatched ? FADE_STEP : AT_ONCE)) fading.delete(tile);
    }
    this.settled &&= fading.size === 0;
  }

  /** Null if the atlas has no tile that was last wanted before the given frame. */
  private file(
    facing: Facing,
    plane: number,
    tileU: number,
    tileV: number,
    twist: number,
    page: Page | null,
    before: number,
  ): Tile | null {
    const tile = this.fullIn === this.frame ? null : this.atlas.take(before);
    if (!tile) {
      this.fullIn = this.frame;
      return null;
    }
    this.shadows.lines += FILING_WORK;
    if (this.job?.tile === tile) this.job = null;
    this.fading.delete(tile);
    tile.rename(facing, plane, tileU, tileV, twist, page);
    const hasSun = this.sources.daylight.suns.length > 0;
    tile.isPlain = !hasSun && this.isOpenGround(tile) && this.baker.lampsNear(tile).count === 0;
    this.atlas.file(tile);
    return tile;
  }

  /** Light that is missing is baked at once, and so is that of a floor which a lift has just joined. */
  private show(tile: Tile): void {
    if (tile.isReady && !this.isStale(tile)) return;
    if (tile.isReady && !this.isCut && (this.cellsOn(tile) & ~tile.cells) === 0) {
      tile.turn =
        tile.bakedIn + (tile.lightWatch.hasMoved(this.sources.slots) ? 0 : TICKS_PER_SECOND);
      this.stale.push(tile);
      return;
    }
    const begun = this.job?.tile;
    if (begun && begun !== tile && !begun.isReady && begun.seenIn >= this.frame - 1)
      this.bake(begun, URGENT_WORK);
    if (!this.bake(tile, URGENT_WORK)) this.settled = false;
  }

  private isStale({ isWhole, watch, lightWatch, bounceWatch }: Tile): boolean {
    const { slots } = this.sources;
    return (
      !isWhole || watch.hasMoved(slots) || lightWatch.hasMoved(slots) || bounceWatch.hasMoved(slots)
    );
  }

  /** Works on a tile until the frame's work comes to a limit. True if that finishes it. */
  private bake(tile: Tile, limit: number): boolean {
    const { shadows, atlas } = this;
    if (shadows.lines >= limit) return false;
    if (this.job?.tile !== tile) this.job = { tile, steps: this.baker.bake(tile, this.details) };
    while (!this.job.steps.next().done) if (shadows.lines >= limit) return false;
    this.job = null;
    tile.bakedIn = this.frame;
    const cells = this.cellsOn(tile);
    const wasSeen = tile.seenIn >= this.frame - 1 && !this.isCut;
    if (wasSeen && !tile.isReady) atlas.copy(this.plain(tile.isUnderSky), tile);
    else if (!wasSeen) atlas.write(tile, AT_ONCE);
    else if (cells & ~tile.cells) atlas.write(tile, 0, cells & ~tile.cells);
    if (wasSeen) this.fading.add(tile);
    shadows.lines += WRITING_WORK;
    tile.cells = cells;
    tile.isReady = true;
    return true;
  }

  private bakeAhead(camera: Camera, limit: number): void {
    if (hasStrayed(camera, this.aheadOf)) {
      this.aheadOf = { ...camera };
      this.ahead = this.tilesAhead(camera);
    }
    if (this.job && !this.bake(this.job.tile, limit)) return;
    while (this.ahead && this.shadows.lines < limit) {
      const { done, value: tile } = this.ahead.next();
      if (done) this.ahead = null;
      else if (tile) this.bake(tile, limit);
    }
  }

  /** Each tile near the eye that needs baking, nearest first, with a null after each place. */
  private *tilesAhead(camera: Camera): Generator<Tile | null> {
    const { sources, frame } = this;
    const found = new Set<Tile>();
    for (const place of placesAround(sources, camera)) {
      for (const { facing, plane, u, v, page } of tilesOf(sources, this.details, place)) {
        const tile =
          this.atlas.find(facing, plane, u, v, place.twist) ??
          this.file(facing, plane, u, v, place.twist, page, frame - 1);
        if (!tile || found.size === MOST_AHEAD) return;
        if (found.has(tile)) continue;
        found.add(tile);
        tile.wantedIn = this.frame;
        const isDue = !tile.isReady || (place.steps <= NEARBY && this.isStale(tile));
        if (isDue && !tile.isPlain) yield tile;
      }
      yield null;
    }
  }

  /** For a floor: a bit for each of its cells that has a floor at its height. */
  private cellsOn({ facing, plane, tileU, tileV }: Tile): number {
    let cells = 0;
    for (let i = 0; i < TILE_CELLS * TILE_CELLS && facing === FLOOR; i++) {
      const [x, y] = [
        tileU * TILE_CELLS + (i % TILE_CELLS),
        tileV * TILE_CELLS + Math.floor(i / TILE_CELLS),
      ];
      for (const span of columnAt(this.world, x, y).spans) {
        if (Math.round(toCells(floorOf(span, this.sources.slots)) * TEXELS_PER_CELL) === plane)
          cells |= 1 << i;
      }
    }
    return cells;
  }

  /** Whether a tile is a floor or a ceiling with no corner in it or beside it. */
  private isOpenGround({ facing, tileU, tileV }: Tile): boolean {
    if (facing !== FLOOR && facing !== CEILING) return false;
    const left = tileU * TILE_CELLS;
    const top = tileV * TILE_CELLS;
    const column = columnAt(this.world, left, top);
    for (let y = top - 1; y <= top + TILE_CELLS; y++) {
      for (let x = left - 1; x <= left + TILE_CELLS; x++) {
        if (columnAt(this.world, x, y) !== column) return false;
      }
    }
    return true;
  }
}
