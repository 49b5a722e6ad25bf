// Tiled's JSON has numbers where its XML has text, and either may leave a field out.
import { isObject, type JsonObject } from '../../json';

export function numberIn(value: unknown): number {
  const number = typeof value === 'string' || typeof value === 'number' ? Number(value) : 0;
  return Number.isFinite(number) ? number : 0;
}

export function textIn(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** Custom properties, by name. Before Tiled 1.2 they were an object, and not a list. */
export function propertiesOf({ properties }: JsonObject): Map<string, unknown> {
  if (isObject(properties)) return new Map(Object.entries(properties));
  return new Map(objectsIn(properties).map(({ name, value }) => [textIn(name), value]));
}

/** Tiled 1.9 alone calls it "class". */
export function typeOf(object: JsonObject): string {
  return textIn(object.type) || textIn(object.class);
}
