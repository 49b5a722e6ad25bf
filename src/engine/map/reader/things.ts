import * as z from 'zod/mini';
import type { Kind } from '../../model/kind';
import { KINDS } from '../../things/registry';
import type { PlacedThingDoc, ThingDoc } from '../doc';
import { isObject, type JsonObject } from '../json';
import type { Path } from '../locate';
import type { Cell } from '../problem';
import type { Report } from '../report';
import { looseThingSchema, placedThingSchema, thingSchema } from '../schema';
import { suggestion } from '../suggest';
import { describe, readFields } from './fields';

/** Reads things of any kind, by the fields that the registry gives for it. */
export class ThingReader {
  /** The names of things too faulty to keep. A wire to one of them is no further fault. */
  readonly lostNames = new Set<string>();

  constructor(private readonly report: Report) {}

  inLegend(value: unknown, path: Path): ThingDoc | null {
    if (isObject(value) && 'at' in value) {
      const message = 'A thing in the legend stands wherever its glyph is. Remove "at".';
      this.report.error({ path: [...path, 'at'], onKey: true }, message);
      delete value.at;
    }
    return this.read(value, path, false);
  }

  inDoorway(fields: JsonObject, path: Path): ThingDoc | null {
    return this.read({ ...fields, kind: 'door' }, path, false);
  }

  placed(value: unknown, path: Path): PlacedThingDoc | null {
    return this.read(value, path, true) as PlacedThingDoc | null;
  }

  private read(value: unknown, path: Path, isPlaced: boolean): ThingDoc | null {
    if (!isObject(value)) {
      this.report.error(path, `A thing cannot be ${describe(value)}. Write { "kind": ... }.`);
      return null;
    }
    const cell = cellOf(value);
    const kind = this.kindOf(value, path, cell);
    if (kind && !kind.goesAnywhere && hasFraction(value.at)) {
      const message = `The ${kind.name} takes a whole cell, so round its "at". ${whoGoesAnywhere()}`;
      this.report.error([...path, 'at'], message);
      value.at = value.at.map(Math.round);
    }
    const read = kind && readFields(schemaOf(kind, isPlaced), value, path, this.report, cell);
    if (!read) {
      if (typeof value.name === 'string') this.lostNames.add(value.name);
      return null;
    }
    const thing: JsonObject = {};
    const fields: JsonObject = {};
    for (const key in read) (key in kind.fields.shape ? fields : thing)[key] = read[key];
    return Object.assign(thing, { kind: kind.name, fields });
  }

  private kindOf({ kind: name }: JsonObject, path: Path, cell: Cell | undefined): Kind | null {
    const kind = typeof name === 'string' && KINDS.get(name);
    if (kind) return kind;
    const fault = name === undefined ? '"kind" is missing' : `Unknown kind ${describe(name)}`;
    const advice = suggestion(typeof name === 'string' ? name : '', [...KINDS.keys()]);
    this.report.error([...path, 'kind'], `${fault}. ${advice}`, cell);
    return null;
  }
}

/** Making a schema takes longer than reading a small map, so each is kept. */
const [placedSchemas, legendSchemas] = [0, 1].map(() => new WeakMap<Kind, z.ZodMiniObject>());

function schemaOf(kind: Kind, isPlaced: boolean): z.ZodMiniObject {
  const schemas = isPlaced ? placedSchemas : legendSchemas;
  if (!schemas.has(kind)) schemas.set(kind, wholeThingSchema(kind, isPlaced));
  return schemas.get(kind)!;
}

/** A kind's own fields and rules, with the fields that every thing has. */
function wholeThingSchema(kind: Kind, isPlaced: boolean): z.ZodMiniObject {
  const { shape } = isPlaced ? placedSchemaOf(kind) : thingSchema;
  const common = Object.entries(shape).filter(([name]) => !(name in kind.fields.shape));
  return z.safeExtend(kind.fields, { kind: z.literal(kind.name), ...Object.fromEntries(common) });
}

/** The fields that every thing in a map's `things` has, as they are for one kind. */
export function placedSchemaOf({ goesAnywhere }: Kind): z.ZodMiniObject {
  return goesAnywhere ? looseThingSchema : placedThingSchema;
}

function whoGoesAnywhere(): string {
  const kinds = [...KINDS.values()].filter(({ goesAnywhere }) => goesAnywhere);
  return `Only these kinds take fractions: ${kinds.map(({ name }) => name).join(', ')}.`;
}

function hasFraction(at: unknown): at is number[] {
  return Array.isArray(at) && at.every(Number.isFinite) && !at.slice(0, 2).every(Number.isInteger);
}

function cellOf({ at }: JsonObject): Cell | undefined {
  const isPoint = Array.isArray(at) && Number.isFinite(at[0]) && Number.isFinite(at[1]);
  return isPoint ? [Math.round(at[0]), Math.round(at[1])] : undefined;
}
