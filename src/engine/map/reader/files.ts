/** The map's `textures` and `sounds`. */
import { SKY, type MapDoc, type TextureDoc } from '../doc';
import { FORMAT_NAMES, formatOfName } from '../file-formats';
import type { JsonObject } from '../json';
import { MAX_SOUNDS, MAX_TEXTURES } from '../limits';
import { filesOf, isEmbedded, subjectOf, type NamedFile } from '../named-files';
import type { Report } from '../report';
import { textureSchema } from '../schema';
import { describe, readFields } from './fields';

const EMBEDDED = {
  picture: /^data:image\/(png|jpe?g|webp);base64,[A-Za-z0-9+/]+={0,2}$/,
  sound: /^data:audio\/[\w.-]+;base64,[A-Za-z0-9+/]+={0,2}$/,
};
const EXAMPLES = {
  picture: { path: 'art/wall.png', type: 'image/png' },
  sound: { path: 'sounds/rain.mp3', type: 'audio/mpeg' },
};

type Files = Pick<MapDoc, 'textures' | 'sounds'>;
type Owner = 'map' | 'game';

/** A faulty one keeps its name, so that each use of it is not a fault as well. */
export function readFiles(
  textures: JsonObject,
  sounds: JsonObject,
  report: Report,
  owner: Owner = 'map',
): Files {
  const readTable = <Item>(
    section: keyof Files,
    values: JsonObject,
    most: number,
    read: (name: string, value: unknown) => Item,
  ): Record<string, Item> => {
    const entries = Object.entries(values);
    if (entries.length > most) {
      report.error([section], `The ${owner} is over the limit of ${most} ${section}. Remove some.`);
    }
    return Object.fromEntries(
      entries.flatMap(([name, value]) => (report.isFull ? [] : [[name, read(name, value)]])),
    );
  };
  const files = {
    textures: readTable('textures', textures, MAX_TEXTURES, (name, value) =>
      readTexture(name, value, report),
    ),
    sounds: readTable('sounds', sounds, MAX_SOUNDS, (name, value) =>
      readSound(name, value, report),
    ),
  };
  for (const file of filesOf(files)) {
    const fault = sourceFault(file, owner);
    if (fault) report.error(file.at, `${subjectOf(file)} ${fault}`);
  }
  return files;
}

function readTexture(name: string, value: unknown, report: Report): TextureDoc {
  const path = ['textures', name];
  if (name === SKY) {
    report.error({ path, onKey: true }, '"sky" means an open ceiling. Choose another name.');
  }
  const fields = typeof value === 'string' ? { image: value } : value;
  const texture = readFields(textureSchema, fields, path, report);
  if (texture?.image === '') report.error([...path, 'image'], 'The image has no path. Write one.');
  return texture ?? { image: '' };
}

function readSound(name: string, value: unknown, report: Report): string {
  const path = ['sounds', name];
  if (name === 'none') {
    report.error({ path, onKey: true }, '"none" means silence. Choose another name.');
  }
  if (typeof value === 'string' && value !== '') return value;
  const advice = `Write a path such as "${EXAMPLES.sound.path}".`;
  report.error(path, `A sound cannot be ${describe(value)}. ${advice}`);
  return '';
}

/** Maps come from strangers, so a file must not lead to another host or out of the folder. */
export function sourceFault({ medium, source }: NamedFile, owner: Owner): string | null {
  const [formats, example] = [FORMAT_NAMES[medium], EXAMPLES[medium]];
  if (isEmbedded(source)) {
    if (EMBEDDED[medium].test(source)) return null;
    return `is not ${formats}. Begin like "data:${example.type};base64," and then write only base64.`;
  }
  const isNamedRightly = formatOfName(source)?.medium === medium;
  const misnamed = `is not named as ${formats}. Save it as one of those, with its extension.`;
  return pathFault(source, example.path, owner) ?? (isNamedRightly ? null : misnamed);
}

/** Why a path may not be followed from the folder of a map or a game, as the rest of a sentence. */
export function pathFault(path: string, example: string, owner: Owner): string | null {
  if (path.includes('\\')) return 'has a backslash. Put "/" between folders.';
  const parts = path.split('/');
  if (path.includes(':') || parts[0] === '' || parts.some((part) => /^\s*\.\.[.\s]*$/.test(part))) {
    return `is outside the ${owner}'s folder. Copy it there and write a path such as "${example}".`;
  }
  // A browser would decode, cut off or strip these, and so fetch some other address.
  if (/[%?#\p{Cc}]/u.test(path) || parts.some((part) => part === '' || part !== part.trim())) {
    return 'has %, ?, #, //, a control character or a space at the end of a name. Rename it.';
  }
  return null;
}
