import { colorValue } from '../../model/fields';
import type { Kind } from '../../model/kind';
import type { Look } from '../../world/thing';
import { fieldPath } from '../doc';
import { quote } from '../problem';
import { suggestion } from '../suggest';
import { NONE } from './build-column';
import type { WorldBuilder } from './world-builder';
import type { Placement } from './things';

/** A thing's looks, in which the map's own pictures win over the built-in ones. */
export function looksOf(
  builder: WorldBuilder,
  kind: Kind,
  { doc, cell, path }: Placement,
): readonly Look[] {
  const { textures } = builder.doc;
  const { pictures } = kind;
  const resolve = (look: Look): Look => {
    const name = look.picture;
    if (Object.hasOwn(textures, name)) {
      const { color } = textures[name];
      return color === undefined ? look : { ...look, color: colorValue(color) };
    }
    if (!pictures || builder.report.isFull) return look;
    if (Object.hasOwn(pictures, name)) return { ...look, picture: pictures[name] };

    const advice = suggestion(name, [...Object.keys(textures), ...Object.keys(pictures)]);
    builder.report.error(
      fieldPath(builder.doc, doc, path, 'picture'),
      `Unknown picture ${quote(name)}. ${advice} Name your own in "textures".`,
      [cell.x, cell.y],
    );
    return look;
  };
  return kind.looks?.(doc.fields).map(resolve) ?? NONE;
}
