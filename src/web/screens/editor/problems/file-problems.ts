import { signal, type Signal } from '@preact/signals';
import { filesOf, subjectOf } from '../../../../engine/map/named-files';
import type { Problem } from '../../../../engine/map/problem';
import { Report } from '../../../../engine/map/report';
import type { FileFault } from '../../../platform/render/room-pictures';
import type { EditorDocument } from '../document';

const found = new WeakMap<EditorDocument, Signal<readonly FileFault[]>>();

/** What the preview last found wrong with the map's pictures and sounds. */
export function fileFaultsOf(document: EditorDocument): Signal<readonly FileFault[]> {
  if (!found.has(document)) found.set(document, signal([]));
  return found.get(document)!;
}

/** Those faults, in the text as it is. One whose file is no longer named is left out. */
export function fileProblems(document: EditorDocument): Problem[] {
  const faults = fileFaultsOf(document).value;
  const draft = document.draft.value;
  if (!draft || faults.length === 0) return [];
  const report = new Report();
  for (const file of filesOf(draft.doc)) {
    const fault = faults.find(({ at }) => `${at}` === `${file.at}`);
    if (fault?.message.startsWith(subjectOf(file))) report.warn(file.at, fault.message);
  }
  return report.problems(draft.text);
}
