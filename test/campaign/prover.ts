import { loadMap } from '../../src/engine/map/load';
import type { State } from '../../src/engine/model/state';
import { Budget, defaultWork } from '../../src/engine/solve/budget';
import { Puzzle } from '../../src/engine/solve/puzzle';
import { search } from '../../src/engine/solve/search/search';
import { solve } from '../../src/engine/solve/solve';
import { searchForTraps } from '../../src/engine/solve/traps/find-traps';
import { warnOfTraps } from '../../src/engine/solve/traps/trap-warnings';
import type { World } from '../../src/engine/world/world';
import { canDo } from './can-do';
import { ledges } from './ledges';
import { reachableSituations } from './situations';

/** Answers the costly questions about one map. Its situations are listed once, for all of them. */
export class Prover {
  private readonly world: World;
  private situations?: State[];

  constructor(private readonly text: string) {
    const { world, problems } = loadMap(text);
    if (!world) throw new Error(problems.map(({ message }) => message).join('\n'));
    this.world = world;
  }

  solve() {
    return solve(this.world);
  }

  trapWarnings() {
    return warnOfTraps(loadMap(this.text));
  }

  /** With about three times the work that `solve --traps` allows. */
  traps() {
    return searchForTraps(this.world, 4_000_000).map(({ reason }) => reason);
  }

  /** Solves from every situation, and tells of each from which no way to finish is found. */
  deadEnds() {
    return this.unsolved([...this.listed()]);
  }

  /** The same from every sill, ledge and nook that lies off the pilot's paths. */
  deadLedges() {
    return this.unsolved([...ledges(this.world, [...this.listed()])]);
  }

  private unsolved(states: State[]) {
    const puzzle = new Puzzle(this.world);
    return states.flatMap((from) => {
      // A route need not be polished to show that there is one, and a puzzle remembers the ways among furniture.
      if (search({ puzzle, from, extras: [] }, new Budget(defaultWork(puzzle)))) return [];
      const { verdict, reason } = solve(this.world, { from });
      return verdict === 'solved'
        ? []
        : `From ${from.player.cellX},${from.player.cellY}: ${reason}`;
    });
  }

  canDo(id: string) {
    return canDo(this.world, id, this.listed());
  }

  /** A generator, so that nothing is listed for an answer that needs none. */
  private *listed() {
    yield* (this.situations ??= [...reachableSituations(this.world)]);
  }
}
