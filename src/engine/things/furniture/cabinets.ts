import type { Part, Point } from '../../model/part';
import {
  BLACK,
  BLUE,
  BOARDS,
  BOOKS,
  BRASS,
  DARK_CRIMSON,
  DARK_OAK,
  DARK_WALNUT,
  ENAMEL,
  IRON,
  LOW_PANEL,
  MAHOGANY,
  OAK,
  PANEL,
  PINE,
  PLANKS,
  SHEET,
  TALL_PANEL,
  WALNUT,
  WHOLE,
} from './finishes';
import {
  around,
  block,
  box,
  corners,
  face,
  flared,
  main,
  model,
  moved,
  pad,
  pair,
  profile,
  roll,
  round,
  roundBlock,
  silhouette,
  type Finish,
  type Furniture,
} from './model';

/** An open case with a plinth and a cornice. `back` is what shows between its shelves. */
function shelving(wood: Finish, back: Part[], shelves: readonly number[]): Part[] {
  return [
    main(box(wood, 123, [-19, 8], [12, 198])),
    back,
    pair(128, box(wood, 5, [-19, 17], [12, 198])),
    box(DARK_WALNUT, 137, [-19, 19], [0, 12]),
    profile(DARK_WALNUT, 141, [-19, 198, 210], [17, 198, 210], [23, 207, 210]),
    ...shelves.map((z) => box(wood, 123, [8, 16], [z - 5, z])),
    block(137, 38, 210),
  ].flat();
}

/** A drawer's front, with two handles. */
function drawer(bottom: number): Part[] {
  return [
    ...face(PANEL, LOW_PANEL, 96, 24, [bottom, bottom + 25]),
    ...pair(46, box(BRASS, 10, [24, 27], [bottom + 11.5, bottom + 14])),
  ];
}

/** Three octaves. Of the black keys only the tops are drawn. */
const KEYBOARD: Part[] = [
  ...box(ENAMEL, 132, [4, 29], [70, 73]),
  ...[-42, 0, 42]
    .flatMap((octave) => [-15, -9, 3, 9, 15].map((x) => octave + x))
    .flatMap((x) => box(BLACK, [x - 1.7, x + 1.7], [4, 20], [73, 73.4]))
    .map((key) => ({ ...key, hiddenSides: [0, 1, 2, 3] })),
];

/** A slab in the shape of a grand piano's case. */
function wing(finish: Finish, bottom: number, top: number): Part[] {
  const outline: Point[] = [
    [-75, 74],
    [-75, -80],
    [-55, -100],
    [-20, -100],
    [10, -80],
    [75, 30],
    [75, 74],
  ];
  return [{ ...box(finish, 0, 0, [bottom, top])[0], outline }];
}

