import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const PANEL = { color: 'var(--paper)', background: 'var(--panel)' };

/** The page's colours reach into the shadow root as variables. */
export const theme = [
  EditorView.theme(
    {
      '&': { height: '100%', fontSize: '13px', color: 'var(--paper)', background: 'var(--night)' },
      '&.cm-focused': { outline: '1px solid var(--brass)', outlineOffset: '-1px' },
      '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none' },
      '.cm-content': { caretColor: 'var(--brass)' },
      '.cm-gutters': { color: '#968a74', background: 'var(--night)', border: 'none' },
      '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0d' },
      '.cm-panels': PANEL,
      '.cm-tooltip': { ...PANEL, border: '1px solid var(--line)', borderRadius: '4px' },
      '.cm-tooltip-lint': { maxWidth: 'min(28rem, 90vw)' },
      '.cm-tooltip-autocomplete ul li[aria-selected]': {
        color: 'var(--night)',
        background: 'var(--brass)',
      },
      // The stock underlines are data: pictures, which a strict policy forbids.
      '.cm-lintRange': { backgroundImage: 'none', textDecoration: 'underline wavy var(--brass)' },
      '.cm-lintRange-error': { textDecorationColor: 'var(--error)' },
      // A phone zooms in on anything smaller.
      '@media (pointer: coarse)': { '.cm-scroller': { fontSize: '16px' } },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--brass)' },
      { tag: [tags.number, tags.bool], color: '#9cc7d8' },
      { tag: tags.punctuation, color: 'var(--faded)' },
      { tag: tags.comment, color: '#9aa882', fontStyle: 'italic' },
    ]),
  ),
];
