import { signal } from '@preact/signals';
import { Viewport } from './plan/viewport';
import { isStillThere } from './selection';
import type { EditorSession } from './session';
import { Gestures } from './tools/gestures';

/** A session, with what only the plan, its tools and their keys need to know. */
export class DrawingBoard {
  readonly viewport = new Viewport();
  readonly gestures: Gestures;
  readonly showsKeys = signal(false);

  constructor(readonly session: EditorSession) {
    this.gestures = new Gestures(session);
    this.fit();
  }

  fit(): void {
    const draft = this.session.document.draft.peek();
    if (draft) this.viewport.fit(draft);
  }

  /** The storeys' indexes, from the lowest up. */
  get storeys(): number[] {
    const storeys = this.session.document.doc.value?.storeys ?? [];
    return [...storeys.keys()].sort((a, b) => storeys[a].z - storeys[b].z);
  }

  climb(by: number): void {
    const { storeys, session } = this;
    this.showStorey(storeys[storeys.indexOf(session.storey.peek()) + by] ?? session.storey.peek());
  }

  showStorey(storey: number): void {
    const { cursor } = this.session;
    const cell = cursor.peek();
    this.session.storey.value = storey;
    cursor.value = cell && { ...cell, storey };
  }

  /** Keeps the session's parts in step with each other. Gives a function that stops it. */
  keepInStep(): () => void {
    const { session, gestures, viewport } = this;
    const { document, tool, storey, selection } = session;
    let lastSize = document.draft.peek() ?? { width: 0, height: 0 };
    const stops = [
      tool.subscribe(() => gestures.cancel()),
      // A message about a change is cleared when the change is undone.
      document.subscribe(({ origin }) => origin === 'history' && (session.message.value = null)),
      session.revealed.subscribe((cell) => cell && viewport.reveal(cell)),
      document.draft.subscribe((draft) => {
        if (!draft) return;
        storey.value = Math.min(storey.value, draft.doc.storeys.length - 1);
        viewport.regrid(lastSize, draft);
        lastSize = draft;
        if (!isStillThere(session, draft)) selection.value = null;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
