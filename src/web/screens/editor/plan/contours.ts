import { SIDES, STEP_X, STEP_Y, type Side } from '../../../../engine/math/sides';
import { clamp } from '../../../../engine/math/units';
import { isOpen, type CellLookAt } from './looks';
import { INK, onPixel, type PlanPen } from './ink';

/** The cells in view. `east` and `south` lie just past them. */
interface Bounds {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

/** In CSS pixels: the smallest cells that show heights in figures. */
const FIGURED_CELL = 22;

/** Lines round the rooms, along steps and round the rooms below, and the heights in figures. */
export function paintContours(
  pen: PlanPen,
  bounds: Bounds,
  lookAt: CellLookAt,
  belowAt: CellLookAt,
): void {
  const [walls, steps, ceilings, below] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  const trace = (path: Path2D, x: number, y: number, side: Side): void => {
    const [dx, dy] = [STEP_X[side], STEP_Y[side]];
    path.moveTo(onPixel(pen.x(x + (dx - dy) / 2)), onPixel(pen.y(y + (dy - dx) / 2)));
    path.lineTo(onPixel(pen.x(x + (dx + dy) / 2)), onPixel(pen.y(y + (dy + dx) / 2)));
  };
  eachCell(bounds, (x, y) => {
    const [look, isOpenBelow] = [lookAt(x, y), isOpen(belowAt(x, y))];
    for (const side of SIDES) {
      const [nextX, nextY] = [x + STEP_X[side], y + STEP_Y[side]];
      if (isOpenBelow && !isOpen(belowAt(nextX, nextY))) trace(below, x, y, side);
      if (!look || !isOpen(look)) continue;
      const next = lookAt(nextX, nextY);
      if (!next || !isOpen(next)) trace(walls, x, y, side);
      else if (next.floor !== look.floor) trace(steps, x, y, side);
      else if (next.ceiling !== look.ceiling) trace(ceilings, x, y, side);
    }
  });

  const { context, framing } = pen;
  const stroke = (path: Path2D, color: string, width: number, dashes: number[] = []): void => {
    context.lineCap = dashes.length > 0 ? 'butt' : 'square';
    context.lineWidth = width;
    context.strokeStyle = color;
    context.setLineDash(dashes);
    context.stroke(path);
    context.setLineDash([]);
  };
  stroke(ceilings, '#2f6f9f', 1.5);
  stroke(steps, INK.night, 1.5);
  stroke(walls, INK.night, framing.scale >= FIGURED_CELL ? 4 : 2);
  stroke(below, `${INK.eye}b0`, 1, [3, 3]);
  if (framing.scale >= FIGURED_CELL) paintFigures(pen, bounds, lookAt);
}

/** A patch of one height says it in its north-west corner: the ceiling above, the floor below. */
function paintFigures(pen: PlanPen, bounds: Bounds, lookAt: CellLookAt): void {
  const size = clamp(pen.framing.scale * 0.27, 9, 13);
  eachCell(bounds, (x, y) => {
    for (const part of ['ceiling', 'floor'] as const) {
      const height = lookAt(x, y)?.[part] ?? null;
      if (height === null) continue;
      if (x > bounds.west && lookAt(x - 1, y)?.[part] === height) continue;
      if (y > bounds.north && lookAt(x, y - 1)?.[part] === height) continue;
      const [shift, color] = part === 'floor' ? [0.27, INK.paper] : [-0.25, INK.eye];
      pen.label(String(Number(height.toFixed(2))), { x, y: y + shift }, color, size);
    }
  });
}

function eachCell(
  { west, north, east, south }: Bounds,
  visit: (x: number, y: number) => void,
): void {
  for (let y = north; y < south; y++) for (let x = west; x < east; x++) visit(x, y);
}
