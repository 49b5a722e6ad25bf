import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { problemsIn, type Draft } from '../../../../engine/edit';
import { loadMap } from '../../../../engine/map/load';
import type { Problem } from '../../../../engine/map/problem';
import { checkInWorker } from '../../../platform/solver/client';

/** A longer text is checked off the page's thread, once the author has paused. */
const QUICK_TO_CHECK = 100_000;
const PAUSE_MS = 400;

/** What loading a text finds wrong with it. A long text keeps its last problems in the meantime. */
export function problemsOf(
  source: ReadonlySignal<string>,
  lastRead: ReadonlySignal<Draft | null>,
  mapText: ReadonlySignal<string> = source,
): ReadonlySignal<Problem[]> {
  let stop: (() => void) | undefined;
  const ofLongText = signal<Problem[]>([], {
    watched: () => void (stop = effect(checkAtPause)),
    unwatched: () => stop?.(),
  });

  function checkAtPause(): () => void {
    const text = mapText.value;
    const checking = new AbortController();
    const { signal } = checking;
    const timer = setTimeout(async () => {
      const found = await checkInWorker(text, signal).catch(() => null);
      // Without a worker, a stall is better than an error that is never shown.
      if (!signal.aborted) ofLongText.value = found ?? loadMap(text).problems;
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      checking.abort();
    };
  }

  return computed(() => {
    const [text, draft] = [source.value, lastRead.value];
    if (text.length > QUICK_TO_CHECK) return ofLongText.value;
    return draft?.text === text ? problemsIn(draft) : loadMap(text).problems;
  });
}
