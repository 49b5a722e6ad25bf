import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Something to do, by a key or by its button. */
export interface Shortcut {
  readonly label: string;
  /** An `event.code`. */
  readonly code: string;
  readonly act: () => void;
}

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑' };
const KEEPS_EVERY_KEY = 'dialog, select';
const KEEPS_ARROWS = 'input[type=range], [role=grid]';

/** In milliseconds: a held button repeats, as a held key does. */
const REPEAT = { after: 450, every: 50 };

export function Shortcuts({ shortcuts }: { readonly shortcuts: readonly Shortcut[] }): JSX.Element {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  const held = useRef({ timer: 0, hasRepeated: false }).current;
  const shortcutFor = (code: string): Shortcut | undefined =>
    latest.current.find((shortcut) => shortcut.code === code);
  const letGo = (): void => clearTimeout(held.timer);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { code, target } = event;
      const shortcut = shortcutFor(code);
      if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
      const keepers = code in ARROWS ? `${KEEPS_EVERY_KEY}, ${KEEPS_ARROWS}` : KEEPS_EVERY_KEY;
      if (target instanceof Element && target.closest(keepers)) return;
      event.preventDefault();
      shortcut.act();
    };
    addEventListener('keydown', onKey);
    return (): void => {
      removeEventListener('keydown', onKey);
      letGo();
    };
  }, []);

  function hold(code: string, wait: number): void {
    letGo();
    held.hasRepeated = wait === REPEAT.every;
    held.timer = window.setTimeout(() => {
      shortcutFor(code)?.act();
      hold(code, REPEAT.every);
    }, wait);
  }

  return (
    <div class="lab-shortcuts">
      {shortcuts.map(({ label, code, act }) => (
        <button
          onPointerDown={({ button }) => button === 0 && hold(code, REPEAT.after)}
          onPointerUp={letGo}
          onPointerLeave={letGo}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ detail }) => (detail === 0 || !held.hasRepeated) && act()}
        >
          <kbd aria-hidden="true">{ARROWS[code] ?? code.replace('Key', '')}</kbd> {label}
        </button>
      ))}
    </div>
  );
}
