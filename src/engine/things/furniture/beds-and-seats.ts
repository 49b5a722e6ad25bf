import type { Part } from '../../model/part';
import {
  BLUE,
  BRASS,
  CRIMSON,
  DAMASK,
  DARK_OAK,
  DARK_WALNUT,
  GREEN_STRIPES,
  LOW_PANEL,
  MAHOGANY,
  OAK,
  PANEL,
  PINE,
  SHEET,
  WALNUT,
} from './finishes';
import {
  around,
  block,
  box,
  corners,
  face,
  main,
  model,
  pad,
  pair,
  profile,
  roll,
  round,
  roundBlock,
  silhouette,
  type Extent,
  type Finish,
  type Furniture,
} from './model';

/** An upholstered seat for so many, with rolled arms and an arched back. */
function upholstered(frame: Finish, cushion: Finish, places: number, backHeight: number): Part[] {
  const inside = 58 * places;
  const arch = (finish: Finish, y: Extent, half: number, top: number): Part[] =>
    silhouette(
      finish,
      y,
      [-half, 24, top - 20],
      [-half * 0.5, 24, top - 3],
      [0, 24, top],
      [half * 0.5, 24, top - 3],
      [half, 24, top - 20],
    );
  return [
    main(box(DARK_WALNUT, inside + 24, [-40, 39], [16, 24])),
    main(arch(frame, [-42, -34], inside / 2 + 11, backHeight)),
    arch(cushion, [-34, -24], inside / 2 + 5, backHeight - 6),
    profile(cushion, inside, [-24, 24, 44], [33, 24, 44], [42, 24, 38]),
    pair(inside + 11, box(frame, 11, [-33, 36], [24, 52])),
    pair(inside + 12, roll(frame, 20, [-32, 38], 57)),
    corners(inside + 14, 66, box(DARK_WALNUT, 6, 6, [0, 16])),
    block(inside + 30, 84, 46),
    block(inside + 30, [-42, -24], backHeight),
  ].flat();
}

/** A made bed, with its head at the back. */
function bedding(width: number, blanket: Finish): Part[] {
  const pillow = pad(SHEET, 58, [-94, -58], [50, 63], 10);
  return [
    main(box(SHEET, width - 6, [-98, -38], [34, 50]), box(blanket, width + 2, [-38, 97], [22, 54])),
    box(SHEET, width + 4, [-46, -24], [30, 55.5]),
    width > 120 ? pair(width / 2 - 4, pillow) : pillow,
    block(width + 8, 208, 54),
  ].flat();
}

export const BEDS_AND_SEATS: Record<string, Furniture> = {
  chair: model(() => [
    main(box(MAHOGANY, 46, [-22, 24], [38, 44])),
    box(DAMASK, 41, [-17, 22], [44, 48]),
    pair(40, box(MAHOGANY, 4.5, [18, 22.5], [0, 38]), box(MAHOGANY, 4.5, [-23, -18.5], [0, 96])),
    box(MAHOGANY, 48, [-23.5, -18], [90, 99]),
    box(DAMASK, 35.5, [-22, -18], [62, 90]),
    block(48, 48, 48),
    block(48, [-24, -18], 99),
  ]),
  stool: model(() => [
    main(round(OAK, 38, [42, 47], 10)),
    around(3, profile(DARK_OAK, 4.5, [7, 42, 42], [12, 21, 42], [17, 0, 21], [22, 0, 0])),
    round(DARK_OAK, 30, [17, 20], 6),
    roundBlock(42, 47),
  ]),
  bench: model(() => [
    main(box(OAK, 170, 36, [41, 47])),
    pair(130, profile(DARK_OAK, 6, [-18, 0, 0], [-12, 0, 41], [12, 0, 41], [18, 0, 0])),
    box(OAK, 146, 4, [18, 26]),
    block(170, 36, 47),
  ]),
  pew: model(() => [
    main(box(OAK, 190, [-22, 22], [40, 45]), box(DARK_OAK, 190, [-26, -22], [24, 90])),
    box(OAK, 190, [-28, -19], [90, 95]),
    pair(
      196,
      profile(DARK_OAK, 6, [-29, 0, 98], [-20, 0, 104], [-10, 0, 98], [2, 0, 68], [26, 0, 62]),
    ),
    box(CRIMSON, 184, [-18, 20], [45, 49]),
    block(202, [-29, 26], 49),
    block(202, [-29, -19], 100),
  ]),
  'wing-chair': model(() => [
    upholstered(DAMASK, DAMASK, 1, 112),
    pair(65, profile(DAMASK, 7, [-24, 62, 94], [-4, 66, 86])),
  ]),
  sofa: model(() => [
    upholstered(GREEN_STRIPES, GREEN_STRIPES, 3, 88),
    pair(126, profile(DAMASK, 36, [-24, 44, 72], [-6, 44, 44])),
  ]),
  throne: model(() => [
    main(box(DARK_WALNUT, 64, 60, [0, 44])),
    main(
      silhouette(
        WALNUT,
        [-30, -24],
        [-32, 44, 146],
        [-14, 44, 158],
        [0, 44, 184],
        [14, 44, 158],
        [32, 44, 146],
      ),
    ),
    pad(CRIMSON, 60, [-24, 32], [44, 52]),
    box(BRASS, 52, [-24, -23], [58, 142]),
    box(CRIMSON, 46, [-23, -20], [61, 139]),
    pair(72, box(DARK_WALNUT, 8, [-32, -24], [0, 156]), box(DARK_WALNUT, 8, [24, 32], [0, 68])),
    pair(72, silhouette(BRASS, [-33, -23], [-5, 156, 162], [0, 156, 174], [5, 156, 162])),
    pair(72, box(WALNUT, 10, [-24, 35], [68, 74])),
    face(PANEL, LOW_PANEL, 62, 30, [5, 40]),
    block(82, 68, 52),
    block(82, [-34, -22], 168),
  ]),
  bed: model(() => [
    bedding(150, DAMASK),
    box(WALNUT, 148, 198, [16, 34]),
    main(box(WALNUT, 146, [-103, -98], [16, 108])),
    pair(70, face(PANEL, LOW_PANEL, 70, -98, [62, 104])),
    box(WALNUT, 146, [98, 102], [16, 66]),
    pair(70, face(PANEL, LOW_PANEL, 70, 102, [24, 63])),
    pair(152, box(DARK_WALNUT, 8, [-104, -96], [0, 118]), box(DARK_WALNUT, 8, [96, 104], [0, 76])),
  ]),
  'single-bed': model(() => [
    bedding(92, BLUE),
    box(PINE, 90, 198, [18, 34]),
    main(box(PINE, 90, [-102, -98], [18, 86])),
    box(PINE, 90, [98, 102], [18, 60]),
    pair(94, box(OAK, 6, [-103, -97], [0, 92]), box(OAK, 6, [97, 103], [0, 66])),
  ]),
  'four-poster': model(() => [
    bedding(150, DAMASK),
    box(DARK_WALNUT, 148, 200, [14, 34]),
    corners(152, 200, box(DARK_WALNUT, 8, 8, [0, 200])),
    box(PANEL, 144, [-102, -98], [34, 190]),
    pair(153, profile(DAMASK, 5, [-96, 40, 190], [-80, 100, 190], [-50, 186, 190])),
    box(DAMASK, 162, 210, [180, 204]),
    main(box(DARK_WALNUT, 170, 218, [204, 212])),
  ]),
};
