import {
  boundsOf,
  figureAt,
  figuresOf,
  shapeOf,
  thingOf,
  type Draft,
} from '../../../../engine/edit';
import { CELL } from '../../../../engine/math/units';
import type { Point } from '../../../../engine/model/part';
import { heightAt } from '../../../../engine/world/prism';
import { columnAt, type World } from '../../../../engine/world/world';
import { cssColor } from '../../../platform/css-color';
import { furnitureParts, shapeParts } from '../footprints';
import type { Selection } from '../session';
import { handlesOf } from '../tools/handles';
import { INK, PICTURED_CELL, type PlanPen } from './ink';

/** In cells above the floor: what begins higher is only outlined, so that openings show as gaps. */
const OVERHEAD = 0.5;
/** In CSS pixels: in smaller cells, shapes cannot be made out. */
const SMALLEST_CELL = 4;

function trace(pen: PlanPen, outline: readonly Point[], x = 0, y = 0, unit = 1): void {
  outline.forEach(([atX, atY], i) =>
    pen.context[i ? 'lineTo' : 'moveTo'](pen.x(x + atX / unit), pen.y(y + atY / unit)),
  );
  pen.context.closePath();
}

/** Draws the shapes and furniture that are in view, from above. */
export function paintPrisms(pen: PlanPen, world: World, storey: number): void {
  const { context, framing } = pen;
  const { left, top, scale, width, height } = framing;
  if (scale < SMALLEST_CELL) return;
  const pieces = [];
  for (
    let y = Math.max(0, Math.floor(-top / scale));
    y < Math.min(world.height, (height - top) / scale);
    y++
  ) {
    for (
      let x = Math.max(0, Math.floor(-left / scale));
      x < Math.min(world.width, (width - left) / scale);
      x++
    ) {
      for (const span of columnAt(world, x, y).spans) {
        if (span.storey !== storey) continue;
        for (const prism of span.prisms) {
          const [cornerX, cornerY] = prism.outline[0].map((units) => units / CELL);
          const [low, high] = [prism.bottom, prism.top].map((end) =>
            heightAt(end, cornerX, cornerY),
          );
          pieces.push({ x, y, prism, low, high });
        }
      }
    }
  }
  context.lineJoin = 'bevel';
  for (const { x, y, prism, low, high } of pieces.sort((a, b) => a.high - b.high)) {
    const isCut = low < OVERHEAD && high > OVERHEAD && (prism.isWall || prism.slide);
    context.beginPath();
    trace(pen, prism.outline, x, y, CELL);
    if (low < OVERHEAD) pen.fill(cssColor(prism.material.color));
    context.lineWidth = isCut ? 2 : 0.75;
    context.strokeStyle = isCut
      ? prism.slide
        ? INK.brass
        : INK.night
      : `${INK.night}${low < OVERHEAD ? 'a0' : '30'}`;
    context.stroke();
  }
}

export function markAreas(pen: PlanPen, draft: Draft, storey: number): void {
  for (const { path, data } of figuresOf(draft)) {
    const bounds = boundsOf(data);
    if (path[0] !== 'areas' || bounds.storey !== storey) continue;
    pen.frame(bounds);
    pen.fill(`${INK.area}1c`);
    pen.stroke(INK.area, 1.25, [6, 5]);
    const title = [data.label ?? data.name, data.style].filter(Boolean).join(' · ');
    const at = { x: bounds.x + (bounds.width - 1) / 2, y: bounds.y - 0.5 };
    if (pen.framing.scale >= PICTURED_CELL) pen.label(title, at, INK.area);
  }
}

/** Outlines the selected shape or furniture. False if the selection is neither. */
export function markOutline(pen: PlanPen, draft: Draft, selection: Selection | null): boolean {
  const shape = selection?.type === 'figure' && shapeOf(figureAt(draft, selection.path));
  const thing = selection?.type === 'thing' ? thingOf(draft, selection.ref) : null;
  const parts = shape ? shapeParts(shape) : thing ? furnitureParts(thing.data) : [];
  pen.context.beginPath();
  for (const { outline } of parts) trace(pen, outline, thing?.point.x, thing?.point.y);
  pen.context.lineWidth = 1.5;
  pen.context.strokeStyle = `${INK.brass}c0`;
  pen.context.stroke();
  return parts.length > 0;
}

export function markHandles(pen: PlanPen, draft: Draft, selection: Selection | null): void {
  for (const { x, y } of handlesOf(draft, selection)) {
    pen.context.beginPath();
    pen.context.arc(pen.x(x), pen.y(y), 4, 0, 2 * Math.PI);
    pen.stroke(INK.brass, 1.5);
    pen.fill(INK.paper);
  }
}
