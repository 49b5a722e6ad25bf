import { Details } from '../../../src/engine/cast/details';
import { DRESSER } from '../../../src/engine/cast/dressing/trim';
import {
  ATLAS_WIDTH,
  SQUARES_ACROSS,
  FLOOR,
  TILE_SIDE,
  TILE_TEXELS,
  tileOf,
  tileStart,
  type Facing,
} from '../../../src/engine/light/tiling';
import { LightMap } from '../../../src/engine/light/light-map';
import { NO_INPUT } from '../../../src/engine/model/input';
import { step } from '../../../src/engine/sim/step';
import { sceneOf } from '../cast/support';

/** Settings that make every surface black, so that it throws no light back, but for the floor. */
export function withFloor(color: string) {
  const black = ['paint', '#000'];
  const painted = { floorMaterial: ['paint', color], ceilingMaterial: black, walls: [black] };
  return { style: 'painted', styles: { painted } };
}

export const NO_BOUNCE = withFloor('#000');

/** Reads a map's light as the shader does, blended between texels. 1 shows a picture as painted. */
export function litScene(map: object) {
  const { world, state, camera } = sceneOf({ ambient: 0, ambientColor: 'white', ...map });
  const light = new LightMap(world, true);
  const details = new Details(world, DRESSER);

  /** Draws one frame, which shows whatever `look` asks for. */
  function frame<Seen>(look: () => Seen) {
    details.beginFrame(state.slots);
    light.beginFrame(state, details);
    const seen = look();
    light.finishFrame(null);
    return seen;
  }
  function settle<Seen>(look: () => Seen) {
    for (;;) {
      const seen = frame(look);
      if (light.settled) return seen;
    }
  }
  /** Red, green and blue, and then how much the light follows each waver. */
  function blend(row: number, u: number, v: number) {
    const [left, top] = [u, v].map((at) => Math.min(Math.floor(at + 1e-9), SQUARES_ACROSS - 1));
    const at = (row * ATLAS_WIDTH + top * SQUARES_ACROSS + left) * 4;
    const [across, down] = [u - left, v - top];
    const mix = (four: number, mask: number) => {
      const [a, b, c, d] = [0, 8, 16, 24].map((shift) => (four >> shift) & mask);
      return (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down;
    };
    const [red, green, blue, wavers] = light.atlas.squares.subarray(at, at + 4);
    const color = [red, green, blue].map((four) => mix(four, 255) / 127.5);
    return [...color, mix(wavers, 15) / 15, mix(wavers >> 4, 15) / 15];
  }
  const inTile = (coordinate: number) => (coordinate - tileStart(tileOf(coordinate))) * 8;
  const tileAt = (facing: Facing, plane: number, u: number, v: number, twist = 0) =>
    light.tile(facing, plane * 8, tileOf(u), tileOf(v), twist) ?? light.plain(false);
  const texel = (facing: Facing, plane: number, u: number, v: number, twist = 0) =>
    blend(settle(() => tileAt(facing, plane, u, v, twist)).row, inTile(u), inTile(v));

  return {
    world,
    state,
    camera,
    light,
    details,
    frame,
    settle,
    blend,
    texel,
    /** The green. */
    on: (facing: Facing, plane: number, u: number, v: number) => texel(facing, plane, u, v)[1],
    floor: (x: number, y: number, z = 0, twist = 0) => texel(FLOOR, z, x, y, twist)[1],
    /** The floor's green after just one more frame. */
    floorNext: (x: number, y: number) =>
      blend(frame(() => tileAt(FLOOR, 0, x, y)).row, inTile(x), inTile(y))[1],
    wayOnFloor(x: number, y: number) {
      const { row } = settle(() => tileAt(FLOOR, 0, x, y));
      const at = 4 * (row * TILE_TEXELS + inTile(y) * TILE_SIDE + inTile(x));
      return [...light.atlas.ways!.subarray(at, at + 3)].map((byte) => (byte - 128) / 127);
    },
    play(ticks: number, input = {}) {
      for (let i = 0; i < ticks; i++) step(world, state, { ...NO_INPUT, ...input });
    },
  };
}
