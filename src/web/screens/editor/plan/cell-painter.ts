import type { MapDoc, Row } from '../../../../engine/map/doc';
import type { Draft } from '../../../../engine/edit';
import { indexable } from '../../../../engine/edit/meanings';
import { clamp } from '../../../../engine/math/units';
import { cssColor } from '../../../platform/css-color';
import { paintContours } from './contours';
import { facesKey, facesOf, isOpen, type Face, type FaceAt, type Faces } from './faces';
import { INK, onPixel, Pen, PICTURED_CELL } from './ink';
import { Overview } from './overview';
import { newCanvas, type PlanPictures } from './pictures';

/** A wall that no open cell touches is dimmed, and less so over a room of the storey below. */
type Shade = 'plain' | 'buried' | 'overRoom';

/** Paints the cells of one storey that are in view. */
export class CellPainter {
  private readonly overview = new Overview();
  private known: { key: string; faces: Faces } | null = null;
  private tiles = new Map<Face, Partial<Record<Shade, HTMLCanvasElement>>>();
  private tilesAreFor: readonly unknown[] = [];

  constructor(private readonly pictures: PlanPictures) {}

  paint(pen: Pen, draft: Draft, storey: number, storeyBelow: number | undefined): void {
    const { doc, width, height } = draft;
    const key = facesKey(doc);
    if (this.known?.key !== key) this.known = { key, faces: facesOf(doc) };
    const { faces } = this.known;
    const rows = doc.storeys[storey]?.grid ?? [];
    const below = storeyBelow === undefined ? [] : doc.storeys[storeyBelow].grid;
    const { left, top, scale } = pen.framing;
    if (scale >= PICTURED_CELL)
      return this.paintClosely(pen, draft, faceReader(faces, rows), faceReader(faces, below));
    pen.context.imageSmoothingEnabled = scale < 1;
    pen.context.drawImage(
      this.overview.update(faces, width, rows, below),
      left,
      top,
      width * scale,
      height * scale,
    );
    pen.context.imageSmoothingEnabled = true;
  }

  private paintClosely(
    pen: Pen,
    { doc, width, height }: Draft,
    faceAt: FaceAt,
    belowAt: FaceAt,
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
      [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isOpen(faceAt(x + dx, y + dy))));

    for (let y = north; y < south; y++) {
      for (let x = west; x < east; x++) {
        const face = faceAt(x, y);
        if (!face) continue;
        const isBuried = face.kind === 'wall' && !touchesOpen(x, y);
        const shade = !isBuried ? 'plain' : isOpen(belowAt(x, y)) ? 'overRoom' : 'buried';
        const tiles = this.tiles.get(face) ?? this.tiles.set(face, {}).get(face)!;
        const tile = (tiles[shade] ??= this.makeTile(doc, face, shade, scale));
        context.drawImage(
          tile,
          onPixel(pen.x(x - 0.5)),
          onPixel(pen.y(y - 0.5)),
          side / ratio,
          side / ratio,
        );
      }
    }
    paintContours(pen, { west, north, east, south }, faceAt, belowAt);
  }

  private makeTile(doc: MapDoc, face: Face, shade: Shade, scale: number): HTMLCanvasElement {
    const side = Math.ceil(scale * devicePixelRatio);
    const context = newCanvas(side, side);
    const wash = (color: string, alpha = 1): void => {
      context.globalAlpha = alpha;
      context.fillStyle = color;
      context.fillRect(0, 0, side, side);
      context.globalAlpha = 1;
    };
    wash(cssColor(face.material.color));
    const picture = this.pictures.get(doc, 'textures', face.material);
    context.imageSmoothingQuality = 'high';
    if (picture) context.drawImage(picture, 0, 0, side, side);
    if (face.kind === 'wall') wash(INK.night, { plain: 0.16, buried: 0.8, overRoom: 0.7 }[shade]);
    if (shade === 'overRoom') wash(INK.eye, 0.16);
    if (face.kind === 'open') {
      const rise = clamp(face.floor ?? 0, -1.25, 1.25);
      wash(face.isUnderSky ? '#dcefff' : INK.paper, 0.28 + Math.max(rise, 0) * 0.4);
      if (rise < 0) wash(INK.night, 0.1 - rise * 0.4);
    }
    context.fillStyle = shade === 'plain' ? `${INK.night}48` : `${INK.paper}12`;
    context.fillRect(0, 0, side, 1);
    context.fillRect(0, 1, 1, side);

    context.scale(devicePixelRatio, devicePixelRatio);
    markFace(new Pen(context, { left: 0, top: 0, scale, width: scale, height: scale }), face);
    return context.canvas;
  }
}

function markFace(pen: Pen, { kind }: Face): void {
  const { scale } = pen.framing;
  if (kind === 'unknown') pen.label('?', { x: 0, y: 0 }, INK.paper, scale * 0.6);
  if (kind === 'mirror') {
    for (const shift of [-0.1, 0.1]) {
      pen.line({ x: shift - 0.17, y: shift + 0.17 }, { x: shift + 0.17, y: shift - 0.17 });
      pen.stroke('#fff', 1.5);
    }
  }
}

function faceReader(faces: Faces, rows: readonly Row[]): FaceAt {
  const read: ReturnType<typeof indexable>[] = [];
  return (x, y) => {
    if (y < 0 || y >= rows.length) return null;
    const row = (read[y] ??= indexable(rows[y]));
    return x >= 0 && x < row.length ? faces(row[x]) : null;
  };
}
