import { visit, type JSONVisitor } from 'jsonc-parser';
import { mapJsonSchema } from '../../../../engine/map/json-schema';
import type { Path } from '../../../../engine/map/locate';
import { parse, WHOLE_TREE, type Node } from '../../../../engine/map/syntax';
import { nodeAt } from '../../../../engine/map/syntax-nodes';

/** As much of JSON Schema as the map's own uses. */
interface Schema {
  $ref?: string;
  description?: string;
  type?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  allOf?: { if: { properties: { kind: { const: string } } }; then: Schema }[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
}

interface Suggestion {
  /** As JSON. */
  readonly label: string;
  readonly description?: string;
  readonly isField: boolean;
}

const ROOT = mapJsonSchema() as unknown as Schema & { definitions: Record<string, Schema> };
/** Rows of numbers say nothing about what may be typed, and are most of a large map. */
const LONG_ROW = /\[[-\d, ]{40,}\]/g;

/** What may be written between two halves of a map's text, which need not be sound. */
export function suggest(before: string, after: string): Suggestion[] {
  const [head, tail] = [before, after].map((half) => half.replace(LONG_ROW, '[]'));
  const { place, isAtPropertyKey } = locate(`${head}""`, head.length);
  // With a stand-in for what is being typed, the fields on both sides of it can be read.
  const standIn = isAtPropertyKey && !/^\s*:/.test(tail) ? '"":0,' : '""';
  const { root } = parse(head + standIn + tail, WHOLE_TREE);
  const schemas = schemasAt(place, root);
  const found = isAtPropertyKey
    ? fieldsOf(schemas, keysOf(nodeAt(root, place)))
    : schemas.flatMap((schema) => valuesOf(schema, keysOf(nodeAt(root, ['textures']))));
  return found.filter(({ label }, i) => found.findIndex((other) => other.label === label) === i);
}

/** The path of the string that starts at an offset, or of its object if it is a field's name. */
function locate(text: string, start: number): { place: Path; isAtPropertyKey: boolean } {
  let found = { place: [] as Path, isAtPropertyKey: false };
  const note =
    (isAtPropertyKey: boolean): JSONVisitor['onLiteralValue'] =>
    (_, offset, _length, _line, _column, path) => {
      if (offset === start) found = { place: path(), isAtPropertyKey };
    };
  visit(text, { onObjectProperty: note(true), onLiteralValue: note(false) });
  return found;
}

function schemasAt(path: Path, root: Node | undefined): Schema[] {
  let schemas = alternatives(ROOT);
  for (const [depth, step] of path.entries()) {
    const kind: unknown = nodeAt(root, [...path.slice(0, depth + 1), 'kind'])?.value;
    schemas = schemas.flatMap(({ items, properties = {}, additionalProperties }) => {
      const field = Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
      const child = typeof step === 'number' ? items : field;
      return child ? alternatives(child, kind) : [];
    });
  }
  return schemas;
}

function alternatives(schema: Schema, kind?: unknown): Schema[] {
  const referred = schema.$ref ? [ROOT.definitions[schema.$ref.split('/')[2]]] : [];
  const ofKind = schema.allOf?.find((option) => option.if.properties.kind.const === kind);
  const others = [...referred, ...(schema.anyOf ?? []), ...(ofKind ? [ofKind.then] : [])];
  return [schema, ...others.flatMap((other) => alternatives(other, kind))];
}

function keysOf(node: Node | undefined): string[] {
  return node?.type === 'object' ? node.children.map(({ key }) => String(key)) : [];
}

function fieldsOf(schemas: readonly Schema[], written: readonly string[]): Suggestion[] {
  return schemas
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(([name]) => !written.includes(name))
    .map(([name, { description }]) => ({ label: `"${name}"`, description, isField: true }));
}

function valuesOf(schema: Schema, textures: readonly string[]): Suggestion[] {
  const values = [
    ...(schema === ROOT.definitions.material ? textures : []),
    ...(schema.type === 'boolean' ? [true, false] : []),
    ...(schema.enum ?? ('const' in schema ? [schema.const] : [])),
  ];
  const { description } = schema;
  return values.map((value) => ({ label: JSON.stringify(value), description, isField: false }));
}
