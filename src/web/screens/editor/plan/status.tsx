import type { JSX } from 'preact';
import { isWall } from '../../../../engine/map/doc';
import {
  defaultsAt,
  heightsOf,
  meaningAt,
  thingsAt,
  type CellRef,
  type Draft,
} from '../../../../engine/edit';
import type { EditorSession } from '../session';
import { TOOLS } from '../tools';
import { isInGrid } from '../tools/tool';

/** How to use the tool, and what is under the cursor. */
export function Status({ session }: { readonly session: EditorSession }): JSX.Element {
  const { label, hint } = TOOLS[session.tool.value];
  const [draft, cursor] = [session.document.draft.value, session.cursor.value];
  return (
    <footer class="bench-status">
      <p id="bench-hint" title={hint}>
        <b>{label}</b> {hint}
      </p>
      <p aria-live="polite">
        {draft &&
          (cursor && isInGrid(draft, cursor)
            ? describe(draft, cursor)
            : `${draft.width} × ${draft.height}`)}
      </p>
    </footer>
  );
}

function describe(draft: Draft, cell: CellRef): string {
  const meaning = meaningAt(draft, cell);
  const place = `${cell.x}, ${cell.y}`;
  if (!meaning) return `${place} · unknown`;
  if (isWall(meaning)) return `${place} · ${meaning.mirror ? 'mirror' : 'wall'}`;
  const { floor, ceiling } = heightsOf(defaultsAt(draft.doc, cell), meaning);
  const things = thingsAt(draft, cell).map(({ data }) => data.kind);
  return [place, ...things, `open ${floor} to ${ceiling}`].join(' · ');
}
