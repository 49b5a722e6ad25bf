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

export function hasNews(report: Feedback | null): boolean {
  return report !== null && report.problems.length + report.remarks.length > 0;
}

interface Props {
  readonly report: Feedback;
  readonly onClose: () => void;
}

export function FeedbackPanel({ report, onClose }: Props): JSX.Element | null {
  const { title, file, problems, remarks } = report;
  if (!hasNews(report)) return null;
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
