import {
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorView } from '@codemirror/view';
import { suggest } from './suggestions';

const WORD = /"?[\w-]*/;

export function completeMap(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { from, text } = context.matchBefore(WORD)!;
  if (!explicit && !/^["a-z]/i.test(text)) return null;
  // A word begins only after punctuation, never inside a row, a note or a comment.
  const token = syntaxTree(state).resolveInner(from, 1);
  const isInside = token.from < from && /string|propertyName/.test(token.name);
  if (isInside || token.name === 'comment') return null;

  const found = suggest(state.sliceDoc(0, from), state.sliceDoc(endOfWord(context, from, pos)));
  const options = found.map(({ label, description, isField }) => ({
    label,
    info: description,
    apply: (view: EditorView, _: Completion, from: number, to: number): void => {
      const end = endOfWord(view, from, to);
      const needsColon = isField && !/^\s*:/.test(view.state.sliceDoc(end, end + 20));
      const insert = needsColon ? `${label}: ` : label;
      view.dispatch({
        changes: { from, to: end, insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.complete',
      });
      if (needsColon) startCompletion(view);
    },
  }));
  return { from, options, validFor: /^"?[\w-]*$/ };
}

/** Takes in the rest of the word at the cursor, and its closing quote. */
function endOfWord({ state }: Pick<EditorView, 'state'>, from: number, cursor: number): number {
  const rest = state.sliceDoc(from, cursor).startsWith('"') ? /^[\w-]*"?/ : /^[\w-]*/;
  return cursor + rest.exec(state.sliceDoc(cursor, cursor + 100))![0].length;
}
