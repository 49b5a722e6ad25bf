import type { JSX } from 'preact';
import { ProblemList } from '../../ui/problem-list';
import type { Problem } from '../../../engine/map/problem';

/** What there is to tell the author about the last file that arrived. */
export interface Feedback {
  readonly title: string;
  readonly file: string;
  readonly problems: readonly Problem[];
  readonly remarks: readonly string[];
}

export function hasContent(feedback: Feedback | null): boolean {
  return feedback !== null && feedback.problems.length + feedback.remarks.length > 0;
}

interface Props {
  readonly feedback: Feedback;
  readonly onClose: () => void;
}

export function FeedbackPanel({ feedback, onClose }: Props): JSX.Element | null {
  const { title, file, problems, remarks } = feedback;
  if (!hasContent(feedback)) return null;
  return (
    <section class="panel report" role="alert">
      <header>
        <h2>{title}</h2>
        <button onClick={onClose}>Close</button>
      </header>
      <ProblemList file={file} problems={problems} />
      {remarks.map((remark) => (
        <p>{remark}</p>
      ))}
    </section>
  );
}
