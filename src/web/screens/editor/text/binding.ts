import { Annotation, Transaction, type Extension } from '@codemirror/state';
import { EditorView, keymap, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { editsOf, type TextEdit } from '../../../../engine/edit';
import { lineEndOf, withoutByteOrderMark } from '../../../../engine/map/text';
import type { DocumentChange, EditorDocument } from '../document';
import { Offsets } from './offsets';

const fromDocument = Annotation.define<true>();

/** Keeps CodeMirror's text and the document alike. The document's history is the only one. */
export function bindTo(document: EditorDocument): Extension {
  const travel = (way: 'undo' | 'redo') => (): boolean => (document[way](), true);
  return [
    ViewPlugin.define((view) => new Binding(view, document)),
    keymap.of([
      { key: 'Mod-z', run: travel('undo') },
      { key: 'Mod-Shift-z', run: travel('redo') },
      { key: 'Mod-y', run: travel('redo') },
    ]),
    // The browser's menu, and a phone's undo gesture.
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) =>
        (inputType === 'historyUndo' && travel('undo')()) ||
        (inputType === 'historyRedo' && travel('redo')()),
    }),
  ];
}

class Binding {
  readonly destroy: () => void;
  private offsets: Offsets;
  private isSending = false;

  constructor(
    private readonly view: EditorView,
    private readonly document: EditorDocument,
  ) {
    this.offsets = new Offsets(document.text.peek());
    this.destroy = document.subscribe((change) => this.receive(change));
  }

  update({ docChanged, changes, transactions }: ViewUpdate): void {
    if (!docChanged || transactions.some((step) => step.annotation(fromDocument))) return;
    const { document, offsets } = this;
    const lineEnd = lineEndOf(document.text.peek());
    const edits: TextEdit[] = [];
    changes.iterChanges((from, to, _, __, text) => {
      const insert = text.sliceString(0, text.length, lineEnd);
      edits.push({ from: offsets.toText(from), to: offsets.toText(to), insert });
    });
    const typing = transactions.every((step) =>
      /^(input\.type|delete\.(back|for)ward)/.test(step.annotation(Transaction.userEvent) ?? ''),
    );
    this.isSending = true;
    try {
      document.applyTextEdits(edits, { typing });
    } finally {
      this.isSending = false;
    }
  }

  private receive({ changes: made, origin }: DocumentChange): void {
    const { view, offsets: before } = this;
    this.offsets = new Offsets(this.document.text.peek());
    // No change may be dispatched in the middle of an update.
    if (this.isSending) return queueMicrotask(() => this.realign());
    const edits = editsOf(made);
    const changes = view.state.changes(
      edits.map(({ from, to, insert }) => ({
        from: before.toShown(from),
        to: before.toShown(to),
        insert: from === 0 ? withoutByteOrderMark(insert) : insert,
      })),
    );
    const isOwnUndo = origin === 'history' && view.hasFocus;
    const anchor = changes.mapPos(before.toShown(edits[0].to), 1);
    view.dispatch({
      changes,
      annotations: fromDocument.of(true),
      ...(isOwnUndo && { selection: { anchor }, scrollIntoView: true }),
    });
    this.realign();
  }

  /** An edit that joins a CR to an LF, or types a byte-order mark, changes what is hidden. */
  private realign(): void {
    const { length } = this.view.state.doc;
    if (length === this.offsets.shownLength) return;
    const insert = withoutByteOrderMark(this.document.text.peek());
    this.view.dispatch({
      changes: { from: 0, to: length, insert },
      annotations: fromDocument.of(true),
    });
  }
}
