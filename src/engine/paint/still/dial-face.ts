import { scramble } from '../../math/random';
import { blankPixels, type Pixels } from './pixels';

const SIDE = 64;
const DOT = 6;
const SYMBOLS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Each symbol as five rows of three dots, a digit to a row. */
const ROWS =
  `75557 26227 71747 71717 55711 74717 74757 71122 75757 75717 25755 65656 34443 65556 74647 74644 34553
55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247`.split(
    /\s/,
  );

/** From the outside in: each ring's radius and colour. */
const RINGS = [
  [30, [192, 140, 60]],
  [23.5, [31, 53, 56]],
  [20.5, [240, 230, 205]],
] as const;
const INK = [44, 32, 24];

/** Fonts differ between machines, so a still picture draws a dial's symbol in dots. One that has none gets a pattern of its own. */
export function dialFace(codePoint: number): Pixels {
  const pattern = (scramble(codePoint) >>> 0).toString(8).padStart(5, '7').slice(-5);
  const rows = ROWS[SYMBOLS.indexOf(String.fromCodePoint(codePoint).toUpperCase())] ?? pattern;
  const face = blankPixels(SIDE, SIDE);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const [x, y] = [(i % SIDE) + 0.5 - SIDE / 2, Math.floor(i / SIDE) + 0.5 - SIDE / 2];
    const [column, row] = [Math.floor(x / DOT + 1.5), Math.floor(y / DOT + 2.5)];
    const isInk = column >= 0 && column < 3 && (Number(rows[row] ?? 0) >> (2 - column)) & 1;
    const ring = RINGS.filter(([radius]) => x * x + y * y < radius * radius).at(-1);
    if (ring) face.data.set([...(isInk ? INK : ring[1]), 255], 4 * i);
  }
  return face;
}
