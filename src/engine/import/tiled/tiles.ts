import { base64 } from '@scure/base';
import { extent, sum } from 'd3-array';
import { inflate } from '../../map/inflate';
import type { JsonObject } from '../../map/json';
import { MAX_CELLS, TOO_MANY_CELLS } from '../../map/limits';
import { quote } from '../../map/problem';
import { listIn, numberIn, objectsIn, rowsIn, textIn } from '../fields';
import { checkSize, Refusal } from '../job';
import { cellsWhere } from '../sheet';

/** The four bits above these flip or turn the tile. */
export const TILE_ID_BITS = 0x0fffffff;

const SET_FORMAT = 'In Map > Map Properties, set Tile Layer Format to CSV, and save again.';

/** Global tile ids, with 0 for none, and where the first of them lies in Tiled. */
export function readTiles(layer: JsonObject): { rows: number[][]; left: number; top: number } {
  if (!layer.chunks) return { rows: decode(layer, layer), left: 0, top: 0 };
  const chunks = objectsIn(layer.chunks);
  if (sum(chunks, countIn) > MAX_CELLS) throw new Refusal(TOO_MANY_CELLS);
  const tiles = chunks.flatMap((chunk) => {
    const [left, top] = [chunk.x, chunk.y].map((n) => Math.trunc(numberIn(n)));
    const ids = decode(chunk, layer);
    return cellsWhere(ids, Boolean).map(([x, y]) => ({ x: left + x, y: top + y, id: ids[y][x] }));
  });
  if (tiles.length === 0)
    throw new Refusal(`${nameOf(layer)} is empty. Choose another with --layer.`);

  // An infinite map's own size means nothing, so it is cropped to its tiles.
  const [left = 0, right = 0] = extent(tiles, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(tiles, ({ y }) => y);
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkSize(width, height);
  const rows = Array.from({ length: height }, () => new Array<number>(width).fill(0));
  for (const { x, y, id } of tiles) rows[y - top][x - left] = id;
  return { rows, left, top };
}

function decode(chunk: JsonObject, layer: JsonObject): number[][] {
  const { data, width, height } = chunk;
  checkSize(Math.abs(numberIn(width)), Math.abs(numberIn(height)));
  const ids = typeof data === 'string' ? unpack(data, countIn(chunk), layer) : listIn(data);
  const tiles = ids.map((id) => (Number.isInteger(id) ? Number(id) & TILE_ID_BITS : NaN));
  return rowsIn(tiles, width, height, textIn(layer.name));
}

/** Empty if the data is damaged. */
function unpack(text: string, count: number, layer: JsonObject): number[] {
  const compression = textIn(layer.compression);
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    const name = compression === 'zstd' ? 'Zstandard (zstd)' : quote(compression);
    const fault = `${nameOf(layer)} is compressed with ${name}, which is not read.`;
    throw new Refusal(`${fault} ${SET_FORMAT}`);
  }
  try {
    const packed = base64.decode(text.replace(/\s/g, ''));
    const bytes = compression ? inflate(packed, count * 4) : packed;
    if (bytes?.length !== count * 4) return [];
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return Array.from({ length: count }, (_, i) => view.getUint32(i * 4, true));
  } catch {
    return [];
  }
}

const countIn = ({ width, height }: JsonObject): number =>
  Math.abs(numberIn(width) * numberIn(height));
const nameOf = ({ name }: JsonObject): string => `The layer ${quote(textIn(name))}`;
