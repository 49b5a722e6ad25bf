// Usage: npx tsx assets/scripts/exhibition.ts
// Paints the pictures of maps/exhibition, in each format and shape that an author might bring.
import { fileURLToPath } from 'node:url';
import sharp, { type Sharp } from 'sharp';
import { bell, centred, clamp, hash, length, lerp, smooth, TAU, wrap } from './numbers';
import { addLight, brighten, mix, ramp, rgb, type Color } from './paint/color';

/** A point's colour, and its opacity if it is not solid. x and y run from -1 to 1 across the shorter side. */
type Painter = (x: number, y: number) => Color | readonly [...Color, number];

/** Paints at twice the size and halves that, for smooth edges. */
function painted(width: number, height: number, paint: Painter, fineness = 2): Sharp {
  const [wide, tall] = [width * fineness, height * fineness];
  const pixels = new Uint8ClampedArray(4 * wide * tall);
  const unit = Math.min(wide, tall) / 2;
  for (let row = 0, at = 0; row < tall; row++) {
    for (let column = 0; column < wide; column++, at += 4) {
      const color = paint((column + 0.5 - wide / 2) / unit, (tall / 2 - row - 0.5) / unit);
      pixels.set(color, at);
      pixels[at + 3] = 255 * (color[3] ?? 1);
    }
  }
  return sharp(pixels, { raw: { width: wide, height: tall, channels: 4 } }).resize(width, height);
}

/** Smooth noise from 0 to 1, in octaves. */
function clouds(x: number, y: number, seed: number, octaves: number): number {
  let [sum, weight] = [0, 0.5];
  for (let octave = 0; octave < octaves; octave++, weight /= 2, x *= 2.03, y *= 2.03) {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const along = (down: number): number =>
      lerp(
        hash(column, row + down, seed + octave),
        hash(column + 1, row + down, seed + octave),
        smooth(0, 1, x - column),
      );
    sum += weight * lerp(along(0), along(1), smooth(0, 1, y - row));
  }
  return sum;
}

const DAWN = ramp(0xffd9a0, 0xf4a98a, 0x9c86b4, 0x3c4a86);
const RIDGES = ramp(0xd49a9c, 0x8c7098, 0x44487c, 0x141c38);

const ridges: Painter = (x, y) => {
  for (let ridge = 6; ridge >= 0; ridge--) {
    const crest = -0.16 * ridge - 0.22 + 0.85 * clouds(x * (1.3 - 0.1 * ridge), 0, 20 * ridge, 8);
    if (y > crest) continue;
    return mix(RIDGES(ridge / 6), DAWN(0.25), (0.55 - 0.07 * ridge) * smooth(0, 0.4, crest - y));
  }
  const sun = length(x - 1.3, y - 0.42);
  const sky = addLight(DAWN(clamp(y - 0.1)), rgb(0xffe0b0), 0.35 * bell(sun, 0.5));
  return mix(sky, rgb(0xfff8e4), smooth(0.125, 0.12, sun));
};

const SEA_AND_GOLD = ramp(0x08142c, 0x14508c, 0x8cd0dc, 0xfcf4dc, 0xf0a430, 0x8c2c18, 0x180c14);

const julia: Painter = (x, y) => {
  let [re, im, steps] = [x * 1.02, y * 1.02, 0];
  for (; steps < 400 && re * re + im * im < 256; steps++) {
    const next = re * re - im * im - 0.7885;
    im = 2 * re * im + 0.1475;
    re = next;
  }
  const escape = steps + 3 - Math.log2(Math.log(Math.max(256, re * re + im * im)));
  return SEA_AND_GOLD(clamp(Math.max(0, escape / 400) ** 0.62));
};

const LAND = ramp(0xe8dcb0, 0xa8c088, 0x70985c, 0xb09868, 0xf4f0e8);

const island: Painter = (x, y) => {
  const height = 1.5 * clouds(2.2 * x + 9, 2.2 * y + 9, 3, 6) - 0.22 - 0.62 * length(x, 0.66 * y);
  const ground =
    height > 0 ? LAND(clamp(height * 1.5)) : mix(rgb(0xb8dcdc), rgb(0x3c7498), -2.2 * height);
  const contour = smooth(0.0022, 0.0008, Math.abs(centred(height, 0.04)));
  const grid = smooth(0.0016, 0.0006, Math.min(...[x, y].map((v) => Math.abs(centred(v, 0.25)))));
  return mix(ground, rgb(0x40301c), (height > -0.02 ? 0.6 : 0.15) * contour + 0.25 * grid);
};

