import { actionOf, type Action } from './bindings';

const TYPING = 'input:not([type=range]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a, summary';

/** Which actions' keys are down. */
export class Keyboard {
  private readonly down = new Map<string, Action>();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<Action>();

  constructor(onPress: (action: Action) => void, signal: AbortSignal) {
    const onKeyDown = (event: KeyboardEvent): void => {
      // No key-up arrives for keys that are let go while Meta is held.
      if (event.metaKey) this.releaseAll();
      const action = actionOf(event.code);
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (belongsToPage(event)) return;
      event.preventDefault();
      this.down.set(event.code, action);
      if (event.repeat) return;
      this.tapped.add(action);
      onPress(action);
    };
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', ({ code }) => this.down.delete(code), { signal });
    addEventListener('blur', () => this.releaseAll(), { signal });
    document.addEventListener('visibilitychange', () => this.releaseAll(), { signal });
  }

  isDown(action: Action): boolean {
    if (this.tapped.has(action)) return true;
    for (const held of this.down.values()) if (held === action) return true;
    return false;
  }

  wasTapped(action: Action): boolean {
    return this.tapped.has(action);
  }

  endTick(): void {
    this.tapped.clear();
  }

  releaseAll(): void {
    this.down.clear();
    this.tapped.clear();
  }
}

/** Whether the key is meant for the control that has the focus. */
export function belongsToPage({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const presses = code === 'Space' || code === 'Enter';
  return target.closest(presses ? `${TYPING}, ${PRESSABLE}` : TYPING) !== null;
}
