import type { JSX } from 'preact';
import type { DrawingBoard } from '../drawing-board';
import { trapsOf } from '../problems/judgement';
import { watchTrap } from '../problems/watch-trap';

/** In CSS pixels. On a smaller cell, a button would be in the way of the tools. */
const SMALLEST_CELL = 28;

/** A button at the corner of each trap's cell, which plays the way in. */
export function TrapButtons({ board }: { readonly board: DrawingBoard }): JSX.Element | null {
  const { session, viewport } = board;
  const traps = trapsOf(session.document).filter(({ storey }) => storey === session.storey.value);
  if (traps.length === 0) return null;
  const { left, top, scale, width, height } = viewport.framing.value;
  const keepFromTools = (event: Event): void => event.stopPropagation();
  const buttons = traps.map((trap) => {
    const [x, y] = [left + (trap.cell[0] + 1) * scale, top + trap.cell[1] * scale];
    if (scale < SMALLEST_CELL || x < 0 || y < 0 || x > width || y > height) return null;
    return (
      <button
        class="bench-trap"
        style={{ left: `${x}px`, top: `${y}px` }}
        aria-label={`Watch the way into the trap at ${trap.cell.join()}`}
        title={`${trap.reason}. Click to watch the way in.`}
        onPointerDown={keepFromTools}
        onKeyDown={keepFromTools}
        onClick={() => watchTrap(session, trap)}
      />
    );
  });
  return <>{buttons}</>;
}
