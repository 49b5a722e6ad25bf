import type { Page } from '@playwright/test';

interface Call {
  callFrame: { functionName: string };
  selfSize: number;
  children: Call[];
}

const total = (call: Call): number =>
  call.children.reduce((sum, child) => sum + total(child), call.selfSize);

function bytesInStage(call: Call): number {
  if (call.callFrame.functionName === 'castAndDraw') return total(call);
  return call.children.reduce((sum, child) => sum + bytesInStage(child), 0);
}

/**
 * The bytes that drawing allocates during some work, by the browser's heap profiler: all of
 * them, or only those still in use at the end.
 */
export async function bytesAllocated(
  page: Page,
  which: 'all' | 'kept',
  work: () => Promise<unknown>,
) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    // Finer than the smallest object, so that it counts them all.
    samplingInterval: 4,
    includeObjectsCollectedByMajorGC: which === 'all',
    includeObjectsCollectedByMinorGC: which === 'all',
  });
  await work();
  await session.send('HeapProfiler.collectGarbage');
  const { head } = (await session.send('HeapProfiler.stopSampling')).profile;
  await session.detach();
  return bytesInStage(head);
}
