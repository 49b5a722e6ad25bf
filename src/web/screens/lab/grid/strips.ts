import { clamp } from '../../../../engine/math/units';
import { faceShade } from '../../../../engine/cast/shading';
import type { Slice, Surface } from '../../../../engine/cast/slice';
import { INK, mix } from '../kit/inks';
import type { Pen } from '../kit/pen';

/** A slice as the lab paints it: one flat rectangle. */
export interface Strip extends Pick<Slice, 'surface' | 'top' | 'bottom' | 'depth'> {
  readonly color: number;
}

/** A legend for the lab's own maps, whose walls are told apart by colour alone. */
export const PAINTED_WALLS = {
  1: { wall: '#c98763' },
  2: { wall: '#5f9fd6' },
  3: { wall: '#6fb583' },
};

const SKY = 0x6f9bc8;
const FOG = 0x2a2d33;

export function wallColor(color: number, shade: number, depth: number): number {
  return mix(mix(0, color, shade), INK.board, clamp(depth / 50, 0, 0.5));
}

/** Floors and ceilings are dimmed, so that the walls stand out. */
export function levelColor(color: number, surface: Surface): number {
  return mix(color, INK.board, surface === 'floor' ? 0.55 : 0.8);
}

/** Leaves out cell windows, which are not drawn. */
export function stripsOf(slices: readonly Slice[]): Strip[] {
  return slices.flatMap((slice) => {
    const { surface, top, bottom, depth } = slice;
    return surface === 'cell' ? [] : { surface, top, bottom, depth, color: colorOf(slice) };
  });
}

function colorOf(slice: Slice): number {
  const { surface, material, depth } = slice;
  if (!material) return surface === 'sky' ? SKY : FOG;
  if (surface === 'floor' || surface === 'ceiling') return levelColor(material.color, surface);
  return wallColor(material.color, faceShade(slice), depth);
}

/** In pixels. Slices at least this wide are drawn apart, so that each can be told from the next. */
const ROOM_FOR_A_GAP = 8;

export function paintStrips(pen: Pen, strips: readonly Strip[], left: number, width: number): void {
  const gap = width >= ROOM_FOR_A_GAP ? 1.5 : 0;
  for (const isPane of [false, true]) {
    for (const { surface, top, bottom, color } of strips) {
      if ((surface === 'pane') !== isPane) continue;
      const height = Math.max(bottom - top - gap, (bottom - top) / 2);
      pen.rectangle(left, top, width - gap, height, color, isPane ? 0.35 : 1);
    }
  }
}
