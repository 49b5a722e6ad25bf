import { signal } from '@preact/signals';

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  BracketLeft: '[',
  BracketRight: ']',
  Escape: 'Esc',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

interface LayoutAware {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const layout = signal<ReadonlyMap<string, string> | null>(null);
(navigator as LayoutAware).keyboard?.getLayoutMap().then(
  (map) => (layout.value = map),
  () => undefined,
);

/** What is printed on a key in the player's own layout, where the browser will tell. */
export function keyLabel(code: string): string {
  return layout.value?.get(code)?.toUpperCase() ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}
