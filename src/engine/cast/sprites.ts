import { groundDistance } from '../math/projection';
import { isEastWest, STEP_X, STEP_Y, type Side } from '../math/sides';
import { toCells } from '../math/units';
import { HIDDEN } from '../model/kind';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import {
  floorOf,
  hangsAslant,
  isOffCentre,
  solidsOf,
  towards,
  type Appearance,
  type Span,
  type Thing,
} from '../world/column';
import { WALL_STANDOFF, type Look } from '../world/look';
import type { Camera } from './camera';
import { lookOf } from '../map/dressing/lamp-look';
import type { StyleLamp } from '../map/dressing/lamp-plan';
import { projectDot, type Dot } from './plain-caster';
import { Plane, type Polygon } from './polygon';
import { Pool } from './pool';
import type { Ribbon } from './ribbons';
import type { Slice } from './slice';
import { PLAYER_LOOK } from './world-pictures';

/** In cells: from a cell's centre to a glow on its wall, and how far before its end a beam's spot is. */
const OFF_WALL = 0.47;
const SPOT_STANDOFF = 0.06;

/** A depth that only rounding has kept from zero. */
const LEVEL_WITH_EYE = 1e-12;

/** For a single picture, which has more time than a frame of a game. */
const MOST_IN_A_STILL = 400_000;

type Centre = readonly [x: number, y: number, z: number];

/** A look, as much of it as lies in one cell, seen through one window. */
export class Sprite {
  /** Null for the player's own figure, a hint's dots and a style's lamps. */
  thing: Thing | null = null;
  look: Look = PLAYER_LOOK;
  /** The wall that it hangs on, or null. */
  side: Side | null = null;
  /** The share of its width that it takes up along its plane's u. It is below 1 on a slanted wall. */
  narrowing = 1;
  /** It is the bloom round a thing, and not the thing. */
  isHalo = false;
  /** For a ribbon: whether it runs along its plane's u or v. Its picture changes only across that. */
  runsAlong: 'u' | 'v' | null = null;
  /** The `cell` slice that it is seen through. */
  window!: Slice;
  /** Its centre in the world, on the screen, and on its plane. */
  centre!: Centre;
  dot!: Dot;
  centreU = 0;
  centreV = 0;
  readonly plane = new Plane();

  /** Gives a polygon the shape of what shows. False if nothing does. */
  shape(polygon: Polygon): boolean {
    polygon.outline(this.window, 0);
    polygon.layOn(this.plane, this.window.viewpoint);
    return polygon.trimTo(this.plane);
  }
}

/** Places the things of every cell that rays saw. One thing may be seen many times. */
export class SpriteFinder {
  private readonly sprites = new Pool(() => new Sprite());
  private state!: State;
  private camera!: Camera;
  /** By the number of cells that rays had crossed: how many more of the crowds may be placed. */
  private readonly allowances: number[] = [];

  /** Each cell window shows its first thing. Of other things and ribbons, the nearest `mostInCrowds` show. */
  constructor(private readonly mostInCrowds = MOST_IN_A_STILL) {}

  /** The sprites are good until the next call. */
  find(state: State, camera: Camera, slices: readonly Slice[]): Sprite[] {
    this.state = state;
    this.camera = camera;
    this.sprites.clear();
    const windows = slices.filter(({ surface }) => surface === 'cell');
    this.allot(windows);
    for (const window of windows) this.findIn(window);
    return this.sprites.toArray();
  }

  private allot(windows: readonly Slice[]): void {
    const { allowances } = this;
    allowances.fill(0);
    for (const { steps, span, cellX, cellY } of windows) {
      while (allowances.length <= steps) allowances.push(0);
      allowances[steps] += Math.max(0, span.appearances.length - 1);
      allowances[steps] += this.camera.ribbons?.inCell(cellX, cellY)?.length ?? 0;
    }
    for (let steps = 0, left = this.mostInCrowds; steps < allowances.length; steps++) {
      left -= allowances[steps] = Math.min(allowances[steps], left);
    }
  }

  private findIn(window: Slice): void {
    const { state, camera } = this;
    const { span, cellX, cellY, steps } = window;
    const count = Math.min(span.appearances.length, 1 + this.allowances[steps]);
    if (count > 1) this.allowances[steps] -= count - 1;
    for (let i = 0; i < count; i++) {
      const appearance = span.appearances[i];
      const { thing, passage } = appearance;
      const current = kindOf(thing).currentLook?.(thing, state) ?? 0;
      if (current === HIDDEN) continue;
      const look = thing.looks[current];
      this.add(window, thing, look, this.centreOf(window, appearance, look));
      if (look.halo && ((passage.east === 0 && passage.south === 0) || isOffCentre(thing))) {
        this.add(window, thing, look.halo, this.centreOf(window, appearance, look.halo), true);
      }
    }

    const lamp = span.area.style && camera.details?.at(cellX, cellY, span).lamp;
    if (lamp) this.addLamp(window, lamp);

    for (const hintLight of camera.hintLights?.inCell(cellX, cellY) ?? []) {
      if (hintLight.span !== span) continue;
      this.add(window, null, hintLight.look, [hintLight.x, hintLight.y, hintLight.z]);
      this.add(window, null, hintLight.halo, [hintLight.x, hintLight.y, hintLight.z], true);
    }

    for (const ribbon of camera.ribbons?.inCell(cellX, cellY) ?? []) {
      if (this.allowances[steps] === 0) break;
      this.allowances[steps]--;
      if (ribbon.span === span) this.addRibbon(window, ribbon);
    }

    if (window.viewpoint.mirrors === 0) return;
    // The figure's eyes stay level with the camera, so it sinks when the player crouches.
    const z = camera.eye - 0.5 + PLAYER_LOOK.height;
    this.add(window, null, PLAYER_LOOK, [camera.x, camera.y, z]);
  }

