import type { Draft, Wire } from '../../../../engine/edit';
import { cellOf } from '../../../../engine/edit/draft';
import { farCellOf } from '../../../../engine/edit/places';
import type { Problem } from '../../../../engine/map/problem';
import { toRadians } from '../../../../engine/math/angles';
import { DEFAULT_FOV } from '../../../../engine/cast/camera';
import type { WireTime } from '../../../platform/solver/answer';
import type { MarkedTrap } from '../../../platform/solver/trap-answer';
import type { Eye } from '../session';
import { middleOf } from '../tools/portal';
import type { Point, Sketch } from '../tools/tool';
import { INK, PICTURED_CELL, type PlanPen } from './ink';

/** In cells. */
const WAY_SHOWN = 8;

/** An arrow with an end in another storey is dashed. */
export function markPortals(pen: PlanPen, { doc }: Draft, storey: number): void {
  doc.portals.forEach((portal) => {
    const ends = (['from', 'to'] as const).map((end) => {
      const { at, side } = portal[end];
      const [near, far] = [cellOf(at), farCellOf(portal, end)].map((cell) =>
        middleOf({ cell, side }),
      );
      const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
      const half = (portal.width ?? 1) / 2 - 0.08;
      const [dx, dy] = side === 'north' || side === 'south' ? [half, 0] : [0, half];
      const isHere = cellOf(at).storey === storey;
      pen.line({ x: middle.x - dx, y: middle.y - dy }, { x: middle.x + dx, y: middle.y + dy });
      if (isHere) pen.stroke(INK.portal, 4);
      return { middle, isHere };
    });
    if (!ends.some(({ isHere }) => isHere)) return;
    const isDashed = !ends.every(({ isHere }) => isHere);
    pen.arrow(ends[0].middle, ends[1].middle, INK.portal, { isTwoWay: true, isDashed });
  });
}

export function markWires(pen: PlanPen, wires: readonly Wire[], storey: number): void {
  for (const { from, to } of wires) {
    if (from.cell.storey !== storey && to.cell.storey !== storey) continue;
    const isDashed = from.cell.storey !== to.cell.storey;
    pen.arrow(toward(from.cell, to.cell), toward(to.cell, from.cell), INK.wire, { isDashed });
  }
}

export function describeTime({ seconds }: WireTime): string {
  return `${Math.abs(seconds).toFixed(1)} s ${seconds < 0 ? 'short' : 'to spare'}`;
}

/** Writes each wire's time at the middle of its arrow. */
export function markTimes(pen: PlanPen, wires: readonly WireTime[], storey: number): void {
  if (pen.framing.scale < PICTURED_CELL) return;
  for (const wire of wires) {
    const { from, to, seconds } = wire;
    if (from.storey !== storey && to.storey !== storey) continue;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    pen.label(describeTime(wire), middle, seconds < 0 ? INK.error : INK.wire);
  }
}

/** A little way from one thing to another, so that an arrow covers neither. */
function toward(from: Point, to: Point): Point {
  const share = 0.3 / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function markStart(pen: PlanPen, { x, y, heading }: Eye): void {
  const { context } = pen;
  const size = Math.max(8, pen.framing.scale * 0.4);
  context.beginPath();
  for (const [turn, reach] of [
    [0, 1],
    [140, 1],
    [180, 0.35],
    [220, 1],
  ]) {
    const angle = toRadians(heading + turn);
    context.lineTo(
      pen.x(x) + Math.sin(angle) * size * reach,
      pen.y(y) - Math.cos(angle) * size * reach,
    );
  }
  context.closePath();
  pen.stroke(INK.night, 1);
  pen.fill(INK.start);
}

/** The first-person view's place, and the wedge that it sees. */
export function markEye(pen: PlanPen, { x, y, heading }: Eye): void {
  const { context } = pen;
  const centre = [pen.x(x), pen.y(y)] as const;
  const reach = Math.max(36, pen.framing.scale * 2.2);
  const glow = context.createRadialGradient(...centre, 0, ...centre, reach);
  glow.addColorStop(0, `${INK.eye}b0`);
  glow.addColorStop(1, `${INK.eye}00`);
  context.beginPath();
  context.moveTo(...centre);
  context.arc(
    ...centre,
    reach,
    toRadians(heading - 90 - DEFAULT_FOV / 2),
    toRadians(heading - 90 + DEFAULT_FOV / 2),
  );
  context.fillStyle = glow;
  context.fill();
  context.beginPath();
  context.arc(...centre, 2, 0, 2 * Math.PI);
  pen.stroke(INK.eye, 1);
  pen.fill(INK.eye);
}

export function markProblems(pen: PlanPen, problems: readonly Problem[]): void {
  for (const { cell, severity } of problems) {
    if (!cell) continue;
    const [x, y] = cell;
    pen.frame({ x, y, width: 1, height: 1 });
    pen.fill(`${INK[severity]}38`);
    pen.stroke(INK[severity], 2);
    if (pen.framing.scale > 20) pen.label('!', { x: x + 0.32, y: y - 0.26 }, INK[severity], 14);
  }
}

/** A trap is a crossed cell, at the end of the last few steps of the way in. */
export function markTraps(pen: PlanPen, traps: readonly MarkedTrap[]): void {
  for (const { cell, way } of traps) {
    const [x, y] = cell;
    way.slice(-WAY_SHOWN).forEach((to, i, shown) => {
      const from = shown[i - 1];
      // A longer step is one through a portal.
      if (!from || Math.hypot(to.x - from.x, to.y - from.y) > 1.5) return;
      pen.line(from, to);
      pen.stroke(INK.trap, 2, [1, 5]);
    });
    pen.frame({ x, y, width: 1, height: 1 });
    pen.fill(`${INK.trap}48`);
    pen.stroke(INK.trap, 2);
    for (const slant of [-0.2, 0.2]) {
      pen.line({ x: x - 0.2, y: y - slant }, { x: x + 0.2, y: y + slant });
      pen.stroke(INK.trap, 2.5);
    }
  }
}

/** The grid's edge, with a grip in the middle of each side. */
export function markEdges(pen: PlanPen, { width, height }: Draft): void {
  const { scale } = pen.framing;
  pen.frame({ x: 0, y: 0, width, height });
  pen.stroke(INK.line, 1);
  const [out, half] = [10 / scale, 16 / scale];
  const [x, y] = [(width - 1) / 2, (height - 1) / 2];
  for (const sign of [-1, 1]) {
    const [edgeX, edgeY] = [x + sign * (width / 2 + out), y + sign * (height / 2 + out)];
    pen.line({ x: edgeX, y: y - half }, { x: edgeX, y: y + half });
    pen.stroke(INK.line, 4);
    pen.line({ x: x - half, y: edgeY }, { x: x + half, y: edgeY });
    pen.stroke(INK.line, 4);
  }
}

export function markSketch(pen: PlanPen, sketch: Sketch): void {
  if (!('region' in sketch))
    return pen.arrow(sketch.from, sketch.to, INK.paper, { isDashed: true });
  const { x, y, width, height } = sketch.region;
  pen.frame(sketch.region);
  pen.stroke(INK.paper, 1.5, [5, 5]);
  pen.label(
    `${width} × ${height}`,
    { x: x + (width - 1) / 2, y: y + (height - 1) / 2 },
    INK.paper,
    14,
  );
}
