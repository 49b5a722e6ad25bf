/** Ribbons: the lines of light that show beams and wires. They are only seen, and play knows nothing of them. */
import { opposite, SIDES, turnSide, type Side } from '../math/sides';
import { toCells, toUnits } from '../math/units';
import { colorValue } from '../model/fields';
import type { State } from '../model/state';
import { beamsOf, traceBeam, type Stretch } from '../things/beam';
import { kindOf } from '../things/registry';
import type { CellAir } from '../world/boxes';
import { floorOf, type Thing } from '../world/column';
import { cross } from '../world/cross';
import { uniformLook, type Look } from '../world/look';
import type { World } from '../world/world';
import { HINT_HALO } from './hint-looks';

/** Part of a line along the grid, within one cell. Its look's size is its width. */
export interface Ribbon extends Stretch {
  /** An upright one is turned to face the eye. The others lie on a floor, or on the wall at `side`. */
  readonly look: Look;
  readonly side: Side | null;
  /** It is a round spot where the line ends, and not the line. */
  readonly isSpot: boolean;
  /** For the core of a beam: the colour in which it lights the sprites near it, as 0xRRGGBB. */
  readonly shines: number | undefined;
}

/** A wire's way from one thing to another: each cell, with the sides by which it is entered and left. */
interface Route {
  readonly source: Thing;
  readonly target: Thing;
  readonly cells: readonly (CellAir & { readonly sides: readonly Side[] })[];
}

/** In cells: what lies on a surface is drawn this far off it, clear of flat trim. */
const OFF_SURFACE = 0.008;
/** A beam that is higher than this over a floor does not light it. */
const GLOW_REACH = 1;
/** Work is bounded: the cells that are searched for the ways of all wires, and the ribbons of a frame. */
const MOST_SEARCHED = 200_000;
const MOST_RIBBONS = 20_000;

const WIRE = 0xffc860;
const DEAD_WIRE = [glow(WIRE, 0.3, 0.05, 'floor')];
const LIVE_WIRE = [glow(WIRE, 0.4, 0.3, 'floor'), glow(0xfff0c8, 1, 0.06, 'floor')];

export class Ribbons {
  /** Grows whenever the beams may have changed. It stays 0 in a world that has none. */
  beamVersion = 0;
  private readonly byCell = new Map<number, Ribbon[]>();
  private readonly routes: readonly Route[];
  private shown: Int32Array | null = null;
  private count = 0;

  constructor(readonly world: World) {
    this.routes = world.scenery.showsWires ? routeWires(world) : [];
  }

  inCell(x: number, y: number): readonly Ribbon[] | undefined {
    return this.byCell.get(y * this.world.width + x);
  }

  follow(state: State): void {
    const { slots } = state;
    if (this.shown?.every((value, slot) => value === slots[slot])) return;
    this.shown = slots.slice();
    this.byCell.clear();
    this.count = 0;
    for (const beam of beamsOf(this.world).all) {
      this.beamVersion++;
      this.addBeam(traceBeam(this.world, state, beam), colorValue(beam.fields.color), slots);
    }
    for (const { source, target, cells } of this.routes) {
      const looks = kindOf(source).isOn?.(source, state, target) ? LIVE_WIRE : DEAD_WIRE;
      for (const { x, y, span, sides } of cells) {
        const z = toCells(floorOf(span, slots)) + OFF_SURFACE;
        for (const toward of sides) {
          for (const look of looks) this.add({ x, y, span, toward, from: 0, to: 0.5, z }, look);
        }
      }
    }
  }

  private addBeam(stretches: readonly Stretch[], color: number, slots: Int32Array): void {
    const [inAir, core] = [
      [glow(color, 0.3, 0.34), glow(color, 1, 0.085)],
      glow(0xffffff, 0.85, 0.024),
    ];
    const [onFloor, onWall] = [glow(color, 0.26, 1, 'floor'), glow(color, 0.22, 0.8, 'wall')];
    for (const stretch of stretches) {
      const { x, y, span, toward, z } = stretch;
      const floor = toCells(floorOf(span, slots));
      if (z - floor < GLOW_REACH) this.add(stretch, onFloor, { z: floor + OFF_SURFACE });
      for (const side of [turnSide(toward, 1), turnSide(toward, -1)]) {
        const face = cross(this.world, slots, x, y, span, side).faceAt(toUnits(z));
        if (face && !face.span) this.add(stretch, onWall, { side });
      }
      for (const look of inAir) this.add(stretch, look);
      this.add(stretch, core, { shines: color });
    }
    const last = stretches.at(-1);
    if (!last) return;
    for (const look of [glow(color, 0.9, 0.5), glow(0xffffff, 0.9, 0.12)]) {
      this.add(last, look, { isSpot: true });
    }
  }

  private add(
    stretch: Stretch,
    look: Look,
    { z = stretch.z, side = null, isSpot = false, shines }: Partial<Ribbon> = {},
  ): void {
    if (this.count++ >= MOST_RIBBONS) return;
    const { x, y, span, toward, from, to } = stretch;
    const ribbon = { x, y, span, toward, from, to, z, look, side, isSpot, shines };
    const cell = y * this.world.width + x;
    if (!this.byCell.get(cell)?.push(ribbon)) this.byCell.set(cell, [ribbon]);
  }
}

/** A line through the middle of the halo's picture is bright at its core and fades to both sides. */
function glow(color: number, strength: number, size: number, pose: Look['pose'] = 'upright'): Look {
  const tint = [16, 8, 0].reduce(
    (sum, bits) => sum + (Math.round(((color >> bits) & 255) * strength) << bits),
    0,
  );
  return uniformLook({ ...HINT_HALO, color, tint, size, pose });
}

/** Breadth-first from each source, so a wire takes a shortest way, through portals too. One that has none is not shown. */
function routeWires(world: World): Route[] {
  const atRest = new Int32Array(world.slotCount);
  const keyOf = ({ x, y, span }: CellAir): number =>
    (span.index * world.height + y) * world.width + x;
  let searched = 0;
  return world.things.flatMap((source) => {
    type Reached = CellAir & {
      readonly before?: Reached;
      readonly left?: Side;
      readonly entered?: Side;
    };
    const reached = new Map<number, Reached>([[keyOf(source), source]]);
    const wanted = new Set(source.targets.map(keyOf));
    for (const [key, before] of reached) {
      wanted.delete(key);
      if (wanted.size === 0 || searched++ > MOST_SEARCHED) break;
      // Straight on is tried first, so that a wire has few bends.
      for (const left of SIDES.map((turns) => turnSide(opposite(before.entered ?? 0), turns))) {
        for (const face of cross(world, atRest, before.x, before.y, before.span, left).faces) {
          const { x, y, span, passage, mirror } = face;
          if (!span || mirror || reached.has(keyOf({ x, y, span }))) continue;
          const entered = opposite(passage.side(left));
          reached.set(keyOf({ x, y, span }), { x, y, span, before, left, entered });
        }
      }
    }
    return source.targets.map((target) => {
      const cells: Route['cells'][number][] = [];
      let onward: Side | undefined;
      for (let at = reached.get(keyOf(target)); at; onward = at.left, at = at.before) {
        const sides = [at.entered, onward].filter((side) => side !== undefined);
        cells.push({ x: at.x, y: at.y, span: at.span, sides });
      }
      return { source, target, cells };
    });
  });
}
