import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { NO_INPUT, type Input } from '../../../src/engine/model/input';
import { cloneState } from '../../../src/engine/model/state';
import { KeyFrames, restore } from '../../../src/engine/replay/key-frames';
import { openReplay } from '../../../src/engine/replay/open';
import { openGradually, type Gradual } from '../../../src/engine/replay/open-gradually';
import { Recorder } from '../../../src/engine/replay/recorder';
import { preparePlayback } from '../../../src/engine/replay/playback';
import { runReplay } from '../../../src/engine/replay/run';
import { playHold } from '../../../src/engine/replay/unfold';
import { Playhead } from '../../../src/engine/replay/timeline';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';

const example = (name: string) => readFileSync(`maps/examples/${name}.json`, 'utf8');
const MAPS = [
  'door',
  'lift',
  'plate',
  'switch',
  'portal-pillar',
  'bridge',
  'crate',
  'reflector',
  'dial',
  'logic',
  'item',
  'person',
].map(example);
const CORRIDOR = '{"grid": ["....."], "things": [{"kind": "key", "color": "red", "at": [2, 0]}]}';
const SEEDED = { seed: 4, numRuns: 30 };

const recorderOn = (map: string) => new Recorder(loadMap(map).world!, map);
const between = (min: number, max: number) => fc.integer({ min, max });
const bit = between(0, 1);
const input = fc.record({
  forward: between(-100, 100),
  strafe: between(-100, 100),
  turn: fc.oneof(between(-200, 200), between(-35_999, 35_999)),
  pitch: between(-36_000, 36_000),
  use: bit,
  jump: bit,
  run: bit,
  crouch: bit,
});
const inputs = fc
  .array(fc.tuple(input, between(1, 90)), { minLength: 5, maxLength: 25 })
  .map((holds) => holds.flatMap(([held, ticks]) => Array<Input>(ticks).fill(held)));

function finish<Result>(work: Gradual<Result>) {
  for (let steps = 0; ; steps++) {
    const { done, value } = work.next();
    if (done) return { value, steps };
  }
}

function playbackOf(text: string, mapText: string) {
  const { replay, failure } = openReplay(text, { mapText });
  return finish(preparePlayback(replay!, failure)).value;
}

test('seeking back and forth gives the states of playing straight through', () => {
  const seeks = fc.array(fc.nat(), { minLength: 20, maxLength: 20 });
  const property = fc.property(fc.constantFrom(...MAPS), inputs, seeks, (map, played, goals) => {
    const recorder = recorderOn(map);
    const state = startState(recorder.world);
    const states = [cloneState(state)];
    for (const one of played) {
      recorder.step(one);
      step(recorder.world, state, one);
      states[state.tick] = cloneState(state);
    }
    const playhead = new Playhead(recorder.timeline);
    for (const goal of goals) {
      playhead.seek(goal % states.length);
      expect(playhead.state).toEqual(states[goal % states.length]);
    }
  });
  fc.assert(property, SEEDED);
});

test('a recording with rewinds is the recording of what was kept', () => {
  const takes = fc.array(fc.tuple(inputs, between(0, 700)), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...MAPS), takes, (map, played) => {
    const recorder = recorderOn(map);
    const kept: Input[] = [];
    for (const [take, back] of played) {
      recorder.playhead.seek(recorder.state.tick - back);
      kept.length = recorder.state.tick;
      for (const one of take) recorder.step(one);
      kept.push(...take);
    }
    const straight = recorderOn(map);
    for (const one of kept) straight.step(one);
    expect(recorder.toText()).toBe(straight.toText());
    expect(runReplay(recorder.toText())).toMatchObject({ ok: true, ticks: recorder.state.tick });
  });
  fc.assert(property, SEEDED);
});

test('a finished room can be rewound and played on', () => {
  const recorder = recorderOn('{"grid": ["..."], "things": [{"kind": "exit", "at": [2, 0]}]}');
  while (!recorder.state.finished) recorder.step({ ...NO_INPUT, forward: 100 });
  recorder.playhead.seek(10);
  recorder.step(NO_INPUT);
  expect(runReplay(recorder.toText())).toMatchObject({ ok: true, finished: false, ticks: 11 });
});

describe('key frames', () => {
  test.each([
    ['one slot changes', 1, 4],
    ['every page changes', 160, 55],
  ])('of 40,000 slots stay small and exact when %s each second', (_, changes, megabytes) => {
    const state = { ...recorderOn('[[0]]').state, slots: new Int32Array(40_000) };
    const frames = new KeyFrames();
    for (let second = 0; second < 1500; second++) {
      state.tick = second * 60;
      for (let i = 0; i < changes; i++) state.slots[i * 250] = second;
      frames.add(state);
    }
    expect(frames.bytes).toBeLessThan(megabytes * 2 ** 20);
    expect(frames.before(1490 * 60).tick).toBe(1490 * 60);
    restore(frames.before(700 * 60), state);
    expect(state.tick).toBeGreaterThan(680 * 60);
    expect(state.slots[(changes - 1) * 250]).toBe(state.tick / 60);
  });
});

describe('a playback', () => {
  test('marks events and every failed check, the first as the command gives it', () => {
    const text = 'forward 1\nexpect has red\nforward 2\nexpect has red\nexpect at 0 0';
    const { marks, failures } = playbackOf(text, CORRIDOR);
    expect(marks.map(({ tick }) => tick)).toEqual([30]);
    expect(failures.map(({ line, tick }) => `${line}@${tick}`)).toEqual(['2@20', '5@60']);
    expect(runReplay(text, { mapText: CORRIDOR }).failure).toMatchObject(failures[0]);
  });

  test('of a changed map says so once', () => {
    const recorder = recorderOn('[[0, 0]]');
    for (let i = 0; i < 700; i++) recorder.step({ ...NO_INPUT, forward: 100 });
    const { failures } = playbackOf(recorder.toText(), CORRIDOR);
    expect(failures.map(({ cause }) => cause)).toEqual(['map-changed']);
  });

  test('plays huge angles as the command does, and can be taken over', () => {
    const text =
      'start 1 0 0 90\nhold 40 forward=50 turn=-7200035 pitch=900000\nhold 9 pitch=-70000';
    const { recorder } = playbackOf(text, CORRIDOR);
    const { world, start, commands } = openReplay(text, { mapText: CORRIDOR }).replay!;
    for (const command of commands) if (command.type === 'hold') playHold(world, start, command);
    expect(recorder.state).toEqual(start);
    recorder.playhead.seek(20);
    recorder.step({ ...NO_INPUT, jump: 1 });
    expect(runReplay(recorder.toText())).toMatchObject({ ok: true, ticks: 21 });
  });
});

describe('reading in parts', () => {
  const recorder = recorderOn(CORRIDOR);
  for (let turn = 0; turn < 3500; turn++) recorder.step({ ...NO_INPUT, turn });
  const text = recorder.toText();

  test.each([
    ['a recording', text],
    ['other line ends', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['a late mistake', `${text}froward 1`],
    ['a setting given twice', `${text}rules 1`],
    ['a late start', `${text}start 0 0 0 0`],
    ['too many ticks', `${text}wait 5183999`],
  ])('gives the same as reading whole: %s', (_, source) => {
    const { value, steps } = finish(openGradually(source, CORRIDOR));
    const whole = openReplay(source, { mapText: CORRIDOR });
    expect(value.failure).toEqual(whole.failure);
    expect(JSON.stringify(value.replay?.script)).toBe(JSON.stringify(whole.replay?.script));
    expect(steps).toBeGreaterThan(3);
  });
});
