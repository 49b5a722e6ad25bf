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
  let track = record(newPilot(), plain);
  const end = track[track.length - 1].state;
  const endsAimed = isAimed(end);
  const ending = terrainIn(puzzle, end, budget);
  const isRace = isFleeting(ending) || isFleeting(terrainIn(puzzle, from, budget));

  const walk = (changed: Track): readonly Hold[] | null => {
    const pilot = newPilot();
    if (!retrace(pilot, changed)) return null;
    const { state } = pilot;
    if (isRace && state.tick > end.tick) return null;
    const isSame =
      state.finished === end.finished &&
      (state.finished
        ? playerSpan(world, state.player) === playerSpan(world, end.player)
        : state.player.z === end.player.z) &&
      terrainIn(puzzle, state, budget).forecast.end.slots.every(
        (value, slot) => value === ending.forecast.end.slots[slot],
      );
    return isSame ? pilot.holds : null;
  };
  const reshape = (changed: Track): void => {
    const holds = walk(changed);
    if (holds?.length) track = record(newPilot(), holds);
  };
  if (!isRace) {
    reshape(standBack(world, track, endsAimed));
    reshape(keepClear(world, track));
  }
  return walk(chooseGaze(world, track, endsAimed)) ?? plain;
}
