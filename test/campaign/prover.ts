import { loadMap } from '../../src/engine/map/load';
import type { Situation } from '../../src/engine/solve/situations';
import { reachableSituations, solve } from '../../src/engine/solve/solve';
import type { World } from '../../src/engine/world/world';
import { canDo } from './can-do';
import { deadEnds } from './dead-ends';

/** Answers the costly questions about one map. Its situations are listed once, for all of them. */
export class Prover {
  private readonly world: World;
  private situations?: Situation[];

  constructor(text: string) {
    const { world, problems } = loadMap(text);
    if (!world) throw new Error(problems.map(({ message }) => message).join('\n'));
    this.world = world;
  }

  solve() {
    return solve(this.world);
  }

  deadEnds() {
    return deadEnds(this.world, [...this.listed()]);
  }

  canDo(id: string) {
    return canDo(this.world, id, this.listed());
  }

  /** A generator, so that nothing is listed for an answer that needs none. */
  private *listed() {
    yield* (this.situations ??= [...reachableSituations(this.world)]);
  }
}
