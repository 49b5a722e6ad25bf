import { toRadians } from '../math/angles';
import { screenX } from '../math/projection';
import type { State } from '../model/state';
import type { World } from '../world/world';
import type { Camera } from './camera';
import { Joiner } from './joiner';
import { RayCaster } from './ray-caster';

/** More than rounding error, in columns. */
const HAIR = 1e-6;

/** Casts a whole screen. */
export class Caster {
  private readonly rays = new RayCaster();
  private readonly joiner = new Joiner();
  /** The frame's slices, good until the next cast. */
  readonly slices = this.rays.slices;

  /** How many times beams stopped to look, as a measure of what the frame cost. */
  get stops(): number {
    return this.rays.stops;
  }

  /** Leaves one rectangle for every slice of every column. */
  castEveryColumn(world: World, state: State, camera: Camera): void {
    this.rays.begin(world, state, camera);
    for (let column = 0; column < camera.lens.columns; column++) this.rays.cast(column);
  }

  /** Leaves the same picture in a few dozen trapezia, from about as many rays. */
  castJoined(world: World, state: State, camera: Camera): void {
    const { rays } = this;
    const { columns, columnWidth, width, focal } = camera.lens;
    rays.begin(world, state, camera);

    // The view is divided where a ray would run along the grid, and any that does is cast alone.
    let first = 0;
    const toGrid = -(((camera.heading % 90) + 90) % 90);
    for (let bearing = toGrid; bearing < 90; bearing += 90) {
      const column = screenX(toRadians(bearing), width, focal) / columnWidth - 0.5;
      const before = Math.max(first - 1, Math.min(columns - 1, Math.ceil(column - HAIR) - 1)) | 0;
      if (before >= first) rays.cast(first, before);
      first = before + 1;
      if (first < columns && Math.abs(first - column) <= HAIR) rays.cast(first++);
    }
    if (first < columns) rays.cast(first, columns - 1);
    this.joiner.join(this.slices, columns);
  }
}
