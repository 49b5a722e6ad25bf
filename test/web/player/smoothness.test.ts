import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import type { GameEvent } from '../../../src/engine/model/events';
import { NO_INPUT, type Input } from '../../../src/engine/model/input';
import { step } from '../../../src/engine/sim/step';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { Clock } from '../../../src/web/player/loop/clock';
import { randomInputs } from '../../engine/sim/walker';
import { openGrid, sceneOf } from '../../engine/cast/support';
import { randomMap } from '../../support/random-maps';

/** Plays inputs on a display of some rate, and gives the camera of each frame. */
function playAt(rate: number, map: unknown, inputs: Input[]) {
  const { world, state, camera } = sceneOf(map);
  const follow = new FollowCamera(world, state, camera.lens);
  const clock = new Clock();
  const frames = [];
  for (let frame = 0; ; frame++) {
    for (let due = clock.advanceTo((frame * 1000) / rate); due > 0; due--) {
      const input = inputs[state.tick];
      if (!input) return { state, frames, seconds: frame / rate };
      const events: GameEvent[] = [];
      step(world, state, input, events);
      follow.afterTick(state, events, input);
    }
    const { x, y, eye, heading } = follow.place(state, clock.fraction);
    if (state.tick > 0) frames.push({ x, y, eye, heading });
  }
}

const held = (input: Partial<Input>) => Array<Input>(120).fill({ ...NO_INPUT, ...input });
const changes = (values: number[]) => values.slice(1).map((value, i) => value - values[i]);

describe.each([30, 60, 144, 240])('at %i frames a second', (rate) => {
  it('the same inputs give the same state in the same time', () => {
    const random = new Random(rate);
    const [map, inputs] = [randomMap(random), randomInputs(random, 600)];
    const { world, state } = sceneOf(map);
    for (const input of inputs) step(world, state, input);
    const played = playAt(rate, map, inputs);
    expect(played.state).toEqual(state);
    expect(played.seconds).toBeCloseTo(10, 1);
  });

  it('every frame walks and turns by the same amount', () => {
    const map = { grid: openGrid(20, 1) };
    const walk = playAt(rate, map, held({ forward: 100 })).frames;
    for (const moved of changes(walk.map(({ x }) => x))) expect(moved).toBeCloseTo(3 / rate, 6);
    const turn = playAt(rate, map, held({ turn: 100 })).frames;
    for (const turned of changes(turn.map(({ heading }) => heading))) {
      expect(turned).toBeCloseTo(60 / rate, 6);
    }
  });

  it('the eye rises smoothly up a step', () => {
    const map = { legend: { a: { floor: 0.25, ceiling: 2 } }, ceiling: 2, grid: ['..aaaaaaa'] };
    const eyes = playAt(rate, map, held({ forward: 100 })).frames.map(({ eye }) => eye);
    expect(eyes.at(-1)).toBeCloseTo(0.75, 4);
    expect(Math.min(...changes(eyes))).toBeGreaterThan(-1e-5);
    expect(Math.max(...changes(eyes))).toBeLessThan(4 / rate);
  });

  it('the view is still while one pushes into a corner', () => {
    const map = { grid: openGrid(2, 2), start: { at: [0, 0], heading: 120 } };
    const last = playAt(rate, map, held({ forward: 100, run: 1 })).frames.slice(-rate);
    expect(last).toEqual(last.map(() => ({ x: 1.25, y: 1.25, eye: 0.5, heading: 120 })));
  });
});

it('a pause or a stall is not caught up', () => {
  const clock = new Clock();
  clock.advanceTo(0);
  clock.pause();
  expect(clock.advanceTo(60_000)).toBe(0);
  expect(clock.advanceTo(120_000)).toBeLessThanOrEqual(15);
});
