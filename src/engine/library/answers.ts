// The solver's answers as plain data, for the library and for `roomcast solve --json` alike.
import type { Solution } from '../solve/solve';
import type { TrapReport } from '../solve/traps/find-traps';
import type { Trap } from '../solve/traps/trap';
import type { SolveResult, TrapsResult } from './contract';

export function solveResult({ verdict, reason, cells }: Solution): SolveResult {
  return { verdict, reason, cells };
}

export function trapsResult(
  solution: Solution,
  { traps, safe }: TrapReport,
  replayOf: (trap: Trap) => string,
): TrapsResult {
  const listed = traps.map((trap) => ({
    cell: trap.cell,
    reason: trap.reason,
    replay: replayOf(trap),
  }));
  return { ...solveResult(solution), traps: listed, safe };
}
