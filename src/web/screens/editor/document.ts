import { ChangeSet } from '@codemirror/state';
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { blankRoom } from '../../../engine/map/blank-room';
import type { MapDoc } from '../../../engine/map/doc';
import {
  applied,
  buildOf,
  changedCells,
  changesTo,
  difference,
  editDraft,
  inverted,
  readDraft,
  trimmed,
  type CellRef,
  type Change,
  type Draft,
  type Operation,
  type Setting,
  type TextEdit,
} from '../../../engine/edit';
import type { Problem } from '../../../engine/map/problem';
import type { World } from '../../../engine/world/world';
import { problemsOf } from './problems/own-problems';

export interface DocumentChange {
  /** Offsets count in the text before, line ends and byte-order mark included. */
  readonly changes: ChangeSet;
  /** "text" is for what was typed or pasted. */
  readonly origin: 'operation' | 'text' | 'history';
  /** The cells that differ, or null if something other than cells may differ. */
  readonly cells: readonly CellRef[] | null;
}

/** A pause this long ends a burst of typing, and with it an undo step. */
const TYPING_PAUSE_MS = 1000;
export const UNREADABLE = 'The text cannot be read as a map. Mend it, or undo.';

/** The text that is being edited, all that follows from it, and its history. */
export class EditorDocument {
  private readonly source = signal('');
  private readonly setting = signal<Setting | undefined>(undefined);
  private readonly lastRead = signal<Draft | null>(null);
  private readonly lastBuilt = signal<World | null>(null);
  /** Each step is the changes that take it back, or do it again. */
  private readonly past = signal<readonly ChangeSet[]>([]);
  private readonly future = signal<readonly ChangeSet[]>([]);
  private readonly listeners = new Set<(change: DocumentChange) => void>();
  private gesture: { text: string; draft: Draft | null; back: ChangeSet } | null = null;
  private typedAt = -Infinity;

