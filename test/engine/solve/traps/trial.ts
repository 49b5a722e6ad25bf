// Sets the random player against what is said of the traps of seeded puzzles.
import { loadMap } from '../../../../src/engine/map/load';
import { cloneState } from '../../../../src/engine/model/state';
import { startState } from '../../../../src/engine/sim/start';
import { runRoute } from '../../../../src/engine/solve/route';
import { solve } from '../../../../src/engine/solve/solve';
import { findTraps } from '../../../../src/engine/solve/traps/find-traps';
import { finishesAtRandom, playAtRandom } from '../../../support/random-player';
import { randomPuzzle } from '../../../support/random-puzzles';

const TICKS = 10_000;

/** `faults` has a line for each escape from a trap, and for each dead end in a room called safe. */
export function trial(firstSeed: number, count: number) {
  const tally = { safe: 0, trapped: 0, undecided: 0, faults: [] as string[] };
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const world = loadMap(randomPuzzle(seed)).world!;
    const { traps, safe } = findTraps(world);
    // A puzzle that cannot be finished at all is one trap, which the solver's own tests cover.
    if (traps[0]?.reason.startsWith('From where')) continue;
    tally[safe ? 'safe' : safe === null ? 'undecided' : 'trapped']++;

    for (const { holds, reason } of traps) {
      const from = runRoute(world, startState(world), holds).end;
      if (finishesAtRandom(world, seed, { from, ticks: TICKS })) {
        tally.faults.push(`${seed}: escaped, though "${reason}"`);
      }
    }
    if (!safe) continue;
    // The last state in each part of the map, with each set of things on.
    const parts = new Map();
    for (const state of playAtRandom(world, seed, { ticks: TICKS })) {
      const { cellX, cellY } = state.player;
      if (state.tick % 20 > 0 || state.finished) continue;
      parts.set([cellX >> 2, cellY >> 2, ...state.slots.map(Math.sign)].join(), cloneState(state));
    }
    for (const from of [...parts.values()].slice(-4)) {
      const { verdict, reason } = solve(world, { from });
      // The solver's word that it is solved is a replay. Without that, the random player must get out.
      const isOut =
        verdict === 'solved' || finishesAtRandom(world, seed, { from, ticks: 20 * TICKS });
      if (!isOut)
        tally.faults.push(`${seed}: stuck at ${from.player.cellX},${from.player.cellY}. ${reason}`);
    }
  }
  return tally;
}
