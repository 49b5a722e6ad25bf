import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import type { GameEvent } from '../../../src/engine/model/events';
import { NO_INPUT } from '../../../src/engine/model/input';
import { Recorder } from '../../../src/engine/replay/recorder';
import { Lens } from '../../../src/engine/cast/camera';
import { Rewind } from '../../../src/web/player/loop/game';
import { RoomView } from '../../../src/web/player/loop/room-view';
import type { Stage } from '../../../src/web/platform/render/stage';

vi.mock('../../../src/web/platform/audio/device', () => ({}));

test('going back shows the views of going forward, up stairs and through a portal', () => {
  const map = readFileSync('maps/examples/bridge.json', 'utf8');
  const recorder = new Recorder(loadMap(map).world!, map);
  const stage = { lens: new Lens(64, 36, 80), draw() {} } as unknown as Stage;
  const view = new RoomView(recorder.playhead, stage);
  const shown = () => {
    view.draw(0.4);
    const { x, y, eye, heading, twist } = view.camera;
    return [x, y, eye, heading, twist];
  };

  const forward: number[][] = [];
  let portals = 0;
  for (let tick = 0; tick < 230; tick++) {
    const input = {
      ...NO_INPUT,
      ...(tick >= 100 && tick < 130 ? { turn: 300 } : { forward: 100 }),
    };
    const events: GameEvent[] = [];
    recorder.step(input, events);
    view.afterTick(input, events, input, false);
    portals += events.filter(({ type }) => type === 'portal').length;
    forward.push(shown());
  }
  expect(portals).toBe(1);
  for (let tick = 230; tick > 0; tick--) {
    view.seek(tick);
    shown().forEach((value, i) => expect(value).toBeCloseTo(forward[tick - 1][i], 2));
  }
});

test('a rewind gains speed, and stops at the start', () => {
  const rewind = new Rewind(1000, 0);
  const timeAt = (second: number) => {
    for (let frame = 1; frame <= 60; frame++) rewind.runTo((second - 1 + frame / 60) * 1000);
    return rewind.time;
  };
  const [one, two] = [timeAt(1), timeAt(2)];
  expect(1000 - one).toBeCloseTo(80.5, 0);
  expect(one - two).toBeCloseTo(140, 0);
  expect([3, 4, 5].map(timeAt).at(-1)).toBe(0);
});
