import type { State } from '../model/state';
import type { World } from '../world/world';
import type { Camera } from './camera';
import { WIDEST_GAP } from './clearance';
import { Pool } from './pool';
import { RayCaster } from './ray';
import { RayResult } from './ray-result';
import { Slice } from './slice';

/** Casts a whole screen, and joins neighbouring slices of one surface into trapezia. */
export class Caster {
  /** The frame's slices, good until the next cast. */
  readonly slices = new Pool(() => new Slice());
  raysCast = 0;
  /** The landmarks and slices of all those rays, as a measure of what the frame cost. */
  work = 0;

  private readonly rays = new RayCaster();
  private camera!: Camera;
  /** The ray furthest right that has been joined, and the rays that wait their turn. */
  private joined = new RayResult();
  private readonly pending = new Pool(() => new RayResult());
  /** For each of the joined ray's slices, the slice of the frame that it ends. */
  private growing: Slice[] = [];
  private spare: Slice[] = [];

  /** Leaves one rectangle for every slice of every column. */
  castEveryColumn(world: World, state: State, camera: Camera): void {
    this.begin(world, state, camera);
    for (let column = 0; column < camera.lens.columns; column++) {
      const { slices } = this.castRay(column, this.joined);
      for (let i = 0; i < slices.count; i++) this.slices.add().copy(slices.items[i]);
    }
  }

  /** Leaves the same picture in a few dozen trapezia, from a fraction of the rays. */
  castJoined(world: World, state: State, camera: Camera): void {
    this.begin(world, state, camera);
    const { pending } = this;
    const lastColumn = camera.lens.columns - 1;
    this.joined.begin(-1);
    this.castRay(0, pending.add());

    while (this.joined.column < lastColumn) {
      const left = this.joined;
      if (pending.count === 0) {
        this.castRay(Math.min(left.column + WIDEST_GAP, lastColumn), pending.add());
      }
      const right = pending.items[pending.count - 1];
      if (this.nothingLiesBetween(left, right)) this.extendTo(right);
      else if (right.column === left.column + 1) this.joinNeighbour(left, right);
      else {
        this.castRay((left.column + right.column) >> 1, pending.add());
        continue;
      }
      this.joined = right;
      pending.items[--pending.count] = left;
    }
  }

  private begin(world: World, state: State, camera: Camera): void {
    this.camera = camera;
    this.rays.begin(world, state, camera);
    this.slices.clear();
    this.raysCast = this.work = 0;
  }

  private castRay(column: number, result: RayResult): RayResult {
    this.raysCast++;
    this.rays.cast(column, result);
    this.work += result.landmarks + result.slices.count;
    return result;
  }

  /** If two rays agree and are never a whole cell apart, every ray between would agree with both. */
  private nothingLiesBetween(left: RayResult, right: RayResult): boolean {
    const { focal, columnWidth } = this.camera.lens;
    const pixelsApart = (right.column - left.column) * columnWidth;
    const cellsApart = (pixelsApart * (Math.max(left.reach, right.reach) + 1)) / focal;
    return cellsApart < 1 && left.agreesWith(right);
  }

  private extendTo(right: RayResult): void {
    for (let i = 0; i < right.slices.count; i++) this.growing[i].lastColumn = right.column;
  }

  private joinNeighbour(left: RayResult, right: RayResult): void {
    const { growing, spare } = this;
    const known = left.slices.count;
    // Neighbours list their slices in much the same order, so each search starts after the last.
    let cursor = 0;
    for (let i = 0; i < right.slices.count; i++) {
      const slice = right.slices.items[i];
      let match: Slice | null = null;
      for (let tries = Math.min(known, SEARCH_LENGTH), at = cursor; tries > 0; tries--, at++) {
        if (at >= known) at = 0;
        if (!growing[at].continuesAs(slice)) continue;
        match = growing[at];
        cursor = at + 1;
        break;
      }
      if (match) match.lastColumn = right.column;
      else (match = this.slices.add()).copy(slice);
      spare[i] = match;
    }
    this.growing = spare;
    this.spare = growing;
  }
}

/** A missed match only costs one more trapezium, so the search need not be thorough. */
const SEARCH_LENGTH = 24;
