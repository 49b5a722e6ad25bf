/** Answers each step by intent with its moves, or with a sentence that says why there are none. */
import { SIDE_NAMES, type Side } from '../../math/sides';
import { wayOut } from '../../model/pushing';
import type { State } from '../../model/state';
import type { Mismatch } from '../../replay/failure';
import { refusal, type Answer, type Director, type Intent } from '../../replay/intents';
import { isNamed, WrongName } from '../../replay/names';
import { thingInReach } from '../../sim/reach';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { Budget, defaultWork } from '../budget';
import { polish } from '../polish/polish';
import { Puzzle } from '../puzzle';
import { terrainIn } from '../search/situation';
import { crateOf, destinationOf, whereIs, type Destination } from './destination';
import { Errand } from './errand';
import { headingNamed, headingTo, turnTo } from './facing';
import { whyNoWay } from './obstacle';
import { isReachable } from './reachable';

/**
 * Makes what turns steps by intent into moves, the same in every engine. Use a new one for each run
 * of a script: it remembers the spots that it has found among shapes, and those decide ties.
 */
export function newDirector(): Director {
  const puzzles = new WeakMap<World, Puzzle>();
  return (intent, world, state) => {
    if (state.finished && intent.verb !== 'reach') {
      return refusal('Cannot go on: the player has already finished');
    }
    const puzzle = puzzles.get(world) ?? new Puzzle(world);
    puzzles.set(world, puzzle);
    try {
      return new Step(puzzle, state, intent.runs ?? false).answer(intent);
    } catch (error) {
      if (!(error instanceof WrongName)) throw error;
      return { message: error.message, expected: 'a name in the map', actual: error.message };
    }
  };
}

class Step {
  private readonly budget: Budget;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly state: State,
    private readonly runs: boolean,
  ) {
    this.budget = new Budget(defaultWork(puzzle));
  }

  /** Throws a WrongName. */
  answer(intent: Intent): Answer {
    const { puzzle, state } = this;
    switch (intent.verb) {
      case 'go': {
        const there = destinationOf(puzzle, state, intent.to);
        const answer = this.errand().goTo(there) ?? this.cannot(`go to ${there.words}`, there);
        const isAtHand = (end: State): boolean =>
          there.things.some((thing) => thing === thingInReach(puzzle.world, end));
        return this.polished(answer, isAtHand);
      }
      case 'face':
        return this.polished(turnTo(state, this.headingFor(intent.towards)), () => true);
      case 'use':
        return this.polished(this.use(this.thingsCalled(intent.name)));
      case 'push':
        return this.polished(this.push(this.thingsCalled(intent.name), intent.side));
      case 'reach':
        return this.expectReach(intent.name, intent.isExpected);
    }
  }

  private polished(answer: Answer, isAimed?: (end: State) => boolean): Answer {
    return 'message' in answer ? answer : polish(this.puzzle, this.state, answer, isAimed);
  }

  private headingFor(towards: string | number): number {
    if (typeof towards === 'number') return towards;
    const { puzzle, state, budget } = this;
    const compass = isNamed(puzzle.world, towards) ? undefined : headingNamed(towards);
    if (compass !== undefined) return compass;
    const there = destinationOf(puzzle, state, towards);
    return headingTo(terrainIn(puzzle, state, budget), there, budget);
  }

  private use(there: Destination): Answer {
    const { puzzle, state } = this;
    const what = `use ${there.words}`;
    const crates = there.things.filter((thing) => crateOf(puzzle, thing));
    if (crates.length > 0) {
      const why = 'it cannot be pushed from any side that can be reached';
      return this.errand().push(crates) ?? this.cannot(what, there, why);
    }
    const usable = there.things.filter((thing) =>
      kindOf(thing).prompt?.(thing, state, puzzle.world),
    );
    if (usable.length > 0) return this.errand().use(usable) ?? this.cannot(what, there);
    const [first] = there.things;
    if (kindOf(first).onEnter) return this.errand().goTo(there) ?? this.cannot(what, there);
    return this.cannot(what, there, whyUseless(first, state));
  }

  private push(there: Destination, side: Side): Answer {
    const { puzzle, state } = this;
    const what = `push ${there.words} ${SIDE_NAMES[side]}`;
    const boxes = there.things.flatMap((thing) => crateOf(puzzle, thing) ?? []);
    if (boxes.length === 0) return this.cannot(what, there, 'it is not a crate');
    const moves = this.errand().push(
      boxes.map(({ thing }) => thing),
      side,
    );
    if (moves) return moves;
    const canSlide = boxes.some((box) =>
      wayOut(puzzle.world, state.slots, box, whereIs(puzzle, state, box.thing), 0, side),
    );
    const why = canSlide ? 'no way leads to the cell behind it' : 'something stops it on that side';
    return this.cannot(what, there, why);
  }

  private expectReach(name: string, isExpected: boolean): Answer {
    const there = destinationOf(this.puzzle, this.state, name);
    const found = isReachable(this.puzzle, this.state, there);
    if (found === isExpected) return [];
    const expected = `${isExpected ? '' : 'not '}reachable ${name}`;
    const proved = found ? `the player can get to` : `no play leads to`;
    const actual =
      found === null
        ? `the solver could neither find a way to ${there.words} nor prove that there is none`
        : `${proved} ${there.words}`;
    return { message: `Expected ${expected}, but ${actual}.`, expected, actual, cell: there.cell };
  }

  private thingsCalled(name: string): Destination {
    return destinationOf(this.puzzle, this.state, name, 'things');
  }

  private errand(): Errand {
    return new Errand(this.puzzle, this.state, this.runs, this.budget);
  }

  private cannot(what: string, there: Destination, why?: string): Mismatch {
    why ??= whyNoWay(this.puzzle, this.state, there, this.budget);
    return { ...refusal(`Cannot ${what}: ${why}`), cell: there.cell };
  }
}

function whyUseless(thing: Thing, state: State): string {
  const { isOpen, onUse } = kindOf(thing);
  if (isOpen?.(thing, state)) return 'it is open already';
  if (thing.sources.length > 0) return 'only its wires work it';
  return `"use" does nothing to it${onUse ? ' now' : ''}`;
}
