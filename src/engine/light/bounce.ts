import type { Vector } from '../cast/facets';
import { toCells } from '../math/units';
import { aureoleShare, type Daylight } from './daylight';
import { Stroke, type NearbyShapes } from './nearby-shapes';
import type { Probe, Probes } from './probes';
import type { LightSample } from './sample';
import { MIDDLE, type NearCell } from './surroundings';
import { BOUNCE_UNIT, type Tile } from './tile';

/** Among walls, every probe in sight counts at least this much, as the nearest may be hidden. */
const LEAST_WEIGHT = 0.02;

/** Blends the probes of a cell and the eight round it into a tile's texels. */
export class Bounce {
  /** By place. Null where there is a wall. */
  private readonly around = new Array<Probe | null>(9).fill(null);
  private readonly heights = new Float64Array(9);
  /** Red, green and blue. The sum has their weight too, and then the open sky. */
  private readonly sum = new Float64Array(5);
  private readonly own = new Float64Array(3);
  private readonly least = new Float64Array(3);
  /** From the sample that is being lit, measured from the middle cell's centre. */
  private readonly toProbe = new Stroke();
  /** How far down that sample looks. */
  private fromBelow = 0;
  private normal: Vector = [0, 0, 1];
  private twist = 0;

  constructor(
    private readonly daylight: Daylight,
    private readonly probes: Probes,
    private readonly shapes: NearbyShapes,
  ) {}

  /** Gathers the probes that are missing and, if `slots` is given, those that are out of date. */
  *read(
    tile: Tile,
    cells: readonly (NearCell | null)[],
    slots: Int32Array | null,
  ): Generator<void> {
    for (let place = 0; place < 9; place++) {
      const cell = cells[place];
      this.around[place] = null;
      if (!cell) continue;
      const twist = tile.twist + cell.passage.turns;
      let probe = this.probes.find(cell, twist);
      if (!probe || (slots && probe.watch.hasMoved(slots))) {
        probe = this.probes.gather(cell, twist);
        yield;
      }
      this.around[place] = probe;
      this.heights[place] = probe.z - toCells(cell.passage.rise);
      tile.bounceWatch.include(probe.watch);
    }
  }

  /**
   * Lights a texel by the four probes round (x, y), which is measured from the middle cell's centre.
   * `fromBelow` is 0 for a floor and 1 for a ceiling. No probe counts that a wall hides.
   */
  light(
    tile: Tile,
    texel: number,
    sample: LightSample,
    x: number,
    y: number,
    fromBelow: number,
    normal: Vector,
  ): void {
    const { sum, least, own } = this;
    this.fromBelow = fromBelow;
    this.normal = normal;
    this.twist = tile.twist;
    this.blend(sample, x, y);
    for (let part = 0; part < 3; part++) least[part] = own[part] = sum[part];
    // It is held down to what there is beyond any thin wall beside it, as direct light is.
    for (const { place, weight } of sample.farSides) {
      this.blend(place, x, y);
      for (let part = 0; part < 3; part++) {
        least[part] = Math.min(least[part], own[part] + (sum[part] - own[part]) * weight);
      }
    }
    for (let part = 0; part < 3; part++) {
      tile.bounce[3 * texel + part] = Math.min(0xffff, least[part] * BOUNCE_UNIT + 0.5);
    }
  }

  /** Leaves the red, green and blue in `sum`. */
  private blend(sample: LightSample, x: number, y: number): void {
    const { sum, shapes, toProbe } = this;
    const [east, south] = [sample.x - shapes.cellX, sample.y - shapes.cellY];
    // A sample that was moved through a portal is looked at from where it began.
    const isFar = Math.abs(east) + Math.abs(south) > 2;
    toProbe.startX = isFar ? x : east;
    toProbe.startY = isFar ? y : south;
    toProbe.startZ = sample.z;
    sum[0] = sum[1] = sum[2] = sum[3] = sum[4] = 0;
    const across = x < 0 ? -1 : 1;
    const down = y < 0 ? -3 : 3;
    const farX = Math.abs(x);
    const farY = Math.abs(y);
    this.add(MIDDLE, (1 - farX) * (1 - farY));
    this.add(MIDDLE + across, farX * (1 - farY));
    this.add(MIDDLE + down, (1 - farX) * farY);
    this.add(MIDDLE + across + down, farX * farY);
    if (sum[3] === 0 && shapes.hasWalls) for (let place = 0; place < 9; place++) this.add(place, 1);
    if (sum[4] > 0) this.addAureole();
    for (let part = 0; part < 3 && sum[3] > 0; part++) sum[part] /= sum[3];
  }

  private addAureole(): void {
    const { sum, normal } = this;
    const { suns, aureole } = this.daylight;
    if (suns.length === 0) return;
    const { x, y, z } = suns[this.twist];
    const amount = sum[4] * aureoleShare(normal[0] * x + normal[1] * y + normal[2] * z);
    for (let part = 0; part < 3; part++) sum[part] += aureole[part] * amount;
  }

  private add(place: number, share: number): void {
    const { sum, shapes, fromBelow } = this;
    const probe = this.around[place];
    if (!probe) return;
    let weight = share;
    if (shapes.hasWalls) {
      const { toProbe } = this;
      toProbe.deltaX = (place % 3) - 1 - toProbe.startX;
      toProbe.deltaY = ((place / 3) | 0) - 1 - toProbe.startY;
      toProbe.deltaZ = this.heights[place] - toProbe.startZ;
      if (shapes.hasWallOn(toProbe)) return;
      weight += LEAST_WEIGHT;
    }
    const { light } = probe;
    const below = weight * fromBelow;
    const above = weight - below;
    sum[0] += light[0] * above + light[3] * below;
    sum[1] += light[1] * above + light[4] * below;
    sum[2] += light[2] * above + light[5] * below;
    sum[3] += weight;
    sum[4] += probe.openSky * weight;
  }
}
