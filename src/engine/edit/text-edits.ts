/** The edits of one list are in order, do not overlap, and all count in the text before them. */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function insertion(at: number, insert: string): TextEdit {
  return { from: at, to: at, insert };
}

export function deletion(from: number, to: number): TextEdit {
  return { from, to, insert: '' };
}

export function inOrder(edits: readonly TextEdit[]): TextEdit[] {
  return [...edits].sort((a, b) => a.from - b.from || a.to - b.to);
}

export function growthOf({ from, to, insert }: TextEdit): number {
  return insert.length - (to - from);
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const { from, to, insert } of edits) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}

/** The edits that take the result of these back to `text`. */
export function invertEdits(text: string, edits: readonly TextEdit[]): TextEdit[] {
  let shift = 0;
  return edits.map((edit) => {
    const from = edit.from + shift;
    shift += growthOf(edit);
    return { from, to: from + edit.insert.length, insert: text.slice(edit.from, edit.to) };
  });
}

/** One list that does what two do in turn, given the text that they end in. */
export function composeEdits(
  first: readonly TextEdit[],
  second: readonly TextEdit[],
  result: string,
): TextEdit[] {
  // Both lists are laid over the text between them, where those that touch become one.
  let shift = 0;
  const marks = [
    ...first.map((edit) => {
      const from = edit.from + shift;
      shift += growthOf(edit);
      return { from, to: from + edit.insert.length, before: growthOf(edit), after: 0 };
    }),
    ...second.map((edit) => ({ from: edit.from, to: edit.to, before: 0, after: growthOf(edit) })),
  ].sort((a, b) => a.from - b.from);

  const edits: TextEdit[] = [];
  let before = 0;
  let after = 0;
  for (let i = 0; i < marks.length;) {
    let end = marks[i].from;
    const [from, start] = [end - before, end + after];
    for (; i < marks.length && marks[i].from <= end; i++) {
      end = Math.max(end, marks[i].to);
      before += marks[i].before;
      after += marks[i].after;
    }
    edits.push({ from, to: end - before, insert: result.slice(start, end + after) });
  }
  return edits;
}

/** The same edits, less whatever they would write over with itself. */
export function trimEdits(text: string, edits: readonly TextEdit[]): TextEdit[] {
  return edits.flatMap(({ from, to, insert }) => {
    const most = Math.min(to - from, insert.length);
    let head = 0;
    let tail = 0;
    while (head < most && text[from + head] === insert[head]) head++;
    while (head + tail < most && text[to - 1 - tail] === insert[insert.length - 1 - tail]) tail++;
    if (head + tail === to - from && head + tail === insert.length) return [];
    if (head > 0 && splitsPair(insert, head, text, from + head)) head--;
    if (tail > 0 && splitsPair(insert, insert.length - tail, text, to - tail)) tail--;
    return { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) };
  });
}

/** An editor takes a surrogate pair or a CR LF as one, and cannot cut it. */
function splitsPair(one: string, at: number, other: string, otherAt: number): boolean {
  const pair = /\r\n|[\ud800-\udbff][\udc00-\udfff]/;
  return (
    pair.test(one.substring(at - 1, at + 1)) || pair.test(other.substring(otherAt - 1, otherAt + 1))
  );
}
