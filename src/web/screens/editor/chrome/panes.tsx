import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../../../../engine/math/units';
import type { EditorSession, Pane } from '../session';
import { IconButton } from './buttons';

/** Where each splitter is, in hundredths of the width or height that it divides. */
const SPLITS = {
  left: { label: 'Width of the palette and the inspector', usual: 22, isUpright: true },
  right: { label: 'Width of the view and the text', usual: 37, isUpright: true },
  palette: { label: 'Height of the palette', usual: 50, isUpright: false },
  view: { label: 'Height of the view', usual: 58, isUpright: false },
};
type SplitName = keyof typeof SPLITS;

const LEAST = 12;
const KEY_STEP = 2;

/** They outlive a document. */
const shares = signal(
  Object.fromEntries(Object.entries(SPLITS).map(([name, { usual }]) => [name, usual])),
);

/** The custom properties that lay the panes out. */
export function paneSizes(): string {
  return Object.entries(shares.value)
    .map(([name, share]) => `--${name}: ${share}%`)
    .join('; ');
}

/** The edge between two panes. A drag or the arrows move it, and a double click or Enter puts it back. */
export function Splitter({ name }: { readonly name: SplitName }): JSX.Element {
  const { label, usual, isUpright } = SPLITS[name];
  const share = shares.value[name];
  const most = isUpright
    ? 100 - 2 * LEAST - shares.value[name === 'left' ? 'right' : 'left']
    : 100 - LEAST;
  const set = (to: number): void =>
    void (shares.value = { ...shares.value, [name]: clamp(to, LEAST, most) });

  const onPointerMove = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    const splitter = currentTarget as HTMLElement;
    if (!splitter.hasPointerCapture(pointerId)) return;
    const column = splitter.parentElement!.getBoundingClientRect();
    if (!isUpright) return set((100 * (clientY - column.top)) / column.height);
    set((100 * (name === 'left' ? clientX - column.left : column.right - clientX)) / innerWidth);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'].indexOf(event.key);
    if (event.key === 'Enter') set(usual);
    else if (way >= 0) set(share + (way < 2 === (name === 'right') ? KEY_STEP : -KEY_STEP));
  };
  return (
    <div
      class="bench-splitter"
      data-split={name}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(share)}
      aria-valuemin={LEAST}
      aria-valuemax={Math.round(most)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onDblClick={() => set(usual)}
      onKeyDown={onKeyDown}
    />
  );
}

interface FrameProps {
  readonly session: EditorSession;
  readonly pane: Pane;
  readonly children: ComponentChildren;
}

/** Holds one pane, with the button that maximises it. */
export function PaneFrame({
  session: { maximised, tab },
  pane,
  children,
}: FrameProps): JSX.Element {
  const isMaximised = maximised.value === pane;
  return (
    <div
      class="bench-pane"
      data-pane={pane}
      data-maximised={isMaximised || undefined}
      data-shown={tab.value === pane || undefined}
    >
      {children}
      <IconButton
        icon="maximise"
        label={`Maximise: ${pane}`}
        chord="Z"
        aria-pressed={isMaximised}
        onClick={() => (maximised.value = isMaximised ? null : pane)}
      />
    </div>
  );
}
