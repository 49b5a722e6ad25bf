import { batch, signal } from '@preact/signals';
import type { Draft } from '../../../../engine/edit';
import { isSameCell } from '../../../../engine/edit/draft';
import { UNREADABLE } from '../document';
import type { EditorSession, Piece, Selection } from '../session';
import type { Gesture, Sketch, Spot } from './tool';

interface Running {
  readonly gesture: Gesture;
  readonly first: Spot;
  readonly selectionBefore: Selection | null;
  readonly pieceBefore: Piece | null;
  last: Spot;
  hasStrayed?: boolean;
  /** The draft at the first of two clicks, while the second is awaited. */
  waitsOn?: Draft | null;
}

/** Runs one gesture at a time, from a pointer or from keys, as one undo step. */
export class Gestures {
  readonly sketch = signal<Sketch | null>(null);
  private running: Running | null = null;

  constructor(private readonly session: EditorSession) {}

  get isRunning(): boolean {
    return this.running !== null;
  }

  /** Running, and not just waiting for a second click. */
  get isDragging(): boolean {
    return this.running !== null && !this.running.waitsOn;
  }

  press(spot: Spot, begin: (draft: Draft) => Gesture | null): void {
    const { document, selection, cursor } = this.session;
    const draft = document.draft.peek();
    cursor.value = spot.cell;
    if (this.running && this.running.waitsOn === draft) return this.finish(spot);
    this.cancel();
    if (!draft || document.isUnreadable.peek()) {
      return this.session.say(UNREADABLE);
    }
    const [selectionBefore, pieceBefore] = [selection.peek(), this.session.piece];
    batch(() => {
      document.beginGesture();
      const gesture = begin(draft);
      if (!gesture) return document.endGesture();
      this.running = { gesture, first: spot, last: spot, selectionBefore, pieceBefore };
      gesture.enter?.(spot);
      this.sketch.value = gesture.sketch?.(spot) ?? null;
    });
  }

  move(spot: Spot): void {
    const { running } = this;
    const { cursor } = this.session;
    batch(() => {
      const old = cursor.peek();
      if (!old || !isSameCell(old, spot.cell)) cursor.value = spot.cell;
      if (!running) return;
      if (!isSameCell(running.last.cell, spot.cell)) running.gesture.enter?.(spot);
      const { first } = running;
      running.hasStrayed ||= Math.hypot(spot.x - first.x, spot.y - first.y) > first.reach / 3;
      if (running.hasStrayed) running.gesture.move?.(spot);
      running.last = spot;
      this.sketch.value = running.gesture.sketch?.(spot) ?? null;
    });
  }

  release(): void {
    const { running } = this;
    const { document } = this.session;
    if (!running || running.waitsOn) return;
    if (!running.gesture.isTwoClicks || !isSameCell(running.first.cell, running.last.cell)) {
      return this.finish(running.last);
    }
    document.endGesture();
    running.waitsOn = document.draft.peek();
  }

  /** Takes back all that the gesture under way has done. */
  cancel(): void {
    const { running, session } = this;
    if (!running) return;
    this.running = null;
    batch(() => {
      session.document.cancelGesture();
      session.piece = running.pieceBefore;
      if (!running.waitsOn) session.selection.value = running.selectionBefore;
      this.sketch.value = null;
    });
  }

  private finish(spot: Spot): void {
    const { running } = this;
    this.running = null;
    batch(() => {
      running?.gesture.end?.(spot);
      this.session.document.endGesture();
      this.sketch.value = null;
    });
  }
}
