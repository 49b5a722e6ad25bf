// CodeMirror's ChangeSet, on plain strings. Each string is handed over as if it were one line, so
// that line ends and a byte-order mark are ordinary characters and come back as they went in.

import { ChangeSet, Text } from '@codemirror/state';

export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function insertion(at: number, insert: string): TextEdit {
  return { from: at, to: at, insert };
}

/** The edits may come in any order. They do not overlap, and all count in `text`. */
export function changesTo(text: string, edits: readonly TextEdit[] = []): ChangeSet {
  const specs = edits.map((edit) => ({ ...edit, insert: Text.of([edit.insert]) }));
  specs.sort((a, b) => a.from - b.from || a.to - b.to);
  return ChangeSet.of(specs, text.length);
}

export function editsOf(changes: ChangeSet): TextEdit[] {
  const edits: TextEdit[] = [];
  changes.iterChanges((from, to, _, __, text) => edits.push({ from, to, insert: text.toString() }));
  return edits;
}

/** `ChangeSet.apply` would copy the whole of our one line for each edit. */
export function applied(text: string, changes: ChangeSet): string {
  let result = '';
  let done = 0;
  for (const { from, to, insert } of editsOf(changes)) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}

/** The changes that take the result of these back to `text`. */
export function inverted(text: string, changes: ChangeSet): ChangeSet {
  return changes.invert(Text.of([text]));
}

/** One change that covers all that differs between two texts. */
export function difference(text: string, other: string): ChangeSet {
  return changesTo(text, trimEdit(text, { from: 0, to: text.length, insert: other }));
}

/** The same changes, less whatever they would write over with itself. */
export function trimmed(text: string, changes: ChangeSet): ChangeSet {
  const edits = editsOf(changes).flatMap((edit) => trimEdit(text, edit));
  return changesTo(text, edits);
}

function trimEdit(text: string, { from, to, insert }: TextEdit): TextEdit[] {
  const most = Math.min(to - from, insert.length);
  let head = 0;
  let tail = 0;
  while (head < most && text[from + head] === insert[head]) head++;
  while (head + tail < most && text[to - 1 - tail] === insert[insert.length - 1 - tail]) tail++;
  if (head + tail === to - from && head + tail === insert.length) return [];
  if (head > 0 && (splitsPair(insert, head) || splitsPair(text, from + head))) head--;
  if (tail > 0 && (splitsPair(insert, insert.length - tail) || splitsPair(text, to - tail))) tail--;
  return [{ from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) }];
}

/** The text pane takes a surrogate pair or a CR LF as one character, and cannot cut it. */
function splitsPair(text: string, at: number): boolean {
  return /\r\n|[\ud800-\udbff][\udc00-\udfff]/.test(text.substring(at - 1, at + 1));
}
