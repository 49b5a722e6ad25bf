import sharp from 'sharp';

/** Twelve megapixels in the shapes that cameras make. An orientation of 5 or more swaps the sides. */
const SHAPES = [
  [4000, 3000, 1],
  [4000, 3000, 6],
  [4240, 2832, 1],
  [3464, 3464, 3],
  [4608, 2592, 1],
  [2832, 4240, 1],
  [8000, 1500, 1],
  [4000, 3000, 8],
  [4896, 2448, 1],
  [3000, 4000, 1],
  [6000, 2000, 1],
  [4608, 2592, 6],
];

/** What a camera might write of its owner. */
export const OWNER = 'Private-Owner-Name';

const FONT = {
  E: ['#####', '#....', '#####', '#....', '#####'],
  F: ['#####', '#....', '####.', '#....', '#....'],
  H: ['#...#', '#...#', '#####', '#...#', '#...#'],
  L: ['#....', '#....', '#....', '#....', '#####'],
  S: ['#####', '#....', '#####', '....#', '#####'],
};

/** In pixels. Five strokes make letters 20 high. */
export const STROKE = 4;

/** The word on each photograph, black on white. */
export const LABEL = [0, 1, 2, 3, 4].map((row) =>
  [...'SHELF'].map((letter) => FONT[letter][row]).join('.'),
);

/** Colours that change at every scale, with grain, so that it compresses like a photograph. */
async function scene(width: number, height: number, seed: number) {
  let state = seed + 1;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const raw = { width: width >> 5, height: height >> 5, channels: 3 } as const;
  const blobs = new Uint8Array(raw.width * raw.height * 3).map(() => 90 + 70 * random());
  const pixels = await sharp(blobs, { raw })
    .resize(width, height, { fit: 'fill' })
    .raw()
    .toBuffer();
  for (let i = 0; i < pixels.length; i += 3) {
    const grain = (24 * random()) | 0;
    pixels[i] += grain;
    pixels[i + 1] += grain;
    pixels[i + 2] += grain;
  }
  return pixels;
}

/** The right way up, it has a red top left corner, a green bottom right one, and the label in the middle. */
export async function photograph(index: number) {
  const [wide, tall, orientation] = SHAPES[index];
  const [width, height] = orientation >= 5 ? [tall, wide] : [wide, tall];
  const pixels = await scene(width, height, index);
  const fill = (left: number, top: number, across: number, down: number, color: number[]) => {
    for (let y = top; y < top + down; y++) {
      pixels.fill(Uint8Array.from(color), 3 * (y * width + left), 3 * (y * width + left + across));
    }
  };
  const [across, down] = [width >> 2, height >> 2];
  fill(0, 0, across, down, [255, 0, 0]);
  fill(width - across, height - down, across, down, [0, 255, 0]);
  const [left, top] = [(width - STROKE * LABEL[0].length) / 2, (height - STROKE * 5) / 2];
  fill(left - 100, top - 100, STROKE * LABEL[0].length + 200, 220, [255, 255, 255]);
  LABEL.forEach((line, row) =>
    [...line].forEach((mark, column) => {
      if (mark === '#') fill(left + STROKE * column, top + STROKE * row, STROKE, STROKE, [0, 0, 0]);
    }),
  );
  const bytes = await sharp(pixels, { raw: { width, height, channels: 3 } })
    .rotate({ 1: 0, 3: 180, 6: 270, 8: 90 }[orientation])
    .withMetadata({ orientation })
    .withExifMerge({ IFD0: { Artist: OWNER }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
    .jpeg({ quality: 90, progressive: index % 4 === 3, optimiseCoding: false })
    .toBuffer();
  return { bytes, width, height };
}

/** A hall with a photograph, one cell on its longer side, every other cell along its north wall. */
export async function exhibition() {
  const photographs = [];
  for (const index of SHAPES.keys()) photographs.push(await photograph(index));
  const nameOf = (index: number) => `IMG_${index}.${['JPG', 'jpeg', 'jpg'][index % 3]}`;
  const map = {
    grid: Array(3).fill('.'.repeat(2 * SHAPES.length)),
    start: { at: [0, 1], heading: 0 },
    ambient: 1,
    ambientColor: 'white',
    torch: false,
    wall: 'plaster',
    textures: Object.fromEntries(SHAPES.map((_, i) => [`p${i}`, nameOf(i)])),
    things: SHAPES.map((_, i) => ({
      kind: 'picture',
      at: [2 * i, 0],
      side: 'north',
      picture: `p${i}`,
      size: 1,
      height: 0.5,
      title: `Number ${i}`,
    })),
  };
  const files = Object.fromEntries(photographs.map(({ bytes }, i) => [nameOf(i), bytes]));
  return { map, files, photographs };
}
