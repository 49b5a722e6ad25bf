import { expect, it } from 'vitest';
import { compassPlace } from '../../../src/engine/cast/compass';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { Random } from '../../../src/engine/math/random';
import type { GameEvent } from '../../../src/engine/model/events';
import { cloneState } from '../../../src/engine/model/state';
import { step } from '../../../src/engine/sim/step';
import { randomMap } from '../../support/random-maps';
import { randomInputs } from '../sim/walker';
import { sceneOf, shaken } from './support';

const PORTALS = { heights: false, storeys: 1, walls: 0.1, portals: 8 };
const placeOf = (eye: Parameters<typeof compassPlace>[0] & { x: number; y: number }) =>
  compassPlace(eye, eye.x, eye.y);

it('has the eye in one place, whichever portals it is seen through', () => {
  let shifted = 0;
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const { world, state, camera } = sceneOf(randomMap(random, PORTALS));
    const moved = shaken(random, camera, 100);
    const [x, y] = placeOf(moved);
    for (const { viewpoint } of new FanCaster().cast(world, state, moved)) {
      expect(placeOf(viewpoint)).toEqual([expect.closeTo(x), expect.closeTo(y)]);
      if (viewpoint.shiftX !== 0) shifted++;
    }
  }
  expect(shifted).toBeGreaterThan(20);
});

it('moves the camera smoothly through portals, and takes them back in a rewind', () => {
  let crossings = 0;
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const { world, state, camera } = sceneOf(randomMap(random, PORTALS));
    const follow = new FollowCamera(world, state, camera.lens);
    let place = placeOf(follow.camera);
    let [longestMove, furthestOff] = [0, 0];
    const past = randomInputs(random, 400).map((input) => {
      const events: GameEvent[] = [];
      step(world, state, input, events);
      follow.afterTick(state, events, input);
      crossings += events.filter(({ type }) => type === 'portal').length;
      for (const fraction of [0, 0.5, 1]) {
        const [x, y] = place;
        place = placeOf(follow.place(state, fraction));
        longestMove = Math.max(longestMove, Math.hypot(place[0] - x, place[1] - y));
      }
      return { state: cloneState(state), place };
    });
    for (const { state, place } of past.reverse()) {
      follow.jumpTo(state);
      const [x, y] = placeOf(follow.place(state, 1));
      furthestOff = Math.max(furthestOff, Math.abs(x - place[0]), Math.abs(y - place[1]));
    }
    expect(longestMove, `seed ${seed}`).toBeLessThan(0.1);
    expect(furthestOff, `seed ${seed}`).toBeLessThan(0.005);
  }
  expect(crossings).toBeGreaterThan(20);
}, 60_000);
