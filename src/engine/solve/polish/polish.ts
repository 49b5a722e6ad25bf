/**
 * Makes the pilot's moves pleasant to watch. Each change is played in the simulation, and is kept
 * only if the walk still comes to the same, so polishing never makes a step fail.
 */
import { playerSpan } from '../../model/body';
import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { CALM } from '../search/play';
import { isFleeting, terrainIn } from '../search/situation';
import { forecast } from '../walk/forecast';
import { Pilot } from '../walk/pilot';
import { chooseGaze } from './gaze';
import { keepClear } from './keep-clear';
import { standBack } from './stand-back';
import { record, retrace, type Track } from './track';

/** `isAimed` says whether the heading at the end matters, as it does just before a use. */
export function polish(
  puzzle: Puzzle,
  from: State,
  plain: readonly Hold[],
  isAimed: (end: State) => boolean = () => false,
): readonly Hold[] {
  if (plain.length === 0) return plain;
  const { world } = puzzle;
  const budget = new Budget(Infinity);
  const newPilot = (): Pilot => new Pilot(world, from, CALM, budget);
  const first = newPilot();
  let track = record(first, plain);
  const end = first.state;
  const endsAimed = isAimed(end);
  const ending = terrainIn(puzzle, end, budget);
  const isRace = isFleeting(ending) || isFleeting(terrainIn(puzzle, from, budget));

  const comesToTheSame = (state: State): boolean =>
    state.finished === end.finished &&
    (state.finished
      ? playerSpan(world, state.player) === playerSpan(world, end.player)
      : state.player.z === end.player.z && !(isRace && state.tick > end.tick)) &&
    forecast(puzzle, state, budget).end.slots.every(
      (value, slot) => value === ending.forecast.end.slots[slot],
    );
  /** Takes up a changed track if it works, and gives its moves. */
  const tryOut = (changed: Track): readonly Hold[] | null => {
    const pilot = newPilot();
    const made = retrace(pilot, changed);
    if (!made || !comesToTheSame(pilot.state)) return null;
    track = made;
    return pilot.holds;
  };
  if (!isRace) {
    const further = standBack(world, track, endsAimed);
    if (further.some((stride, i) => stride !== track[i])) tryOut(further);
    tryOut(keepClear(world, track));
  }
  return tryOut(chooseGaze(world, track, endsAimed)) ?? plain;
}
