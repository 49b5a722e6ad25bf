import { SIDES, turnedX, turnedY } from '../math/sides';
import type { Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { columnAt, type World } from '../world/world';
import { displayHeading, type Camera } from '../cast/camera';
import type { PlanCell } from './plan-shapes';
import { Seen } from './seen';

/** One sheet of the automap: the seen spans, on every storey, that connect without a portal. */
export class PlanSheet {
  readonly cells: PlanCell[] = [];
  /** The outermost cells. */
  west = Infinity;
  north = Infinity;
  east = -Infinity;
  south = -Infinity;
  private readonly members = new Seen();

  /** `twist` is the quarter turns from the sheet's directions to the map's own. */
  constructor(readonly twist: number) {}

  has(x: number, y: number, span: Span): boolean {
    return this.members.has(x, y, span);
  }

  add(x: number, y: number, span: Span): void {
    if (!this.members.mark(x, y, span, 0)) return;
    const { twist } = this;
    const east = turnedX(x, y, -twist);
    const south = turnedY(x, y, -twist);
    this.cells.push({ east, south, x, y, span, twist });
    this.west = Math.min(this.west, east);
    this.north = Math.min(this.north, south);
    this.east = Math.max(this.east, east);
    this.south = Math.max(this.south, south);
  }
}

/**
 * The sheets in the order that they were found, each lying as the compass pointed then. If portals
 * have since brought the camera to its sheet turned round, all are turned to match the compass.
 */
export function sheetsOf(world: World, seen: Seen, camera?: Camera): PlanSheet[] {
  const sheets = gather(world, seen, 0);
  const own = camera && sheets.find((sheet) => sheet.has(camera.cellX, camera.cellY, camera.span));
  return own && own.twist !== camera.twist ? gather(world, seen, camera.twist - own.twist) : sheets;
}

function gather(world: World, seen: Seen, turns: number): PlanSheet[] {
  const sheets: PlanSheet[] = [];
  const placed = new Seen();
  const crossing = new Crossing();
  // With every floor down, a lift or a secret wall that has shut again cuts no sheet in two.
  const atRest = new Int32Array(world.slotCount);
  for (const [startX, startY, spanIndex, twist] of seen.entrances) {
    const start = columnAt(world, startX, startY).spans[spanIndex];
    if (!start || !placed.mark(startX, startY, start, 0)) continue;
    const sheet = new PlanSheet((twist + turns) & 3);
    sheets.push(sheet);
    sheet.add(startX, startY, start);
    for (const { x, y, span } of sheet.cells) {
      for (const side of SIDES) {
        cross(world, atRest, x, y, span, side, crossing);
        for (let i = 0; i < crossing.count; i++) {
          const face = crossing.faces[i];
          if (!face.span || face.portal || !seen.has(face.x, face.y, face.span)) continue;
          if (placed.mark(face.x, face.y, face.span, 0)) sheet.add(face.x, face.y, face.span);
        }
      }
    }
  }
  return sheets;
}

/** A sheet's place on the page. Lengths are in cells. */
export interface PlacedSheet {
  readonly sheet: PlanSheet;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Added to a cell's `east` and `south` to give its centre on the page. */
  readonly shiftX: number;
  readonly shiftY: number;
}

export interface PlanPage {
  readonly sheets: readonly PlacedSheet[];
  readonly width: number;
  readonly height: number;
}

const MARGIN = 1.25;
const GAP = 0.75;
const WIDTHS_TRIED = 24;

/** Lays sheets in rows, as large as they can be on a page `aspect` times as wide as it is tall. */
export function layOut(sheets: readonly PlanSheet[], aspect: number): PlanPage {
  const room = ({ width, height }: PlanPage): number => Math.max(width, height * aspect);
  let best = inRows(sheets, Infinity);
  for (let i = 0, limit = best.width; i < WIDTHS_TRIED; i++, limit *= 0.85) {
    const page = inRows(sheets, limit);
    if (room(page) < room(best)) best = page;
  }
  return best;
}

function inRows(sheets: readonly PlanSheet[], limit: number): PlanPage {
  const page = { sheets: [] as PlacedSheet[], width: 0, height: 0 };
  let left = 0;
  let top = 0;
  for (const sheet of sheets) {
    const width = sheet.east - sheet.west + 1 + 2 * MARGIN;
    const height = sheet.south - sheet.north + 1 + 2 * MARGIN;
    if (left > 0 && left + width > limit) [left, top] = [0, page.height + GAP];
    const shiftX = left + MARGIN + 0.5 - sheet.west;
    const shiftY = top + MARGIN + 0.5 - sheet.north;
    page.sheets.push({ sheet, left, top, width, height, shiftX, shiftY });
    page.width = Math.max(page.width, left + width);
    page.height = Math.max(page.height, top + height);
    left += width + GAP;
  }
  return page;
}

/** A point on the page, in cells, and a heading in degrees from its top. */
export interface Pin {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  /** Its sheet does not lie as the compass points, so the page must be laid out again. */
  readonly isAskew: boolean;
}

/** Where the camera is on the page. Null if it is on none of the page's sheets. */
export function pinOn(page: PlanPage, camera: Camera): Pin | null {
  const placed = page.sheets.find(({ sheet }) =>
    sheet.has(camera.cellX, camera.cellY, camera.span),
  );
  if (!placed) return null;
  const { twist } = placed.sheet;
  return {
    x: turnedX(camera.x, camera.y, -twist) + placed.shiftX,
    y: turnedY(camera.x, camera.y, -twist) + placed.shiftY,
    heading: displayHeading(camera),
    isAskew: twist !== camera.twist,
  };
}
