import { centred, cyclic, hash, pick, seeded, smooth, wrap } from '../numbers';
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
  0x8e2f2c, 0x5e222a, 0xa4582e, 0x2c5440, 0x7a2c30, 0x2c4266, 0xa87440, 0x3a2c2c, 0xdcc89c,
  0x2a5256, 0x7a4826, 0x9a3830, 0xc8a870,
].map(rgb);

interface Book {
  readonly left: number;
  /** Given if it lies on its side: how far it is above the shelf. */
  readonly bottom?: number;
  readonly width: number;
  readonly height: number;
  readonly leather: Color;
  /** Shared by the volumes of one set, which are tooled alike. */
  readonly binding: number;
  readonly setBack: number;
}

/** A set of books stands, or now and then lies in a pile, with a gap after it. */
function fillShelf(seed: number): Book[] {
  const random = seeded(seed);
  const shelf: Book[] = [];
  const end = TILE - FRAME.upright;
  for (let left = FRAME.upright, set = seed * 5; left < end; set += 1 + Math.floor(random() * 3)) {
    const binding = random();
    const dye = (of: number): Color => brighten(cyclic(LEATHERS, of), 0.9 + 0.25 * random());
    if (random() < 0.1 && end - left > 24) {
      for (let bottom = 0, pile = 7 + 9 * random(); bottom < pile;) {
        const [width, height] = [2.2 + 1.4 * random(), 19 - 0.3 * bottom - 2 * random()];
        const from = left + 1 + (19 - height) * random();
        shelf.push({
          left: from,
          bottom,
          width,
          height,
          leather: dye(++set),
          binding: random(),
          setBack: random(),
        });
        bottom += width;
      }
      left += 21;
      continue;
    }
    const thickness = 1.9 + 2 * random();
    const height = 15 + 10 * random();
    for (let volumes = pick([1, 1, 2, 3, 5, 8], random()); volumes > 0 && left < end; volumes--) {
      const width = end - left - thickness < 1.8 ? end - left : thickness;
      shelf.push({ left, width, height, leather: dye(set), binding, setBack: random() });
      left += width;
    }
    if (random() < 0.08) left += 2 + 3 * random();
  }
  return shelf;
}

const SHELVES = Array.from({ length: 16 }, (_, index) => fillShelf(index + 1));

/** `across` is measured from the middle of the spine, and `up` from its foot. */
function spine(book: Book, across: number, up: number, wear: number): Surface {
  const labelAt = 0.72 * book.height;
  const label = book.binding < 0.65 ? inside(box(across, up - labelAt, book.width - 0.5, 3)) : 0;
  const labelColor = pick([0x221a1c, 0x1e382c, 0x5e1e1e], hash(Math.floor(book.binding * 999)));
  const pitch = book.height / 5.5;
  const fromCord = centred(up - labelAt - pitch / 2, pitch);
  const isCorded = book.binding > 0.3;
  const ends = line(Math.abs(Math.abs(up - book.height / 2) - book.height / 2 + 1.4) - 0.3, 0.25);
  const bands = isCorded ? line(Math.abs(fromCord) - 0.4, 0.2) : ends;
  const fleuron = inside(0.55 - 0.7 * Math.abs(centred(up - labelAt, pitch)) - Math.abs(across));
  const lettering = smooth(-0.3, 0.1, noise(across, up, 230, 90, Math.floor(book.left)));
  const title =
    lettering *
    line(Math.abs(up - labelAt) - 0.5, 0.5) *
    inside(book.width / 2 - 0.55 - Math.abs(across));

  let color = mix(brighten(book.leather, 1 + 0.14 * wear), rgb(labelColor), label * 0.9);
  const gilding = 0.8 * bands + (isCorded ? 0.9 * fleuron * (1 - label) : 0) + title;
  color = mix(color, GILT, gilding * (1 + 0.3 * wear));
  const roundness = Math.sqrt(Math.max(0, 1 - ((2 * across) / book.width) ** 2));
  return {
    color: brighten(color, 0.5 + 0.62 * roundness),
    height: 2.1 + 0.7 * roundness - 0.8 * book.setBack,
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
  for (const book of SHELVES[shelf]) {
    const { left, bottom, width, height } = book;
    const [across, toHead] =
      bottom === undefined ? [along - left, up] : [up - bottom, along - left];
    if (across < 0 || across >= width || toHead < 0 || toHead >= height) continue;
    return spine(book, across - width / 2, toHead, mottle(x, y, 20, 1, 3));
  }
  return { color: WALNUT(0.12 * smooth(0, 12, down)), height: 0 };
};
