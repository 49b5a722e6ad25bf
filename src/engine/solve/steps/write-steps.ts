/** Tells a walk as steps by intent, with checks. Every line is tried as it is written, so the script passes. */
import { headingInDegrees } from '../../math/angles';
import { toCells } from '../../math/units';
import { playerSpan } from '../../model/body';
import type { State } from '../../model/state';
import { holdLine } from '../../replay/lines';
import type { Hold } from '../../replay/moves';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { Budget } from '../budget';
import { isProviding, Puzzle } from '../puzzle';
import { describeCrates } from '../pushes/crates';
import { isFleeting, terrainIn } from '../search/situation';
import { forecast } from '../walk/forecast';
import { newDirector } from './direct';
import { Draft } from './draft';
import { milestonesOf, type Aside, type Milestone } from './milestones';

const BY_HAND = '# The pilot cannot do this part, so it is played as it was walked.';

/** The lines of a script, without its settings. Where no step does what the walk did, its own moves are kept. */
export function writeSteps(
  world: World,
  from: State,
  holds: readonly Hold[],
  asides: readonly Aside[] = [],
): string[] {
  const puzzle = new Puzzle(world);
  const milestones = milestonesOf(puzzle, from, holds, asides);
  const rawBetween = (first: number, last: number): string[] =>
    movesBetween(from, holds, asides, first, last);
  if (!milestones) return rawBetween(from.tick, Infinity);

  const rawUpTo = (tick: number): Draft => {
    const raw = new Draft(world, from, newDirector());
    raw.add(BY_HAND, ...rawBetween(from.tick, tick));
    return raw;
  };

  let draft = new Draft(world, from, newDirector());
  let calm = from;
  for (const chapter of chaptersOf(puzzle, milestones)) {
    const { state: goal } = chapter[chapter.length - 1];
    const { x, y, heading } = calm.player;
    const pose = [
      `go to ${toCells(x)} ${toCells(y)} ${playerSpan(world, calm.player).storey}`,
      `face ${headingInDegrees(heading)}`,
    ];
    const tryOn = (addLines: (next: Draft) => boolean): Draft | null => {
      const next = draft.copy();
      return addLines(next) && isAsGood(puzzle, next.state, goal) ? next : null;
    };
    draft =
      tryOn((next) => chapter.every((milestone) => next.tell(milestone, false))) ??
      tryOn((next) => chapter.every((milestone) => next.tell(milestone, true))) ??
      tryOn((next) => next.add(BY_HAND, ...pose, ...rawBetween(calm.tick, goal.tick))) ??
      rawUpTo(goal.tick);
    calm = goal;
  }
  const { finished, player } = draft.state;
  draft.add(finished ? 'expect finished' : `expect at ${player.cellX} ${player.cellY}`);

  // The tries that failed may have taught the director spots that a fresh one lacks.
  const fresh = new Draft(world, from, newDirector());
  return fresh.add(...draft.lines)
    ? draft.lines
    : [BY_HAND, ...rawBetween(from.tick, Infinity), ...(finished ? ['expect finished'] : [])];
}

/** Each chapter ends where no timer is running, and the player stands on something. */
function chaptersOf(puzzle: Puzzle, milestones: readonly Milestone[]): Milestone[][] {
  const chapters: Milestone[][] = [[]];
  for (const milestone of milestones) {
    chapters[chapters.length - 1].push(milestone);
    const { state } = milestone;
    if (state.player.arc === 0 && !isFleeting(terrainIn(puzzle, state, new Budget(Infinity))))
      chapters.push([]);
  }
  return chapters.filter((chapter) => chapter.length > 0);
}

/** Whether a state will have all that another will, once both are still. It may have picked up more. */
function isAsGood(puzzle: Puzzle, state: State, goal: State): boolean {
  if (goal.finished || state.finished) return goal.finished === state.finished;
  const [ours, theirs] = [state, goal].map(
    (one) => forecast(puzzle, one, new Budget(Infinity)).end,
  );
  const agrees = (thing: Thing): boolean => {
    const [has, should] = [isProviding(thing, ours), isProviding(thing, theirs)];
    return kindOf(thing).isOn ? has === should : has || !should;
  };
  const crates = [ours, theirs].map(({ slots }) => describeCrates(puzzle.places, slots));
  return crates[0] === crates[1] && [...puzzle.triggers].every(agrees);
}

/** The walk's own input between two ticks, with the asides among it. */
function movesBetween(
  from: State,
  holds: readonly Hold[],
  asides: readonly Aside[],
  first: number,
  last: number,
): string[] {
  const lines: string[] = [];
  const due = asides
    .filter(({ tick }) => (tick > first || first === from.tick) && tick <= last)
    .sort((a, b) => a.tick - b.tick);
  let tick = from.tick;
  for (const { ticks, input } of holds) {
    const end = Math.min(tick + ticks, last);
    for (let at = Math.max(tick, first); at < end;) {
      while (due.length > 0 && due[0].tick <= at) lines.push(due.shift()!.line);
      const stop = Math.min(end, due.at(0)?.tick ?? end);
      lines.push(holdLine(input, stop - at));
      at = stop;
    }
    tick += ticks;
  }
  return [...lines, ...due.map(({ line }) => line)];
}
