import { SIDE_NAMES } from '../../math/sides';
import type { State } from '../../model/state';
import type { Mismatch } from '../../replay/failure';
import type { Answer, Director, Intent } from '../../replay/intents';
import { findNamed, isNamed, WrongName } from '../../replay/names';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { wayOut } from '../../model/pushing';
import { Budget, defaultWork } from '../budget';
import { Puzzle } from '../puzzle';
import { destinationOf, whereIs, whyNoWay, type Destination } from './destination';
import { Errand, headingNamed } from './errand';
import { isReachable } from './reachable';

/**
 * Makes what turns steps by intent into moves, the same in every engine. Use a new one for each run
 * of a script: it remembers the spots that it has found among shapes, and those decide ties.
 */
export function newDirector(): Director {
  const puzzles = new WeakMap<World, Puzzle>();
  return (intent, world, state) => {
    const puzzle = puzzles.get(world) ?? new Puzzle(world);
    puzzles.set(world, puzzle);
    return direct(intent, puzzle, state);
  };
}

function direct(intent: Intent, puzzle: Puzzle, state: State): Answer {
  if (state.finished && intent.verb !== 'reach') {
    return refusal('Cannot go on: the player has already finished');
  }
  try {
    return answer(intent, puzzle, state);
  } catch (error) {
    if (!(error instanceof WrongName)) throw error;
    return { message: error.message, expected: 'a name in the map', actual: error.message };
  }
}

function refusal(sentence: string, destination?: Destination): Mismatch {
  return {
    message: `${sentence}.`,
    expected: 'a step that can be done',
    actual: sentence,
    cell: destination?.cell,
  };
}

function answer(intent: Intent, puzzle: Puzzle, state: State): Answer {
  const { world } = puzzle;
  const budget = new Budget(defaultWork(puzzle));
  const errand = new Errand(puzzle, state, intent.runs ?? false, budget);
  if (intent.verb === 'face') {
    const { towards } = intent;
    if (typeof towards === 'number') return errand.face(towards);
    const heading = isNamed(world, towards) ? undefined : headingNamed(towards);
    return errand.face(heading ?? destinationOf(puzzle, state, towards));
  }

  if (intent.verb === 'use' || intent.verb === 'push') findNamed(world, intent.name, 'things');
  const there = destinationOf(puzzle, state, intent.verb === 'go' ? intent.to : intent.name);
  const cannot = (what: string, why = whyNoWay(puzzle, state, there, budget)): Mismatch =>
    refusal(`Cannot ${what}: ${why}`, there);
  if (intent.verb === 'reach') return reachability(puzzle, state, there, intent);
  if (intent.verb === 'go') return errand.goTo(there) ?? cannot(`go to ${there.words}`);

  const crates = there.things.filter((thing) => world.boxes.some((box) => box.thing === thing));
  if (intent.verb === 'push') {
    const what = `push ${there.words} ${SIDE_NAMES[intent.side]}`;
    if (crates.length === 0) return cannot(what, 'it is not a crate');
    const moves = errand.push(crates, intent.side);
    if (moves) return moves;
    const isFree = (crate: Thing): boolean => {
      const box = world.boxes.find(({ thing }) => thing === crate)!;
      return (
        wayOut(world, state.slots, box, whereIs(puzzle, state, crate), 0, intent.side) !== null
      );
    };
    return cannot(
      what,
      crates.some(isFree)
        ? 'no way leads to the cell behind it'
        : 'something stops it on that side',
    );
  }

  const what = `use ${there.words}`;
  if (crates.length > 0)
    return (
      errand.push(crates) ?? cannot(what, 'it cannot be pushed from any side that can be reached')
    );
  const usable = there.things.filter((thing) => kindOf(thing).prompt?.(thing, state, world));
  if (usable.length > 0) return errand.use(usable) ?? cannot(what);
  const [first] = there.things;
  if (kindOf(first).onEnter) return errand.goTo(there) ?? cannot(what);
  const isOpen = kindOf(first).isOpen?.(first, state);
  return cannot(
    what,
    isOpen ? 'it is open already' : `"use" does nothing to it${kindOf(first).onUse ? ' now' : ''}`,
  );
}

function reachability(
  puzzle: Puzzle,
  state: State,
  there: Destination,
  { name, isExpected }: Extract<Intent, { verb: 'reach' }>,
): Answer {
  const found = isReachable(puzzle, state, there);
  if (found === isExpected) return [];
  const expected = `${isExpected ? '' : 'not '}reachable ${name}`;
  const actual =
    found === null
      ? `the solver could neither find a way to ${there.words} nor prove that there is none`
      : found
        ? `the player can get to ${there.words}`
        : `no play leads to ${there.words}`;
  return { message: `Expected ${expected}, but ${actual}.`, expected, actual, cell: there.cell };
}
