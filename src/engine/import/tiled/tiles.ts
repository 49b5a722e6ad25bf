import { base64 } from '@scure/base';
import { inflate } from '../../map/inflate';
import type { JsonObject } from '../../map/json';
import { MAX_CELLS, TOO_MANY_CELLS } from '../../map/limits';
import { quote } from '../../map/problem';
import { damaged, listIn, numberIn, objectsIn, rowsIn, textIn } from '../fields';
import { checkSize, Refusal } from '../job';

/** The four bits above these flip or turn the tile. */
export const TILE_ID_BITS = 0x0fffffff;

const SET_FORMAT = 'In Map > Map Properties, set Tile Layer Format to CSV, and save again.';

interface Tiles {
  /** Global tile ids, with 0 for none. */
  readonly rows: number[][];
  /** Where the first cell lies in Tiled, in tiles. */
  readonly left: number;
  readonly top: number;
}

export function readTiles(layer: JsonObject): Tiles {
  return layer.chunks ? readChunks(layer) : { rows: decode(layer, layer), left: 0, top: 0 };
}

/** An infinite map's own size means nothing, so it is cropped to its tiles. */
function readChunks(layer: JsonObject): Tiles {
  const chunks = objectsIn(layer.chunks);
  const cells = chunks.reduce(
    (sum, c) => sum + Math.abs(numberIn(c.width) * numberIn(c.height)),
    0,
  );
  if (cells > MAX_CELLS) throw new Refusal(TOO_MANY_CELLS);
  const decoded = chunks.map((chunk) => decode(chunk, layer));
  const eachTile = (visit: (x: number, y: number, id: number) => void): void =>
    chunks.forEach((chunk, i) => {
      const [x, y] = [chunk.x, chunk.y].map((n) => Math.trunc(numberIn(n)));
      decoded[i].forEach((row, dy) => row.forEach((id, dx) => id && visit(x + dx, y + dy, id)));
    });

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachTile((x, y) => {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  });
  if (left > right) throw new Refusal(`${nameOf(layer)} is empty. Choose another with --layer.`);
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkSize(width, height);
  const rows = Array.from({ length: height }, () => new Array<number>(width).fill(0));
  eachTile((x, y, id) => (rows[y - top][x - left] = id));
  return { rows, left, top };
}

function decode({ data, width, height }: JsonObject, layer: JsonObject): number[][] {
  checkSize(numberIn(width), numberIn(height));
  const count = Math.abs(numberIn(width) * numberIn(height));
  const ids =
    typeof data === 'string' ? unpack(data, Math.min(count, MAX_CELLS), layer) : listIn(data);
  if (!ids.every(Number.isInteger)) throw damaged(textIn(layer.name));
  const tiles = ids.map((id) => Number(id) & TILE_ID_BITS);
  return rowsIn(tiles, width, height, textIn(layer.name));
}

function unpack(text: string, count: number, layer: JsonObject): number[] {
  const compression = textIn(layer.compression);
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    const name = compression === 'zstd' ? 'Zstandard (zstd)' : quote(compression);
    throw new Refusal(
      `${nameOf(layer)} is compressed with ${name}, which is not read. ${SET_FORMAT}`,
    );
  }
  let bytes: Uint8Array | null;
  try {
    bytes = base64.decode(text.replace(/\s/g, ''));
    if (compression) bytes = inflate(bytes, count * 4);
  } catch {
    throw damaged(textIn(layer.name));
  }
  if (bytes?.length !== count * 4) throw damaged(textIn(layer.name));
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: count }, (_, i) => view.getUint32(i * 4, true));
}

function nameOf(layer: JsonObject): string {
  return `The layer ${quote(textIn(layer.name))}`;
}
