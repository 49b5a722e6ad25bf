/** The picture and sound files that a map names, beside it or embedded in it. */
import type { OwnTexture } from '../world/world';
import type { Medium } from './file-formats';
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
