// All that the library promises. This file imports nothing, so the engine's types cannot leak out.

export type KeyColor = 'red' | 'green' | 'blue' | 'yellow' | 'purple' | 'white';

export interface Problem {
  readonly severity: 'error' | 'warning';
  /** What is wrong, and how to mend it. */
  readonly message: string;
  /** Both count from 1. They are there when the fault is in a text. */
  readonly line?: number;
  readonly column?: number;
  readonly cell?: readonly [x: number, y: number];
}

/** The one error that the library throws. */
export class RoomcastError extends Error {
  override readonly name: string = 'RoomcastError';
  readonly problems: readonly Problem[];

  constructor(message: string, problems: readonly Problem[] = [{ severity: 'error', message }]) {
    super(message);
    this.problems = problems;
  }
}

/** A map, loaded. It never changes, and any number of games can share it. */
export interface Room {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly warnings: readonly Problem[];
  /** A new game at the map's start. */
  start(): Game;
  /** A new game that goes on from a snapshot taken in this room. */
  restore(snapshot: Snapshot): Game;
}

export interface Game {
  /** A fresh copy each time that it is read. */
  readonly state: GameState;
  /** Holds an input for one tick or several, and gives what happened. */
  step(input?: Input, ticks?: number): GameEvent[];
  /** Runs moves, steps and `expect` lines from where the player is, and gives what happened. */
  run(script: string): GameEvent[];
  /** The thing with a name, or an id such as `door@8,2,0`. Throws if there is none, or several. */
  thing(name: string): Thing;
  /** Every thing, or those of a name, or those in a cell: on all storeys unless one is given. */
  things(which?: string | readonly [x: number, y: number, storey?: number]): Thing[];
  snapshot(): Snapshot;
  /** The play so far, as a replay that carries its map. A restored game has none, and throws. */
  recording(): string;
}

/** Whatever is left out is 0 or false. */
export interface Input {
  /** From -1 (back) to 1. */
  readonly forward?: number;
  /** From -1 (left) to 1. */
  readonly strafe?: number;
  /** Degrees each tick; right is positive. */
  readonly turn?: number;
  /** Degrees each tick; up is positive. It only moves the view. */
  readonly pitch?: number;
  readonly use?: boolean;
  readonly jump?: boolean;
  readonly run?: boolean;
  readonly crouch?: boolean;
}

/** In cells and degrees. Whole numbers are cell centres. */
export interface GameState {
  /** Ticks played; 60 are a second. */
  readonly ticks: number;
  readonly at: readonly [x: number, y: number];
  /** The cell that the player's centre is in. */
  readonly cell: readonly [x: number, y: number];
  /** The height of the feet. */
  readonly z: number;
  /** From 0 up to 360: 0 is north, and 90 east. */
  readonly heading: number;
  readonly pitch: number;
  readonly crouched: boolean;
  /** The keys held. */
  readonly has: readonly (KeyColor | (string & {}))[];
  readonly gems: number;
  readonly finished: boolean;
}

export interface Thing {
  readonly id: string;
  /** What the map calls it, if anything. */
  readonly name?: string;
  readonly kind: string;
  readonly at: readonly [x: number, y: number, storey: number];
  /** Its state, with the names and values that checkpoints and snapshots hold. */
  readonly state: Readonly<Record<string, number>>;
}

/** `tick` is the tick in which it happened, counted from 1. */
export type GameEvent =
  | { readonly type: 'step' | 'bump' | 'jump' | 'land' | 'portal'; readonly tick: number }
  | {
      readonly type: 'thing';
      readonly tick: number;
      readonly id: string;
      readonly name?: string;
      readonly kind: string;
      /** What it did, such as `door-open`. */
      readonly what: string;
      /** Words for the player, if there are any. */
      readonly text?: string;
    };

/** A whole game as plain JSON, to store and hand back to `Room.restore`. */
export interface Snapshot {
  readonly version: number;
}

export interface ReplayOptions {
  /** The name that a failure's report gives the replay. */
  readonly file?: string;
  /** A map, as text or as a value, to use in place of the one that the replay names or carries. */
  readonly map?: string | object;
  /** Gives the text of the map that a `map` line names, or of a room of that game. */
  readonly readMap?: (path: string) => string;
}

export interface SolveOptions {
  /** For a game that does not carry its rooms: gives a room's text, by its path from the game's folder. */
  readonly readMap?: (path: string) => string;
}

/** Where a replay ended. */
export interface ReplayResult extends Pick<
  GameState,
  'ticks' | 'finished' | 'at' | 'z' | 'heading' | 'has'
> {
  readonly ok: boolean;
  /** In a game, the file of the room that it ended in. */
  readonly room?: string;
  readonly failure: ReplayFailure | null;
}

export interface ReplayFailure {
  readonly cause: 'check' | 'step' | 'checkpoint' | 'map-changed';
  readonly line: number;
  readonly tick: number;
  readonly message: string;
  /** Both are there unless the map changed. */
  readonly expected?: string;
  readonly actual?: string;
  /** All of it for people to read, with a map of the path walked, as the command prints it. */
  readonly report: string;
}

export interface SolveResult {
  /** `solved` and `unsolvable` are both proved. */
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  readonly reason: string;
  /** The cells that the reason names. */
  readonly cells: readonly (readonly [x: number, y: number])[];
  /** In a game that is not solved, the file of the room that those cells are in. */
  readonly room?: string;
}

export interface TrapsResult extends SolveResult {
  readonly traps: readonly Trap[];
  /** True with proof that there is no trap, false if there is one, and else null. */
  readonly safe: boolean | null;
}

/** A state that a player can reach and never finish from. */
export interface Trap {
  /** Where the replay ends, or the exit by which it leaves a room of a game. */
  readonly cell: readonly [x: number, y: number];
  /** In a game, the file of that room. */
  readonly room?: string;
  readonly reason: string;
  /** The whole text of a replay that walks into it. It carries its map. */
  readonly replay: string;
}
