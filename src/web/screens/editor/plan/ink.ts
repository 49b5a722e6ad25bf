import type { Region } from '../../../../engine/edit';
import type { Point } from '../tools/tool';
import type { PlanFraming } from './viewport';

export const INK = {
  night: '#14110e',
  paper: '#f1e7d3',
  brass: '#e3b866',
  line: '#6d5d48',
  error: '#ff6a55',
  warning: '#ffc247',
  trap: '#ff7ab8',
  start: '#8fe3a0',
  portal: '#c9a2ff',
  wire: '#ffd84a',
  area: '#7fe0d4',
  eye: '#8fd0ff',
} as const;

/** In CSS pixels: smaller cells are flat colours, and the things in them dots. */
export const PICTURED_CELL = 13;

/** The nearest whole pixel of the screen. Between two, seams would show. */
export function onPixel(at: number): number {
  return Math.round(at * devicePixelRatio) / devicePixelRatio;
}

/** Draws on the plan. Places are in cells, and widths in CSS pixels. */
export class PlanPen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly framing: PlanFraming,
  ) {}

  x(x: number): number {
    return this.framing.left + (x + 0.5) * this.framing.scale;
  }

  y(y: number): number {
    return this.framing.top + (y + 0.5) * this.framing.scale;
  }

  sees({ x, y }: Point): boolean {
    const { width, height, scale } = this.framing;
    return (
      this.x(x) > -scale &&
      this.y(y) > -scale &&
      this.x(x) < width + scale &&
      this.y(y) < height + scale
    );
  }

  /** Strokes the path over a dark edge, so that it shows on any picture. */
  stroke(color: string, width: number, dashes: number[] = []): void {
    const { context } = this;
    context.lineJoin = context.lineCap = 'round';
    context.strokeStyle = `${INK.night}b0`;
    context.lineWidth = width + 2.5;
    context.stroke();
    context.setLineDash(dashes);
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
    context.setLineDash([]);
  }

  fill(color: string): void {
    this.context.fillStyle = color;
    this.context.fill();
  }

  /** Begins a path round some cells. It stays large enough to see from any distance. */
  frame({ x, y, width, height }: Omit<Region, 'storey'>): void {
    const { scale } = this.framing;
    const grow = Math.max(0, 6 - scale) / 2;
    this.context.beginPath();
    this.context.rect(
      this.x(x - 0.5) - grow,
      this.y(y - 0.5) - grow,
      width * scale + 2 * grow,
      height * scale + 2 * grow,
    );
  }

  line(from: Point, to: Point): void {
    this.context.beginPath();
    this.context.moveTo(this.x(from.x), this.y(from.y));
    this.context.lineTo(this.x(to.x), this.y(to.y));
  }

  /** It bows, so that it does not hide along a wall or under its twin. */
  arrow(from: Point, to: Point, color: string, { isTwoWay = false, isDashed = false } = {}): void {
    const { context } = this;
    const [a, b] = [from, to].map(({ x, y }) => ({ x: this.x(x), y: this.y(y) }));
    if (a.x === b.x && a.y === b.y) return;
    const bend = {
      x: (a.x + b.x) / 2 + (b.y - a.y) * 0.15,
      y: (a.y + b.y) / 2 - (b.x - a.x) * 0.15,
    };
    context.beginPath();
    context.moveTo(a.x, a.y);
    context.quadraticCurveTo(bend.x, bend.y, b.x, b.y);
    this.stroke(color, 1.75, isDashed ? [4, 5] : []);
    for (const tip of isTwoWay ? [a, b] : [b]) {
      const back = Math.atan2(bend.y - tip.y, bend.x - tip.x);
      context.beginPath();
      context.moveTo(tip.x, tip.y);
      for (const turn of [-0.42, 0.42])
        context.lineTo(tip.x + 10 * Math.cos(back + turn), tip.y + 10 * Math.sin(back + turn));
      context.closePath();
      this.stroke(color, 1);
      this.fill(color);
    }
  }

  label(text: string, { x, y }: Point, color: string, size = 12): void {
    const { context } = this;
    context.font = `600 ${size}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = 3.5;
    context.strokeStyle = INK.night;
    context.strokeText(text, this.x(x), this.y(y));
    context.fillStyle = color;
    context.fillText(text, this.x(x), this.y(y));
  }
}
