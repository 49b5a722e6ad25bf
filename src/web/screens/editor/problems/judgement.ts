import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { WireTime } from '../../../platform/solver/answer';
import { findTrapsInWorker, solveInWorker, type Answer } from '../../../platform/solver/client';
import type { MarkedTrap, TrapAnswer } from '../../../platform/solver/trap-answer';
import type { EditorDocument } from '../document';

/** `traps` comes after the answer, as it takes longer. It is null if they are not looked for. */
type Judgement =
  | { readonly is: 'working' | 'faulty' }
  | { readonly is: 'failed'; readonly why: string }
  | { readonly is: 'answered'; readonly answer: Answer; readonly traps?: TrapAnswer | null };

const PAUSE_MS = 250;
const WORKING: Judgement = { is: 'working' };

const judgements = new WeakMap<EditorDocument, ReadonlySignal<Judgement>>();

/** What the solver makes of the text as it is now. It works only while something shows it. */
export function judgementOf(document: EditorDocument): ReadonlySignal<Judgement> {
  const judgement = judgements.get(document) ?? judge(document);
  judgements.set(document, judgement);
  return judgement;
}

export function trapsOf(document: EditorDocument): readonly MarkedTrap[] {
  const judgement = judgementOf(document).value;
  return (judgement.is === 'answered' && judgement.traps?.traps) || [];
}

export function timedWiresOf(document: EditorDocument): readonly WireTime[] {
  const judgement = judgementOf(document).value;
  return judgement.is === 'answered' ? judgement.answer.timedWires : [];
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
    const text = document.mapText.value;
    if (isFaulty.value) return;
    const asking = new AbortController();
    const { signal } = asking;
    const timer = setTimeout(async () => {
      const known = last.peek();
      const judgement =
        known?.text === text
          ? known.judgement
          : await solveInWorker(text, { signal }).then(
              (answer): Judgement => ({ is: 'answered', answer }),
              ({ message }: Error): Judgement => ({ is: 'failed', why: message }),
            );
      if (signal.aborted) return;
      last.value = { text, judgement };

      if (judgement.is !== 'answered' || judgement.traps !== undefined) return;
      const isHopeless = judgement.answer.verdict === 'unsolvable';
      const traps = isHopeless ? null : await findTrapsInWorker(text, signal).catch(() => null);
      if (!signal.aborted) last.value = { text, judgement: { ...judgement, traps } };
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }

  return computed(() => {
    const known = last.value;
    if (isFaulty.value) return { is: 'faulty' };
    return known?.text === document.mapText.value ? known.judgement : WORKING;
  });
}
