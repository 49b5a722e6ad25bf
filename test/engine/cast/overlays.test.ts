import { expect, it } from 'vitest';
import { cameraAt } from '../../../src/engine/cast/camera';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { findOverlays } from '../../../src/engine/cast/overlays';
import { Ribbons } from '../../../src/engine/cast/ribbons';
import { startState } from '../../../src/engine/sim/start';
import { worldOf } from '../sim/walker';

it('paints a far sprite for a player who stands among wires', () => {
  const plates = Array.from({ length: 30 }, (_, x) => ({
    kind: 'plate',
    at: [x, 0],
    targets: 'lamp',
  }));
  const things = [
    ...plates,
    { kind: 'lamp', name: 'lamp', at: [36, 0] },
    { kind: 'prop', picture: 'statue', at: [34, 0] },
  ];
  const world = worldOf(JSON.stringify({ showWires: true, grid: ['.'.repeat(37)], things }));
  const state = startState(world);
  const ribbons = new Ribbons(world);
  ribbons.follow(state);
  const view = { x: 30.75, y: 0, z: 0, heading: 90, fov: 80, width: 640, height: 360 };
  const camera = { ...cameraAt(world, state, view)!, ribbons };
  const overlays = findOverlays(state, camera, new FanCaster().cast(world, state, camera));
  expect(overlays.filter(({ sprite }) => sprite?.runsAlong).length).toBeGreaterThan(12);
  expect(overlays.map(({ sprite }) => sprite?.thing?.kind)).toContain('prop');
});
