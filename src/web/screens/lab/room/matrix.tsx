import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { World } from '../../../../engine/world/world';
import { cssColor } from '../../../platform/css-color';
import { layerAt } from '../grid/plan';
import { INK, mix } from '../kit/inks';
import { cellOf, DOT, ENTRIES, isWall, SIDE } from './model';
import './matrix.css';

interface Props {
  readonly matrix: string;
  readonly world: World;
  /** The index of the eye's cell, which cannot become a wall. */
  readonly eye: number;
  readonly onChange: (matrix: string) => void;
}

const MOVES: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
};
const PLACES = Array.from({ length: SIDE }, (_, i) => i);

/** The room's numbers. Press a cell for its next entry, or type the entry. */
export function Matrix({ matrix, world, eye, onChange }: Props): JSX.Element {
  const [focused, setFocused] = useState(0);
  const entriesAt = (index: number): string[] =>
    [...ENTRIES].filter((entry) => index !== eye || !isWall(entry));
  const put = (index: number, entry: string): void =>
    onChange(matrix.slice(0, index) + entry + matrix.slice(index + 1));

  function onKeyDown(event: KeyboardEvent, index: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (entriesAt(index).includes(event.key)) put(index, event.key);
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const buttons = (event.target as Element).closest('table')!.querySelectorAll('button');
    buttons[index + MOVES[event.key]]?.focus();
  }

  function cell(index: number): JSX.Element {
    const { x, y } = cellOf(index);
    const entry = matrix[index];
    const entries = entriesAt(index);
    const { color } = layerAt(world, x, y, 0.5).material;
    return (
      <td>
        <button
          aria-label={`Cell ${x}, ${y}: ${entry === DOT ? 'dot' : entry}`}
          aria-current={index === eye ? 'location' : undefined}
          tabIndex={index === focused ? 0 : -1}
          style={{ background: cssColor(mix(INK.board, color, isWall(entry) ? 0.42 : 0)) }}
          onFocus={() => setFocused(index)}
          onKeyDown={(event) => onKeyDown(event, index)}
          onClick={() => put(index, entries[(entries.indexOf(entry) + 1) % entries.length])}
        >
          {entry === DOT ? '●' : entry}
        </button>
      </td>
    );
  }

  return (
    <figure class="lab-figure" style={{ '--aspect': 1 }}>
      <div>
        <table class="lab-matrix" role="grid" aria-label="The matrix">
          <tbody>
            {PLACES.map((y) => (
              <tr>{PLACES.map((x) => cell(y * SIDE + x))}</tr>
            ))}
          </tbody>
        </table>
      </div>
      <figcaption>
        <strong>The matrix.</strong> Press a cell to change it.
      </figcaption>
    </figure>
  );
}
