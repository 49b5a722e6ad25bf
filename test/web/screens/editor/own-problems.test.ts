import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { loadMap } from '../../../../src/engine/map/load';
import { problemsOf } from '../../../../src/web/screens/editor/problems/own-problems';
import { checkInWorker } from '../../../../src/web/platform/solver/client';

vi.mock('../../../../src/web/platform/solver/client');
vi.useFakeTimers();

const long = (text: string) => text.padEnd(200_000);

test('a long text is checked by the worker, once for a burst of edits, or else on the page', async () => {
  const worker = vi.mocked(checkInWorker);
  worker.mockImplementation(async (text) => loadMap(text).problems);
  const text = signal(long('["."]'));
  const problems = problemsOf(text, signal(null));
  const stop = problems.subscribe(() => undefined);
  text.value = long('[".."]');
  text.value = long('["##"]');
  expect(problems.value).toEqual([]);
  await vi.runAllTimersAsync();
  expect(worker).toHaveBeenCalledTimes(1);
  expect(problems.value[0].severity).toBe('error');

  worker.mockRejectedValue(new Error('No worker.'));
  text.value = long('["..."]');
  await vi.runAllTimersAsync();
  expect(problems.value).toEqual([]);
  stop();
});
