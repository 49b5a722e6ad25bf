import { quote } from '../map/problem';
import { headingInDegrees } from '../math/angles';
import { toCells } from '../math/units';
import type { GameEvent as TickEvent } from '../model/events';
import type { State } from '../model/state';
import { MAX_REPLAY_TICKS } from '../replay/lines';
import { checkMismatch, textOf } from '../replay/judge';
import type { Hold } from '../replay/moves';
import { findNamed, WrongName } from '../replay/names';
import { slotsOf } from '../replay/observe';
import type { Recorder } from '../replay/recorder';
import { parseScript, type Script } from '../replay/script';
import { takeSnapshot } from '../replay/snapshot';
import { step } from '../sim/step';
import { newDirector } from '../solve/steps/direct';
import { gemsHeld } from '../things/gem';
import { namesHeld } from '../things/key';
import type { Thing as PlacedThing } from '../world/column';
import { columnAt, type World } from '../world/world';
import { demand, errorFrom, toTickInput } from './arguments';
import { RoomcastError, type Game, type GameEvent, type GameState, type Thing } from './contract';

/** The engine's objects stay inside this closure, where no caller can come to rely on them. */
export function createGame(world: World, state: State, recorder: Recorder | null): Game {
  const direct = newDirector();
  let text: string | null = null;

  function hold({ input, ticks }: Hold, events: GameEvent[]): GameEvent[] {
    const happened: TickEvent[] = [];
    for (let i = 0; i < ticks && !state.finished; i++) {
      if (recorder) recorder.step(input, happened);
      else step(world, state, input, happened);
      if (happened.length === 0) continue;
      text = textOf(happened) ?? text;
      for (const event of happened.splice(0)) events.push(describeEvent(event, state.tick));
    }
    return events;
  }

  return {
    get state() {
      return describeState(state);
    },

    step(input = {}, ticks = 1) {
      demand(
        Number.isInteger(ticks) && ticks >= 0 && ticks <= MAX_REPLAY_TICKS,
        'Give a whole number of ticks, from 0 up to the limit of 24 hours (5,184,000).',
      );
      return hold({ input: toTickInput(input), ticks }, []);
    },

    run(script) {
      const events: GameEvent[] = [];
      for (const command of readMoves(script, state.rules)) {
        const { line } = command;
        const fail = (what: string, message: string): never => {
          throw errorFrom(`A ${what} failed at tick ${state.tick}.`, [
            { severity: 'error', message, line },
          ]);
        };
        if (command.type === 'hold') hold(command, events);
        if (command.type === 'intent') {
          const answer = direct(command.intent, world, state, line);
          if ('message' in answer)
            fail(command.intent.verb === 'reach' ? 'check' : 'step', answer.message);
          else for (const move of answer) hold(move, events);
        }
        const mismatch =
          command.type === 'check' && checkMismatch(command.check, { world, state, text });
        if (mismatch) fail('check', mismatch.message);
      }
      return events;
    },

    thing(name) {
      const [thing, ...others] = thingsNamed(world, name);
      const ids = [thing, ...others]
        .slice(0, 5)
        .map(({ id }) => id)
        .join(', ');
      demand(
        others.length === 0,
        `Several things are named ${quote(String(name))}: ${ids}. Give an id, or ask for "things".`,
      );
      return describeThing(thing, state);
    },

    things(which) {
      const things =
        which === undefined
          ? world.things
          : typeof which === 'string'
            ? thingsNamed(world, which)
            : thingsAt(world, which);
      return things.map((thing) => describeThing(thing, state));
    },

    snapshot: () => takeSnapshot(world, state),

    recording() {
      demand(recorder, 'A restored game has no recording, as a replay begins at tick 0.');
      return recorder.toText();
    },
  };
}

function thingsNamed(world: World, name: string): readonly PlacedThing[] {
  try {
    return findNamed(world, String(name), 'things').things;
  } catch (error) {
    throw error instanceof WrongName ? new RoomcastError(error.message) : error;
  }
}

function readMoves(text: string, gameRules: number): Script['commands'] {
  demand(typeof text === 'string', 'Give a script as text, such as "forward 2".');
  if (text.trim() === '') return [];
  const { errors, commands, map, level, room, start, fingerprint, rules } = parseScript(text);
  demand(
    rules === gameRules,
    `A game runs on rules ${gameRules}. Remove the "rules" line, or give a whole replay to runReplay.`,
  );
  const checkpoint = commands.find(({ type }) => type === 'checkpoint');
  const setting = map ?? level ?? room ?? start ?? fingerprint ?? checkpoint;
  if (setting) {
    const message = 'A game takes only moves and checks. Give a whole replay to runReplay.';
    errors.push({ line: setting.line, message });
  }
  if (errors.length === 0) return commands;
  const problems = errors.map((error) => ({ severity: 'error' as const, ...error }));
  throw errorFrom('The script has errors.', problems);
}

function thingsAt(world: World, at: readonly [number, number, number?]): PlacedThing[] {
  demand(
    Array.isArray(at) && [at[0], at[1], at[2] ?? 0].every(Number.isInteger),
    'Give a cell in whole numbers, as [x, y] or [x, y, storey].',
  );
  const [x, y, storey] = at;
  const things = columnAt(world, x, y).spans.flatMap((span) => span.things);
  return things.filter((thing) => thing.storey === (storey ?? thing.storey));
}

function describeState(state: State): GameState {
  const { player } = state;
  return {
    ticks: state.tick,
    at: [toCells(player.x), toCells(player.y)],
    cell: [player.cellX, player.cellY],
    z: toCells(player.z),
    heading: headingInDegrees(player.heading),
    pitch: headingInDegrees(player.pitch),
    crouched: player.crouched,
    has: namesHeld(state),
    gems: gemsHeld(state),
    finished: state.finished,
  };
}

function describeThing(thing: PlacedThing, { slots }: State): Thing {
  const { id, name, kind, x, y, storey } = thing;
  const state = Object.fromEntries(slotsOf(thing).map(({ name, slot }) => [name, slots[slot]]));
  return { id, ...(name !== null && { name }), kind, at: [x, y, storey], state };
}

function describeEvent(event: TickEvent, tick: number): GameEvent {
  if (event.type !== 'thing') return { type: event.type, tick };
  const { thing, what, text } = event;
  const { id, name, kind } = thing;
  return {
    type: 'thing',
    tick,
    id,
    ...(name !== null && { name }),
    kind,
    what,
    ...(text && { text }),
  };
}
