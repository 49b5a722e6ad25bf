import type { ZodMiniObject, output } from 'zod/mini';
import type { SideName } from '../math/sides';
import type { CellAir } from '../world/boxes';
import type { Thing } from '../world/column';
import type { Look } from '../world/look';
import type { ItemType, World } from '../world/world';
import type { Part } from './part';
import type { Inventory, State } from './state';

/** A kind of thing: its fields, its state, and whichever hooks it needs. */
export interface Kind<Schema extends ZodMiniObject = ZodMiniObject, Fields = unknown> {
  readonly name: string;
  /** A sentence or two for authors, unless `things/descriptions.ts` has them. Read it by `summaryOf`. */
  readonly summary?: string;
  /** Its own fields, beside `kind`, `at` and `name`. Each has a description. */
  readonly fields: Schema;
  /** What the editor gives a new one, for required fields that have no first choice. */
  readonly starter?: Readonly<Record<string, unknown>>;
  /** The field whose named values the editor's palette offers. Default its first list of choices. */
  readonly variesBy?: string;
  /** The fields that change play and not just looks. They go into a recording's fingerprint. */
  readonly gameplay?: readonly string[];
  /** Where only part of one of those changes play: its fields, with the rest left out. */
  playFields?(fields: Fields): Record<string, unknown>;
  /** Whether this one is only to be seen or heard, so that no recording depends on it. */
  isScenery?(fields: Fields): boolean;
  /** The most that a map may have, if that is fewer than the limit on all things. */
  readonly most?: number;
  /** Its `at` may have fractions. It still belongs to the nearest cell. */
  readonly goesAnywhere?: boolean;
  /** The name and meaning of each of its slots, in order. Recordings and saves use the names. */
  readonly state?: Readonly<Record<string, string>>;
  /** The least and the most that each slot can hold, in order. A save with any other is refused. */
  ranges?(thing: Thing<Fields>, world: World): readonly SlotRange[];

  /** Each `what` that it may emit, so that the page can load those sounds ahead. */
  readonly sounds?: readonly string[];
  /** False for one of `sounds` that this thing never emits, so that an exported page does without it. */
  canEmit?(thing: Thing<Fields>, what: string): boolean;

  /** What it emits at a move that a tap of rewind takes back. */
  readonly undoable?: string;

  /** Reaching one of these is the aim of a map. */
  readonly isGoal?: boolean;
  /** For a goal in a game: the room that it leads to, if that is not simply the next. */
  leadsTo?(fields: Fields): string | undefined;
  /** What it is counted among, as so many found of a total. */
  readonly tally?: {
    readonly name: string;
    /** Which of its slots is 1 once it is found, counted from 0. */
    readonly slot: number;
  };
  /** How to show the items in the inventory that come from this kind. */
  icons?(inventory: Inventory, world: World): readonly Icon[];
  /** The items that it may hand over, and those that it asks for. A key is named by its colour. */
  itemsGiven?(thing: Thing<Fields>): readonly ({ readonly name: string } & Partial<ItemType>)[];
  itemsNeeded?(fields: Fields): readonly { readonly name: string; readonly isTaken: boolean }[];
  /** Whether its text is shown on a page that stays until the player closes it. */
  readonly showsPage?: boolean;

  /** What is wrong with it where it stands, once all is wired and built. */
  fault?(thing: Thing<Fields>, world: World): Fault | null;
  /** What it adds to its cell. Its wires are in place by then, but the editor asks with no cell. */
  fixture?(thing: Pick<Thing<Fields>, 'fields' | 'looks' | 'sources' | 'targets'>): Fixture;
  /** If its looks name a picture of the author's choice: the built-in ones, by their short names. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** The other built-in names that its `picture` takes. They have `parts`, and no look. */
  readonly models?: readonly string[];
  /** `textures` are the map's own, whose names win over built-in ones. */
  looks?(fields: Fields, textures?: object): readonly Look[];
  /** The index of the look that shows now, or HIDDEN. Without this hook, the first. */
  currentLook?(thing: Thing<Fields>, state: State): number;

  /** The light and the sound that it gives while `isActive`. Without that hook, always. */
  glow?(fields: Fields): Glow | null;
  hum?(fields: Fields): Hum | null;
  isActive?(thing: Thing<Fields>, state: State): boolean;

