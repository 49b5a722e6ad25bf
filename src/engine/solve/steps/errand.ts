/** Carries out one step of a script, with the solver's pilot. It solves no puzzle on the way. */
import { exactCosine, exactSine } from '../../math/exact-trig';
import { SIDES, opposite, type Side } from '../../math/sides';
import { CELL } from '../../math/units';
import { cloneState, type State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { playHold } from '../../replay/unfold';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { isProviding, onlySinks, type Puzzle } from '../puzzle';
import { movesFor } from '../search/moves';
import { CALM, type Outcome } from '../search/play';
import { isFleeting, terrainIn } from '../search/situation';
import type { Move } from '../search/stances';
import { Pilot } from '../walk/pilot';
import type { Point } from '../walk/point';
import type { Terrain } from '../walk/terrain';
import { approach, CENTRE, facesWall, type Choice } from './approach';
import { crateOf, whereIs, type Destination } from './destination';
import { againstTimers, dashTo, joined, moving } from './haste';

/** In ticks: for a chain of wires, and for the tallest lift. */
const LONGEST_SIGNAL = 60;
const LONGEST_RIDE = 3300;
/** Among shapes, the player goes on to the centre of a cell only from within so many cells. */
const NEAR_CENTRE = 0.2;
/** Of several things with one name, so many are raced to. */
const MOST_DASHES = 4;

/** Each public method gives the step's moves, or null if it cannot be done. */
export class Errand {
  private readonly terrain: Terrain;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly state: State,
    private readonly runs: boolean,
    private readonly budget: Budget,
  ) {
    this.terrain = terrainIn(puzzle, state, budget);
  }

  /** Walks onto what can be stood on, to within reach of what can be used, and up to anything else. */
  goTo({ places, things, offset }: Destination): readonly Hold[] | null {
    const isIn = ({ player }: State): boolean =>
      places.includes(this.puzzle.places.ofPlayer(player));
    if (things.length === 0 && !offset && isIn(this.state)) return [];
    const outcome =
      things.length > 0
        ? this.goToThing(things)
        : this.attempt({ moves: places.map((place) => ({ place })), offset });
    if (!outcome) return null;
    const isHandled = things.some((thing) => this.isHandled(thing));
    return this.ending(outcome, (pilot) => {
      if (!isIn(pilot.state) || isHandled || this.isRacing(pilot.state)) return;
      pilot.attempt(() => this.stopAt(pilot, offset ?? CENTRE));
    });
  }

  /** Presses `use` once, and waits while the thing moves. */
  use(things: readonly Thing[]): readonly Hold[] | null {
    const outcome = this.press(things);
    return outcome && this.ending(outcome, (pilot) => this.watch(pilot, things));
  }

  /** Without a side, from whichever is nearest. */
  push(crates: readonly Thing[], side?: Side): readonly Hold[] | null {
    const sides = side === undefined ? SIDES : [opposite(side)];
    const moves = crates.flatMap((crate) => this.movesBeside(crate, sides));
    const outcome = this.attempt({
      moves: moves.map((move) => ({ ...move, push: '', presses: undefined })),
    });
    return outcome && this.ending(outcome);
  }

  private goToThing(things: readonly Thing[]): Outcome | null {
    const entered = things.filter((thing) => kindOf(thing).onEnter);
    const handled = things.filter((thing) => this.isHandled(thing));
    const others = things.filter((thing) => !kindOf(thing).onEnter && !this.isHandled(thing));
    const standable = others.filter((thing) => !crateOf(this.puzzle, thing));
    return (
      this.enter(entered) ??
      this.comeWithinReach(handled) ??
      this.attempt({
        moves: standable.map((thing) => ({ place: this.puzzle.places.of(thing) })),
      }) ??
      this.attempt({ moves: others.flatMap((thing) => this.movesBeside(thing)) })
    );
  }

  /** Whether going to it means coming within reach of it. A lift and an open door are stood on instead. */
  private isHandled(thing: Thing): boolean {
    const { puzzle, state } = this;
    const { prompt, isOpen, onEnter } = kindOf(thing);
    const isLift = puzzle.floorMovers.get(thing.span) === thing && !onlySinks(thing);
    if (onEnter || isLift || crateOf(puzzle, thing) || isOpen?.(thing, state)) return false;
    return Boolean(prompt?.(thing, state, puzzle.world));
  }

  /** Of several gems or the like, it makes for one that is still there. */
  private enter(things: readonly Thing[]): Outcome | null {
    const left = things.filter((thing) => !isProviding(thing, this.state));
    const wanted = left.length > 0 ? left : things;
    const moves = wanted.map((thing) => ({ place: this.puzzle.places.of(thing), thing }));
    const outcome = this.attempt({ moves }, wanted);
    // A path ends at a shut door that shares its cell with a key, though the key cannot be taken.
    const isMissed = (thing: Thing): boolean => {
      const { gives, tally } = kindOf(thing);
      return Boolean(gives ?? tally) && !isProviding(thing, (outcome as Outcome).state);
    };
    return outcome && !wanted.every(isMissed) ? outcome : null;
  }

  /** All that using a thing takes, but for the last tick's press. */
  private comeWithinReach(things: readonly Thing[]): Outcome | null {
    const used = this.press(things);
    if (!used || used.holds.at(-1)?.input.use !== 1) return null;
    const { ticks, input } = used.holds[used.holds.length - 1];
    const holds = [
      ...used.holds.slice(0, -1),
      ...(ticks > 1 ? [{ ticks: ticks - 1, input }] : []),
      { ticks: 1, input: { ...input, use: 0 } },
    ];
    const state = cloneState(this.state);
    for (const hold of holds) playHold(this.puzzle.world, state, hold);
    return { state, holds };
  }

  private press(things: readonly Thing[]): Outcome | null {
    const pilot = this.pilotFrom(this.state);
    const { heading } = this.state.player;
    const ahead = { x: exactSine(heading), y: -exactCosine(heading) };
    const hurries = this.runs || isFleeting(this.terrain);
    if (things.some((one) => (hurries || facesWall(one, ahead)) && pilot.use(one))) return pilot;
    const moves = things.flatMap((thing) => movesFor(this.puzzle, thing));
    const outcome = this.attempt({ moves: moves.map((move) => ({ ...move, presses: 1 })) }, things);
    return outcome ?? (things.some((thing) => pilot.use(thing)) ? pilot : null);
  }

  /** To the cells next to a thing, facing it. */
  private movesBeside(thing: Thing, sides: readonly Side[] = SIDES): Move[] {
    const { puzzle, state } = this;
    const at = puzzle.places.of(whereIs(puzzle, state, thing));
    return sides
      .flatMap((side) => puzzle.layout.beside(at, side))
      .map(({ place, passage }) => ({
        place,
        thing,
        aim: { x: passage.x(0, 0), y: passage.y(0, 0) },
        presses: 0,
      }));
  }

  /** If no path will do while a timer runs, it runs flat out to one of `racedTo`. */
  private attempt(choice: Choice, racedTo: readonly Thing[] = []): Outcome | null {
    const { runs, budget } = this;
    if (choice.moves.length === 0) return null;
    const from = (terrain: Terrain): Outcome | null => {
      let outcome = approach(terrain, choice, runs, budget);
      const things = moving(terrain).length > 0 ? racedTo.slice(0, MOST_DASHES) : [];
      for (const thing of things) outcome ??= dashTo(terrain, thing, budget);
      return outcome;
    };
    const outcome = againstTimers(this.terrain, from, budget);
    // A walk that strays into an exit has not got where it was going.
    if (!outcome?.state.finished) return outcome;
    const end = this.puzzle.places.ofPlayer(outcome.state.player);
    return choice.moves.some(({ place }) => place === end) ? outcome : null;
  }

  /** Whether the player runs and a timer runs too, so that there is no time to stop neatly. */
  private isRacing(state: State): boolean {
    return this.runs && isFleeting(terrainIn(this.puzzle, state, this.budget));
  }

  /** So that raw moves after a step begin from a known point. */
  private stopAt(pilot: Pilot, point: Point): boolean {
    const { lattice, places } = this.puzzle;
    const { z, crouched } = pilot.state.player;
    const { x, y } = pilot.toward(point);
    const isAmongShapes = lattice.covers(places.ofPlayer(pilot.state.player));
    const isCentre = point.x === 0 && point.y === 0;
    if (isAmongShapes && isCentre && Math.abs(x) + Math.abs(y) >= NEAR_CENTRE) return false;
    return pilot.glideTo(point, { crouch: crouched }) && pilot.state.player.z === z;
  }

  /** Waits for a door to open or a lift to arrive, but not for a timer to run out. */
  private watch(pilot: Pilot, things: readonly Thing[]): void {
    const isMoving = (thing: Thing): boolean => {
      const { awake, slots } = pilot.state;
      if (!awake.includes(thing.index)) return false;
      const gapSlot = this.puzzle.gapSlots.get(thing);
      if (gapSlot !== undefined) return slots[gapSlot] < CELL;
      return typeof kindOf(thing).behaviour?.(thing.fields).live !== 'number';
    };
    pilot.waitUntil(() => !things.some(isMoving), LONGEST_RIDE);
  }

  /** Adds what is done on arriving, and lets any wires deliver, so that a check on the next line sees them. */
  private ending(outcome: Outcome, onArrival?: (pilot: Pilot) => void): readonly Hold[] {
    const pilot = this.pilotFrom(outcome.state);
    onArrival?.(pilot);
    pilot.waitUntil(() => pilot.state.signalled.length === 0, LONGEST_SIGNAL);
    return joined(outcome, pilot).holds;
  }

  private pilotFrom(state: State): Pilot {
    return new Pilot(this.puzzle.world, state, CALM, this.budget);
  }
}
