import { signal } from '@preact/signals';
import { attempt, LocalStore } from '../storage/local';
import { settingsFrom, type Settings } from './fields';

const SETTINGS_KEY = 'roomcast-settings';
const VERSION = 1;

/** Keeps only what the player has changed, so that a better default reaches everyone else. */
export class SettingsStore {
  readonly current = signal(settingsFrom({}));
  /** False once a change could not be stored. It then lasts until the page closes. */
  readonly isKept = signal(true);
  private unsaved: Partial<Settings> = {};
  private readonly local: LocalStore;

  constructor(storage?: () => Storage) {
    this.local = new LocalStore(storage);
    this.refresh();
  }

  /** Reads what another tab has stored. */
  refresh(): void {
    this.current.value = settingsFrom({ ...this.read(), ...this.unsaved });
  }

  /** Fields that another tab or a newer version has stored are left alone. Undefined resets one. */
  change(changes: Partial<Settings>): void {
    this.unsaved = { ...this.unsaved, ...changes };
    const stored = { version: VERSION, ...this.read(), ...this.unsaved };
    const { error } = attempt(() => this.local.setJson(SETTINGS_KEY, stored));
    if (!error) this.unsaved = {};
    this.isKept.value = !error;
    this.refresh();
  }

  reset(): void {
    this.change(
      Object.fromEntries(Object.keys(this.current.peek()).map((name) => [name, undefined])),
    );
  }

  private read(): object {
    const { value } = attempt(() => this.local.getJson(SETTINGS_KEY));
    return value instanceof Object && !Array.isArray(value) ? value : {};
  }
}
