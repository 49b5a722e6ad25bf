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
  /** For the author: what was lost on the way, or why nothing was done. */
  readonly note?: string;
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

  constructor(public draft: Draft) {}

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

  private take({ edits, draft, note, thing }: Change): void {
    if (!draft)
      throw new Refusal('That would leave a map that cannot be read, or is over a limit.');
    this.edits = composeEdits(this.edits, edits, draft.text);
    this.draft = draft;
    this.note = note ?? this.note;
    this.thing = thing ?? this.thing;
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
    const { edits, draft, note, thing } = revision;
    return { edits: trimEdits(before.text, edits), draft, note, thing };
  };
}

/** All of them in turn, or none if one cannot be done. */
export function sequence(...steps: Operation[]): Operation {
  return operation((revision) => steps.forEach((step) => revision.run(step)));
}
