import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import type { GameEvent } from '../../../src/engine/model/events';
import { NO_INPUT, type Input } from '../../../src/engine/model/input';
import { step } from '../../../src/engine/sim/step';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { randomMap } from '../../support/random-maps';
import { randomInputs } from '../sim/walker';
import { sceneOf } from './support';

function followed(map: unknown) {
  const { world, state, camera } = sceneOf(map);
  const follow = new FollowCamera(world, state, camera.lens);
  const pose = (fraction: number) => {
    const { x, y, eye, heading, pitch } = follow.place(state, fraction);
    return [x, y, eye, Math.cos((heading * Math.PI) / 180), pitch];
  };
  /** Plays a tick, and gives how far the camera leapt between the last tick's end and its start. */
  const leapAt = (input: Input) => {
    const before = pose(1);
    const events: GameEvent[] = [];
    step(world, state, input, events);
    follow.afterTick(state, events, input);
    return pose(0).map((value, i) => Math.abs(value - before[i]));
  };
  return { state, follow, leapAt };
}

it('begins each tick where the last one ended, over any ground', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = new Random(seed);
    const { leapAt } = followed(randomMap(random, { portals: 0 }));
    randomInputs(random, 400).forEach((input, tick) => {
      const leap = leapAt(input);
      if (Math.max(...leap) > 1e-4) expect.fail(`seed ${seed}, tick ${tick}: ${leap}`);
    });
  }
});

it.each([130, -130])('comes to rest at the steepest pitch without a jolt (%i a tick)', (pitch) => {
  const { leapAt } = followed([[0]]);
  const leaps = Array.from({ length: 90 }, () => leapAt({ ...NO_INPUT, pitch }));
  expect(Math.max(...leaps.flat())).toBeLessThan(1e-9);
});

it('is still once the room is finished, whatever the player does', () => {
  const { state, follow, leapAt } = followed([[0]]);
  state.finished = true;
  expect(leapAt({ ...NO_INPUT, turn: 260, pitch: 130 })).toEqual([0, 0, 0, 0, 0]);
  expect(follow.place(state, 0.5, { turn: 500, pitch: 500 })).toMatchObject({
    heading: 0,
    pitch: 0,
  });
});
