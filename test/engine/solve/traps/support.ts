import { expect } from 'vitest';
import { openReplay } from '../../../../src/engine/replay/open';
import { runReplay } from '../../../../src/engine/replay/run';
import { runRoute } from '../../../../src/engine/solve/route';
import { solve } from '../../../../src/engine/solve/solve';
import { findTraps } from '../../../../src/engine/solve/traps/find-traps';
import { trapText } from '../../../../src/engine/solve/traps/trap-text';
import { worldOf } from '../support';

export const thing = (kind: string, fields = {}, cell = {}) => ({
  ...cell,
  thing: { kind, ...fields },
});

/** A map's report. Each trap's replay must pass, and end where the solver proves that no way leads on. */
export function trapsOf(text: string) {
  const world = worldOf(text);
  const report = findTraps(world);
  for (const trap of report.traps) {
    const script = trapText(trap, text);
    expect(runReplay(script)).toMatchObject({ ok: true, finished: false });
    const { start, commands } = openReplay(script).replay!;
    const holds = commands.filter((command) => command.type === 'hold');
    expect(solve(world, { from: runRoute(world, start, holds).end }).verdict).toBe('unsolvable');
  }
  return { ...report, cells: report.traps.map(({ cell }) => cell.join()) };
}
