import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import type { GameEvent } from '../../../src/engine/model/events';
import { parseScript } from '../../../src/engine/replay/script';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { restoreSnapshot } from '../../../src/engine/replay/restore';
import { startAt } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { KINDS, kindOf } from '../../../src/engine/things/registry';
import { DIAL_FACE } from '../../../src/engine/world/look';
import { worldOf } from '../sim/walker';

const root = resolve(import.meta.dirname, '../../..');
const read = (...parts: string[]) => readFileSync(resolve(root, ...parts), 'utf8');
const examples = readdirSync(join(root, 'maps/examples')).map((file) => basename(file, '.json'));
const replays = readdirSync(join(root, 'test/replays'), {
  recursive: true,
  encoding: 'utf8',
}).filter((file) => file.endsWith('.replay'));

function open(file: string) {
  const { map, start, commands } = parseScript(read('test/replays', file));
  const mapText = 'text' in map! ? map.text : read('test/replays', dirname(file), map!.path);
  const world = worldOf(mapText);
  const inputs = commands.flatMap((line) =>
    line.type === 'hold' ? Array(line.ticks).fill(line.input) : [],
  );
  return { mapText, world, inputs, state: startAt(world, start?.pose ?? world.start)! };
}

function play(name: string) {
  const { mapText, world, inputs, state } = open(`examples/${name}.replay`);
  const events: GameEvent[] = [];
  const cells = new Set<string>();
  for (const input of inputs) {
    step(world, state, input, events);
    cells.add(`${state.player.cellX},${state.player.cellY}`);
  }
  return { mapText, world, state, events, cells };
}

describe.each(examples)('the example %s', (name) => {
  const text = read('maps/examples', `${name}.json`);

  test('is clean and commented, and its replay finishes it if it has a goal', () => {
    expect(loadMap(text).problems).toEqual([]);
    expect(text).toMatch(/^\/\/ \w|^\/\/ `/);
    const { mapText, world, state } = play(name);
    expect(mapText).toBe(text);
    expect(state.finished).toBe(world.things.some((thing) => kindOf(thing).isGoal));
  });

  test('asks only for pictures and sounds that exist', () => {
    const { world, events } = play(name);
    const looks = world.things.flatMap(({ looks }) =>
      looks.flatMap((look) => [look, look.halo ?? look]),
    );
    const hums = world.things.flatMap((thing) => kindOf(thing).hum?.(thing.fields) ?? []);
    const files = [
      ...looks
        .filter(({ picture }) => !picture.startsWith(DIAL_FACE))
        .map(({ picture }) => `sprites/${picture}.png`),
      ...hums.map(({ sound }) => `sounds/${sound}.mp3`),
      ...events.flatMap((event) => (event.type === 'thing' ? `sounds/${event.what}.mp3` : [])),
    ];
    expect(files.filter((file) => !existsSync(join(root, 'assets', file)))).toEqual([]);
  });
});

test.each([...KINDS.values()])('the $name has an example whose replay exercises it', (kind) => {
  const { world, events, cells } = play(kind.name);
  const things = world.things.filter((thing) => thing.kind === kind.name);
  // One that cannot be worked is exercised by walking into its cell.
  const isExercised =
    kind.onUse || kind.onEnter
      ? (thing) =>
          events.some((event) => event.type === 'thing' && event.thing.index === thing.index)
      : ({ x, y }) => cells.has(`${x},${y}`);
  expect(things.some(isExercised)).toBe(true);
});

function expectSameFromSnapshots(file: string) {
  const { mapText, world, inputs, state } = open(file);
  const saves = inputs.flatMap((input, tick) => {
    const isDue = tick % Math.ceil(inputs.length / 8) === 0;
    const save = isDue ? [{ tick, text: JSON.stringify(takeSnapshot(world, state)) }] : [];
    step(world, state, input);
    return save;
  });
  for (const { tick, text } of saves) {
    const fresh = worldOf(mapText);
    const restored = restoreSnapshot(fresh, JSON.parse(text)).state!;
    for (const input of inputs.slice(tick)) step(fresh, restored, input);
    expect(takeSnapshot(fresh, restored)).toEqual(takeSnapshot(world, state));
  }
}

for (const file of replays) {
  const tags = file.startsWith('campaign') ? ['proof'] : [];
  test(`${file} ends the same from snapshots restored into a fresh world`, { tags }, () =>
    expectSameFromSnapshots(file),
  );
}
