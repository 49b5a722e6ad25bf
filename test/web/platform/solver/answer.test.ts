import { afterEach, expect, test, vi } from 'vitest';
import { takeSnapshot } from '../../../../src/engine/replay/snapshot';
import { startAt } from '../../../../src/engine/sim/start';
import { answer } from '../../../../src/web/platform/solver/answer';
import { solveInWorker } from '../../../../src/web/platform/solver/client';
import { corridor, worldOf } from '../../../engine/solve/support';

const LOCKED = corridor('.R.rE');

afterEach(() => vi.unstubAllGlobals());

test('an answer carries the warnings, or goes on from a snapshot', () => {
  expect(answer({ mapText: LOCKED })).toMatchObject({
    verdict: 'unsolvable',
    warnings: [{ cell: [4, 1] }, { cell: [5, 1] }],
  });
  const world = worldOf(LOCKED);
  const snapshot = takeSnapshot(world, startAt(world, { ...world.start, x: 3_000_000 })!);
  expect(answer({ mapText: LOCKED, snapshot }).steps.map(({ thing }) => thing)).toEqual([1, 2]);
  expect(() => answer({ mapText: corridor('.E'), snapshot })).toThrow('The map changed');
});

test('an abort ends the worker and rejects', async () => {
  const terminate = vi.fn();
  vi.stubGlobal(
    'Worker',
    class {
      terminate = terminate;
      postMessage() {}
    },
  );
  const controller = new AbortController();
  const pending = solveInWorker(LOCKED, { signal: controller.signal });
  controller.abort();
  await expect(pending).rejects.toMatchObject({ name: 'AbortError' });
  expect(terminate).toHaveBeenCalledOnce();
});