  /** Sets its slots before the first tick. They start at 0. */
  begin?(play: Play, thing: Thing<Fields>): void;
  /** Called after every `begin`, again and again until none of them returns true for a change. */
  settle?(play: Play, thing: Thing<Fields>): boolean;
  /** Works out again whatever follows from its slots, once they are read from a save. False if they make no sense. */
  restore?(thing: Thing<Fields>, state: State, world: World): boolean;
  /** Mends the slots that depend on the map, after they were saved in another version of it. */
  refit?(thing: Thing<Fields>, state: State, world: World): void;
  /** The player has come to touch it: in its cell, near its floor, and with no door shut on it. */
  onEnter?(play: Play, thing: Thing<Fields>): void;
  /** `onEnter` is called as soon as the player is in its cell, without waiting for a touch. */
  readonly sensesWholeCell?: boolean;
  /** Whether it keeps the player from touching the other things in its cell. */
  isShut?(thing: Thing<Fields>, state: State): boolean;
  /** For `expect open`, if it is a kind that opens. */
  isOpen?(thing: Thing<Fields>, state: State): boolean;
  /** It takes up its cell from floor to ceiling, so `use` reaches it at any height. */
  readonly fillsCell?: boolean;
  /** What `use` would do, in a few words, or null while there is nothing to use. */
  prompt?(thing: Thing<Fields>, state: State, world: World): string | null;
  /** Whether `use` would only say why it cannot be worked. */
  refuses?(thing: Thing<Fields>, state: State, world: World): boolean;
  onUse?(play: Play, thing: Thing<Fields>): void;
  /** Runs each tick while awake, and returns whether to stay so. At rest it changes nothing. */
  onTick?(play: Play, thing: Thing<Fields>): boolean;
  /**
   * Called once for all the things of this kind, at the end of a tick in which something moved in
   * some cells, and with null before the first tick.
   */
  onReshape?(
    play: Play,
    things: readonly Thing<Fields>[],
    changed: readonly CellAir[] | null,
  ): void;

  /** The names of the things that it is wired to. */
  targets?(fields: Fields): readonly string[];
  /** The names of things that are wired to it, though they do not say so. */
  sources?(fields: Fields): readonly string[];
  /** Whether its wire to one target is live, or without a target, any of its wires. */
  isOn?(thing: Thing<Fields>, state: State, target?: Thing): boolean;
  /** Called with the number of its live wires. The same number twice must change nothing. */
  onSignal?(play: Play, thing: Thing<Fields>, liveWires: number): void;

  /** What to call it in a sentence, such as "red key". Without this hook, its kind's name. */
  label?(fields: Fields): string;
  /**
   * For the solver: a promise that it changes only its own slots, and does only what this says, with
   * `gives`, `lock` and `stops`. Without it, nothing is proved of a map in which the thing can act.
   */
  behaviour?(fields: Fields): Behaviour;
  /** For the solver: the item that touching it gives. Its first slot is 1 once that is taken. */
  gives?(fields: Fields): string;
  /** For the solver: without this it never moves, nor lets a map be finished. */
  lock?(thing: Thing<Fields>): Lock | null;
  /** For the solver: the things that bear on it other than by wires, its lock and the items that it needs. */
  dependsOn?(thing: Thing<Fields>, world: World): readonly Thing[];
  /** For the solver: the items of which the player must hold one to make its wire to a target live. None if they need hold nothing. */
  itemsToPower?(thing: Thing<Fields>, target: Thing): readonly string[];
  /** For the solver: the heights, in units, to which `use` or a wire sends its floor. */
  stops?(fields: Fields): readonly number[];
}

/** What the solver may assume of a thing. To "work" it is to use it or enter its cell. */
interface Behaviour {
  /**
   * When its wires are live. By default, at any time once it has been worked or a wire to it has been
   * live. `"anytime"` promises nothing. The others promise more, unless something targets it:
   * `"toggle"` flips each time that it is worked, and a number is the ticks that it then stays live.
   */
  readonly live?: 'anytime' | 'toggle' | number;
  /** If it senses its whole cell: how far above its floor the feet can be, and still work it. */
  readonly height?: number;
  /** Whether a crate on its floor works it as well as the player does, or instead. */
  readonly crates?: 'too' | 'only';
  /** It may take up to so many uses in a row to turn its wires on or off. Default 1. */
  readonly uses?: number;
  /** Its wires alone work it, so the player need not reach it. */
  readonly isRemote?: boolean;
  /** How its wires move it. Without this, it may be anywhere once its lock has been met. */
  readonly motion?: Motion;
}

/**
 * While it has enough live wires, a panel opens, and a floor goes to its other stop. Then it goes
 * back. A panel that has begun to open always opens fully first.
 */
export interface Motion {
  /** How much its slot changes in a tick, unless the player is in the way. */
  readonly speed: number;
  /** The ticks for which a panel stands open once its wires are dead, and after it has met the player. */
  readonly delay?: number;
  readonly reopens?: number;
}

