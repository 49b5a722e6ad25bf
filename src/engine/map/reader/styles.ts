import type * as z from 'zod/mini';
import { SKY, type MapDoc } from '../doc';
import type { JsonObject } from '../json';
import type { Path } from '../locate';
import { isMaterial, unknownMaterial } from '../materials';
import { quote } from '../problem';
import type { Report } from '../report';
import {
  MAX_STYLE_PIECES,
  MAX_STYLES,
  styleLampSchema,
  styleSchema,
  trimSchema,
  type StyleDoc,
  type TintedName,
} from '../style-schema';
import { NO_STYLE, STYLE_NAMES, WALL_BEHIND, wholeStyle } from '../styles';
import { suggestion } from '../suggest';
import { readFields } from './fields';
import { checkStyleName } from './surfaces';

/** Fills in `doc.styles`, each as it is written. The textures must have been read. */
export function readStyles(doc: MapDoc, values: JsonObject, report: Report): void {
  if (Object.keys(values).length > MAX_STYLES) {
    report.error(['styles'], `The map is over the limit of ${MAX_STYLES} styles. Remove some.`);
  }
  const entries = Object.entries(values).slice(0, MAX_STYLES);
  doc.styles = Object.fromEntries(
    entries.map(([name, value]) => [name, readStyle(value, ['styles', name], report)]),
  );
  for (const [name] of entries) checkStyle(doc, name, report);
}

function readStyle(value: unknown, path: Path, report: Report): StyleDoc {
  const { trim, lamps, ...fields } = readFields(styleSchema, value, path, report) ?? {};
  const readPieces = <Schema extends z.ZodMiniObject>(
    field: string,
    schema: Schema,
    pieces: JsonObject,
  ): Record<string, z.output<Schema> | null> =>
    Object.fromEntries(
      Object.entries(pieces)
        .slice(0, 2 * MAX_STYLE_PIECES + 1)
        .map(([name, piece]) => [
          name,
          piece === null ? null : readFields(schema, piece, [...path, field, name], report),
        ]),
    );
  return {
    ...fields,
    ...(trim && { trim: readPieces('trim', trimSchema, trim) }),
    ...(lamps && { lamps: readPieces('lamps', styleLampSchema, lamps) }),
  };
}

function checkStyle(doc: MapDoc, name: string, report: Report): void {
  const { styles = {} } = doc;
  const style = styles[name];
  const whole = wholeStyle(styles, name) as StyleDoc;
  const path = ['styles', name];
  if (name === NO_STYLE)
    report.error({ path, onKey: true }, '"none" means no style. Choose another name.');
  checkStyleName(doc, style.like, [...path, 'like'], report);
  if (leadsBackTo(styles, name)) {
    const fault = `${quote(name)} is like ${quote(style.like as string)}, which leads round in a circle.`;
    report.error([...path, 'like'], `${fault} Change "like".`);
  }
  for (const field of ['trim', 'lamps'] as const) {
    const counts = [Object.keys(whole[field] ?? {}), Object.keys(style[field] ?? {})];
    if (counts[0].length <= MAX_STYLE_PIECES && counts[1].length <= 2 * MAX_STYLE_PIECES) continue;
    const fault = `${quote(field)} is over the limit of ${MAX_STYLE_PIECES} pieces.`;
    report.error([...path, field], `${fault} Remove some.`);
  }

  const check = (given: TintedName | undefined, at: Path, names: object = {}): void => {
    const [material] = [given].flat();
    if (material === undefined || report.isFull) return;
    if (Object.hasOwn(names, material) || isMaterial(doc, material)) return;
    if (given === SKY && at[0] === 'ceilingMaterial') return;
    report.error([...path, ...at], unknownMaterial(doc, material));
  };
  const named = whole.materials;
  const namedOrWall = { ...named, [WALL_BEHIND]: true };
  for (const [key, given] of Object.entries(style.materials ?? {}))
    check(given, ['materials', key]);
  for (const field of ['walls', 'outdoorWalls'] as const)
    style[field]?.forEach((given, i) => check(given, [field, i], named));
  for (const field of ['floorMaterial', 'ceilingMaterial', 'groundMaterial'] as const)
    check(style[field], [field], named);
  for (const [key, piece] of Object.entries(style.trim ?? {})) {
    if (!piece) continue;
    check(piece.material, ['trim', key, 'material'], namedOrWall);
    piece.fill?.forEach((given, i) => check(given, ['trim', key, 'fill', i], named));
    if (whole.trim?.[key]?.form) continue;
    const inherited = Object.keys(whole.trim ?? {}).filter((other) => whole.trim?.[other]?.form);
    const advice =
      inherited.length > 0 ? `, or change another. ${suggestion(key, inherited)}` : '.';
    report.error([...path, 'trim', key], `${quote(key)} has no "form". Give it one${advice}`);
  }
}

/** A chain that comes back to the name of a built-in style ends at that style. */
function leadsBackTo(styles: Record<string, StyleDoc>, name: string): boolean {
  let next = styles[name].like;
  for (let steps = 0; steps < MAX_STYLES && next !== undefined; steps++) {
    if (next === name) return !STYLE_NAMES.includes(name);
    next = Object.hasOwn(styles, next) ? styles[next].like : undefined;
  }
  return false;
}
