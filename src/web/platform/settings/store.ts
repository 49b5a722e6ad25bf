import { signal } from '@preact/signals';
import { settingsFrom, type Settings } from './fields';

const SETTINGS_KEY = 'roomcast-settings';
const VERSION = 1;

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** Keeps only what the player has changed, so that a better default reaches everyone else. */
export class SettingsStore {
  readonly current = signal(settingsFrom({}));
  /** False once a change could not be stored. It then lasts until the page closes. */
  readonly isKept = signal(true);
  private unsaved: Partial<Settings> = {};

  /** Merely reaching for storage can throw, so it comes from a function. */
  constructor(private readonly storage: () => Shelf) {
    this.refresh();
  }

  /** Takes up what another tab has stored. */
  refresh(): void {
    this.current.value = settingsFrom({ ...this.read(), ...this.unsaved });
  }

  /** Fields that another tab or a newer version has stored are left alone. Undefined resets one. */
  change(changes: Partial<Settings>): void {
    this.unsaved = { ...this.unsaved, ...changes };
    try {
      const stored = { version: VERSION, ...this.read(), ...this.unsaved };
      this.storage().setItem(SETTINGS_KEY, JSON.stringify(stored));
      this.unsaved = {};
      this.isKept.value = true;
    } catch {
      this.isKept.value = false;
    }
    this.refresh();
  }

  reset(): void {
    this.change(
      Object.fromEntries(Object.keys(this.current.peek()).map((name) => [name, undefined])),
    );
  }

  private read(): object {
    try {
      const stored: unknown = JSON.parse(this.storage().getItem(SETTINGS_KEY) ?? '{}');
      return stored instanceof Object && !Array.isArray(stored) ? stored : {};
    } catch {
      return {};
    }
  }
}
