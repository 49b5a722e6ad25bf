import type { Action } from './bindings';

/** Which actions are held, by any key, button or finger. */
export class Buttons {
  private readonly down = new Map<string, Action>();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<Action>();

  constructor(private readonly onPress: (action: Action) => void) {}

  /** `source` names what is held, so that two keys for one action are let go one at a time. */
  press(source: string, action: Action): void {
    this.hold(source, action);
    this.tapped.add(action);
    this.onPress(action);
  }

  /** For something that was down already. */
  hold(source: string, action: Action): void {
    this.down.set(source, action);
  }

  letGo(source: string): void {
    this.down.delete(source);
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
