import type { JSX } from 'preact';
import type { Problem } from '../../../../engine/map/problem';
import type { EditorSession } from '../session';
import { allProblems, storeyOf } from './all-problems';
import { trapsOf } from './judgement';
import { watchTrap } from './watch-trap';
import './problems.css';

export function Problems({ session }: { readonly session: EditorSession }): JSX.Element {
  const problems = allProblems(session.document);
  const revealCell = (problem: Problem): void =>
    problem.cell && session.reveal(problem.cell, storeyOf(session.document, problem));
  const revealLine = ({ line, column }: Problem): void => {
    session.revealedLine.value = { line, column };
  };
  const wayInto = (problem: Problem): JSX.Element | undefined => {
    const trap = trapsOf(session.document).find(({ warning }) => warning === problem);
    return (
      trap && (
        <button class="way-in" onClick={() => watchTrap(session, trap)}>
          Watch the way in
        </button>
      )
    );
  };

  return (
    <section class="problem-pane" aria-label="Problems">
      {problems.length === 0 && <p>No problems found.</p>}
      <ul>
        {problems.map((problem) => (
          <li class={problem.severity}>
            <button onClick={() => (problem.cell ? revealCell : revealLine)(problem)}>
              <b>{problem.severity === 'error' ? 'Error' : 'Warning'}</b> {problem.message}
              {problem.cell && <code> cell {problem.cell.join(',')}</code>}
            </button>
            {wayInto(problem)}
            <button onClick={() => (revealCell(problem), revealLine(problem))}>
              <code>line {problem.line}</code>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
