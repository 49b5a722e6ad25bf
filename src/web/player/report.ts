import type { Problem } from '../../engine/map/problem';

/** What there is to tell the author about the last file that arrived. */
export interface Report {
  readonly title: string;
  readonly file: string;
  readonly problems: readonly Problem[];
  readonly remarks: readonly string[];
}

export function hasNews(report: Report | null): boolean {
  return report !== null && report.problems.length + report.remarks.length > 0;
}