  private addLamp(window: Slice, { x, y, span, side, design }: StyleLamp): void {
    const body = lookOf(design) as Look;
    for (const look of body.halo ? [body, body.halo] : [body]) {
      // It stands clear of any thin trim behind it.
      const toWall = look.pose === 'wall' ? 0.48 : 0.5 - WALL_STANDOFF / 2;
      const centre: Centre = [
        x + (side === null ? 0 : STEP_X[side] * toWall),
        y + (side === null ? 0 : STEP_Y[side] * toWall),
        look.fromCeiling ? toCells(span.ceiling) - look.height : toCells(span.floor) + look.height,
      ];
      this.add(window, null, look, centre, look !== body, side);
    }
  }

  /** One in the air lies level or upright, whichever faces the eye more, and is widened to make up for the slant. */
  private addRibbon(window: Slice, ribbon: Ribbon): void {
    const { x, y, z, toward, from, to, look, side } = ribbon;
    const ahead = ribbon.isSpot ? to - SPOT_STANDOFF : (from + to) / 2;
    const centre: Centre = [
      x + STEP_X[toward] * ahead + (side === null ? 0 : STEP_X[side] * OFF_WALL),
      y + STEP_Y[toward] * ahead + (side === null ? 0 : STEP_Y[side] * OFF_WALL),
      z,
    ];
    if (ribbon.isSpot) return this.add(window, null, look, centre, true);
    const slant = window.half && slantOf(window.span, this.state);
    if (window.half * (centre[0] - x + (centre[1] - y) * slant) < 0) return;

    const eye = window.viewpoint;
    const along = isEastWest(toward) ? centre[0] : centre[1];
    const across = isEastWest(toward) ? centre[1] : centre[0];
    const aside = Math.abs((isEastWest(toward) ? eye.y : eye.x) - across);
    const above = Math.abs(eye.z - z);
    const isLevel = look.pose === 'upright' ? above > aside : look.pose === 'floor';
    const widening =
      look.pose === 'upright' ? groundDistance(aside, above) / Math.max(aside, above) : 1;
    const halfWidth = (look.size * (widening || 1)) / 2;
    const halfLength = (to - from) / 2;

    const sprite = this.place(window, null, look, centre, false, null);
    const { plane } = sprite;
    plane.kind = isLevel ? 'level' : isEastWest(toward) ? 'northSouth' : 'eastWest';
    plane.offset = isLevel ? z : across;
    const isAlongV = isLevel && !isEastWest(toward);
    sprite.runsAlong = isAlongV ? 'v' : 'u';
    const middle = isLevel ? across : z;
    plane.minU = isAlongV ? middle - halfWidth : along - halfLength;
    plane.maxU = isAlongV ? middle + halfWidth : along + halfLength;
    plane.minV = isAlongV ? along - halfLength : middle - halfWidth;
    plane.maxV = isAlongV ? along + halfLength : middle + halfWidth;
  }

  private centreOf({ cellX, cellY }: Slice, { thing, passage }: Appearance, look: Look): Centre {
    const { toWall, span, offset } = thing;
    const out = look.pose === 'wall' ? 0.5 : 0.5 - WALL_STANDOFF / 2;
    return [
      cellX + passage.x(offset.x, offset.y) + toWall.x * out,
      cellY + passage.y(offset.x, offset.y) + toWall.y * out,
      look.fromCeiling
        ? toCells(span.ceiling + passage.rise) - look.height
        : toCells(floorOf(span, this.state.slots) + passage.rise) + offset.z + look.height,
    ];
  }

  /** Leaves out a sprite that is certainly out of sight. */
  private add(
    window: Slice,
    thing: Thing | null,
    look: Look,
    centre: Centre,
    isHalo = false,
    side = thing?.side ?? null,
  ): void {
    const sprite = this.place(window, thing, look, centre, isHalo, side);
    if (!this.choosePlane(sprite) || !this.bound(sprite)) this.sprites.count--;
  }

