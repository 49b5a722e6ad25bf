import type { JsonObject } from '../../map/json';
import { MAX_NESTING } from '../../map/limits';
import { withoutByteOrderMark } from '../../map/text';
import { parseObject } from '../fields';
import { Refusal } from '../job';
import { childrenOf, parseElement, TOO_DEEP, type XmlElement } from '../xml';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** A map, tileset or template from Tiled, in the shape of its JSON even if it was XML. */
export function parseTiled(text: string): JsonObject {
  const source = withoutByteOrderMark(text);
  return source.trimStart().startsWith('<')
    ? convert(parseElement(source), 1)
    : parseObject(source);
}

function convert(element: XmlElement, depth: number): JsonObject {
  if (depth > MAX_NESTING) throw new Refusal(TOO_DEEP);
  const inner = (child: XmlElement): JsonObject => convert(child, depth + 1);
  const [data] = childrenOf(element, 'data');
  const objects = childrenOf(element, 'object').map(inner);
  const tilesets = childrenOf(element, 'tileset').map(inner);
  return {
    ...element.attributes,
    ...(data && convertData(data)),
    ...(element.name === 'template' && { object: objects[0], tileset: tilesets[0] }),
    objects,
    tilesets,
    tiles: childrenOf(element, 'tile').map(inner),
    properties: childrenOf(element, 'properties').flatMap((list) =>
      childrenOf(list).map(convertProperty),
    ),
    layers: childrenOf(element)
      .filter(({ name }) => LAYER_TYPES.has(name))
      .map((layer) => ({ ...inner(layer), type: LAYER_TYPES.get(layer.name) })),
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
