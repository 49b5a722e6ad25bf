/** Control codes, and the marks that reverse or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** One stand-in for each character, so that a caret under the text still points true. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(UNPRINTABLE, '\ufffd');
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

/** All that a command says goes through here, so no user's text can act on the terminal. */
export class Terminal {
  /** Set when a map or a replay has a fault, which makes the exit code 1. */
  failed = false;

  constructor(
    readonly stdout: Output,
    private readonly stderr: Output,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  get hasColor(): boolean {
    return this.stdout.isTTY === true && !this.env.NO_COLOR && this.env.TERM !== 'dumb';
  }

  print(lines: readonly string[]): void {
    for (const line of lines) this.stdout.write(`${printable(line)}\n`);
  }

  warn(lines: readonly string[]): void {
    for (const line of lines) this.stderr.write(`${printable(line)}\n`);
  }

  /** Reports a fault. It gives null, for a caller that then has nothing to return. */
  fail(lines: readonly string[]): null {
    this.warn(lines);
    this.failed = true;
    return null;
  }

  printJson(value: unknown): void {
    // JSON.stringify escapes only the first 32 control codes.
    const json = JSON.stringify(value).replace(
      UNPRINTABLE,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    this.stdout.write(`${json}\n`);
  }
}
