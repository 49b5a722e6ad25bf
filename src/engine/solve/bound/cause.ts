import type { Cell } from '../../map/problem';
import { itemLabel } from '../../things/parts/needs';
import type { Thing } from '../../world/column';
import { nameOf, type Need } from '../puzzle';
import { needsCrate } from '../pushes/crates';
import { whyNoCrate, type Clause } from '../pushes/stuck';
import type { Flood } from './flood';
import type { Locks } from './locks';
import { withinReach } from './nodes';

/** Why something cannot be done: a sentence, and the cells that it names, in order. */
export interface Cause {
  readonly reason: string;
  readonly cells: Cell[];
}

export function causeOf(clauses: readonly string[], things: readonly Thing[]): Cause {
  const text = clauses.join(', and ');
  const cells = [...new Set(things)].map(({ x, y }): Cell => [x, y]);
  return { reason: text[0].toUpperCase() + text.slice(1), cells };
}

export function causeFrom({ text, cells }: Clause): Cause {
  return { ...causeOf([text], []), cells };
}

/** Why a flood misses a thing, or by default every goal. It changes the flood. */
export function whyMissed(flood: Flood, thing?: Thing): Cause {
  const explainer = new Explainer(flood);
  const cause = thing ? explainer.of(thing) : explainer.ofGoals();
  // The explainer continues the flood. If that hits its limit, the cause may be wrong.
  const missed = thing ?? flood.puzzle.goals[0];
  return flood.isCutShort ? causeOf([`${nameOf(missed)} is out of reach`], [missed]) : cause;
}

/** Puts into words why a flood stopped short. It changes the flood, by forcing its locks open. */
export class Explainer {
  private readonly missed: ReadonlySet<Thing>;
  /** The locks as they were before any was forced. */
  private readonly unforced: Locks;
  /** For each place that only forcing reached, the first locked thing on the way there. */
  private readonly barriers = new Map<number, Thing>();

  constructor(private readonly flood: Flood) {
    const { locks, reached, puzzle } = flood;
    this.unforced = locks.copy();
    this.missed = new Set(puzzle.goals.filter((goal) => !flood.reaches(goal)));

    const frontier = [...flood.waiting.keys()];
    locks.locked.clear();
    for (const barrier of frontier) locks.locked.add(barrier);
    for (const barrier of frontier) {
      const before = reached.length;
      locks.locked.delete(barrier);
      flood.resume([barrier]);
      for (const node of reached.slice(before))
        this.barriers.set(puzzle.nodes.placeOf(node), barrier);
    }
  }

  /** Why the likeliest goal is out of reach. */
  ofGoals(): Cause {
    const { goals } = this.flood.puzzle;
    return this.of(goals.find((goal) => this.flood.reaches(goal)) ?? goals[0]);
  }

  /** Follows the chain of locks to its root: something missing, walled off, or in a loop. */
  of(wanted: Thing): Cause {
    const links: { thing: Thing; barrier: Thing }[] = [];
    const behind = ({ thing, barrier }: (typeof links)[number]): string =>
      `${nameOf(thing)} is behind ${nameOf(barrier)}`;

    for (let thing = wanted; ;) {
      const loop = links.findIndex((link) => link.thing === thing);
      if (loop >= 0) {
        const ring = links.slice(loop);
        return causeOf(
          ring.map(behind),
          ring.flatMap((link) => [link.thing, link.barrier]),
        );
      }
      if (needsCrate(thing) && links.length > 0) {
        const { text, cells } = whyNoCrate(this.flood.puzzle, this.unforced.crates, thing);
        const { barrier } = links[links.length - 1];
        return causeFrom({
          text: `${text}, which ${nameOf(barrier)} needs`,
          cells: [...cells, [barrier.x, barrier.y]],
        });
      }
      const isShut = this.unforced.locked.has(thing) && !this.missed.has(thing);
      const barrier = isShut ? thing : this.barrierBefore(thing);
      if (!barrier) {
        const needer = links.at(-1)?.barrier;
        const why = needer ? `, which ${nameOf(needer)} needs` : '';
        return causeOf(
          [`no way leads to ${nameOf(thing)}${why}`],
          needer ? [thing, needer] : [thing],
        );
      }
      const need = this.flood.puzzle.needOf.get(barrier) as Need;
      const lacking = need.providers.filter((provider) => !this.unforced.fired.has(provider));
      if (need.providers.length < need.count || lacking.length === 0) {
        const { lock, providers, lacks } = need;
        const lack = !('item' in lock)
          ? lacks === undefined
            ? 'it has too few wires'
            : `the map has no ${itemLabel(this.flood.puzzle.world, lacks)}`
          : providers.length > 0
            ? `the ${lock.label} has been used up`
            : `the map has no ${lock.label}`;
        const first = isShut ? `${nameOf(thing)} is locked` : behind({ thing, barrier });
        return causeOf([first, lack], [thing, barrier]);
      }
      links.push({ thing, barrier });
      thing = lacking.find((provider) => this.flood.reaches(provider)) ?? lacking[0];
    }
  }

  /** The first locked thing on the way to any of some places. */
  barrierBeforeAny(places: readonly number[]): Thing | undefined {
    return places.map((place) => this.barriers.get(place)).find((found) => found);
  }

  /** The first locked thing on the way to a thing. Null if forcing every lock does not reach it. */
  barrierBefore(thing: Thing): Thing | null {
    const { flood } = this;
    if (!flood.reaches(thing)) return null;
    const near = withinReach(flood.puzzle, thing, () => true).map(({ node }) =>
      flood.puzzle.nodes.placeOf(node),
    );
    return this.barrierBeforeAny(near) ?? this.unforced.doorShutOn(thing) ?? null;
  }
}
