/** The picture and sound files that a map names, beside it or embedded in it. */
import { base64 } from '@scure/base';
import type { OwnTexture } from '../world/world';
import { formatOf, type Medium } from './file-formats';
import { MAX_MEDIUM_BYTES, MAX_PICTURE_SIDE } from './limits';
import type { Path } from './locate';
import { quote } from './problem';

export interface NamedFile {
  readonly medium: Medium;
  /** The name of its texture or sound. */
  readonly name: string;
  /** A path from the map's folder, or a `data:` address. */
  readonly source: string;
  /** Where the map names it. */
  readonly at: Path;
}

/** A file that cannot be shown or played. The message says why, without naming it. */
export class UnusableFile extends Error {}

export const DAMAGED_FILE = 'The file is damaged or cut short. Save it again.';

const PICTURE_FIELDS = ['image', 'relief', 'gloss', 'glow'] as const;

interface FileTables {
  readonly textures: Readonly<Record<string, OwnTexture>>;
  readonly sounds: Readonly<Record<string, string>>;
}

export function filesOf({ textures, sounds }: FileTables): NamedFile[] {
  const files: NamedFile[] = [];
  const add = (medium: Medium, name: string, source: unknown, at: Path): void => {
    if (typeof source === 'string' && source !== '') files.push({ medium, name, source, at });
  };
  for (const [name, texture] of Object.entries(textures)) {
    for (const field of PICTURE_FIELDS) {
      add('picture', name, texture[field], ['textures', name, field]);
    }
  }
  for (const [name, source] of Object.entries(sounds)) add('sound', name, source, ['sounds', name]);
  return files;
}

export function isEmbedded(source: string): boolean {
  return source.startsWith('data:');
}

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
  const limit = MAX_MEDIUM_BYTES[medium] / 2 ** 20;
  throw new UnusableFile(`The file is over the limit of ${limit} MB. Make it smaller.`);
}

export function checkPictureSize(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_PICTURE_SIDE) return;
  throw new UnusableFile(
    `It is ${width} by ${height} pixels, over the limit of ${MAX_PICTURE_SIDE} a side. Scale it down.`,
  );
}

/** How a message about a file begins, such as `The image "art/wall.png"`. */
export function subjectOf({ medium, name, source }: NamedFile): string {
  const noun = medium === 'picture' ? 'image' : 'sound';
  return isEmbedded(source)
    ? `The embedded ${noun} ${quote(name)}`
    : `The ${noun} ${quote(source)}`;
}

export function cannotBeUsed(file: NamedFile, reason: string): string {
  return `${subjectOf(file)} cannot be used. ${reason}`;
}
