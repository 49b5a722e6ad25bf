import {
  apparentSize,
  depthAlongHeading,
  groundDistance,
  pointBearing,
  screenX,
  screenY,
} from '../math/projection';
import { isEastWest, STEP_X, STEP_Y } from '../math/sides';
import { toCells } from '../math/units';
import { HIDDEN } from '../model/kind';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import { floorOf, type Sight } from '../world/column';
import { WHITE } from '../world/material';
import { uniformLook, type Look, type Thing } from '../world/thing';
import { horizonOf, type Camera } from './camera';
import type { Mote } from './motes';
import { Plane, type Polygon } from './polygon';
import { Pool } from './pool';
import type { Slice } from './slice';

export const PLAYER_LOOK: Look = uniformLook({
  picture: 'player',
  tint: WHITE,
  color: 0xd8b48a,
  pose: 'upright',
  size: 0.66,
  height: 0.33,
  glows: false,
});

/** In cells: how far a flame on a wall stands out from it. */
export const WALL_STANDOFF = 0.2;

/** A depth that only rounding has kept from zero. */
const LEVEL_WITH_EYE = 1e-12;

/** For a single picture, which has more time than a frame of a game. */
const MOST_IN_A_STILL = 400_000;

/** A look, as much of it as lies in one cell, seen through one window. */
export class Sprite {
  /** Null for the player's own figure, and for a hint's dots. */
  thing: Thing | null = null;
  look: Look = PLAYER_LOOK;
  /** It is the bloom round a thing, and not the thing. */
  isHalo = false;
  visit!: Slice;
  /** Its centre in the world, and on its plane. */
  worldX = 0;
  worldY = 0;
  worldZ = 0;
  centreU = 0;
  centreV = 0;
  readonly plane = new Plane();
  /** How far it lies to the right of the heading. */
  right = 0;
  /** Its centre and size on screen. */
  x = 0;
  y = 0;
  size = 0;
  depth = 0;

  /** Gives a polygon the shape of what shows. False if nothing does. */
  shape(polygon: Polygon): boolean {
    polygon.outline(this.visit, 0);
    polygon.layOn(this.plane, this.visit.viewpoint);
    return polygon.trimTo(this.plane);
  }
}

/** Places the things of every cell that a ray visited. One thing may be seen many times. */
export class SpriteFinder {
  readonly sprites = new Pool(() => new Sprite());
  private state!: State;
  private camera!: Camera;
  private horizon = 0;
  /** By the number of cells that rays had crossed: how many more of the crowds may be placed. */
  private readonly allowances: number[] = [];

  /** Each window shows its cell's first sight. Of all the others, so many of the nearest are placed. */
  constructor(private readonly mostInCrowds = MOST_IN_A_STILL) {}

  find(state: State, camera: Camera, slices: Pool<Slice>): void {
    this.state = state;
    this.camera = camera;
    this.horizon = horizonOf(camera);
    this.sprites.clear();
    this.allot(slices);
    for (let i = 0; i < slices.count; i++) {
      if (slices.items[i].surface === 'visit') this.findIn(slices.items[i]);
    }
  }

  private allot(slices: Pool<Slice>): void {
    const { allowances } = this;
    allowances.fill(0);
    for (let i = 0; i < slices.count; i++) {
      const { surface, steps, span } = slices.items[i];
      if (surface !== 'visit') continue;
      while (allowances.length <= steps) allowances.push(0);
      allowances[steps] += Math.max(0, span.sights.length - 1);
    }
    for (let steps = 0, left = this.mostInCrowds; steps < allowances.length; steps++) {
      left -= allowances[steps] = Math.min(allowances[steps], left);
    }
  }

  private findIn(visit: Slice): void {
    const { state, camera, sprites } = this;
    const { sights } = visit.span;
    const count = Math.min(sights.length, 1 + this.allowances[visit.steps]);
    if (count > 1) this.allowances[visit.steps] -= count - 1;
    for (let i = 0; i < count; i++) {
      const { thing, offsetX, offsetY } = sights[i];
      const current = kindOf(thing).currentLook?.(thing, state) ?? 0;
      if (current === HIDDEN) continue;
      const look = thing.looks[current];
      this.addLook(visit, sights[i], look, false);
      if (look.halo && offsetX === 0 && offsetY === 0)
        this.addLook(visit, sights[i], look.halo, true);
    }

    const motes = camera.motes?.inCell(visit.cellX, visit.cellY);
    for (let i = 0; motes && i < motes.length; i++) {
      if (motes[i].span !== visit.span) continue;
      this.addMote(visit, motes[i], false);
      this.addMote(visit, motes[i], true);
    }

    if (visit.viewpoint.mirrors === 0) return;
    const figure = sprites.add();
    figure.thing = null;
    figure.look = PLAYER_LOOK;
    figure.isHalo = false;
    figure.worldX = camera.x;
    figure.worldY = camera.y;
    // The figure's eyes stay level with the camera, so it sinks when the player crouches.
    figure.worldZ = camera.eye - 0.5 + PLAYER_LOOK.height;
    if (!this.place(figure, visit)) sprites.count--;
  }

