import { dressingOf, type Dressing } from '../cast/dressing/dressing';
import { toCells } from '../math/units';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import { columnAt, type World } from '../world/world';
import { Atlas } from './atlas';
import { bake } from './bake';
import type { Page } from './charts';
import { compose } from './compose';
import {
  FINE,
  ROUGH,
  SpareContributions,
  UNBAKED,
  CEILING,
  FLOOR,
  TEXELS_PER_CELL,
  TILE_CELLS,
  TILE_TEXELS,
  tileStart,
  type Contribution,
  type Facing,
  type Tile,
} from './tile';
import { Daylight } from './daylight';
import { Lamps, MOST_LAMPS, type NearLamps } from './lamps';
import { BRIGHTEST, type Light } from './light';
import { Shadows } from './shadows';
import { LightSample } from './sample';
import { TileLayout } from './tile-layout';

/**
 * A frame's work, counted in shadow lines. Past the first figure light is baked roughly, and refined
 * in later frames; past the second it waits. A room's first frame may take longer.
 */
const FINE_WORK = 4000;
const ROUGH_WORK = 40_000;
const FIRST_FRAME_WORK = 200_000;
/** What laying out a tile or going over its texels once costs, in the same measure. */
const TILE_WORK = 120;
/** And what it costs to find that a light does not reach one. */
const PROBE_WORK = 10;
/** In cells: from a tile's middle to its corners. */
const TILE_REACH = Math.ceil(TILE_CELLS * Math.SQRT1_2);
/** A search looks at so many lamps for the cost of one shadow line. */
const LAMPS_A_LINE = 2;

/** The light on every surface, baked tile by tile as it comes into view and kept up with the game. */
export class LightMap {
  readonly atlas: Atlas;
  readonly daylight: Daylight;
  readonly shadows: Shadows;
  /** Even light that shows pictures as they are painted, for what glows. */
  readonly full: Tile;
  /** Goes up whenever any light changes. */
  version = 0;
  /** Whether the last frame left nothing rough or waiting. */
  settled = true;

  private readonly dressing: Dressing | null;
  private readonly lamps: Lamps;
  private readonly layout: TileLayout;
  private readonly plainIndoors: Tile;
  private readonly plainOutdoors: Tile;
  /** By thing: the last frame that asked whether it is lit, made negative if it was not. */
  private readonly askedIn: Int32Array;
  private readonly spares = new SpareContributions();
  private readonly middle = new LightSample();
  private state!: State;
  private frame = 0;
  /** Whether `layout` holds the tile that is being refreshed. */
  private isLaidOut = false;
  /** That tile's charts, if it has them. */
  private page: Page | null = null;

  /** With `hasWays`, the way that each texel's light comes from is kept too. */
  constructor(
    readonly world: World,
    hasWays = false,
  ) {
    this.atlas = new Atlas(hasWays);
    this.askedIn = new Int32Array(world.things.length);
    this.daylight = new Daylight(world);
    this.dressing = dressingOf(world);
    this.lamps = new Lamps(world);
    this.shadows = new Shadows(world);
    this.layout = new TileLayout(world);
    this.plainIndoors = this.plainTile(false);
    this.plainOutdoors = this.plainTile(true);
    this.full = this.atlas.reserve();
    this.atlas.write(
      this.full,
      new Uint8Array(TILE_TEXELS * 4).map((_, i) => (i % 4 < 3 ? 255 / BRIGHTEST : 0)),
    );
  }

  beginFrame(state: State): void {
    this.state = state;
    this.dressing?.follow(state.slots);
    this.shadows.slots = state.slots;
    this.shadows.lines = this.frame++ === 0 ? -FIRST_FRAME_WORK : 0;
    this.settled = true;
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
    // Only the sun depends on the twist.
    const sunTwist = this.daylight.suns.length > 0 ? twist : 0;
    let tile = this.atlas.find(facing, plane, tileU, tileV, sunTwist);
    if (tile?.frame === this.frame && !tile.isPlain) return tile;
    const isNew = !tile;
    if (!tile) {
      tile = this.shadows.lines < ROUGH_WORK ? this.atlas.take(this.frame) : null;
      this.settled &&= this.shadows.lines < ROUGH_WORK;
      if (!tile) return null;
      tile.facing = facing;
      tile.plane = plane;
      tile.tileU = tileU;
      tile.tileV = tileV;
      tile.twist = sunTwist;
      this.findLights(tile, page);
      tile.isPlain =
        this.daylight.suns.length === 0 && !tile.contributions && this.isOpenGround(tile);
      this.atlas.file(tile);
    }
    tile.frame = this.frame;
    if (tile.isPlain) return null;
    this.page = page;
    this.refresh(tile, isNew);
    return tile;
  }

  /** Good until the next call. */
  lampsNear(sample: LightSample, reach: number): NearLamps {
    const found = this.lamps.near(sample, reach);
    this.shadows.lines += Math.floor(this.lamps.looked / LAMPS_A_LINE);
    return found;
  }

