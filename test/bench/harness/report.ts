import { arch, availableParallelism, cpus, loadavg, type } from 'node:os';

export type Target = { atMost: number } | { atLeast: number };

export interface Row {
  name: string;
  /** The medians that the value comes from. */
  medians?: string;
  value: number;
  /** Printed straight after the value and the target, such as "×" or " ms". */
  unit: string;
  target?: Target;
}

export interface Findings {
  rows: Row[];
  /** The method, and whatever else a reader needs to judge the figures. */
  notes: string[];
}

export type Suite = () => Findings | Promise<Findings>;

export function figure(value: number) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** A row that holds one time, in milliseconds, against another from the same run. */
export function ratioRow(name: string, time: number, baseline: number, target?: Target): Row {
  const medians = `${figure(time)} ms / ${figure(baseline)} ms`;
  return { name, medians, value: time / baseline, unit: '×', target };
}

function judge({ value, unit, target }: Row) {
  if (!target) return ['', ''];
  const [words, limit, met] =
    'atMost' in target
      ? ['at most', target.atMost, value <= target.atMost]
      : ['at least', target.atLeast, value >= target.atLeast];
  return [`${words} ${figure(limit)}${unit}`, met ? 'met' : 'missed'];
}

export function toMarkdown({ rows, notes }: Findings) {
  const head = ['Measure', 'Medians', 'Result', 'Target', 'Verdict'];
  const body = rows.map((row) => [
    row.name,
    row.medians ?? '',
    figure(row.value) + row.unit,
    ...judge(row),
  ]);
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((cells) => cells[i].length)));
  const table = [head, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`,
  );
  return [...table, '', ...notes.map((note) => `- ${note}`)].join('\n');
}

export function describeMachine() {
  return (
    `Machine: ${type()} ${arch()}, ${availableParallelism()} cores (model: ${cpus()[0]?.model}), ` +
    `load average ${figure(loadavg()[0])} at the start. Node ${process.versions.node}.`
  );
}
