/** Beats timers: where no path will do, it first catches the doors and lifts that wires are moving. */
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { play, type Outcome } from '../search/play';
import { surveyOf, terrainIn } from '../search/situation';
import type { Move } from '../search/stances';
import { runRace } from '../search/race';
import { addHold, Pilot } from '../walk/pilot';
import type { Terrain } from '../walk/terrain';

/** A step makes at most so many stops in a row, and tries so many in all. */
const MOST_STOPS = 3;
const MOST_TRIES = 40;

/** Does the step from a situation by a plain path. Null if it cannot. */
type Attempt = (terrain: Terrain) => Outcome | null;

interface Stop {
  readonly outcome: Outcome;
  readonly terrain: Terrain;
  /** The doors and lifts that were caught on the way here. */
  readonly caught: readonly Thing[];
}

/** Tries a step as things stand, then after one stop, then after two, and so on. */
export function againstTimers(start: Terrain, attempt: Attempt, budget: Budget): Outcome | null {
  const plain = attempt(start);
  if (plain) return plain;
  const stops: Stop[] = [
    { outcome: { state: start.state, holds: [] }, terrain: start, caught: [] },
  ];
  let tries = 0;
  for (const { outcome, terrain, caught } of stops) {
    const movers = caught.length < MOST_STOPS ? moving(terrain) : [];
    for (const mover of movers.filter((one) => !caught.includes(one))) {
      for (const catchIt of [walkOnto, dashTo]) {
        if (++tries > MOST_TRIES || budget.isSpent) return null;
        const leg = catchIt(terrain, mover, budget);
        if (!leg || leg.state.finished) continue;
        const there = terrainIn(start.puzzle, leg.state, budget);
        const soFar = joined(outcome, leg);
        const rest = attempt(there);
        if (rest) return joined(soFar, rest);
        stops.push({ outcome: soFar, terrain: there, caught: [...caught, mover] });
      }
    }
  }
  return null;
}

/** The wired doors and lifts that are moving, or that a timer or the player's weight is holding. */
export function moving({ puzzle, forecast }: Terrain): Thing[] {
  return puzzle.movers.filter(
    (mover) =>
      mover.sources.length > 0 &&
      [mover, ...mover.sources].some((one) => forecast.busyFor.has(one)),
  );
}

function walkOnto(terrain: Terrain, mover: Thing, budget: Budget): Outcome | null {
  const move: Move = { place: terrain.puzzle.places.of(mover), thing: mover };
  return play(surveyOf(terrain, budget, move.place), move, true, budget);
}

/** Runs flat out to a thing, and uses it if it is one that is used. */
export function dashTo({ puzzle, state }: Terrain, thing: Thing, budget: Budget): Outcome | null {
  const pilot = new Pilot(puzzle.world, state, { run: true, turnRate: 10, flows: true }, budget);
  return runRace(pilot, puzzle, { course: [thing], rests: false }, budget) ? pilot : null;
}

/** One outcome, and then another that goes on from it. */
export function joined(first: Outcome, second: Outcome): Outcome {
  const holds = [...first.holds];
  for (const hold of second.holds) addHold(holds, hold);
  return { state: second.state, holds };
}
