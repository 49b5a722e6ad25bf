import { SKY, type TextureDoc } from '../doc';
import type { JsonObject } from '../json';
import { MAX_TEXTURES } from '../limits';
import { quote } from '../problem';
import type { Report } from '../report';
import { textureSchema } from '../schema';
import { readFields } from './fields';

export function readTextures(values: JsonObject, report: Report): Record<string, TextureDoc> {
  const textures: Record<string, TextureDoc> = {};
  const names = Object.keys(values);
  if (names.length > MAX_TEXTURES) {
    report.error(
      ['textures'],
      `The map is over the limit of ${MAX_TEXTURES} textures. Remove some.`,
    );
  }
  for (const name of names) {
    if (report.isFull) break;
    const path = ['textures', name];
    if (name === SKY) {
      report.error({ path, onKey: true }, '"sky" means an open ceiling. Choose another name.');
    }
    const value = typeof values[name] === 'string' ? { image: values[name] } : values[name];
    const texture = readFields(textureSchema, value, path, report);
    const fault = texture && imageFault(texture.image);
    if (fault) report.error([...path, 'image'], `The image ${quote(texture.image)} ${fault}`);
    // A faulty texture keeps its name, so that each use of it is not a fault as well.
    textures[name] = texture ?? { image: '' };
  }
  return textures;
}

/** Maps come from strangers, so an image must not lead to another host or out of the folder. */
function imageFault(image: string): string | null {
  if (image.startsWith('data:')) {
    if (/^data:image\/png;base64,[A-Za-z0-9+/]+={0,2}$/.test(image)) return null;
    return 'is not an embedded PNG. Write "data:image/png;base64," and then only base64.';
  }
  if (image.includes('\\')) return 'has a backslash. Put "/" between folders.';
  const parts = image.split('/');
  if (
    image.includes(':') ||
    parts[0] === '' ||
    parts.some((part) => /^\s*\.\.[.\s]*$/.test(part))
  ) {
    return 'is outside the map\'s folder. Copy it there and write a path such as "art/wall.png".';
  }
  // A browser would decode, cut off or strip these, and so fetch some other address.
  if (/[%?#\p{Cc}]/u.test(image) || parts.some((part) => part === '' || part !== part.trim())) {
    return 'has %, ?, #, //, a control character or a space at the end of a name. Rename it.';
  }
  return /\.png$/i.test(image) ? null : 'is not a .png file. Save it as PNG.';
}
