import type { Path } from '../map/locate';
import { editDraft, type CellRef, type Draft } from './draft';
import { composeEdits, inOrder, trimEdits, type TextEdit } from './text-edits';

/** One of `things` by its index, or the nth thing that a cell's glyph puts there. */
export type ThingRef =
  { readonly listed: number } | { readonly cell: CellRef; readonly nth: number };

export interface Change {
  /** None if there was nothing to do, or it could not be done. */
  readonly edits: readonly TextEdit[];
  /** After the edits. Null only from `replaceText`, for a text that cannot be read. */
  readonly draft: Draft | null;
  /** For the author: what else came of it, or why nothing was done. */
  readonly note?: string;
  /** What it removed without being asked to, each in a few words: "the gem at 3, 2". */
  readonly lost?: readonly string[];
  /** The start or the portal that it put in place. */
  readonly subject?: Path;
  /** The thing that was added, moved or changed, as it is now known. */
  readonly thing?: ThingRef;
}

export type Operation = (draft: Draft) => Change;

/** Gives up a whole operation, with a reason for the author. */
export class Refusal extends Error {}

/** An operation under way: each step sees the draft as the last one left it. */
export class Revision {
  edits: readonly TextEdit[] = [];
  note?: string;
  thing?: ThingRef;
  subject?: Path;
  readonly lost = new Set<string>();

  constructor(public draft: Draft) {}

  lose(label: string): void {
    this.lost.add(label);
  }

  edit(unordered: readonly TextEdit[]): void {
    if (unordered.length === 0) return;
    const edits = inOrder(unordered);
    this.take({ edits, draft: editDraft(this.draft, edits) });
  }

  run(step: Operation): void {
    const change = step(this.draft);
    if (change.edits.length === 0 && change.note) throw new Refusal(change.note);
    this.take(change);
  }

  private take({ edits, draft, note, thing, subject, lost = [] }: Change): void {
    if (!draft)
      throw new Refusal('That would leave a map that cannot be read, or is over a limit.');
    this.edits = composeEdits(this.edits, edits, draft.text);
    this.draft = draft;
    this.note = note ?? this.note;
    this.thing = thing ?? this.thing;
    this.subject = subject ?? this.subject;
    for (const label of lost) this.lose(label);
  }
}

export function operation(work: (revision: Revision) => void): Operation {
  return (before) => {
    const revision = new Revision(before);
    try {
      work(revision);
    } catch (error) {
      if (error instanceof Refusal) return { edits: [], draft: before, note: error.message };
      throw error;
    }
    const { draft, note, thing, subject } = revision;
    const edits = trimEdits(before.text, revision.edits);
    return { edits, draft, note, thing, subject, lost: edits.length > 0 ? [...revision.lost] : [] };
  };
}

/** All of them in turn, or none if one cannot be done. */
export function sequence(...steps: Operation[]): Operation {
  return operation((revision) => steps.forEach((step) => revision.run(step)));
}
