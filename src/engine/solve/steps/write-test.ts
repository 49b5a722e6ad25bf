/** Makes a test of what the viewer shows: a walk becomes steps, and a thing that is pointed at becomes a check. */
import { LINE_END } from '../../map/text';
import { cloneState, type State } from '../../model/state';
import { isOn } from '../../replay/checks';
import { startLine, type MapSource } from '../../replay/lines';
import { inScript, nameInScript } from '../../replay/names';
import { openReplay, partsOf, type Replay } from '../../replay/open';
import type { Command } from '../../replay/script';
import { playHold } from '../../replay/unfold';
import { kindOf } from '../../things/registry';
import type { World } from '../../world/world';
import { replayText } from '../proof';
import { newDirector } from './direct';
import { writeSteps } from './write-steps';

/** A thing, by its index in `World.things`, at a tick in one of the replay's rooms. */
export interface Pointed {
  readonly part: number;
  readonly tick: number;
  readonly thing: number;
}

export interface TestRequest {
  readonly replay: string;
  /** The text of its map or game. */
  readonly mapText: string;
  /** What the test names as its map. Without it, the replay is a script already, and keeps its lines. */
  readonly map?: MapSource;
  readonly pointed?: Pointed;
}

export interface WrittenTest {
  readonly text: string;
  /** Of the check that was added. */
  readonly line?: number;
}

/** Throws if the replay cannot be opened. */
export function writeTest({ replay: text, mapText, map, pointed }: TestRequest): WrittenTest {
  const { replay, failure } = openReplay(text, { mapText, direct: newDirector() });
  if (!replay) throw new Error(failure.message);
  const parts = partsOf(replay);
  if (map === undefined) return pointed ? withCheck(text, parts[pointed.part], pointed) : { text };

  const aside = pointed && { tick: pointed.tick, line: checkOn(parts[pointed.part], pointed) };
  const { start, room } = replay.script;
  const lines = [
    ...(room ? [`room ${inScript(room.value)}`] : []),
    ...(start ? [startLine(start.pose)] : []),
    ...parts.flatMap(({ world, start, commands, room, next }, i) => [
      '',
      ...(room ? [`expect room ${inScript(room.file)}`] : []),
      ...writeSteps(
        world,
        start,
        commands.filter(isHold),
        i === pointed?.part ? [aside!] : [],
      ).filter((line) => !next || line !== 'expect finished'),
    ]),
  ];
  const test = replayText(map, lines);
  return { text: test, line: aside && test.split(LINE_END).lastIndexOf(aside.line) + 1 };
}

function isHold(command: Command): command is Extract<Command, { type: 'hold' }> {
  return command.type === 'hold';
}

/** A line cannot be cut in two, so the check follows the one that is under way, or comes before the one that reaches an exit. */
function withCheck(text: string, part: Replay, pointed: Pointed): WrittenTest {
  const { world, start, commands } = part;
  const state = cloneState(start);
  let [tick, line] = [0, commands.at(0)?.line ?? text.split(LINE_END).length + 1];
  for (const [i, command] of commands.entries()) {
    const isNewLine = command.line !== commands[i - 1]?.line;
    if (command.type === 'refusal' || (isHold(command) && isNewLine && state.tick >= pointed.tick))
      break;
    if (isHold(command)) playHold(world, state, command);
    if (state.finished) break;
    if (command.line !== commands[i + 1]?.line) [tick, line] = [state.tick, command.line + 1];
  }
  const lines = text.split(LINE_END);
  lines.splice(line - 1, 0, checkOn(part, { ...pointed, tick }));
  return { text: lines.join(/\r\n/.test(text) ? '\r\n' : '\n'), line };
}

function checkOn({ world, start, commands }: Replay, { tick, thing }: Pointed): string {
  const state = cloneState(start);
  for (const { ticks, input } of commands.filter(isHold)) {
    playHold(world, state, { input, ticks: Math.min(ticks, tick - state.tick) });
  }
  return checkOf(world, state, thing);
}

/** What is true of a thing now: that it is open or on, or else that it can be reached. */
function checkOf(world: World, state: State, index: number): string {
  const thing = world.things[index];
  const name = nameInScript(world, thing);
  const expect = (isSo: boolean, word: string): string =>
    `expect ${isSo ? '' : 'not '}${word} ${name}`;
  const [open, on] = [kindOf(thing).isOpen?.(thing, state), isOn(thing, state)];
  if (open !== undefined) return expect(open, 'open');
  if (on !== undefined) return expect(on, 'on');
  const answer = newDirector()(
    { verb: 'reach', name: thing.id, isExpected: true },
    world,
    state,
    0,
  );
  return expect(!('message' in answer), 'reachable');
}
