import { expect } from 'vitest';
import { applied, readDraft, type Operation } from '../../../src/engine/edit';

export const at = (x: number, y: number, storey = 0) => ({ x, y, storey });
export const region = (x: number, y: number, width: number, height: number) => ({
  ...at(x, y),
  width,
  height,
});
export const lines = (...rows: string[]) => rows.join('\n');

/** The text after some operations, each checked against its own edits and a fresh reading. */
export function edited(text: string, ...operations: Operation[]) {
  for (const operation of operations) {
    const { changes, draft } = operation(readDraft(text)!);
    text = applied(text, changes);
    expect(draft).toEqual(readDraft(text));
  }
  return text;
}
