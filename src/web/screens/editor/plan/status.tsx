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
import { timedWiresOf } from '../problems/judgement';
import type { EditorSession } from '../session';
import { TOOLS } from '../tools';
import { isInGrid } from '../tools/tool';
import { describeTime } from './marks';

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
            ? [describe(draft, cursor), ...timesAt(session, cursor)].join(' · ')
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

/** The times of the first few wires that begin or end in a cell. */
function timesAt({ document }: EditorSession, cell: CellRef): string[] {
  const isHere = ({ x, y, storey }: CellRef): boolean =>
    x === cell.x && y === cell.y && storey === cell.storey;
  const wires = timedWiresOf(document).filter(({ from, to }) => isHere(from) || isHere(to));
  return wires.slice(0, 2).map(describeTime);
}
