import type { ReadonlySignal } from '@preact/signals';
import type { EditorDocument } from '../document';

export type SaveState =
  | { readonly is: 'untouched' | 'saving' | 'saved' }
  | { readonly is: 'failed'; readonly why: string };

/** What keeps the open room safe: a draft in this browser, or the file of `roomcast edit`. */
export interface Keeper {
  readonly document: EditorDocument;
  readonly fileName: ReadonlySignal<string | undefined>;
  readonly state: ReadonlySignal<SaveState>;
  /** What follows `#/edit` in the address that opens it again. Null while none would. */
  readonly path: ReadonlySignal<string | null>;
  /** Puts another room in place of this one, as one undo step. */
  replace(text: string, fileName?: string): void;
  /** What is not yet saved goes on being saved. */
  close(): void;
}
