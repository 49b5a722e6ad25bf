import type { State } from '../../model/state';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { nameOf, type Puzzle } from '../puzzle';
import { mayFinish, seedOf } from './bound';
import { causeOf, type Cause } from './cause';
import { Flood, type Seed } from './flood';
import { Locks } from './locks';

interface Attempt {
  readonly flood: Flood;
  readonly seeds: readonly Seed[];
  /** The last trigger taken from which there was no way back. */
  readonly trap: Thing | null;
}

/**
 * Finds one-way drops, which a single flood cannot see: it takes the triggers in every order, and
 * floods on from where each lies. Null unless it proves that no order finishes.
 */
export function whyNoOrderFinishes(puzzle: Puzzle, state: State, budget: Budget): Cause | null {
  const flooded = (locks: Locks, seeds: readonly Seed[]): Flood => {
    const flood = new Flood(puzzle, locks, seeds);
    budget.spend(flood.work + puzzle.triggers.size + (puzzle.places.count >> 4));
    return flood;
  };
  const seeds = [seedOf(puzzle, state)];
  const open: Attempt[] = [{ flood: flooded(Locks.in(puzzle, state), seeds), seeds, trap: null }];
  const seen = new Set<string>();
  let lastTrap: Thing | null = null;

  for (let attempt = open.pop(); attempt; attempt = open.pop()) {
    const { flood, seeds, trap } = attempt;
    if (mayFinish(flood)) return null;
    lastTrap = trap ?? lastTrap;
    let next: Attempt[] = [];
    for (const trigger of puzzle.triggers) {
      if (budget.isSpent) return null;
      const there = flood.locks.fired.has(trigger) ? [] : flood.seedsAt(trigger);
      if (there.length === 0) continue;
      const locks = flood.locks.copy();
      locks.fire(trigger);
      const after = flooded(locks, there);
      if (after.isCutShort) return null;
      // With a way back, taking it first loses nothing, so no other order need be tried.
      if (seeds.every((seed) => after.covers(seed))) {
        next = [{ flood: after, seeds, trap }];
        break;
      }
      const name = [trigger.index, ...[...locks.fired].map(({ index }) => index).sort()].join();
      const key = name + JSON.stringify(there);
      if (!seen.has(key)) next.push({ flood: after, seeds: there, trap: trigger });
      seen.add(key);
    }
    open.push(...next);
  }

  const [goal] = puzzle.goals;
  if (!lastTrap) return causeOf([`no way leads to ${nameOf(goal)}`], [goal]);
  const needer = puzzle.needsMetBy.get(lastTrap)?.[0].locked[0] ?? goal;
  const clause = `there is no way back from ${nameOf(lastTrap)} to ${nameOf(needer)}`;
  return causeOf([clause], [lastTrap, needer]);
}
