import * as z from 'zod/mini';
import { isObject, type JsonObject } from '../json';
import type { Path } from '../locate';
import { quote, type Cell } from '../problem';
import type { Report } from '../report';
import { suggestion } from '../suggest';

type Issue = z.core.$ZodIssue;

const TYPE_WORDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list: [ ... ]',
  tuple: 'a list: [ ... ]',
  object: 'an object: { ... }',
  record: 'an object: { ... }',
};

/**
 * Checks one part of a map and reports each fault. Faulty fields are dropped from `value`, so that
 * what is left can still be checked against the grid. Null if too little is left.
 */
export function readFields<Schema extends z.ZodMiniObject>(
  schema: Schema,
  value: unknown,
  path: Path,
  report: Report,
  cell?: Cell,
): z.output<Schema> | null {
  // Zod is several times slower with options, so they are passed only to explain a fault.
  let result = z.safeParse(schema, value);
  if (!result.success) result = z.safeParse(schema, value, { error: advise, reportInput: true });
  for (const issue of result.error?.issues ?? []) explain(issue, path, report, cell);
  while (!result.success) {
    const dropped = result.error.issues.map((issue) => dropFault(value, issue));
    if (!dropped.includes(true)) return null;
    result = z.safeParse(schema, value);
  }
  return result.data;
}

/** How to mend a fault. For unknown fields it lists the known ones, for `explain` to pick from. */
function advise(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'unrecognized_keys':
      return Object.keys((issue.inst as z.ZodMiniObject).shape).join(' ');
    case 'invalid_type':
      return `Write ${TYPE_WORDS[issue.expected] ?? issue.expected}.`;
    case 'too_small':
      return bound(
        issue.origin,
        issue.inclusive === false ? 'more than' : 'at least',
        issue.minimum,
      );
    case 'too_big':
      return bound(
        issue.origin,
        issue.inclusive === false ? 'less than' : 'at most',
        issue.maximum,
      );
    case 'invalid_value': {
      const choices = issue.values.map(String);
      return suggestion(typeof issue.input === 'string' ? issue.input : '', choices);
    }
    case 'invalid_union': {
      const advice = new Set(issue.errors.flat().map(({ message }) => message));
      return [...advice].join(' Or: ').replaceAll('. Or: Write ', ', or ');
    }
    default:
      return 'Change it.';
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  if (origin === 'string') return `It must have ${relation} ${limit} characters.`;
  if (origin === 'array') return `It must have ${relation} ${limit} items.`;
  return `It must be ${relation} ${limit}.`;
}

function explain(issue: Issue, base: Path, report: Report, cell: Cell | undefined): void {
  const path = [...base, ...(issue.path as Path)];
  if (issue.code === 'unrecognized_keys') {
    for (const key of issue.keys) {
      if (report.isFull) return;
      const advice = suggestion(key, issue.message.split(' '));
      const place = { path: [...path, key], onKey: true };
      report.error(place, `Unknown field ${quote(key)}. ${advice}`, cell);
    }
    return;
  }
  const field = quote(String(path.filter((step) => typeof step === 'string').at(-1)));
  const subject = typeof path.at(-1) === 'number' ? `An item of ${field}` : field;
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${describe(issue.input)}`;
  report.error(path, `${subject} ${fault}. ${issue.message}`, cell);
}

/** A value in a word or two. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'this list';
  return isObject(value) ? 'this object' : String(value);
}

/** Removes the innermost field that holds a fault, and says whether there was one. */
function dropFault(value: unknown, issue: Issue): boolean {
  let innermost: [JsonObject, string] | undefined;
  let inner = value;
  for (const step of issue.path.map(String)) {
    if (typeof inner !== 'object' || inner === null || !Object.hasOwn(inner, step)) break;
    if (isObject(inner)) innermost = [inner, step];
    inner = (inner as JsonObject)[step];
  }
  if (issue.code === 'unrecognized_keys' && isObject(inner)) {
    for (const key of issue.keys) delete inner[key];
    return true;
  }
  return innermost !== undefined && delete innermost[0][innermost[1]];
}

/** Reads each item of a list. A faulty one leaves a hole, so that the rest keep their places. */
export function readList<Item>(
  values: unknown[],
  report: Report,
  read: (value: unknown, index: number) => Item | null,
): Item[] {
  const items: Item[] = [];
  for (let i = 0; i < values.length && !report.isFull; i++) {
    const item = read(values[i], i);
    if (item) items[i] = item;
  }
  return items;
}
