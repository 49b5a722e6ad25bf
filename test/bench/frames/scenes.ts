import { Random } from '../../../src/engine/math/random';
import type { Quality } from '../../../src/web/platform/render/quality';

/** `unstyled` is Roomcast itself, on the same map without its style. */
export type Rival = 'quad' | 'three.js' | 'unstyled';

export interface Scene {
  name: string;
  /** The text of a map file. */
  map: string;
  /**
   * Where the camera stands for each frame, in cells and degrees, or else the view at one tick of a
   * walk. Its inputs are JSON, which passes to the page far sooner than objects do.
   */
  path: [x: number, y: number, heading: number][] | { inputs: string; tick: number };
  quality: Quality;
  /** Whom to race, and the most that Roomcast may take of their time. */
  targets: Partial<Record<Rival, number>>;
  /** The most script time that a frame may take, in milliseconds. */
  scriptTarget?: number;
  /** The most of a frame that may visibly differ from three.js's, as a percentage. */
  unlikeTarget?: number;
}

/** A pillared hall, a gallery that runs the whole width, and three rooms off it. */
export const HALLS = [
  '111111111111111122222222',
  '1..............12......2',
  '1..............12......2',
  '1..5..5..5..5..12..66..2',
  '1..................66..2',
  '1......................2',
  '1..5..5..5..5..12......2',
  '1..............12......2',
  '1..............12......2',
  '1111111..1111111222..222',
  '7777777..7777777777..777',
  '7......................7',
  '7......................7',
  '777..777777..777777..777',
  '333..333444..444888..888',
  '3......34......48......8',
  '3......34......48.9..9.8',
  '3..99..34.2..2.48......8',
  '3......................8',
  '3......34......48......8',
  '3.3333.34.2..2.48.9..9.8',
  '3......34......48......8',
  '3......34......48......8',
  '333333334444444488888888',
];

const TOUR: Scene['path'] = [
  [1.4, 1.6, 122],
  [4.5, 4.6, 93],
  [11.2, 4.4, 71],
  [17.6, 5.2, 128],
  [19.6, 8.3, 184],
  [21.3, 11.6, 268],
  [14.1, 11.4, 243],
  [11.6, 15.2, 169],
  [13.8, 18.1, 274],
  [5.7, 18.2, 311],
  [3.4, 14.3, 17],
  [7.6, 10.4, 352],
];

/** The same halls with 16 lamps, mirrors down two walls, a looping gallery and 1,000 sprites. */
function litHalls(): string {
  const random = new Random(1);
  const open = HALLS.flatMap((row, y) =>
    [...row].flatMap((glyph, x) => (glyph === '.' ? [[x, y]] : [])),
  );
  const lamps = [4, 10, 13, 20].flatMap((x) =>
    [2, 7, 12, 18].map((y) => ({ kind: 'lamp', at: [x, y], color: y === 12 ? '#9bf' : '#fc8' })),
  );
  const dots = Array.from({ length: 1000 - lamps.length }, () => ({
    kind: 'dot',
    at: random.pick(open),
    height: random.between(1, 9) / 10,
    color: random.pick(['#f66', '#6f9', '#5af']),
  }));
  const ends = { from: { at: [22, 11], side: 'east' }, to: { at: [1, 11], side: 'west' } };
  return JSON.stringify({
    legend: { M: { mirror: true } },
    grid: HALLS.map((row, y) => (y >= 2 && y <= 7 ? `M${row.slice(1, -1)}M` : row)),
    things: [...lamps, ...dots],
    portals: [{ ...ends, width: 2 }],
  });
}

export const PLAIN: Scene = {
  name: 'plain',
  map: JSON.stringify({ grid: HALLS }),
  path: TOUR,
  quality: 'low',
  targets: { quad: 1.05, 'three.js': 0.5 },
  unlikeTarget: 2,
};

export const STYLED: Scene = {
  name: 'styled',
  map: JSON.stringify({ style: 'manor', grid: HALLS }),
  path: TOUR,
  quality: 'medium',
  targets: { unstyled: 1.3 },
  scriptTarget: 1.5,
};

export const LIT: Scene = {
  name: 'lit',
  map: litHalls(),
  path: TOUR,
  quality: 'medium',
  targets: { quad: 3 },
};
