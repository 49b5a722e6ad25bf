import { cyclic, hash, pick, seeded, smooth, wrap } from '../numbers';
import { brighten, mix, rgb, type Color } from '../paint/color';
import { tileNumber } from '../paint/layouts';
import { mottle, noise } from '../paint/noise';
import { box, inside, line } from '../paint/shapes';
import { TILE, type Material, type Surface } from '../paint/surface';
import { frameAt, type Shelving } from './shelving';
import { WALNUT } from './wood';

const FRAME: Shelving = {
  pitch: 32,
  top: 28,
  upright: 3,
  uprightWood: [1, 0.42],
  shelfWood: [2, 0.52],
};
const GILT = rgb(0xdcb662);
const LEATHERS = [
  0x8e2f2c, 0x6e2630, 0xa04a30, 0x35604a, 0x7a2c38, 0x34507a, 0x946238, 0x63405e, 0xc4aa7c,
  0x2e5a5e, 0x6e4228, 0x9a3830,
].map(rgb);

interface Book {
  readonly left: number;
  readonly width: number;
  readonly height: number;
  readonly leather: Color;
  /** Shared by the volumes of one set, which are tooled alike. */
  readonly binding: number;
  readonly setBack: number;
}

function fillShelf(seed: number): Book[] {
  const random = seeded(seed);
  const shelf: Book[] = [];
  const end = TILE - FRAME.upright;
  for (let left = FRAME.upright, set = seed * 5; left < end; set += 1 + Math.floor(random() * 3)) {
    const thickness = pick([3, 4, 4, 5, 5, 6], random());
    const height = 17 + Math.floor(random() * 9);
    const binding = random();
    for (let volumes = pick([1, 1, 1, 2, 3, 4], random()); volumes > 0 && left < end; volumes--) {
      const width = end - left - thickness < 3 ? end - left : thickness;
      const leather = brighten(cyclic(LEATHERS, set), 0.82 + 0.25 * random());
      shelf.push({ left, width, height, leather, binding, setBack: random() });
      left += width;
    }
  }
  return shelf;
}

const SHELVES = Array.from({ length: 16 }, (_, index) => fillShelf(index + 1));

/** `up` is measured from the shelf. */
function spine(book: Book, x: number, up: number, wear: number): Surface {
  const across = x - book.left - book.width / 2;
  const labelAt = book.height - 7;
  const label = book.binding < 0.6 ? inside(box(across, up - labelAt, book.width - 1, 4)) : 0;
  const labelColor = pick([0x2a2022, 0xd4c298, 0x5e1e1e], hash(Math.floor(book.binding * 999)));
  const bands =
    line(Math.abs(up - 2.5) - 0.5, 0.5) + line(Math.abs(up - book.height + 2.5) - 0.5, 0.5);
  const tooling =
    book.binding > 0.35
      ? line(up - 5.5, 0.5) + inside(1.2 - Math.abs(up - 9.5) * 0.7 - Math.abs(across))
      : 0;
  const lettering = smooth(-0.4, 0.3, noise(x, up, 110, 60, book.left));
  const title =
    lettering *
    line(Math.abs(up - labelAt) - 0.7, 0.7) *
    inside(book.width / 2 - 1.1 - Math.abs(across));

  let color = mix(brighten(book.leather, 1 + 0.12 * wear), rgb(labelColor), label * 0.85);
  color = mix(color, GILT, (0.65 * bands + 0.5 * tooling + 0.9 * title) * (1 + 0.4 * wear));
  const roundness = 1 - ((2 * across) / book.width) ** 2;
  return {
    color: brighten(color, 0.72 + 0.36 * roundness),
    height: 2 + roundness - 0.7 * book.setBack,
    gloss: 0.3,
  };
}

export const books: Material = (x, y, cells) => {
  const frame = frameAt(FRAME, x, y);
  if (frame) return frame;
  const down = wrap(y, FRAME.pitch);
  const up = FRAME.top - down;
  const along = wrap(x, TILE);
  const shelf = 4 * tileNumber(x / TILE, y / TILE, cells) + wrap(Math.floor(y / FRAME.pitch), 4);
  const book = SHELVES[shelf].find(({ left, width }) => along < left + width);
  if (book && up < book.height) return spine(book, along, up, mottle(x, y, 20, 1, 3));
  return { color: WALNUT(0.1 * smooth(0, 12, down)), height: 0 };
};