  private addMote(visit: Slice, mote: Mote, isHalo: boolean): void {
    const sprite = this.sprites.add();
    sprite.thing = null;
    sprite.look = isHalo ? mote.halo : mote.look;
    sprite.isHalo = isHalo;
    sprite.worldX = mote.x;
    sprite.worldY = mote.y;
    sprite.worldZ = mote.z;
    if (!this.place(sprite, visit)) this.sprites.count--;
  }

  private addLook(visit: Slice, sight: Sight, look: Look, isHalo: boolean): void {
    const { thing, offsetX, offsetY, rise } = sight;
    const { side, span } = thing;
    const sprite = this.sprites.add();
    sprite.thing = thing;
    sprite.look = look;
    sprite.isHalo = isHalo;
    const toWall = look.pose === 'wall' ? 0.5 : 0.5 - WALL_STANDOFF / 2;
    sprite.worldX = visit.cellX + offsetX + (side === null ? 0 : STEP_X[side] * toWall);
    sprite.worldY = visit.cellY + offsetY + (side === null ? 0 : STEP_Y[side] * toWall);
    sprite.worldZ = look.fromCeiling
      ? toCells(span.ceiling + rise) - look.height
      : toCells(floorOf(span, this.state.slots) + rise) + look.height;
    if (!this.place(sprite, visit)) this.sprites.count--;
  }

  /** False if it is certainly out of sight. */
  private place(sprite: Sprite, visit: Slice): boolean {
    const { look, plane } = sprite;
    sprite.visit = visit;
    this.project(sprite);
    if (!this.choosePlane(sprite)) return false;

    plane.minU = sprite.centreU - look.size / 2;
    plane.maxU = sprite.centreU + look.size / 2;
    plane.minV = sprite.centreV - look.size / 2;
    plane.maxV = sprite.centreV + look.size / 2;
    if (sprite.isHalo) return true;
    if (plane.kind === 'facing') keepInsideCell(sprite);
    if (plane.kind !== 'level') {
      const { span } = visit;
      plane.minV = Math.max(plane.minV, toCells(floorOf(span, this.state.slots)));
      if (!span.sky) plane.maxV = Math.min(plane.maxV, toCells(span.ceiling));
    }
    return plane.minU < plane.maxU && plane.minV < plane.maxV;
  }

  /** From the world to the screen: bearing, depth, size and place. */
  private project(sprite: Sprite): void {
    const { width, focal } = this.camera.lens;
    const eye = sprite.visit.viewpoint;
    const dx = sprite.worldX - eye.x;
    const dy = sprite.worldY - eye.y;
    // Beyond a mirror left and right are swapped, so measure along the viewpoint's own axes.
    const ahead = dx * eye.forwardX + dy * eye.forwardY;
    sprite.right = dx * eye.rightX + dy * eye.rightY;
    const bearing = pointBearing(sprite.right, -ahead, 0);
    sprite.depth = depthAlongHeading(groundDistance(dx, dy), bearing);
    sprite.size = apparentSize(focal * sprite.look.size, sprite.depth);
    sprite.x = screenX(bearing, width, focal);
    sprite.y = screenY(sprite.worldZ - eye.z, sprite.depth, this.horizon, focal);
  }

  /** False if the sprite is behind the eye, turned away from it, or beside its window. */
  private choosePlane(sprite: Sprite): boolean {
    const { look, plane, visit, worldX, worldY, worldZ } = sprite;
    const wall = look.pose === 'wall' ? (sprite.thing?.side ?? null) : null;
    sprite.centreV = worldZ;
    if (look.pose === 'floor') {
      plane.kind = 'level';
      plane.offset = worldZ;
      sprite.centreU = worldX;
      sprite.centreV = worldY;
      return true;
    }
    if (wall !== null) {
      const eye = visit.viewpoint;
      plane.kind = isEastWest(wall) ? 'eastWest' : 'northSouth';
      plane.offset = isEastWest(wall) ? worldX : worldY;
      sprite.centreU = isEastWest(wall) ? worldY : worldX;
      return (worldX - eye.x) * STEP_X[wall] + (worldY - eye.y) * STEP_Y[wall] > 0;
    }
    const { columnWidth } = this.camera.lens;
    plane.kind = 'facing';
    plane.offset = sprite.depth;
    sprite.centreU = sprite.right;
    return (
      sprite.depth > LEVEL_WITH_EYE &&
      sprite.x + sprite.size / 2 > visit.firstColumn * columnWidth &&
      sprite.x - sprite.size / 2 < (visit.lastColumn + 1) * columnWidth
    );
  }
}

/** A cell's air is convex and empty, so whatever is inside it shows through the whole window. */
function keepInsideCell({ plane, visit, worldX, worldY, centreU }: Sprite): void {
  for (let axis = 0; axis < 2; axis++) {
    const pace = axis === 0 ? visit.viewpoint.rightX : visit.viewpoint.rightY;
    const toCentre = axis === 0 ? visit.cellX - worldX : visit.cellY - worldY;
    if (Math.abs(pace) < 1e-9) {
      if (toCentre > 0.5 || toCentre <= -0.5) plane.maxU = -Infinity;
      continue;
    }
    const middle = centreU + toCentre / pace;
    plane.minU = Math.max(plane.minU, middle - 0.5 / Math.abs(pace));
    plane.maxU = Math.min(plane.maxU, middle + 0.5 / Math.abs(pace));
  }
}