/** What a locked thing needs: an item, a number of live wires, or all that a tally counts. */
export type Lock =
  | { readonly item: string; readonly label: string }
  | { readonly wires: number }
  | { readonly all: string };

export type SlotRange = readonly [least: number, most: number];

/** The range of a slot that says yes or no. */
export const FLAG: SlotRange = [0, 1];

export interface Icon {
  /** A picture in `assets/sprites/`. */
  readonly picture: string;
  readonly label: string;
  /** Shown beside it, such as "2 of 5". */
  readonly count?: string;
}

export const HIDDEN = -1;

export interface Fault {
  readonly severity: 'error' | 'warning';
  /** The field to mend. */
  readonly field: string;
  /** The rest of a sentence that begins like "The door ". It says how to mend the fault. */
  readonly message: string;
}

/** Slots are named by their key in `Kind.state`; materials as a map would name them. */
export interface Fixture {
  readonly panel?: {
    /** The way it runs: along `x` it stops movement north and south. Inferred if not given. */
    readonly axis: 'x' | 'y' | undefined;
    readonly material: string;
    /** Multiplies the material, as 0xRRGGBB. */
    readonly tint?: number;
    readonly seeThrough?: string;
    /** Sound goes through it as through open air. */
    readonly passesSound?: boolean;
    readonly gapSlot?: string;
  };
  readonly lift?: {
    readonly slot: string;
    /** For its sides. Without it, that of the wall beside it. */
    readonly material: string | undefined;
    /** For its top. Without it, the cell's floor. */
    readonly floorMaterial?: string;
  };
  /** It is a box of this height in cells, which is in no span's `things`, as it does not stay in one. */
  readonly box?: {
    readonly height: number;
    readonly material: string;
    readonly tint: number;
    /** The material between its battens, if it is another. */
    readonly boards?: string;
  };
  /** A mirror across the cell's diagonal: like "/" with north up while the slot is 0, else like "\". */
  readonly mirror?: { readonly slot: string };
  /** In cells. `Infinity` is up to the ceiling. */
  readonly blockHeight?: number;
  /** Its sides, measured from the floor at its place. They may reach into other cells. */
  readonly parts?: readonly Part[];
  /** Where there is furniture at its place, it stands on that and not on the floor. */
  readonly rests?: boolean;
  /** It hangs on a wall: the one named, or else the nearest, and of those the first from north. */
  readonly hangs?: { readonly side: SideName | undefined };
}

/** Lengths are in cells. A thing that hangs on a wall shines from just in front of it. */
export interface Glow {
  /** As 0xRRGGBB. */
  readonly color: number;
  /** 1 is an ordinary lamp. */
  readonly strength: number;
  /** No light reaches further. */
  readonly radius: number;
  readonly height: number;
  /** `height` is measured down from the ceiling, not up from the floor. */
  readonly fromCeiling?: boolean;
  /** How much it wavers, from 0 for a steady light to 1 for an open fire. */
  readonly flicker?: number;
  /** It only catches the eye. A map with no other light is not dimmed to show it off. */
  readonly accent?: boolean;
}

/** A looping sound. */
export interface Hum {
  /** A loop in `assets/sounds/`. */
  readonly sound: string;
  /** From 0 to 1. */
  readonly volume: number;
  /** In cells along the way that it travels: it is not heard from further. */
  readonly radius: number;
}

/** What a hook may see and do. */
export interface Play {
  readonly world: World;
  readonly state: State;
  /** A list of texts is a list of pages. */
  emit(thing: Thing, what: string, text?: string | readonly string[], title?: string): void;
  /** Has `onTick` called from now on. */
  wake(thing: Thing): void;
  /** Tells a thing's targets, in the next tick, that its wires changed. */
  signal(thing: Thing): void;
  /** Whether the wire from one thing to another is live. */
  isLive(source: Thing, target: Thing): boolean;
  /**
   * Moves a thing's floor or panel, carrying the player and any boxes. Refuses, with false, if that
   * would crush them, or a box is half on it.
   */
  move(thing: Thing, slot: number, value: number): boolean;
  /** After something solid has moved: puts the player on what is under them. False if they do not fit. */
  fitPlayer(): boolean;
  /** Says that something in a cell has moved, or begun or ceased to shine. `move` does so itself. */
  reshape(air: CellAir): void;
  /** Whether the player is in a thing's cell, and near enough to pick it up. */
  isTouching(thing: Thing): boolean;
}

/** Gives a kind's hooks the type of its fields. */
export function defineKind<Schema extends ZodMiniObject>(kind: Kind<Schema, output<Schema>>): Kind {
  return kind;
}