  private place(
    window: Slice,
    thing: Thing | null,
    look: Look,
    centre: Centre,
    isHalo: boolean,
    side: Side | null,
  ): Sprite {
    const sprite = this.sprites.add();
    sprite.runsAlong = null;
    sprite.narrowing = 1;
    sprite.plane.slant = 0;
    sprite.window = window;
    sprite.thing = thing;
    sprite.look = look;
    sprite.side = side;
    sprite.isHalo = isHalo;
    sprite.centre = centre;
    sprite.dot = projectDot(this.camera, window.viewpoint, centre, look.size);
    return sprite;
  }

  /** False if the sprite is behind the eye, turned away from it, or beside its window. */
  private choosePlane(sprite: Sprite): boolean {
    const { look, plane, window, dot } = sprite;
    const [x, y, z] = sprite.centre;
    const wall = look.pose === 'wall' ? sprite.side : null;
    sprite.centreV = z;
    if (look.pose === 'floor') {
      plane.kind = 'level';
      plane.offset = z;
      sprite.centreU = x;
      sprite.centreV = y;
      return true;
    }
    if (wall !== null) {
      const eye = window.viewpoint;
      const toWall = sprite.thing?.toWall ?? towards(wall);
      const across = isEastWest(wall) ? toWall.x : toWall.y;
      sprite.centreU = isEastWest(wall) ? y : x;
      sprite.narrowing = Math.abs(across);
      plane.kind = isEastWest(wall) ? 'eastWest' : 'northSouth';
      plane.slant = -(isEastWest(wall) ? toWall.y : toWall.x) / across;
      plane.offset = (isEastWest(wall) ? x : y) - plane.slant * sprite.centreU;
      return (x - eye.x) * toWall.x + (y - eye.y) * toWall.y > 0;
    }
    const { columnWidth } = this.camera.lens;
    plane.kind = 'facing';
    plane.offset = dot.depth;
    sprite.centreU = dot.right;
    return (
      dot.depth > LEVEL_WITH_EYE &&
      dot.x + dot.size / 2 > window.firstColumn * columnWidth &&
      dot.x - dot.size / 2 < (window.lastColumn + 1) * columnWidth
    );
  }

  /** Bounds its plane to the part of the picture that is in its window's air. False if none is. */
  private bound(sprite: Sprite): boolean {
    const { look, plane, window } = sprite;
    plane.minU = sprite.centreU - (look.size * sprite.narrowing) / 2;
    plane.maxU = sprite.centreU + (look.size * sprite.narrowing) / 2;
    plane.minV = sprite.centreV - look.size / 2;
    plane.maxV = sprite.centreV + look.size / 2;
    // What is off centre or large may lie in several cells, each of which shows its own part.
    const isShared = sprite.thing !== null && (isOffCentre(sprite.thing) || look.size > 1);
    if (sprite.isHalo && !isShared) return true;
    if (plane.kind === 'facing') keepInsideCell(sprite);
    else if (isShared || plane.slant !== 0) keepWallInsideCell(sprite);
    if (plane.kind !== 'level' && !sprite.isHalo) {
      const { span } = window;
      const floor = toCells(floorOf(span, this.state.slots));
      plane.minV = Math.max(plane.minV, floor, window.viewpoint.waterLevel ?? floor);
      if (!span.sky) plane.maxV = Math.min(plane.maxV, toCells(span.ceiling));
    }
    return plane.minU < plane.maxU && plane.minV < plane.maxV;
  }
}

/** 1 if a cell's mirror lies like "/", -1 if it lies the other way, and 0 if it has none. */
function slantOf(span: Span, { slots }: State): number {
  const edge = solidsOf(span, slots).find(({ mirror }) => mirror)?.edges[0];
  return edge ? Math.sign(edge.normalX * edge.normalY) : 0;
}

/** A picture on a slanted wall may leave its cell by any side. */
function keepWallInsideCell({ plane, window: { cellX, cellY } }: Sprite): void {
  const [across, along] = plane.kind === 'eastWest' ? [cellX, cellY] : [cellY, cellX];
  keepAbout(plane, along, 0.5);
  const { offset, slant } = plane;
  if (slant !== 0) keepAbout(plane, (across - offset) / slant, 0.5 / Math.abs(slant));
}

function keepAbout(plane: Plane, middle: number, half: number): void {
  plane.minU = Math.max(plane.minU, middle - half);
  plane.maxU = Math.min(plane.maxU, middle + half);
}

/** A cell's air is convex and empty, so whatever is inside it shows through the whole window. */
function keepInsideCell({ plane, window, centre, centreU, side, thing }: Sprite): void {
  const wall = thing && hangsAslant(thing) ? null : side;
  for (let axis = 0; axis < 2; axis++) {
    // A sconce's halo is not cut by its own wall.
    if (wall !== null && isEastWest(wall) === (axis === 0)) continue;
    const right = axis === 0 ? window.viewpoint.rightX : window.viewpoint.rightY;
    const toCentre = (axis === 0 ? window.cellX : window.cellY) - centre[axis];
    if (Math.abs(right) < 1e-9) {
      if (toCentre > 0.5 || toCentre <= -0.5) plane.maxU = -Infinity;
      continue;
    }
    keepAbout(plane, centreU + toCentre / right, 0.5 / Math.abs(right));
  }
}
