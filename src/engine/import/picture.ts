// A PNG with a pixel for each cell. Nothing else here imports this, so it can be loaded on demand.
import { decode, hasPngSignature, type DecodedPng } from 'fast-png';
import { inflate } from '../map/inflate';
import { MAX_FILE_BYTES, MAX_SIDE, TOO_LARGE } from '../map/limits';
import { chunksOf } from '../map/picture-chunks';
import { writeMap } from '../map/write';
import { maskOf, roomsIn, withStart } from './rooms';
import { drawSheet } from './draw';
import { Refusal, runJob, WHAT_IS_READ, type Imported, type ImportOptions } from './job';

/** With more, it is a photograph or a drawing with soft edges. */
const MOST_COLORS = 64;
const ADVICE = 'Draw the map with one pixel for each cell, in a few flat colours.';
const DAMAGED = 'This PNG is damaged. Save it again.';
const SIGNATURE_BYTES = 8;
const WIDEST_PIXEL_BYTES = 8;

/** Its values, for the `open` option, are colours such as "#ffffff", and "transparent". */
export function importPicture(bytes: Uint8Array, options: ImportOptions = {}): Imported {
  return runJob('', options, (job) => {
    if (bytes.length > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
    if (!hasPngSignature(bytes)) throw new Refusal(`This is not a PNG. ${WHAT_IS_READ}`);
    job.format = 'a picture';
    const sheet = { rows: colorsIn(readPng(bytes)), isMap: true, offsetOf: () => 0 };
    const map = drawSheet(sheet, job);
    // Obstacles in a field take two or three colours. A texture or an icon takes more.
    const isPlain = options.open !== undefined || new Set(sheet.rows.flat()).size <= 3;
    if (!isPlain && roomsIn(maskOf(map.grid ?? [])).length === 0)
      throw new Refusal(`This picture encloses no room. ${ADVICE}`);
    return writeMap(withStart(map, job));
  });
}

function readPng(bytes: Uint8Array): DecodedPng {
  try {
    return decode(checkedChunks(bytes));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(DAMAGED);
  }
}

/** The file with only the chunks that give its pixels. The decoder would unpack any amount. */
function checkedChunks(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const limit = `over the limit of ${MAX_SIDE} by ${MAX_SIDE} cells`;
    throw new Refusal(`This picture is ${width} by ${height} pixels, ${limit}. ${ADVICE}`);
  }
  // The decoder garbles an interlaced picture that has several pixels to a byte.
  const [depth, isInterlaced] = [bytes[24], bytes[28] === 1];
  if (depth < 8 && isInterlaced) throw new Refusal('Save this PNG again without interlacing.');
  const [kept, packed] = [new Uint8Array(bytes), new Uint8Array(bytes.length)];
  let [keptLength, packedLength] = [SIGNATURE_BYTES, 0];
  for (const { name, data, start, end } of chunksOf(bytes)) {
    if (!(start === SIGNATURE_BYTES ? /IHDR/ : /PLTE|tRNS|IDAT|IEND/).test(name)) continue;
    kept.set(bytes.subarray(start, end), keptLength);
    keptLength += end - start;
    if (name !== 'IDAT') continue;
    packed.set(data, packedLength);
    packedLength += data.length;
  }
  const mostBytes = (width + 1) * height * WIDEST_PIXEL_BYTES;
  if (!inflate(packed.subarray(0, packedLength), mostBytes)) throw new Refusal(DAMAGED);
  return kept.subarray(0, keptLength);
}

function colorsIn(png: DecodedPng): string[][] {
  const colors = new Map<number, string>();
  const colorAt = (x: number, y: number): string => {
    const [red, green, blue, alpha = 255] = pixelAt(png, x, y);
    const key = alpha < 128 ? -1 : (red << 16) | (green << 8) | blue;
    if (!colors.has(key))
      colors.set(key, key < 0 ? 'transparent' : `#${key.toString(16).padStart(6, '0')}`);
    if (colors.size <= MOST_COLORS) return colors.get(key) as string;
    const fault = `This picture has over ${MOST_COLORS} colours, as a photograph does.`;
    throw new Refusal(`${fault} ${ADVICE}`);
  };
  return Array.from({ length: png.height }, (_, y) =>
    Array.from({ length: png.width }, (_, x) => colorAt(x, y)),
  );
}

/** Red, green, blue and perhaps alpha, each from 0 to 255. */
function pixelAt(png: DecodedPng, x: number, y: number): number[] {
  const { data, width, depth, channels, palette, transparency } = png;
  const most = (1 << depth) - 1;
  const samples: number[] = [];
  if (depth < 8) {
    const byte = data[y * Math.ceil((width * depth) / 8) + ((x * depth) >> 3)];
    samples.push((byte >> (8 - depth - ((x * depth) & 7))) & most);
  } else for (let i = 0; i < channels; i++) samples.push(data[(y * width + x) * channels + i]);
  if (palette && channels === 1) return palette[samples[0]] ?? [0, 0, 0];
  if (transparency?.every((sample, i) => sample === samples[i])) return [0, 0, 0, 0];
  const levels = samples.map((sample) => Math.round((sample * 255) / most));
  return channels < 3 ? [levels[0], levels[0], ...levels] : levels;
}
