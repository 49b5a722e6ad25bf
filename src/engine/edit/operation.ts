import type { ChangeSet } from '@codemirror/state';
import type { Path } from '../map/locate';
import { editDraft, type CellRef, type Draft } from './draft';
import { changesTo, trimmed, type TextEdit } from './changes';
import type { ThingData } from '../map/write';

/**
 * One of `things` by its index, the nth thing that a cell's glyph puts there, or the door of a
 * doorway, with the cell that its shape is measured from.
 */
export type ThingRef =
  | { readonly listed: number }
  | { readonly cell: CellRef; readonly nth: number }
  | { readonly door: Path; readonly origin: CellRef };

export interface Change {
  /** Empty if there was nothing to do, or it could not be done. */
  readonly changes: ChangeSet;
  /** After the changes. Null for a text that cannot be read. */
  readonly draft: Draft | null;
  /** For the author: what else came of it, or why nothing was done. */
  readonly note?: string;
  /** What it removed without being asked to, each in a few words: "the gem at 3, 2". */
  readonly lost?: readonly string[];
  /** The start, the portal or the figure that it put in place. */
  readonly subject?: Path;
  /** The thing that was added, moved or changed, as it is now known. */
  readonly thing?: ThingRef;
}

export type Operation = (draft: Draft) => Change;

/** Gives up a whole operation, with a reason for the author. */
export class Refusal extends Error {}

/** An operation under way: each step sees the draft as the last one left it. */
export class Revision {
  changes: ChangeSet;
  note?: string;
  thing?: ThingRef;
  subject?: Path;
  readonly lost = new Set<string>();

  constructor(public draft: Draft) {
    this.changes = changesTo(draft.text);
  }

  lose(label: string): void {
    this.lost.add(label);
  }

  edit(edits: readonly TextEdit[]): void {
    if (edits.length === 0) return;
    const changes = changesTo(this.draft.text, edits);
    this.take({ changes, draft: editDraft(this.draft, changes) });
  }

  run(step: Operation): void {
    const change = step(this.draft);
    if (change.changes.empty && change.note) throw new Refusal(change.note);
    this.take(change);
  }

  private take({ changes, draft, note, thing, subject, lost = [] }: Change): void {
    if (!draft)
      throw new Refusal('That would leave a map that cannot be read, or is over a limit.');
    this.changes = this.changes.compose(changes);
    this.draft = draft;
    this.note = note ?? this.note;
    this.thing = thing ?? this.thing;
    this.subject = subject ?? this.subject;
    for (const label of lost) this.lose(label);
  }
}

/** The result of an operation that did nothing. The note says why. */
export function unchanged(draft: Draft, note?: string): Change {
  return { changes: changesTo(draft.text), draft, note };
}

export function operation(work: (revision: Revision) => void): Operation {
  return (before) => {
    const revision = new Revision(before);
    try {
      work(revision);
    } catch (error) {
      if (error instanceof Refusal) return unchanged(before, error.message);
      throw error;
    }
    const { draft, note, thing, subject } = revision;
    const changes = trimmed(before.text, revision.changes);
    return { changes, draft, note, thing, subject, lost: changes.empty ? [] : [...revision.lost] };
  };
}

/** All of them in turn, or none if one cannot be done. */
export function sequence(...steps: Operation[]): Operation {
  return operation((revision) => steps.forEach((step) => revision.run(step)));
}

export interface ThingEntry {
  readonly ref: ThingRef;
  readonly cell: CellRef;
  /** Where it stands, which may be off the middle of its cell. */
  readonly point: CellRef;
  /** The thing as written, without `at`. It may be faulty, and has no defaults filled in. */
  readonly data: ThingData;
}
