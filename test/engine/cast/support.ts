import type { Random } from '../../../src/engine/math/random';
import { startState } from '../../../src/engine/sim/start';
import { cameraAt, Lens, type Camera, type CameraSetup } from '../../../src/engine/cast/camera';
import { describeView } from '../../../src/engine/cast/describe';
import type { Slice } from '../../../src/engine/cast/slice';
import { worldOf } from '../sim/walker';
import { randomMap, type RandomMapOptions } from '../../support/random-maps';
import type { SkyMap } from './brute-force';

/** A map's world and first state, with a camera that by default is at the start. */
export function sceneOf(map: unknown, standpoint: Partial<CameraSetup> = {}) {
  const world = worldOf(map);
  const state = startState(world);
  const { x, y, z, heading } = state.player;
  const start = { x: x / 1e6, y: y / 1e6, z: z / 1e6, heading: heading / 100 };
  const at = { ...start, fov: 90, width: 200, height: 100, ...standpoint };
  return { world, state, camera: cameraAt(world, state, at)! };
}

export function viewOf(map: unknown, standpoint: Partial<CameraSetup> = {}) {
  const { world, state, camera } = sceneOf(map, standpoint);
  return describeView(world, state, camera);
}

/** For each column, its walls from the top down. */
export function wallsOf({ columns }: ReturnType<typeof viewOf>) {
  return columns.map((column) => column.filter(({ surface }) => surface === 'wall'));
}

/** The camera moved about its cell, with another lens. It often lies on or near a grid line. */
export function shaken(random: Random, camera: Camera, width: number): Camera {
  const offset = () =>
    random.pick([0, 0.25, -0.5, 0.4999, random.next() - 0.5, random.next() - 0.5]);
  return {
    ...camera,
    lens: new Lens(width, width * 0.6, random.pick([10, 45, 80, 90, 120, 160])),
    x: camera.cellX + offset(),
    y: camera.cellY + offset(),
    heading: random.between(0, 7) * 45 + random.pick([0, 0.01, -1, random.next() * 45]),
    pitch: random.pick([0, random.between(-40, 40)]),
  };
}

export const isOpaque = ({ surface }: Slice) => surface !== 'cell' && surface !== 'pane';

export function openGrid(width: number, height: number) {
  return Array<string>(height).fill('.'.repeat(width));
}

/** A random map whose top storey has some cells under the sky. */
export function mapWithSky(random: Random, options: RandomMapOptions): SkyMap {
  const map: SkyMap = JSON.parse(randomMap(random, options));
  map.legend.s = { ceiling: 4, ceilingMaterial: 'sky' };
  map.legend.t = { floor: 0.2, ceiling: 4.5, ceilingMaterial: 'sky' };
  const share = random.pick([0, 0.5, 1]);
  const top = map.storeys.at(-1)!;
  top.grid = top.grid.map((row) =>
    row.replace(/\./g, () => (random.chance(share) ? random.pick(['s', 's', 't']) : '.')),
  );
  return map;
}
