/** Embeds and checks the bytes of a map's files. A map is read and drawn without this. */
import { base64 } from '@scure/base';
import { FORMAT_NAMES, formatOf, type Medium } from './file-formats';
import { MAX_MEDIUM_BYTES, MAX_PICTURE_SIDE } from './limits';
import { DAMAGED_FILE } from './named-files';
import { soundFileFault } from './sound-files';

/** A file that cannot be shown or played. The message says why, without naming it. */
export class UnusableFile extends Error {}

/** The `data:` address of a picture or sound. */
export function embedded(bytes: Uint8Array): string {
  return `data:${formatOf(bytes)?.type};base64,${base64.encode(bytes)}`;
}

/** Throws an UnusableFile. */
export function bytesOfEmbedded(address: string): Uint8Array {
  const digits = address.slice(address.indexOf(',') + 1);
  try {
    return base64.decode(digits.padEnd(Math.ceil(digits.length / 4) * 4, '='));
  } catch {
    throw new UnusableFile(DAMAGED_FILE);
  }
}

export function checkLength(bytes: number, medium: Medium): void {
  if (bytes <= MAX_MEDIUM_BYTES[medium]) return;
  const limit = MAX_MEDIUM_BYTES[medium] / (1024 * 1024);
  throw new UnusableFile(`The file is over the limit of ${limit} MB. Make it smaller.`);
}

export function checkPictureSize(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_PICTURE_SIDE) return;
  throw new UnusableFile(
    `It is ${width} by ${height} pixels, over the limit of ${MAX_PICTURE_SIDE} a side. Scale it down.`,
  );
}

/** Throws an UnusableFile unless the bytes are a file of that medium, within its limits. */
export function checkBytes(bytes: Uint8Array, medium: Medium): void {
  if (formatOf(bytes)?.medium !== medium) {
    throw new UnusableFile(`The file is not ${FORMAT_NAMES[medium]}. Save the ${medium} as one.`);
  }
  checkLength(bytes.length, medium);
  const fault = medium === 'sound' && soundFileFault(bytes);
  if (fault) throw new UnusableFile(fault);
}
