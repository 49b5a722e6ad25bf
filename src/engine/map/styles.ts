/** Styles by name, and what each takes from others. */
import baths from '../../../maps/styles/baths.json' with { type: 'json' };
import crypt from '../../../maps/styles/crypt.json' with { type: 'json' };
import foundry from '../../../maps/styles/foundry.json' with { type: 'json' };
import gallery from '../../../maps/styles/gallery.json' with { type: 'json' };
import garden from '../../../maps/styles/garden.json' with { type: 'json' };
import library from '../../../maps/styles/library.json' with { type: 'json' };
import manor from '../../../maps/styles/manor.json' with { type: 'json' };
import temple from '../../../maps/styles/temple.json' with { type: 'json' };
import type { StyleDoc, TintedName } from './style-schema';

/** As a `style`, it leaves an area plain in a map that has one. */
export const NO_STYLE = 'none';
/** As a trim's material, it takes that of the wall behind. */
export const WALL_BEHIND = 'wall';

/** Each has a file of the same name in `maps/styles/`, and a picture in `assets/styles/`. */
export const BUILT_IN_STYLES = {
  manor,
  crypt,
  gallery,
  library,
  temple,
  baths,
  foundry,
  garden,
} as unknown as Readonly<Record<string, StyleDoc>>;

export const STYLE_NAMES: readonly string[] = Object.keys(BUILT_IN_STYLES);

/**
 * A style with all that it takes from those that it is like, or null if there is none of that name.
 * A map's own style wins over a built-in one, and may be like the one whose name it has taken.
 */
export function wholeStyle(
  own: Readonly<Record<string, StyleDoc>> = {},
  name: string | undefined,
): StyleDoc | null {
  if (name === undefined) return null;
  if (!Object.hasOwn(own, name)) return STYLE_NAMES.includes(name) ? BUILT_IN_STYLES[name] : null;
  const { [name]: style, ...others } = own;
  const start = wholeStyle(others, style.like) ?? {};
  return {
    ...start,
    ...style,
    materials: { ...start.materials, ...style.materials },
    trim: mergeByName(start.trim, style.trim),
    lamps: mergeByName(start.lamps, style.lamps),
  };
}

function mergeByName<Piece extends object>(
  start: Record<string, Piece | null> = {},
  changes: Record<string, Piece | null> = {},
): Record<string, Piece | null> {
  return Object.fromEntries(
    Object.entries({ ...start, ...changes }).flatMap(([name, piece]) =>
      piece ? [[name, { ...start[name], ...piece }]] : [],
    ),
  );
}

/** The material and the tint that a style means, by a name in its `materials` or outright. */
export function untangle(
  { materials = {} }: StyleDoc,
  given: TintedName,
): [material: string | number, ...tints: string[]] {
  const [name, ...tints] = [given].flat() as [string | number, ...string[]];
  const named = Object.hasOwn(materials, name) ? materials[name] : name;
  return [...([named].flat() as [string | number, ...string[]]), ...tints];
}
