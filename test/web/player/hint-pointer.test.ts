import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { solve } from '../../../src/engine/solve/solve';
import { Lens } from '../../../src/engine/cast/camera';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { HintLights } from '../../../src/engine/cast/hint-lights';
import { Polygon } from '../../../src/engine/cast/polygon';
import { SpriteFinder } from '../../../src/engine/cast/sprites';
import { pointerTo } from '../../../src/web/player/hints/pointer';

const LENS = new Lens(320, 180, 80);

function pointerIn(map: object, at: number[], heading: number, pitch = 0) {
  const world = loadMap(JSON.stringify({ ...map, start: { at, heading } })).world!;
  const state = startState(world);
  const hintLights = new HintLights(world, solve(world).trail.places);
  const { camera } = new FollowCamera(world, state, LENS);
  return pointerTo(world, state.slots, { ...camera, pitch, hintLights });
}

test('it points the shorter way round, down from the sky, and not at lights in view', () => {
  const map = { grid: ['......'], things: [{ kind: 'exit', at: [5, 0] }] };
  const angles = [90, 0, 290, 250, 180].map((heading) => pointerIn(map, [1, 0], heading)?.angle);
  expect(angles).toEqual([undefined, 90, 90, -90, -90]);
  expect(pointerIn(map, [1, 0], 90, 45)).toMatchObject({ y: 1, angle: 180 });
});

test('it points through a portal, and not to where the map has the far side', () => {
  const map = {
    grid: ['.#..', '.###', '.###'],
    portals: [{ from: { at: [3, 0], side: 'east' }, to: { at: [0, 0], side: 'north' } }],
    things: [{ kind: 'exit', at: [0, 2] }],
  };
  expect([90, 0].map((heading) => pointerIn(map, [3, 0], heading)?.angle)).toEqual([undefined, 90]);
});

test('it points on when a shut door hides every light that is ahead', () => {
  const things = [
    { kind: 'door', at: [1, 0] },
    { kind: 'exit', at: [5, 0] },
  ];
  expect(pointerIn({ grid: ['......'], things }, [0.4, 0], 90)).not.toBeNull();
});

test.each(['01-entrance-hall', '04-long-gallery', '09-six-rooms'])(
  'all the way through %s, whichever way one faces, there is a light or an arrow',
  (name) => {
    const world = loadMap(readFileSync(`maps/campaign/${name}.json`, 'utf8')).world!;
    const state = startState(world);
    const { holds, trail } = solve(world);
    const hintLights = new HintLights(world, trail.places);
    const [caster, finder, polygon] = [new FanCaster(), new SpriteFinder(), new Polygon()];
    const lost: string[] = [];
    let arrows = 0;
    for (const input of holds.flatMap(({ ticks, input }) => Array(ticks).fill(input))) {
      step(world, state, input, []);
      if (state.tick % 20 > 0 || state.finished) continue;
      const heading = (state.tick * 6.87) % 360;
      const camera = { ...new FollowCamera(world, state, LENS).camera, heading, hintLights };
      if (pointerTo(world, state.slots, camera)) {
        arrows++;
        continue;
      }
      polygon.begin(camera);
      const sprites = finder.find(state, camera, caster.cast(world, state, camera));
      if (!sprites.some((sprite) => !sprite.thing && sprite.shape(polygon))) {
        lost.push(`${camera.x},${camera.y} facing ${heading}`);
      }
    }
    expect(arrows).toBeGreaterThan(20);
    expect(lost).toEqual([]);
  },
  60_000,
);