  isLit(light: Light): boolean {
    const { thing } = light;
    if (!thing) return true;
    if ('design' in thing) return this.dressing?.isUp(thing) ?? true;
    if (Math.abs(this.askedIn[thing.index]) !== this.frame) {
      const isLit = kindOf(thing).isActive?.(thing, this.state) ?? true;
      this.askedIn[thing.index] = isLit ? this.frame : -this.frame;
    }
    return this.askedIn[thing.index] > 0;
  }

  private refresh(tile: Tile, isNew: boolean): void {
    const reshaped = isNew || tile.watch.hasMoved(this.state.slots);
    let changed = reshaped;
    this.isLaidOut = false;
    if (reshaped) this.layOut(tile);

    let before: Contribution | null = null;
    for (let current = tile.contributions, reaching = 0; current;) {
      const isWanted = reaching < MOST_LAMPS;
      if (isWanted && this.update(tile, current, reshaped)) changed = true;
      const mayChange = current.detail !== FINE || current.watch.count + tile.watch.count > 0;
      if (isWanted && (current.reaches || mayChange)) {
        if (current.reaches) reaching++;
        before = current;
        current = current.next;
      } else if (before) current = before.next = this.spares.putBack(current);
      else current = tile.contributions = this.spares.putBack(current);
    }

    if (!changed) return;
    compose(tile, this.daylight, this.atlas);
    this.version++;
  }

  /** Follows its lamp's switch and the doors in its way. True if the tile's light has changed. */
  private update(tile: Tile, contribution: Contribution, reshaped: boolean): boolean {
    const { lit: wasLit, reaches: reached } = contribution;
    contribution.lit = this.isLit(contribution.light);
    if (reshaped || contribution.watch.hasMoved(this.state.slots)) contribution.detail = UNBAKED;
    const baked = contribution.lit && contribution.detail !== FINE && this.bake(tile, contribution);
    return (baked || contribution.lit !== wasLit) && (reached || contribution.reaches);
  }

  /** As finely as the frame can afford. False if that is no better than it is. */
  private bake(tile: Tile, contribution: Contribution): boolean {
    const { shadows } = this;
    const affordable =
      shadows.lines < FINE_WORK ? FINE : shadows.lines < ROUGH_WORK ? ROUGH : UNBAKED;
    this.settled &&= affordable === FINE;
    if (affordable <= contribution.detail) return false;
    if (!this.isLaidOut) this.layOut(tile);
    bake(contribution, affordable, tile.facing, this.layout.samples, shadows, this.spares);
    shadows.lines += contribution.reaches ? TILE_WORK : PROBE_WORK;
    return true;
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

  private layOut(tile: Tile): void {
    this.layout.layOut(tile, this.page, this.state.slots);
    this.layout.samples.forEach(({ x, y, z }, texel) => {
      tile.points[3 * texel] = x;
      tile.points[3 * texel + 1] = y;
      tile.points[3 * texel + 2] = z;
    });
    this.shadows.lines += 2 * TILE_WORK + this.layout.workOnShapes;
    this.isLaidOut = true;
  }

  private findLights(tile: Tile, page: Page | null): void {
    const { facing, plane, tileU, tileV, twist } = tile;
    const { middle, spares } = this;
    const { suns } = this.daylight;
    const u = tileStart(tileU) + TILE_CELLS / 2;
    const v = tileStart(tileV) + TILE_CELLS / 2;
    const offset = plane / TEXELS_PER_CELL;
    const isLevel = facing === FLOOR || facing === CEILING;
    middle.x = !isLevel && facing & 1 ? offset : u;
    middle.y = isLevel ? v : facing & 1 ? u : offset;
    middle.z = isLevel ? offset : v;

    if (page) {
      const { x, y, span } = page.detail;
      [middle.x, middle.y, middle.z] = [x, y, toCells(span.floor) + 0.5];
    }

    let first = tile.contributions;
    while (first) first = spares.putBack(first);
    const { items, count } = this.lampsNear(middle, page ? 1 : TILE_REACH);
    for (let i = count - 1; i >= 0; i--) first = spares.take(items[i], first);
    if (suns.length > 0 && facing !== CEILING) first = spares.take(suns[twist], first);
    tile.contributions = first;
  }

  private plainTile(outdoors: boolean): Tile {
    const tile = this.atlas.reserve();
    tile.openness.fill(255);
    tile.outdoors.fill(outdoors ? 255 : 0);
    for (const sun of outdoors ? this.daylight.suns.slice(0, 1) : []) {
      const amounts = new Float32Array(TILE_TEXELS).fill(0.3 + 0.7 * sun.z);
      tile.contributions = this.spares.take(sun, null);
      Object.assign(tile.contributions, { lit: true, reaches: true, amounts });
    }
    compose(tile, this.daylight, this.atlas);
    return tile;
  }
}