  readonly text: ReadonlySignal<string> = this.source;
  /** The plain map that is played and solved. In a game it also holds what the rooms share. */
  readonly mapText: ReadonlySignal<string> = computed(
    () => this.setting.value?.(this.text.value) ?? this.text.value,
  );
  /** The draft of the last text that could be read, errors or not. Null if none could yet. */
  readonly draft: ReadonlySignal<Draft | null> = this.lastRead;
  readonly doc: ReadonlySignal<MapDoc | null> = computed(() => this.draft.value?.doc ?? null);
  /** Whether `draft` and `doc` belong to an older text. Operations do nothing while they are. */
  readonly isUnreadable: ReadonlySignal<boolean> = computed(
    () => this.draft.value?.text !== this.text.value,
  );
  /** The world of the last text without errors. */
  readonly world: ReadonlySignal<World | null> = this.lastBuilt;
  readonly problems: ReadonlySignal<Problem[]> = problemsOf(
    this.source,
    this.lastRead,
    this.mapText,
  );
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.past.value.length > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.future.value.length > 0);

  constructor(text = blankRoom(), setting?: Setting) {
    this.source.value = text;
    this.setting.value = setting;
    this.adopt(this.read(text));
  }

  /** Reads the text again, as a room of a game that may have changed. */
  readIn(setting: Setting): void {
    const before = this.mapText.peek();
    batch(() => {
      this.setting.value = setting;
      if (this.mapText.peek() !== before) this.adopt(this.read(this.source.peek()));
    });
  }

  /** Gives a function that ends the subscription. */
  subscribe(listener: (change: DocumentChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** One undo step, or part of the gesture under way. Show the result's `note`, if it has one. */
  apply(operation: Operation): Change {
    const draft = this.currentDraft();
    if (!draft) return { changes: changesTo(this.source.peek()), draft, note: UNREADABLE };
    const change = operation(draft);
    this.record(change.changes, change.draft, 'operation');
    return change;
  }

  /** For a field that changes the map at each key. A burst of typing is one undo step. */
  applyKeystroke(operation: Operation): void {
    const before = this.currentDraft();
    const change = before && operation(before);
    if (change) this.recordTyping(change.changes, change.draft);
  }

  /** One undo step, even from a text that cannot be read. */
  replaceText(text: string): void {
    this.record(difference(this.source.peek(), text), this.read(text), 'operation');
  }

  applyTextEdits(edits: readonly TextEdit[], { typing = false } = {}): void {
    const changes = changesTo(this.source.peek(), edits);
    if (typing) this.recordTyping(changes, this.draftAfter(changes));
    else this.record(changes, this.draftAfter(changes), 'text');
  }

  /** All changes until `endGesture` are one undo step. */
  beginGesture(): void {
    this.endGesture();
    const text = this.source.peek();
    this.gesture = { text, draft: this.currentDraft(), back: changesTo(text) };
  }

  /** Replaces all that the gesture has done so far by one operation, as a rubber band needs. */
  redoGesture(operation: Operation): Change {
    const { gesture } = this;
    if (!gesture?.draft) return this.apply(operation);
    const change = operation(gesture.draft);
    const changes = trimmed(this.source.peek(), gesture.back.compose(change.changes));
    gesture.back = inverted(gesture.text, change.changes);
    this.show(changes, change.draft, 'operation');
    return change;
  }

  endGesture(): void {
    const back = this.gesture && trimmed(this.source.peek(), this.gesture.back);
    this.gesture = null;
    if (back && !back.empty) this.remember(this.past.peek(), back);
  }

  cancelGesture(): void {
    const { gesture } = this;
    this.gesture = null;
    if (gesture) this.show(gesture.back, gesture.draft, 'history');
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    this.endGesture();
    const changes = from.peek().at(-1);
    if (!changes) return;
    this.typedAt = -Infinity;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), detached(inverted(this.source.peek(), changes))];
      this.show(changes, this.draftAfter(changes), 'history');
    });
  }

  private currentDraft(): Draft | null {
    return this.isUnreadable.peek() ? null : this.draft.peek();
  }

  private draftAfter(changes: ChangeSet): Draft | null {
    const draft = this.currentDraft();
    return draft ? editDraft(draft, changes) : this.read(applied(this.source.peek(), changes));
  }

  private read(text: string): Draft | null {
    // A draft outlives a setting, so it looks up the latest.
    return readDraft(text, this.setting.peek() && ((own): string => this.setting.peek()!(own)));
  }

  private recordTyping(changes: ChangeSet, draft: Draft | null): void {
    if (changes.empty) return;
    const now = Date.now();
    this.record(changes, draft, 'text', now - this.typedAt < TYPING_PAUSE_MS);
    if (!this.gesture) this.typedAt = now;
  }

  private record(
    changes: ChangeSet,
    draft: Draft | null,
    origin: DocumentChange['origin'],
    joinsLastStep = false,
  ): void {
    if (changes.empty) return;
    const text = this.source.peek();
    const back = inverted(text, changes);
    const past = this.past.peek();
    batch(() => {
      if (this.gesture) {
        this.gesture.back = back.compose(this.gesture.back);
      } else if (joinsLastStep) {
        this.remember(past.slice(0, -1), back.compose(past[past.length - 1]));
      } else {
        this.remember(past, back);
      }
      this.show(changes, draft, origin);
    });
  }

  private remember(past: readonly ChangeSet[], back: ChangeSet): void {
    this.typedAt = -Infinity;
    this.past.value = [...past, detached(back)];
    this.future.value = [];
  }

  private show(changes: ChangeSet, draft: Draft | null, origin: DocumentChange['origin']): void {
    if (changes.empty) return;
    const text = draft?.text ?? applied(this.source.peek(), changes);
    batch(() => {
      this.source.value = text;
      const cells = this.adopt(draft);
      for (const listener of this.listeners) listener({ changes, origin, cells });
    });
  }

  /** Brings the draft and the world up to date, and gives the cells that changed. */
  private adopt(draft: Draft | null): CellRef[] | null {
    if (!draft) return [];
    const old = this.draft.peek();
    this.lastRead.value = draft;
    this.lastBuilt.value = (draft.isWhole && buildOf(draft, old).world) || this.world.peek();
    return old && changedCells(old.doc, draft.doc);
  }
}

/** A slice of a string keeps all of it in memory, and history must not keep every old text. */
function detached(changes: ChangeSet): ChangeSet {
  return ChangeSet.fromJSON(structuredClone(changes.toJSON()));
}
