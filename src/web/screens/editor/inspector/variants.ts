import * as z from 'zod/mini';
import { isWall, type MapDoc } from '../../../../engine/map/doc';
import type { ThingData } from '../../../../engine/map/write';
import type { Kind } from '../../../../engine/model/kind';
import { axisField, sideField } from '../../../../engine/things/parts/fields';
import { KINDS } from '../../../../engine/things/registry';
import { capitalized, textOf, type Field } from './fields';
import { ownFields } from './map-fields';
import { pictureNames } from './values';
import type { Meaning } from '../../../../engine/edit';
import { thingsIn } from '../../../../engine/edit/meanings';

/** Such as "Wall: brick" or "Red key · Floor 0.25". */
export function meaningLabel(meaning: Meaning): string {
  if (meaning.mirror) return 'Mirror';
  if (isWall(meaning)) return `Wall: ${textOf(meaning.wall)}`;
  const { floor, ceiling, floorMaterial, ceilingMaterial } = meaning;
  const part = (name: string, ...values: unknown[]): string => {
    const said = values.map(textOf).join(' ').trim();
    return said && `${name} ${said}`;
  };
  const parts = [part('Floor', floorMaterial, floor), part('Ceiling', ceilingMaterial, ceiling)];
  const shapes = [meaning.shape ?? []].flat().map((shape) => capitalized(textOf(shape?.form)));
  return (
    [...thingsIn(meaning).map(thingLabel), ...shapes, ...parts].filter(Boolean).join(' · ') ||
    'Open'
  );
}

/** These say how a thing sits in its cell, not what it is. */
const PLACING: readonly unknown[] = [axisField, sideField];

function varyingField(kind: string): Field | undefined {
  return ownFields(kind).find(
    ({ name, control, options, schema, pictures }) =>
      name === KINDS.get(kind)?.variesBy ||
      (control === 'picture' && pictures) ||
      control === 'sound' ||
      (control === 'choice' && typeof options[0] === 'string' && !PLACING.includes(schema)),
  );
}

/** Whether its variants differ in what they do, and not only in looks. */
export function variesInPlay({ name, gameplay = [] }: Kind): boolean {
  return gameplay.includes(varyingField(name)?.name ?? '');
}

/** A thing with just what its kind cannot do without. */
export function newThing(kind: string): ThingData {
  const required = ownFields(kind).filter(({ isRequired }) => isRequired);
  const firsts = Object.fromEntries(required.map((field) => [field.name, firstValue(field)]));
  return { kind, ...firsts, ...KINDS.get(kind)?.starter };
}

function firstValue({ control, options, pictures, types }: Field): unknown {
  if (control === 'picture') return Object.keys(pictures ?? {})[0];
  if (control === 'number') return types[0].minimum ?? 1;
  if (control === 'color' || control === 'material') return 'white';
  return options[0] ?? 'Write here.';
}

/** One thing for each value of the kind's first list of choices. */
export function variantsOf(doc: MapDoc, kind: Kind): ThingData[] {
  const plain = newThing(kind.name);
  const field = varyingField(kind.name);
  if (!field) return [plain];
  const own = field.control === 'sound' ? Object.keys(doc.sounds) : [];
  const values =
    field.control === 'picture'
      ? pictureNames(doc, kind)
      : [...new Set([...field.options, ...own])];
  const variants = values.map((value) => {
    const variant = { ...plain, [field.name]: value };
    // A thing that starts with its picture's name, such as an item, takes each picture's name.
    const named = { ...variant, name: textOf(value) };
    return plain.name === field.placeholder && parseThing(named) ? named : variant;
  });
  return field.isRequired || values.includes(field.placeholder) ? variants : [plain, ...variants];
}

/** Its kind, and its fields with the defaults filled in. Null if it is faulty. */
export function parseThing(data: ThingData): { kind: Kind; fields: unknown } | null {
  const kind = KINDS.get(data.kind);
  const read = kind && z.safeParse(z.object(kind.fields.shape), data);
  return kind && read?.success ? { kind, fields: read.data } : null;
}

/** Such as "Red key" or "Lamp: brazier". */
export function thingLabel(data: ThingData): string {
  const thing = parseThing(data);
  const own = thing?.kind.label?.(thing.fields);
  const variant = textOf(data[varyingField(data.kind)?.name ?? '']);
  const label = own ?? (textOf(data.kind) || 'thing');
  return capitalized(variant === '' || own?.includes(variant) ? label : `${label}: ${variant}`);
}

/** The fields to set to make a thing another kind. Those that the new kind accepts are kept. */
export function asKind(data: ThingData, kind: string): Record<string, unknown> {
  const changes: Record<string, unknown> = newThing(kind);
  for (const [name, value] of Object.entries(data)) {
    if (name === 'kind' || name === 'name') continue;
    const field = ownFields(kind).find((other) => other.name === name);
    if (field && field.control !== 'picture' && z.safeParse(field.schema, value).success)
      changes[name] = value;
    else changes[name] ??= undefined;
  }
  return changes;
}
