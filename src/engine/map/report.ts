import { locate, type Path, type Location } from './locate';
import type { Cell, Problem } from './problem';

const MOST_PROBLEMS = 100;

export interface Finding {
  readonly severity: Problem['severity'];
  readonly message: string;
  readonly place: Location;
  readonly cell: Cell | undefined;
}

/** Gathers what is wrong with a map, and then finds it all in the text. */
export class Report {
  readonly errors: Finding[] = [];
  private readonly warnings: Finding[] = [];

  copy(): Report {
    const copy = new Report();
    copy.errors.push(...this.errors);
    copy.warnings.push(...this.warnings);
    return copy;
  }

  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  /** Once it is, further errors are not listed, so there is no need to word them. */
  get isFull(): boolean {
    return this.errors.length > MOST_PROBLEMS;
  }

  error(where: Location | Path, message: string, cell?: Cell): void {
    if (!this.isFull) this.errors.push(finding('error', where, message, cell));
  }

  warn(where: Location | Path, message: string, cell?: Cell): void {
    if (this.warnings.length > MOST_PROBLEMS) return;
    this.warnings.push(finding('warning', where, message, cell));
  }

  /** In the order of the text. If there are too many, warnings are the first to be left out. */
  problems(text: string): Problem[] {
    const findings = [...this.errors, ...this.warnings].slice(0, MOST_PROBLEMS + 1);
    const places = findings.map(({ place }) => place);
    const problems = locate(text, places).map((position, i): Problem => {
      const { severity, message, cell } = findings[i];
      return { severity, message, ...position, ...(cell && { cell }) };
    });
    const notes = problems.splice(MOST_PROBLEMS).map(({ severity, line, column }) => {
      const message = `Only ${MOST_PROBLEMS} problems are listed. Mend them to see the rest.`;
      return { severity, message, line, column };
    });
    return [...problems.sort((a, b) => a.line - b.line || a.column - b.column), ...notes];
  }
}

function finding(
  severity: Problem['severity'],
  where: Location | Path,
  message: string,
  cell: Cell | undefined,
): Finding {
  const place = 'length' in where ? { path: where } : where;
  return { severity, message: message.trim(), place, cell };
}
