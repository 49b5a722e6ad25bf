/** What the author has placed, which dressing keeps clear of. */
import { STEP_X, STEP_Y } from '../../math/sides';
import { toCells, toUnits } from '../../math/units';
import { NO_SLOT, type Span } from '../../world/column';
import { clipOutline } from '../../world/outline';
import { heightAt, type Slope } from '../../world/prism';
import type { Stance } from './survey';

/** In cells: nothing hangs from a ceiling that is lower than this. */
export const LOWEST_CEILING = 0.9;

/** In cells: the bare wall that is left round a picture or a switch. */
const MARGIN = 0.015;

/** In cells: whatever is nearer to a wall than this stands against it. */
const AGAINST_WALL = 0.2;

/** A rectangle of a wall, with u to the right from the middle of the cell. */
export interface Patch {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** The parts of the wall ahead that things hang on, from left to right. */
export function hungOn({ span: { appearances }, side }: Stance): Patch[] {
  return appearances
    .filter(({ thing }) => thing.side === side)
    .flatMap(({ thing: { looks, offset, span }, passage }) =>
      looks.map(({ size, height, fromCeiling }) => {
        const u =
          passage.y(offset.x, offset.y) * STEP_X[side] -
          passage.x(offset.x, offset.y) * STEP_Y[side];
        const z = fromCeiling ? toCells(span.ceiling) - height : toCells(span.floor) + height;
        const half = size / 2 + MARGIN;
        return { left: u - half, right: u + half, bottom: z - half, top: z + half };
      }),
    )
    .sort((a, b) => a.left - b.left);
}

/** Whether a cell has no shape, furniture, door or pane, which ornament would run into. */
export function isClear({ prisms, solids }: Span): boolean {
  return prisms.length === 0 && solids.every(({ radius }) => radius > 0);
}

/** Whether no shape, furniture, door or pane stands against a part of the wall ahead. */
export function isExposed({ span, side }: Stance, patch: Patch): boolean {
  if (span.solids.some(({ material }) => material)) return false;
  const [outX, outY] = [STEP_X[side], STEP_Y[side]];
  const floor = toCells(span.floor);
  return span.prisms.every(({ outline, bottom, top }) => {
    const near = clipOutline(outline, [outX, outY], toUnits(0.5 - AGAINST_WALL));
    const along = near.map(([x, y]) => toCells(y * outX - x * outY));
    const heights = (slope: Slope): number[] =>
      near.map(([x, y]) => floor + heightAt(slope, toCells(x), toCells(y)));
    return (
      along.every((u) => u <= patch.left) ||
      along.every((u) => u >= patch.right) ||
      heights(top).every((z) => z <= patch.bottom) ||
      heights(bottom).every((z) => z >= patch.top)
    );
  });
}

/** Whether a floor is dry, stays put, and has nothing lying on it. */
export function isBareFloor({ liftSlot, things, floorMaterial }: Span): boolean {
  if (floorMaterial.footstep === 'water') return false;
  return liftSlot === NO_SLOT && !things.some(({ looks }) => looks.at(0)?.pose === 'floor');
}
