import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { solveInWorker, type Answer } from '../../../platform/solver/client';
import type { EditorDocument } from '../document';

type Judgement =
  | { readonly is: 'working' | 'faulty' }
  | { readonly is: 'failed'; readonly why: string }
  | { readonly is: 'answered'; readonly answer: Answer };

const PAUSE_MS = 250;
const WORKING: Judgement = { is: 'working' };

const judgements = new WeakMap<EditorDocument, ReadonlySignal<Judgement>>();

/** What the solver makes of the text as it is now. It works only while something shows it. */
export function judgementOf(document: EditorDocument): ReadonlySignal<Judgement> {
  const judgement = judgements.get(document) ?? judge(document);
  judgements.set(document, judgement);
  return judgement;
}

function judge(document: EditorDocument): ReadonlySignal<Judgement> {
  const isFaulty = computed(() =>
    document.problems.value.some(({ severity }) => severity === 'error'),
  );
  let stop: (() => void) | undefined;
  const last = signal<{ text: string; judgement: Judgement } | null>(null, {
    watched: () => void (stop = effect(askAtPause)),
    unwatched: () => stop?.(),
  });

  function askAtPause(): (() => void) | undefined {
    const text = document.text.value;
    if (isFaulty.value || last.peek()?.text === text) return;
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      const judgement = await solveInWorker(text, { signal: asking.signal }).then(
        (answer): Judgement => ({ is: 'answered', answer }),
        ({ message }: Error): Judgement => ({ is: 'failed', why: message }),
      );
      if (!asking.signal.aborted) last.value = { text, judgement };
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }

  return computed(() => {
    const known = last.value;
    if (isFaulty.value) return { is: 'faulty' };
    return known?.text === document.text.value ? known.judgement : WORKING;
  });
}
