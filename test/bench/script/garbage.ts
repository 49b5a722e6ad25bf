import type { Page } from '@playwright/test';

interface Call {
  callFrame: { functionName: string };
  selfSize: number;
  children: Call[];
}

const total = (call: Call): number =>
  call.children.reduce((sum, child) => sum + total(child), call.selfSize);

/** `Stage.draw` is the one function of its name that `RoomView.draw`, under `Game.draw`, calls. */
function bytesInStage(call: Call, drawsAbove = 0): number {
  const draws = drawsAbove + Number(call.callFrame.functionName === 'draw');
  if (draws === 3) return total(call);
  return call.children.reduce((sum, child) => sum + bytesInStage(child, draws), 0);
}

/** The bytes that a page allocates during some work, by the browser's sampling heap profiler. */
export async function withGarbage<Result>(page: Page, work: () => Promise<Result>) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 32_768,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const result = await work();
  const { head } = (await session.send('HeapProfiler.stopSampling')).profile;
  await session.detach();
  return { ...result, all: total(head), drawing: bytesInStage(head) };
}
