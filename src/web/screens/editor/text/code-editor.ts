import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import type { Text } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { effect } from '@preact/signals';
import type { Position } from '../../../../engine/map/problem';
import { withoutByteOrderMark } from '../../../../engine/map/text';
import { allProblems } from '../problems/all-problems';
import type { EditorSession } from '../session';
import { bindTo } from './binding';
import { completeMap } from './completion';
import { mapLanguage } from './language';
import { theme } from './theme';

/** Left to itself, Chromium keeps the replaced text's look in inline styles, which are forbidden. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view): boolean {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty)
      return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

/**
 * Gives a function that takes it away again. In a shadow root CodeMirror adopts its style sheets,
 * and so needs no inline style.
 */
export function mountCodeEditor(root: ShadowRoot, session: EditorSession): () => void {
  const { document, revealedLine } = session;
  const view = new EditorView({
    root,
    parent: root,
    doc: withoutByteOrderMark(document.text.peek()),
    extensions: [
      bindTo(document),
      mapLanguage,
      theme,
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      bracketMatching(),
      closeBrackets(),
      typeOverSelection,
      autocompletion({ override: [completeMap], icons: false }),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': 'Map text' }),
    ],
  });

  const stops = [
    effect(() => {
      const problems = allProblems(document);
      // This may run in the middle of one of the view's own updates.
      const timer = setTimeout(() => {
        const diagnostics = problems.map(({ severity, message, ...position }) => ({
          ...rangeAt(view.state.doc, position),
          severity,
          message,
        }));
        view.dispatch(setDiagnostics(view.state, diagnostics));
      });
      return (): void => clearTimeout(timer);
    }),
    effect(() => {
      const position = revealedLine.value;
      if (!position) return;
      // By the next frame, the pane has been shown.
      const frame = requestAnimationFrame(() => {
        const { from: anchor } = rangeAt(view.state.doc, position);
        const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
        view.dispatch({ selection: { anchor }, effects });
        view.focus();
        revealedLine.value = null;
      });
      return (): void => cancelAnimationFrame(frame);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

/** The quoted word at a position, or else its one character. */
function rangeAt(text: Text, { line, column }: Position): { from: number; to: number } {
  const { from: start, to: end } = text.line(Math.min(line, text.lines));
  const from = Math.min(start + column - 1, end);
  const word = /^("[^"]*"|.?)/u.exec(text.sliceString(from, Math.min(end, from + 80)))![0];
  return { from, to: from + word.length };
}
