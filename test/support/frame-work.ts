import { NO_INPUT } from '../../src/engine/model/input';
import { startState } from '../../src/engine/sim/start';
import { step } from '../../src/engine/sim/step';
import { toCells } from '../../src/engine/math/units';
import { cameraAt, type Camera } from '../../src/engine/cast/camera';
import { FanCaster } from '../../src/engine/cast/fan/fan-caster';
import { Ribbons } from '../../src/engine/cast/ribbons';
import type { Slice } from '../../src/engine/cast/slice';
import { CastingBudget } from '../../src/engine/cast/casting-budget';
import { Hearing } from '../../src/engine/hearing/hearing';
import { Hums } from '../../src/engine/hearing/hums';
import { LightMap } from '../../src/engine/light/light-map';
import { Seen } from '../../src/engine/automap/seen';
import { SightTracer } from '../../src/engine/automap/sight-tracer';
import type { World } from '../../src/engine/world/world';
import { Occluders } from '../../src/engine/paint/occluders';
import { OverlayPainter } from '../../src/engine/paint/overlay-painter';
import type { RoomResources } from '../../src/web/platform/render/room-resources';
import type { PolygonMesh } from '../../src/web/platform/render/polygon-mesh';
import { PolygonWriter } from '../../src/engine/paint/polygon-writer';
import { SurfacePainter } from '../../src/engine/paint/surface-painter';
import { TileSplitter } from '../../src/engine/paint/tile-splitter';

const LAYERS = { first: 0, frames: 1, footprints: [], source: { aspect: 1 } };

/** All that the script does for a frame at medium quality, part by part, with no GPU. */
export function frameWork(world: World, width: number) {
  const state = startState(world);
  const map = new LightMap(world);
  const light = { map, Splitter: TileSplitter };
  const pictures = { size: 128, layersOf: () => LAYERS, layersFor: () => LAYERS };
  const palette = {
    surfaces: pictures,
    overlays: pictures,
    light,
    pictures: {},
  } as unknown as RoomResources;
  const drawn = { polygons: 0 };
  const addPolygon = () => (drawn.polygons++, 0);
  const mesh = { vertices: new Float32Array(1024), addPolygon } as unknown as PolygonMesh;
  const caster = new FanCaster();
  const budget = new CastingBudget();
  const occluders = new Occluders();
  const surfaces = new SurfacePainter(mesh, mesh, new PolygonWriter(occluders), occluders);
  const overlays = new OverlayPainter(mesh, occluders);
  const hearing = new Hearing(world);
  const hums = new Hums(world, hearing);
  const sightTracer = new SightTracer(world, new Seen());
  const ribbons = world.things.some(({ kind }) => kind === 'beam') ? new Ribbons(world) : undefined;
  let camera: Camera;
  let slices: Slice[];

  const parts = {
    tick(input = { ...NO_INPUT, forward: 100, turn: 130, use: state.tick % 2 }) {
      step(world, state, input);
      const { x, y, z, heading } = state.player;
      const place = { x: toCells(x), y: toCells(y), z: toCells(z), heading: heading / 100 };
      camera = cameraAt(world, state, { ...place, fov: 80, width, height: (width * 9) / 16 })!;
      camera.twist = state.player.twist;
    },
    cast() {
      ribbons?.follow(state);
      camera.ribbons = ribbons;
      camera.lens = budget.apply(camera.lens);
      slices = caster.cast(world, state, camera);
      budget.noteCost(caster.packets);
    },
    paint() {
      drawn.polygons = 0;
      map.beginFrame(state);
      overlays.arrange(palette, world, state, camera, slices);
      surfaces.paint(palette, world, camera, slices);
      overlays.paint();
      map.finishFrame(camera);
    },
    hear() {
      hearing.listen(camera, state.slots);
      hums.choose(state);
    },
    survey: () => sightTracer.look(camera, state.slots),
  };
  const frame = () => Object.values(parts).forEach((part) => part());
  return { parts, frame, state, caster, map, drawn, camera: () => camera, slices: () => slices };
}