const INKS = [0x1c2c48, 0xc8402c, 0xe8a824, 0x2c7870].map(rgb);

const arcs: Painter = (x, y) => {
  const [column, row] = [Math.floor(x * 4), Math.floor(y * 4)];
  const across = hash(column, row) < 0.5 ? x * 4 - column : column + 1 - x * 4;
  const down = y * 4 - row;
  const near = length(across, down);
  const radius = near < 0.84 ? near : length(1 - across, 1 - down);
  const band = Math.floor(Math.abs(radius - 0.5) / 0.048 + 0.5);
  return band > 6 || band % 2 === 1 ? rgb(0xf0e6d0) : INKS[band / 2];
};

const GOLDEN_ANGLE = TAU * (1 - 2 / (1 + Math.sqrt(5)));

/** A disc of seeds on a stem, with nothing round it. */
const seeds: Painter = (x, y) => {
  const [dx, dy] = [x, y - 0.6];
  const middle = Math.round((length(dx, dy) / 0.046) ** 2);
  for (let seed = Math.max(1, middle - 40); seed < Math.min(400, middle + 40); seed++) {
    const [radius, angle] = [0.046 * Math.sqrt(seed), seed * GOLDEN_ANGLE];
    const off = length(dx - radius * Math.cos(angle), dy - radius * Math.sin(angle)) / 0.04;
    if (off < 1)
      return brighten(mix(rgb(0x8c4c1c), rgb(0xf4c040), seed / 400), 1.1 - 0.4 * off ** 2);
  }
  const isStand = (Math.abs(x) < 0.025 && dy < 0) || (Math.abs(x) < 0.4 && y < -1.53);
  return [...rgb(0x2c2824), Number(isStand || length(dx, dy) < 0.9)];
};

/** Four frames of a coin that turns. */
const coin: Painter = (x, y) => {
  const width = [0.9, 0.6, 0.2, 0.6][Math.floor((x + 4) / 2)];
  const radius = length((wrap(x, 2) - 1) / width, y / 0.9);
  const isRim = radius > 0.75 || (radius < 0.4 && radius > 0.2);
  return [...rgb(isRim ? 0xc07818 : 0xffd84a), Number(radius < 1)];
};

const scales: Painter = (x, y) => {
  const row = Math.floor(y * 4);
  const radiusIn = (row: number): number =>
    4 * length(centred(x + (row % 2) / 4, 0.5), y - row / 4);
  const radius = radiusIn(row) < 1 ? radiusIn(row) : radiusIn(row + 1);
  return brighten(rgb(0x2c7870), 0.45 + 0.85 * smooth(1, 0.85, radius) * (0.7 + 0.3 * radius));
};

const JPEG = { quality: 80, mozjpeg: true };
/** As a camera held upright writes it: lying on its side, with a note of which way is up. */
const TURN_CLOCKWISE = 6;

const PICTURES: Record<string, () => Sharp> = {
  'ridges.jpg': () => painted(4000, 1000, ridges, 1).jpeg(JPEG),
  'julia.jpg': () => painted(2400, 1600, julia).jpeg(JPEG),
  'island.jpg': () =>
    painted(2100, 1400, (x, y) => island(y, -x))
      .withMetadata({ orientation: TURN_CLOCKWISE })
      .jpeg(JPEG),
  'arcs.webp': () => painted(1200, 1200, arcs).webp({ quality: 70 }),
  'seeds.webp': () => painted(500, 800, seeds).webp({ quality: 80 }),
  'coin.png': () => painted(64, 16, coin, 1).png(),
  'scales.png': () => painted(256, 256, scales).png({ palette: true }),
};

for (const [name, make] of Object.entries(PICTURES)) {
  const file = fileURLToPath(new URL(`../../maps/exhibition/art/${name}`, import.meta.url));
  console.log(`${name} ${((await make().toFile(file)).size / 1000).toFixed(1)} kB`);
}