export const CABINETS: Record<string, Furniture> = {
  bookcase: model(() => [
    shelving(WALNUT, face(BOOKS, [0.03, 0, 0.97, 1.25], 123, 8, [7, 198]), [50, 88, 126.5, 164.5]),
  ]),
  shelves: model(() => [
    main([12, 58, 104, 150].flatMap((z) => box(PINE, 118, 36, [z, z + 3]))),
    pair(121, box(OAK, 3, 38, [0, 180])),
    box(OAK, 118, [-19, -17], [153, 176]),
    face(BOOKS, [0.03, 0.085, 0.5, 0.215], [-57, 5], 12, [107, 131]),
    box(DARK_CRIMSON, [-57, 5], [-8, 12], [107, 131]),
    moved(round(ENAMEL, 17, [107, 132], 6), 34, 2),
    box(BLUE, [6, 50], 28, [61, 76]),
    box(SHEET, [9, 47], 25, [76, 86]),
    box(PLANKS, [-52, 4], 30, [15, 44]),
    block(124, 38, 180),
  ]),
  wardrobe: model(() => [
    main(box(WALNUT, 120, 56, [10, 196])),
    box(DARK_WALNUT, 126, [-28, 31], [0, 10]),
    profile(DARK_WALNUT, 130, [-28, 196, 208], [29, 196, 208], [35, 205, 208]),
    pair(57, face(PANEL, TALL_PANEL, 56, 28, [56, 192]), face(PANEL, LOW_PANEL, 56, 28, [14, 54])),
    pair(9, box(BRASS, 2.5, [28, 31.5], [102, 116])),
    block(126, [-28, 31], 208),
  ]),
  drawers: model(() => [
    main(box(WALNUT, 104, 48, [8, 88]), box(DARK_WALNUT, 110, [-24, 27], [88, 92])),
    box(DARK_WALNUT, 108, [-24, 26], [0, 8]),
    [10, 36, 62].flatMap(drawer),
    block(110, [-24, 27], 92),
  ]),
  sideboard: model(() => [
    main(box(WALNUT, 168, 46, [18, 84]), box(DARK_WALNUT, 178, [-23, 27], [84, 89])),
    corners(156, 36, box(DARK_WALNUT, 7, 7, [0, 18])),
    [-54, 0, 54].flatMap((x) => moved(face(PANEL, TALL_PANEL, 52, 23, [22, 81]), x, 0)),
    pair(66, box(BRASS, 3, [23, 26], [50, 58])),
    box(DARK_WALNUT, 170, [-23, -20], [89, 101]),
    block(178, [-23, 27], 89),
  ]),
  chest: model(() => [
    main(box(WALNUT, 98, 54, [7, 44]), pad(BOARDS, 103, 59, [44, 62], 17)),
    box(DARK_WALNUT, 103, 59, [0, 7]),
    around(2, pair(48, face(PANEL, LOW_PANEL, 46, 27, [9, 42]))),
    pair(97, pad(IRON, 7, 61, [43, 63], 17.5)),
    box(BRASS, 8, [27, 31], [36, 48]),
    block(103, 61, 62),
  ]),
  'packing-case': model(() => [
    main(box(PLANKS, 76, 76, [0, 77])),
    corners(72, 72, box(DARK_OAK, 9, 9, [0, 79])),
    box(OAK, 79, 79, [0, 9]),
    around(4, box(OAK, 64, [34, 39.5], [69, 78])),
    block(81, 81, 78),
  ]),
  cask: model(() => [
    flared({ ...PLANKS, tint: 0xd8b090 }, [54, 0, 92], [69, 30, 62], 14),
    main(round(DARK_OAK, 54, [0, 92], 10)),
    [26, 61].flatMap((z) => round(IRON, 70, [z, z + 5], 14)),
    roundBlock(72, 92),
  ]),
  tun: model(() => [
    main(roll(OAK, 150, 160, 88, 16)),
    // Of the head only the front is drawn, and of the hoops only the outside.
    roll(PLANKS, 130, [80, 80.5], 88, 16).map((part) => ({ ...part, hiddenSides: [0, 1, 2] })),
    [-52, 66].flatMap((y) =>
      roll(IRON, 153, [y - 5, y + 5], 88, 16).map((part) => ({ ...part, hiddenSides: [1, 3] })),
    ),
    box(DARK_WALNUT, 124, 140, [0, 34]),
    box(BRASS, 7, [81, 88], [42, 54]),
    block(150, [-80, 88], 162),
  ]),
  'tall-clock': model(() => [
    main(
      box(WALNUT, 50, 30, [0, 46]),
      box(WALNUT, 36, 24, [52, 148]),
      box(WALNUT, 50, 30, [148, 198]),
    ),
    box(DARK_WALNUT, 54, 34, [46, 52]),
    silhouette(DARK_WALNUT, 35, [-29, 198, 203], [0, 198, 216], [29, 198, 203]),
    face(PANEL, TALL_PANEL, 30, 12, [58, 142]),
    face(PANEL, LOW_PANEL, 44, 15, [6, 42]),
    face(BRASS, WHOLE, 40, 15, [153, 193]),
    silhouette(
      ENAMEL,
      [15.4, 16.2],
      [-17, 166, 180],
      [-7, 156, 190],
      [7, 156, 190],
      [17, 166, 180],
    ),
    face(BLACK, WHOLE, 1.6, 16.2, [174, 187]),
    face(BLACK, WHOLE, [-0.8, 10], 16.2, [172, 174]),
    block(54, 34, 210),
  ]),
  piano: model(() => [
    main(box(MAHOGANY, 146, [-30, 4], [0, 122]), box(MAHOGANY, 146, [4, 30], [60, 70])),
    box(DARK_WALNUT, 151, [-30, 7], [122, 126]),
    KEYBOARD,
    pair(70, face(PANEL, LOW_PANEL, 66, 4, [82, 118]), face(PANEL, LOW_PANEL, 66, 4, [10, 56])),
    pair(140, box(DARK_WALNUT, 6, [22, 28], [0, 60]), box(DARK_WALNUT, 7, [4, 30.5], [70, 80])),
    profile(SHEET, 44, [4, 86, 114], [11, 86, 86]),
    box(BRASS, 22, [4, 14], [3, 5]),
    block(151, 60, 76),
    block(151, [-30, 7], 126),
  ]),
  'grand-piano': model(() => [
    main(wing(DARK_WALNUT, 60, 92)),
    wing(BRASS, 92, 93),
    wing(DARK_WALNUT, 93, 172).map((lid) => ({
      ...lid,
      bottoms: [93, 93, 103],
      tops: [97, 97, 107],
    })),
    box(BRASS, [64, 67], [40, 43], [93, 163]),
    box(DARK_WALNUT, 150, [74, 100], [60, 70]),
    moved(KEYBOARD, 0, 70),
    profile(SHEET, 44, [66, 93, 120], [73, 93, 93]),
    [-65, 65, -45].flatMap((x, i) =>
      moved(round(DARK_WALNUT, 13, [0, 60], 6), x, i < 2 ? 68 : -80),
    ),
    block(150, 200, 93),
  ]),
};
