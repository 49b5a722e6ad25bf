import type { JSX } from 'preact';
import type { Problem } from '../../engine/map/problem';

interface Props {
  readonly file: string;
  readonly problems: readonly Problem[];
}

/** A map's problems, each with its place in the file. */
export function ProblemList({ file, problems }: Props): JSX.Element {
  return (
    <ul class="problems">
      {problems.map(({ severity, message, line, column, cell }) => (
        <li class={severity}>
          <code>
            {file}:{line}:{column}
            {cell && ` (cell ${cell[0]}, ${cell[1]})`}
          </code>
          {message}
        </li>
      ))}
    </ul>
  );
}
