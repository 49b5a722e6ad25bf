/** The moments of a walk that a script should tell of. */
import { SIDE_NAMES } from '../../math/sides';
import { playerSpan } from '../../model/body';
import { boxAhead } from '../../model/box-ahead';
import type { GameEvent } from '../../model/events';
import { cloneState, isPlayerAt, type State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { nameInScript } from '../../replay/names';
import { thingInReach } from '../../sim/reach';
import { step } from '../../sim/step';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Puzzle } from '../puzzle';

/** A check to put in a script, at a tick of the walk. */
export interface Aside {
  readonly tick: number;
  readonly line: string;
}

export interface Milestone {
  /** The step that brings it about. */
  readonly step: string;
  /** The thing that is used or come to. Without one, the step only goes to a cell. */
  readonly thing?: Thing;
  readonly isUse?: boolean;
  readonly asides: readonly string[];
  /** The walk's state just after it. */
  readonly state: State;
}

const MOST_MILESTONES = 5000;

/** Null if there are too many to tell. */
export function milestonesOf(
  puzzle: Puzzle,
  from: State,
  holds: readonly Hold[],
  asides: readonly Aside[],
): Milestone[] | null {
  const { world } = puzzle;
  const state = cloneState(from);
  const milestones: Milestone[] = [];
  const events: GameEvent[] = [];
  const reach = (step: string, thing?: Thing, isUse = false, lines: string[] = []): void =>
    void milestones.push({ step, thing, isUse, asides: lines, state: cloneState(state) });
  const stopHere = (lines: string[]): void => {
    const { cellX, cellY } = state.player;
    const hasStoreys =
      puzzle.world.columns[world.cells[cellY * world.width + cellX]].spans.length > 1;
    const storey = hasStoreys ? [playerSpan(world, state.player).storey] : [];
    reach(['go to', cellX, cellY, ...storey].join(' '), undefined, false, lines);
  };
  const noteAsides = (): void => {
    const lines = asides.filter(({ tick }) => tick === state.tick).map(({ line }) => line);
    if (lines.length > 0) stopHere(lines);
  };

  noteAsides();
  for (const { ticks, input } of holds) {
    for (let i = 0; i < ticks && !state.finished; i++) {
      // The player moves before the hand does.
      const moved = input.use ? cloneState(state) : null;
      if (moved) step(world, moved, { ...input, use: 0 });
      const used = moved && thingInReach(world, moved);
      const push = moved && boxAhead(world, moved);
      step(world, state, input, events);

      if (used && push?.box.thing === used) {
        const hasMoved = !kindOf(used).refuses?.(used, moved, world);
        if (hasMoved)
          reach(`push ${nameInScript(world, used)} ${SIDE_NAMES[push.side]}`, used, true);
      } else if (used && !isLeftToPilot(puzzle, used)) {
        reach(`use ${nameInScript(world, used)}`, used, true);
      }
      const entered = events
        .splice(0)
        .flatMap((event) => (event.type === 'thing' ? event.thing : []));
      for (const thing of new Set(entered)) {
        const isEntered = kindOf(thing).onEnter && isPlayerAt(thing, state) && thing !== used;
        const isRepeat = milestones.at(-1)?.thing === thing && !state.finished;
        if (isEntered && !isRepeat) reach(`go to ${nameInScript(world, thing)}`, thing);
      }
      noteAsides();
      if (milestones.length > MOST_MILESTONES) return null;
    }
  }
  if (milestones.at(-1)?.state.tick === state.tick) return milestones;
  if (state.finished) reach('wait 60');
  else stopHere([]);
  return milestones;
}

/** The pilot rides a lift by itself, and chooses which way to send it. */
function isLeftToPilot({ floorMovers, triggers }: Puzzle, thing: Thing): boolean {
  return floorMovers.get(thing.span) === thing && !kindOf(thing).tally && !triggers.has(thing);
}
