import { colord, extend } from 'colord';
import namesPlugin from 'colord/plugins/names';
import * as z from 'zod/mini';
import { BUILT_IN_SOUNDS, type SoundField } from '../world/built-in-sounds';

extend([namesPlugin]);

/** Attaches the sentence that editors and the reference show for a field. */
export function described<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): Schema {
  return schema.check(z.meta({ description }));
}

/** Gives each field its sentence. Describe a part before the object that holds it. */
export function describeFields<Name extends string>(
  { shape }: { readonly shape: Record<Name, z.core.$ZodType> },
  sentences: Record<NoInfer<Name>, string>,
): void {
  for (const name of Object.keys(sentences) as Name[]) {
    shape[name] = described(shape[name] as z.ZodMiniType, sentences[name]);
  }
}

export function optionalField<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

export function fieldWithDefault<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: z.util.NoUndefined<z.output<Schema>>,
  description: string,
): z.ZodMiniDefault<Schema> {
  return described(z._default(schema, value), description);
}

/** A built-in name, which editors offer, or the name of one of the map's `sounds`. */
export function soundField(field: SoundField): z.ZodMiniType<string> {
  return z.union([z.enum(BUILT_IN_SOUNDS[field]), z.string()], 'Write a name in double quotes.');
}

export const materialSchema = z.union([z.string(), z.int().check(z.minimum(1))]);

export function numberBetween(low: number, high: number): z.ZodMiniNumber<number> {
  return z.number().check(z.minimum(low), z.maximum(high));
}

export function wholeBetween(low: number, high: number): z.ZodMiniNumber<number> {
  return z.int().check(z.minimum(low), z.maximum(high));
}

/** An object of any entries, which its reader checks one by one. */
export const table = z.record(z.string(), z.unknown());

export function isColor(text: string): boolean {
  return colord(text).isValid();
}

export function colorField(): z.ZodMiniString<string> {
  return z
    .string()
    .check(z.refine(isColor, 'Write a colour such as "#5af", "#55aaff" or "teal".'))
    .check(z.meta({ format: 'color' }));
}

/** A valid colour's text as 0xRRGGBB. */
export function colorValue(text: string): number {
  const { r, g, b } = colord(text).toRgb();
  return (r << 16) | (g << 8) | b;
}
