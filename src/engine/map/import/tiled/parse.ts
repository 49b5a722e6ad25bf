import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { isObject, parseJson, type JsonObject } from '../../json';
import { MAX_NESTING } from '../../limits';
import { printable } from '../../problem';
import { Report } from '../../report';
import { offsetAt, withoutByteOrderMark } from '../../text';
import { Refusal } from '../job';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const TOO_DEEP = `Nesting is over the limit of ${MAX_NESTING} deep. Use fewer groups.`;

/** A map, tileset or template from Tiled, in the shape of its JSON even if it was XML. */
export function parseTiled(text: string): JsonObject {
  const source = withoutByteOrderMark(text);
  return source.trimStart().startsWith('<') ? fromXml(source) : fromJson(source);
}

function fromJson(source: string): JsonObject {
  const report = new Report();
  const value = parseJson(source, report);
  const [problem] = report.problems(source);
  if (!problem) return isObject(value) ? value : {};
  throw new Refusal(problem.message, offsetAt(source, problem));
}

function fromXml(source: string): JsonObject {
  const xml = source.trimStart();
  try {
    return convert(parseXml(xml).root as XmlElement, 1);
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal(TOO_DEEP);
    if (!(error instanceof XmlError)) throw error;
    const fault = printable(error.message.split(' (line ')[0].slice(0, 100));
    const offset = source.length - xml.length + error.pos;
    throw new Refusal(`This XML is damaged: ${fault}. Save it from Tiled again.`, offset);
  }
}

function childrenOf(element: XmlElement, name?: string): XmlElement[] {
  return element.children
    .filter((child) => child instanceof XmlElement)
    .filter((child) => name === undefined || child.name === name);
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
  return { name, value: ['int', 'float', 'object'].includes(type) ? Number(value) : value };
}
