import { STEP_X, STEP_Y } from '../../../engine/math/sides';
import { clamp } from '../../../engine/math/units';
import { joinName, type Join } from '../../../engine/automap/joins';
import { labelsOf } from '../../../engine/automap/labels';
import { traceCell } from '../../../engine/automap/plan-cell';
import type { PlanPage, PlacedSheet } from '../../../engine/automap/sheets';
import type { RoomView } from '../loop/room-view';
import type { Framing, Point } from './framing';
import { PAPER, Pencil } from './pencil';

/** A letter keeps clear of this many before it, so that thousands of them are still quick. */
const NEIGHBOURS = 64;
const LABEL_INK = '#4a3826';
/** In pixels. */
const [SMALLEST_LABEL, LARGEST_LABEL] = [8, 17];
const JOIN_INKS = ['#1f5a96', '#2c6e3f', '#7a3b8f', '#96560f', '#176a70', '#96284f'];

/** Paints the part of the automap that is framed: the paper, one storey, and the joins' letters. */
export function paintPage(
  canvas: HTMLCanvasElement,
  view: RoomView,
  framing: Framing,
  { sheets }: PlanPage,
  joins: readonly Join[],
  storey: number,
): void {
  canvas.width = framing.window.width * devicePixelRatio;
  canvas.height = framing.window.height * devicePixelRatio;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(framing.left, framing.top);
  sheets.forEach((placed, index) => {
    layPaper(pen, framing.cellPixels, placed, sheets.length > 1 ? `Sheet ${index + 1}` : '');
    drawSheet(pen, view, framing, placed, storey);
    writeLabels(pen, view, framing.cellPixels, placed, storey);
  });
  letterJoins(pen, framing.cellPixels, sheets, joins, storey);
}

function layPaper(
  pen: CanvasRenderingContext2D,
  cellPixels: number,
  placed: PlacedSheet,
  title: string,
): void {
  const width = placed.width * cellPixels;
  const height = placed.height * cellPixels;
  const margin = cellPixels * 0.25;
  pen.save();
  pen.translate(placed.left * cellPixels, placed.top * cellPixels);
  pen.shadowColor = '#3a2a1466';
  pen.shadowBlur = 6;
  pen.shadowOffsetY = 2;
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, width, height);
  pen.shadowColor = 'transparent';
  pen.strokeStyle = '#3a363140';
  pen.strokeRect(margin, margin, width - 2 * margin, height - 2 * margin);
  pen.fillStyle = '#5b544a';
  pen.font = `italic ${Math.min(14, cellPixels * 0.55)}px Palatino, Georgia, serif`;
  pen.textAlign = 'right';
  pen.fillText(title, width - 1.7 * margin, height - 1.6 * margin);
  pen.restore();
}

function drawSheet(
  pen: CanvasRenderingContext2D,
  { seen, world, state }: RoomView,
  { cellPixels, left, top, window }: Framing,
  { sheet, shiftX, shiftY }: PlacedSheet,
  storey: number,
): void {
  const shows = (at: number, offset: number, length: number): boolean =>
    Math.abs(offset + at * cellPixels - length / 2) < length / 2 + cellPixels;
  const cells = sheet.cells.filter(
    ({ east, south }) =>
      shows(east + shiftX, left, window.width) && shows(south + shiftY, top, window.height),
  );
  pen.save();
  pen.scale(cellPixels, cellPixels);
  pen.translate(shiftX, shiftY);
  const pencil = new Pencil(pen, cellPixels);
  for (const cell of cells) pencil.floor(cell, seen, cell.span.storey === storey);
  for (const cell of cells) {
    if (cell.span.storey === storey) traceCell(world, state, seen, cell, pencil);
  }
  pen.restore();
}

/** Writes each area's label across it, as large as fits. One that would be too small to read is left out. */
function writeLabels(
  pen: CanvasRenderingContext2D,
  { seen }: RoomView,
  cellPixels: number,
  { sheet, shiftX, shiftY }: PlacedSheet,
  storey: number,
): void {
  pen.save();
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 4;
  pen.strokeStyle = PAPER;
  pen.fillStyle = LABEL_INK;
  for (const { text, east, south, width } of labelsOf(sheet.cells, seen, storey)) {
    pen.font = labelFont(LARGEST_LABEL);
    const size = LARGEST_LABEL * Math.min(1, (width * cellPixels) / pen.measureText(text).width);
    if (size < SMALLEST_LABEL) continue;
    pen.font = labelFont(size);
    const [x, y] = [(east + shiftX) * cellPixels, (south + shiftY) * cellPixels];
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
  pen.restore();
}

function labelFont(pixels: number): string {
  return `italic ${pixels}px Palatino, Georgia, serif`;
}

/** Puts the same letter just beyond both ends of each join. An end on another storey is faint. */
function letterJoins(
  pen: CanvasRenderingContext2D,
  cellPixels: number,
  sheets: readonly PlacedSheet[],
  joins: readonly Join[],
  storey: number,
): void {
  const radius = clamp(cellPixels * 0.4, 6, 14);
  const taken: Point[] = [];
  const isFree = ({ x, y }: Point): boolean =>
    taken.slice(-NEIGHBOURS).every((other) => Math.hypot(x - other.x, y - other.y) > 1.7 * radius);
  pen.font = `bold ${1.4 * radius}px Palatino, Georgia, serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const [index, join] of joins.entries()) {
    for (const { sheet, cell, side } of join) {
      // Where another letter is in the way, it steps back into its own cell.
      const spots = [1, -1, -3].map((radii) => {
        const out = cellPixels / 2 + radii * radius;
        return {
          x: (cell.east + sheets[sheet].shiftX) * cellPixels + STEP_X[side] * out,
          y: (cell.south + sheets[sheet].shiftY) * cellPixels + STEP_Y[side] * out,
        };
      });
      const { x, y } = spots.find(isFree) ?? spots[0];
      taken.push({ x, y });
      pen.globalAlpha = cell.span.storey === storey ? 1 : 0.4;
      pen.fillStyle = JOIN_INKS[index % JOIN_INKS.length];
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
      pen.fillStyle = PAPER;
      pen.fillText(joinName(index), x, y + radius / 12, 1.7 * radius);
    }
  }
}
