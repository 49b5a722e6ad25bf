import type { JSX } from 'preact';
import { ProblemList } from '../ui/problem-list';
import { hasNews, type Report } from './report';

interface Props {
  readonly report: Report;
  readonly onClose: () => void;
}

export function ReportPanel({ report, onClose }: Props): JSX.Element | null {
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
