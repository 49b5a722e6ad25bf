import { CELL, clamp, HALF_CELL } from '../../math/units';
import { floorOf, gapOf, NO_SLOT, type Span } from '../../world/column';

/** A sliding door counts in this many stages, so that it does not start a new spread every tick. */
const STAGES = 4;

/** How far each sort of see-through panel shuts sound out. Any other is as good as a door. */
const SEALS: Readonly<Record<string, number>> = { grate: 0 };

export function canMuffle(span: Span): boolean {
  return span.panel !== null || span.liftSlot !== NO_SLOT;
}

/** From 0 for open air to 1 for a shut door, a pane, or a floor that is raised to the ceiling. */
export function shutness(span: Span, slots: Int32Array): number {
  const { panel } = span;
  let shut = 0;
  if (panel) shut = (SEALS[panel.seeThrough ?? ''] ?? 1) * (1 - gapOf(panel, slots) / CELL);
  if (span.liftSlot !== NO_SLOT) {
    const opening = span.ceiling - floorOf(span, slots);
    shut = Math.max(shut, 1 - opening / Math.min(HALF_CELL, span.ceiling - span.floor));
  }
  return Math.ceil(clamp(shut, 0, 1) * STAGES) / STAGES;
}
