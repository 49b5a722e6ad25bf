import {
  DEFAULT_FLOOR_MATERIAL,
  isWall,
  meaningOf,
  SKY,
  type Glyph,
  type MapDoc,
} from '../../../../engine/map/doc';
import { heightsOf } from '../../../../engine/edit';
import { memoized } from '../../../../engine/edit/memoized';
import { compileStyle } from '../../../../engine/map/compiler/styles';
import { Materials } from '../../../../engine/map/materials';
import type { Material } from '../../../../engine/world/material';

/** How the cells of one glyph look from above. */
export interface CellLook {
  readonly kind: 'wall' | 'mirror' | 'open' | 'unknown';
  readonly material: Material;
  readonly isUnderSky: boolean;
  /** In cells. Null where it is the map's usual height. */
  readonly floor: number | null;
  readonly ceiling: number | null;
}

export type CellLooks = (glyph: Glyph) => CellLook;
/** Null outside the grid. */
export type CellLookAt = (x: number, y: number) => CellLook | null;

export function isOpen(look: CellLook | null): boolean {
  return look?.kind === 'open';
}

/** Equal for documents whose glyphs look the same. */
export function looksKey(doc: MapDoc): string {
  const colors = Object.entries(doc.textures).map(([name, { color }]) => [name, color]);
  const { legend, wall, floor, ceiling, floorMaterial, ceilingMaterial } = doc;
  return JSON.stringify([
    legend,
    wall,
    floor,
    ceiling,
    floorMaterial,
    ceilingMaterial,
    colors,
    doc.style,
    doc.styles,
  ]);
}

export function looksOf(doc: MapDoc): CellLooks {
  const materials = new Materials(doc);
  const usual = heightsOf(doc, {});
  const style = compileStyle(doc, doc.style, materials);
  return memoized((glyph: Glyph): CellLook => {
    const entry = meaningOf(doc, glyph);
    const plain = { isUnderSky: false, floor: null, ceiling: null };
    if (!entry) return { ...plain, kind: 'unknown', material: materials.get('#a8324e') };
    if (entry.mirror) return { ...plain, kind: 'mirror', material: materials.get('#a9cfdd') };
    if (isWall(entry)) {
      const isNumbered = !Object.hasOwn(doc.legend, glyph) && (glyph !== '#' || !doc.wall);
      const styled = isNumbered ? style?.walls[Number(entry.wall) - 1] : undefined;
      return { ...plain, kind: 'wall', material: styled ?? materials.get(entry.wall!) };
    }
    const given = entry.floorMaterial ?? doc.floorMaterial;
    const { floor, ceiling } = heightsOf(doc, entry);
    return {
      kind: 'open',
      material: (!given && style?.floor) || materials.get(given ?? DEFAULT_FLOOR_MATERIAL),
      isUnderSky: (entry.ceilingMaterial ?? doc.ceilingMaterial) === SKY,
      floor: floor === usual.floor ? null : floor,
      ceiling: ceiling === usual.ceiling ? null : ceiling,
    };
  });
}
