import type { JsonObject } from '../../map/json';
import { MAX_NESTING } from '../../map/limits';
import { withoutByteOrderMark } from '../../map/text';
import { parseObject } from '../fields';
import { Refusal } from '../job';
import { childrenOf, parseElement, TOO_DEEP, type XmlElement } from '../xml';

/** A map, tileset or template from Tiled, in the shape of its JSON even if it was XML. */
export function parseTiled(text: string): JsonObject {
  const source = withoutByteOrderMark(text);
  return /^\s*</.test(source) ? convert(parseElement(source), 1) : parseObject(source);
}

function convert(element: XmlElement, depth: number): JsonObject {
  if (depth > MAX_NESTING) throw new Refusal(TOO_DEEP);
  const all = (...names: string[]): JsonObject[] =>
    childrenOf(element, ...names).map((child) => convert(child, depth + 1));
  const [data] = childrenOf(element, 'data');
  const properties = childrenOf(element, 'properties').flatMap((list) => childrenOf(list));
  const [objects, tilesets] = [all('object'), all('tileset')];
  return {
    ...element.attributes,
    ...(data && convertData(data)),
    ...(element.name === 'template' && { object: objects[0], tileset: tilesets[0] }),
    objects,
    tilesets,
    tiles: all('tile'),
    layers: all('layer', 'objectgroup', 'imagelayer', 'group'),
    properties: properties.map(convertProperty),
  };
}

function convertData(data: XmlElement): JsonObject {
  const { encoding, compression } = data.attributes;
  const tilesIn = (holder: XmlElement): unknown => {
    if (encoding === 'base64') return holder.text;
    if (encoding === 'csv') return holder.text.split(',').map((id) => parseInt(id, 10));
    return childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  };
  const chunks = childrenOf(data, 'chunk').map((c) => ({ ...c.attributes, data: tilesIn(c) }));
  return chunks.length > 0 ? { compression, chunks } : { compression, data: tilesIn(data) };
}

function convertProperty({ attributes, text }: XmlElement): JsonObject {
  const { name, type, value = text } = attributes;
  if (type === 'bool') return { name, value: value === 'true' };
  return { name, type, value: ['int', 'float', 'object'].includes(type) ? Number(value) : value };
}
