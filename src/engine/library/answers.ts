// The solver's answers about a map or a game, for the library and for `roomcast solve` alike.
import { itemsCarried } from '../game/leaving';
import { GameRooms } from '../game/rooms';
import type { State } from '../model/state';
import { startState } from '../sim/start';
import { gameTrapLines, legLines } from '../solve/game/game-text';
import { findGameTraps } from '../solve/game/game-traps';
import type { Leg } from '../solve/game/journeys';
import { solveGame } from '../solve/game/solve-game';
import { routeLines } from '../solve/proof';
import { solve } from '../solve/solve';
import { writeSteps } from '../solve/steps/write-steps';
import { findTraps } from '../solve/traps/find-traps';
import { trapLines } from '../solve/traps/trap-text';
import type { World } from '../world/world';
import type { SolveResult, TrapsResult } from './contract';

export type Solvable = World | GameRooms;

/** Somewhere other than the start. In a game it says which room. */
export interface Midway {
  readonly state: State;
  readonly room?: { readonly file: string; readonly world: World };
}

export interface Solved {
  readonly result: SolveResult;
  /** What is done on the way, a sentence each. */
  readonly story: readonly string[];
  /** The route as the lines of a replay: raw moves, or else steps by intent. */
  lines(byIntent?: boolean): string[];
}

function arrivalAt({ state, room }: Midway): Leg['from'] | undefined {
  if (!room) return undefined;
  const items = itemsCarried(room.world, startState(room.world));
  return { file: room.file, items, state: state.tick > 0 ? state : undefined };
}

export function solveAny(solvable: Solvable, everything = false, from?: Midway): Solved {
  if (!(solvable instanceof GameRooms) || from?.state.finished) {
    const world = from?.room?.world ?? (solvable as World);
    const { verdict, reason, cells, ...route } = solve(world, { everything, from: from?.state });
    return {
      result: { verdict, reason, cells },
      story: route.steps.map(({ text }) => text),
      lines: (byIntent) =>
        byIntent
          ? writeSteps(world, from?.state ?? startState(world), route.holds)
          : [...routeLines(route), 'expect finished'],
    };
  }
  const { legs, ...result } = solveGame(solvable, { everything, from: from && arrivalAt(from) });
  const stepsOf = ({ from, world, route }: Leg): string[] =>
    writeSteps(world, from.state ?? startState(world), route.holds).filter(
      (line) => line !== 'expect finished',
    );
  return {
    result,
    story: legs.flatMap(({ from, route }) => [
      from.file,
      ...route.steps.map(({ text }) => `  ${text}`),
    ]),
    lines: (byIntent) => [...legLines(legs, byIntent ? stepsOf : undefined), 'expect finished'],
  };
}

/** `replayOf` makes a whole replay of some lines. */
export function trapsOfAny(
  solvable: Solvable,
  replayOf: (lines: string[]) => string,
  from?: Midway,
): Pick<TrapsResult, 'traps' | 'safe'> {
  if (from?.state.finished) return { traps: [], safe: true };
  if (!(solvable instanceof GameRooms)) {
    const { traps, safe } = findTraps(solvable, from?.state);
    return {
      traps: traps.map((trap) => ({
        cell: trap.cell,
        reason: trap.reason,
        replay: replayOf(trapLines(trap)),
      })),
      safe,
    };
  }
  const { traps, safe } = findGameTraps(solvable, from && arrivalAt(from));
  return {
    traps: traps.map((trap) => ({
      cell: trap.cell,
      room: trap.room,
      reason: trap.reason,
      replay: replayOf(gameTrapLines(trap)),
    })),
    safe,
  };
}
