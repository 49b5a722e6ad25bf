import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import type { Thing } from '../../world/column';
import { isProviding, type Puzzle } from '../puzzle';
import type { Terrain } from '../walk/terrain';
import type { Move } from './stances';

/** What is asked: to finish from a state, having first found the extras. */
export interface Task {
  readonly puzzle: Puzzle;
  readonly from: State;
  readonly extras: readonly Thing[];
  /** A state counts as done only if it passes this test too. */
  readonly accepts?: (state: State) => boolean;
  /** The search also ends at any state that passes this test. */
  readonly suffices?: (state: State) => boolean;
  /** Whether to go on from states that provably cannot finish, as only `suffices` matters. */
  readonly isOpenEnded?: boolean;
  /** Each situation that the search comes to is added to this. */
  readonly met?: Terrain[];
}

/** A move that was made, and what came of it. */
export interface Leg {
  readonly move: Move;
  readonly holds: readonly Hold[];
  readonly state: State;
}

export function isDone({ extras, accepts }: Task, state: State): boolean {
  return extras.every((thing) => isProviding(thing, state)) && (accepts?.(state) ?? true);
}
