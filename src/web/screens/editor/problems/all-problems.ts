import { isAt, writtenAt } from '../../../../engine/edit/draft';
import type { Position, Problem } from '../../../../engine/map/problem';
import { pathAt } from '../../../../engine/map/syntax-nodes';
import { byteOrderMarkOf, offsetAt, withoutByteOrderMark } from '../../../../engine/map/text';
import type { EditorDocument } from '../document';
import { fileProblems } from './file-problems';
import { judgementOf, trapsOf } from './judgement';

/** The map's own problems, errors first, and then what the solver finds out of reach, and its traps. */
export function allProblems(document: EditorDocument): Problem[] {
  const judgement = judgementOf(document).value;
  const warnings = judgement.is === 'answered' ? judgement.answer.warnings : [];
  const traps = trapsOf(document).map(({ warning }) => warning);
  return [...document.problems.value, ...fileProblems(document), ...warnings, ...traps].sort(
    (a, b) => a.severity.localeCompare(b.severity),
  );
}

/** A problem names a cell but no storey, which the place in the text gives away. */
export function storeyOf(document: EditorDocument, position: Position): number {
  const draft = document.draft.peek();
  if (!draft || draft.doc.storeys.length === 1) return 0;
  const offset = offsetAt(withoutByteOrderMark(draft.text), position);
  const path = pathAt(draft.syntax.root, byteOrderMarkOf(draft.text).length + offset);
  if (path[0] === 'storeys' && typeof path[1] === 'number') return path[1];
  for (let depth = path.length; depth > 0; depth--) {
    const at = writtenAt(draft, [...path.slice(0, depth), 'at']);
    if (isAt(at)) return at[2] in draft.doc.storeys ? at[2] : 0;
  }
  return 0;
}
