import { ShareError } from '../engine/share/link';
import { FileError } from './files';
import type { Terminal } from './terminal';

/** Reports a failure as the fault of a file, and then gives null. */
export async function blaming<T>(
  file: string,
  terminal: Terminal,
  action: () => T | Promise<T>,
): Promise<T | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof FileError || error instanceof ShareError)) throw error;
    return terminal.fail([`${file}: error: ${error.message}`]);
  }
}
