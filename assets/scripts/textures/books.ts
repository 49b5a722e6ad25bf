import { bell, cyclic, hash, pick, seeded, smooth, wrap } from '../numbers';
import { brighten, mix, rgb, type Color } from '../paint/color';
import { mottle } from '../paint/noise';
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

const SHELVES = [1, 2, 3, 4].map(fillShelf);

/** `up` is measured from the shelf. */
function spine(book: Book, x: number, up: number, wear: number): Surface {
  const across = x - book.left - book.width / 2;
  const labelAt = book.height - 7;
  const label = book.binding < 0.6 ? inside(box(across, up - labelAt, book.width - 1, 4)) : 0;
  const labelColor = pick([0x2a2022, 0xd4c298, 0x5e1e1e], hash(Math.floor(book.binding * 999)));
  const bands = line(up - 2.5, 1) + line(up - book.height + 2.5, 1);
  const tooling = book.binding > 0.35 ? line(up - 4.5, 1) + bell(up - 9.5, 1) * bell(across, 1) : 0;
  const title = bell(up - labelAt, 0.8) * inside(book.width / 2 - 1.1 - Math.abs(across));

  let color = mix(brighten(book.leather, 1 + 0.12 * wear), rgb(labelColor), label * 0.85);
  color = mix(color, GILT, (0.65 * bands + 0.5 * tooling + 0.6 * title) * (1 + 0.4 * wear));
  const roundness = 1 - ((2 * across) / book.width) ** 2;
  return {
    color: brighten(color, 0.72 + 0.36 * roundness),
    height: 2 + roundness - 0.7 * book.setBack,
    gloss: 0.15,
  };
}

export const books: Material = (x, y) => {
  const frame = frameAt(FRAME, x, y);
  if (frame) return frame;
  const down = wrap(y, FRAME.pitch);
  const up = FRAME.top - down;
  const book = cyclic(SHELVES, Math.floor(y / FRAME.pitch)).find(
    ({ left, width }) => x < left + width,
  );
  if (book && up < book.height) return spine(book, x, up, mottle(x, y, 20, 1, 2));
  return { color: WALNUT(0.1 * smooth(0, 12, down)), height: 0 };
};
