import type { ReadonlySignal } from '@preact/signals';
import type { Project } from '../project';

export type SaveState =
  | { readonly is: 'untouched' | 'saving' | 'saved' }
  | { readonly is: 'failed'; readonly why: string };

/** Saves the open room or game as it changes: to a draft in this browser, or to the file of `roomcast edit`. */
export interface Saver {
  readonly project: Project;
  readonly fileName: ReadonlySignal<string | undefined>;
  readonly state: ReadonlySignal<SaveState>;
  /** What follows `#/edit` in the address that opens it again. Null until it has been saved. */
  readonly path: ReadonlySignal<string | null>;
  /** Puts another room in place of this one, as one undo step. */
  replace(text: string, fileName?: string): void;
  /** Stops following the project. Changes that are pending are still saved. */
  close(): void;
}
