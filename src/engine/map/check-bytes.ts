import { FORMAT_NAMES, formatOf, type Medium } from './file-formats';
import { checkLength, UnusableFile } from './named-files';
import { soundFileFault } from './sound-files';

/** Throws an UnusableFile unless the bytes are a file of that medium, within its limits. */
export function checkBytes(bytes: Uint8Array, medium: Medium): void {
  if (formatOf(bytes)?.medium !== medium) {
    throw new UnusableFile(`The file is not ${FORMAT_NAMES[medium]}. Save the ${medium} as one.`);
  }
  checkLength(bytes.length, medium);
  const fault = medium === 'sound' && soundFileFault(bytes);
  if (fault) throw new UnusableFile(fault);
}
