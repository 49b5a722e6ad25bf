import type { Part, Point } from '../../model/part';
import {
  BRASS,
  CRIMSON,
  DARK_OAK,
  DARK_STONE,
  DARK_WALNUT,
  OAK,
  OCHRE,
  PALE_STONE,
  SHEET,
  SOOT,
  STONE,
  WALNUT,
  WATER,
} from './finishes';
import {
  block,
  box,
  corners,
  flared,
  main,
  model,
  pad,
  pair,
  profile,
  round,
  roundBlock,
  silhouette,
  turned,
  type Finish,
  type Heights,
  type Furniture,
} from './model';

export const STONEWORK: Record<string, Furniture> = {
  hearth: model(() => [
    main(box(DARK_STONE, 190, [-30, 42], [0, 5]), box(SOOT, 106, [-30, -24], [5, 100])),
    main(
      pair(134, box(PALE_STONE, 28, [-30, 16], [20, 100])),
      box(PALE_STONE, 162, [-30, 16], [100, 124]),
    ),
    pair(105, box(SOOT, 1, [-24, 10], [5, 100])),
    pair(136, box(PALE_STONE, 30, [-30, 20], [5, 20])),
    profile(PALE_STONE, 182, [-30, 124, 135], [17, 124, 135], [27, 131, 135]),
    silhouette(STONE, [16, 19], [-12, 123, 123], [-8, 96, 123], [8, 96, 123], [12, 123, 123]),
    block(190, [-30, 27], 135),
  ]),
  plinth: model(() => [
    box(STONE, 56, 56, [0, 12]),
    box(PALE_STONE, 48, 48, [12, 19]),
    main(
      box(PALE_STONE, 40, 40, [19, 92]),
      box(PALE_STONE, 46, 46, [92, 97]),
      box(STONE, 54, 54, [97, 105]),
    ),
    block(56, 56, 105),
  ]),
  pedestal: model(() => [
    box(STONE, 48, 48, [0, 9]),
    round(PALE_STONE, 44, [9, 16], 10),
    main(
      round(PALE_STONE, 33, [16, 96], 10),
      round(PALE_STONE, 42, [96, 102], 10),
      box(STONE, 44, 44, [102, 108]),
    ),
    block(48, 48, 108),
  ]),
  altar: model(() => [
    box(DARK_STONE, 180, 96, [0, 12]),
    main(box(STONE, 148, 64, [12, 86]), box(PALE_STONE, 176, 88, [86, 98])),
    corners(150, 66, box(PALE_STONE, 14, 14, [12, 87])),
    box(CRIMSON, 56, 90, [52, 98.6]),
    box(OCHRE, 56.5, 90.6, [48, 54]),
    block(180, 96, 98),
  ]),
  tomb: model(() => [
    box(DARK_STONE, 104, 224, [0, 14]),
    main(box(STONE, 82, 202, [14, 68]), turned(pad(PALE_STONE, 218, 98, [68, 90], 20), 90)),
    corners(80, 200, box(PALE_STONE, 12, 12, [14, 69])),
    box(STONE, 10, [-80, 80], [90, 94]),
    box(STONE, 46, [-46, -36], [90, 94.2]),
    block(104, 224, 90),
  ]),
  coffin: model(() => [
    main(coffin(DARK_WALNUT, 0, [0, 36]), coffin(WALNUT, 2.5, [36, 42])),
    box(BRASS, 5, [-70, -5], [42, 43]),
    box(BRASS, 28, [-53, -48], [42, 43.2]),
    block(66, 200, 42),
  ]),
  headstone: model(() => [
    box(DARK_STONE, 78, 30, [0, 12]),
    main(
      silhouette(
        STONE,
        13,
        [-31, 12, 78],
        [-23, 12, 93],
        [-9, 12, 101],
        [9, 12, 101],
        [23, 12, 93],
        [31, 12, 78],
      ),
    ),
    box(DARK_STONE, 5, [6.5, 7.5], [46, 88]),
    box(DARK_STONE, 24, [6.5, 8], [71, 76]),
    block(78, 30, 101),
  ]),
  font: model(() => [
    round(DARK_STONE, 76, [0, 12]),
    main(round(STONE, 36, [12, 70]), round(WATER, 66, [86, 92])),
    flared(STONE, [36, 54, 78], [80, 78, 78]),
    round(PALE_STONE, 86, [78, 86]),
    flared(PALE_STONE, [64, 86, 92], [86, 86, 98]),
    roundBlock(88, 98),
  ]),
  lectern: model(() => [
    box(DARK_OAK, 46, 42, [0, 7]),
    main(round(OAK, 13, [7, 102], 6)),
    profile(DARK_OAK, 58, [-21, 108, 118], [21, 90, 98]),
    pair(24, profile(SHEET, 23, [-15, 115, 118.5], [16, 100, 104])),
    box(OAK, 60, [20, 23], [92, 103]),
    block(58, 46, 112),
  ]),
};

/** Six-sided, and widest at the shoulders. */
function coffin(finish: Finish, margin: number, heights: Heights): Part[] {
  const right: Point[] = [
    [18 + margin, -97 - margin],
    [31 + margin, -50],
    [16 + margin, 97 + margin],
  ];
  const left = right.map(([x, y]): Point => [-x, y]).reverse();
  return [{ ...box(finish, 0, 0, heights)[0], outline: [...right, ...left] }];
}
