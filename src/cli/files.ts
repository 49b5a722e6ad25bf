import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { decodeText, NotText } from '../engine/map/decode';
import { MAX_FILE_BYTES } from '../engine/map/limits';
import { withoutByteOrderMark } from '../engine/map/text';

/** A file that cannot be used. The message says why, and leaves naming the file to the caller. */
export class FileError extends Error {}

/** The action's result, or the FileError that it throws. */
export function tryFile<T>(
  action: () => T,
): { value: T; error?: never } | { value?: never; error: FileError } {
  try {
    return { value: action() };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { error };
  }
}

/** The system's own words for a failed call, such as "permission denied". */
export function systemReason(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}

/** Runs file system calls, and puts their failure in plain words. */
export function withPlainErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof NotText) throw new FileError(error.message);
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code === 'ENOENT') throw new FileError('There is no such file.');
    const reason = systemReason(error) ?? 'its name is not allowed';
    throw new FileError(`The file cannot be read: ${reason}.`);
  }
}

export function readBytes(path: string, mostBytes = MAX_FILE_BYTES): Buffer {
  return withPlainErrors(() => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new FileError('This is a folder. Name a file in it.');
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) throw new FileError('This is not a plain file. Save it as one first.');
    if (stats.size > mostBytes) {
      throw new FileError(`The file is larger than the limit of ${mostBytes / 2 ** 20} MB.`);
    }
    return readFileSync(path);
  });
}

/** With any byte-order mark, for a file that will be written back. */
export function readExactText(path: string, mostBytes?: number): string {
  return withPlainErrors(() => decodeText(readBytes(path, mostBytes)));
}

export function readText(path: string): string {
  return withoutByteOrderMark(readExactText(path));
}
