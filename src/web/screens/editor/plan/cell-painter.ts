import type { MapDoc, Row } from '../../../../engine/map/doc';
import type { Draft } from '../../../../engine/edit';
import { indexable } from '../../../../engine/edit/meanings';
import { clamp } from '../../../../engine/math/units';
import { cssColor } from '../../../platform/css-color';
import { paintContours } from './contours';
import { looksKey, looksOf, isOpen, type CellLook, type CellLookAt, type CellLooks } from './looks';
import { INK, onPixel, PlanPen, PICTURED_CELL } from './ink';
import { Overview } from './overview';
import { newCanvas, type PlanPictures } from './pictures';

/** A wall that no open cell touches is dimmed, and less so over a room of the storey below. */
type Shade = 'plain' | 'buried' | 'overRoom';

/** Paints the cells of one storey that are in view. */
export class CellPainter {
  private readonly overview = new Overview();
  private known: { key: string; looks: CellLooks } | null = null;
  private tiles = new Map<CellLook, Partial<Record<Shade, HTMLCanvasElement>>>();
  private tilesAreFor: readonly unknown[] = [];

  constructor(private readonly pictures: PlanPictures) {}

  paint(pen: PlanPen, draft: Draft, storey: number, storeyBelow: number | undefined): void {
    const { doc, width, height } = draft;
    const key = looksKey(doc);
    if (this.known?.key !== key) this.known = { key, looks: looksOf(doc) };
    const { looks } = this.known;
    const rows = doc.storeys[storey]?.grid ?? [];
    const below = storeyBelow === undefined ? [] : doc.storeys[storeyBelow].grid;
    const { left, top, scale } = pen.framing;
    if (scale >= PICTURED_CELL)
      return this.paintClosely(pen, draft, lookReader(looks, rows), lookReader(looks, below));
    pen.context.imageSmoothingEnabled = scale < 1;
    pen.context.drawImage(
      this.overview.update(looks, width, rows, below),
      left,
      top,
      width * scale,
      height * scale,
    );
    pen.context.imageSmoothingEnabled = true;
  }

  private paintClosely(
    pen: PlanPen,
    { doc, width, height }: Draft,
    lookAt: CellLookAt,
    belowAt: CellLookAt,
  ): void {
    const { context, framing } = pen;
    const { left, top, scale } = framing;
    const ratio = devicePixelRatio;
    const side = Math.ceil(scale * ratio);
    const images = Object.values(doc.textures).map(({ image }) => image);
    const tilesAreFor = [side, this.known, this.pictures.arrivals.value, ...images];
    if (tilesAreFor.some((part, i) => part !== this.tilesAreFor[i])) this.tiles = new Map();
    this.tilesAreFor = tilesAreFor;

    const [west, north] = [left, top].map((at) => Math.max(0, Math.floor(-at / scale)));
    const east = Math.min(width, (framing.width - left) / scale);
    const south = Math.min(height, (framing.height - top) / scale);
    const touchesOpen = (x: number, y: number): boolean =>
      [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isOpen(lookAt(x + dx, y + dy))));

    for (let y = north; y < south; y++) {
      for (let x = west; x < east; x++) {
        const look = lookAt(x, y);
        if (!look) continue;
        const isBuried = look.kind === 'wall' && !touchesOpen(x, y);
        const shade = !isBuried ? 'plain' : isOpen(belowAt(x, y)) ? 'overRoom' : 'buried';
        const tiles = this.tiles.get(look) ?? this.tiles.set(look, {}).get(look)!;
        const tile = (tiles[shade] ??= this.makeTile(doc, look, shade, scale));
        context.drawImage(
          tile,
          onPixel(pen.x(x - 0.5)),
          onPixel(pen.y(y - 0.5)),
          side / ratio,
          side / ratio,
        );
      }
    }
    paintContours(pen, { west, north, east, south }, lookAt, belowAt);
  }

  private makeTile(doc: MapDoc, look: CellLook, shade: Shade, scale: number): HTMLCanvasElement {
    const side = Math.ceil(scale * devicePixelRatio);
    const context = newCanvas(side, side);
    const wash = (color: string, alpha = 1): void => {
      context.globalAlpha = alpha;
      context.fillStyle = color;
      context.fillRect(0, 0, side, side);
      context.globalAlpha = 1;
    };
    wash(cssColor(look.material.color));
    const picture = this.pictures.get(doc, 'textures', look.material);
    context.imageSmoothingQuality = 'high';
    if (picture) context.drawImage(picture, 0, 0, side, side);
    if (look.kind === 'wall') wash(INK.night, { plain: 0.16, buried: 0.8, overRoom: 0.7 }[shade]);
    if (shade === 'overRoom') wash(INK.eye, 0.16);
    if (look.kind === 'open') {
      const rise = clamp(look.floor ?? 0, -1.25, 1.25);
      wash(look.isUnderSky ? '#dcefff' : INK.paper, 0.28 + Math.max(rise, 0) * 0.4);
      if (rise < 0) wash(INK.night, 0.1 - rise * 0.4);
    }
    context.fillStyle = shade === 'plain' ? `${INK.night}48` : `${INK.paper}12`;
    context.fillRect(0, 0, side, 1);
    context.fillRect(0, 1, 1, side);

    context.scale(devicePixelRatio, devicePixelRatio);
    markCell(new PlanPen(context, { left: 0, top: 0, scale, width: scale, height: scale }), look);
    return context.canvas;
  }
}

function markCell(pen: PlanPen, { kind }: CellLook): void {
  const { scale } = pen.framing;
  if (kind === 'unknown') pen.label('?', { x: 0, y: 0 }, INK.paper, scale * 0.6);
  if (kind === 'mirror') {
    for (const shift of [-0.1, 0.1]) {
      pen.line({ x: shift - 0.17, y: shift + 0.17 }, { x: shift + 0.17, y: shift - 0.17 });
      pen.stroke('#fff', 1.5);
    }
  }
}

function lookReader(looks: CellLooks, rows: readonly Row[]): CellLookAt {
  const read: ReturnType<typeof indexable>[] = [];
  return (x, y) => {
    if (y < 0 || y >= rows.length) return null;
    const row = (read[y] ??= indexable(rows[y]));
    return x >= 0 && x < row.length ? looks(row[x]) : null;
  };
}
