import type { Part } from '../../model/part';
import { BLACK, DARK_OAK, ENAMEL, OAK, OCHRE, SAGE, STEEL } from './finishes';
import {
  around,
  block,
  box,
  corners,
  flared,
  main,
  mat,
  model,
  moved,
  pair,
  round,
  type Furniture,
} from './model';

/** A kitchen cupboard with two doors, under a worktop. */
const CUPBOARD: Part[] = [
  box(BLACK, 118, [-30, 22], [0, 10]),
  main(box(SAGE, 120, [-30, 26], [10, 86]), box(OAK, 120, 60, [86, 90])),
  pair(59, box(SAGE, 56, [26, 28], [12, 84])),
  pair(14, box(STEEL, 2, [28, 31], [60, 76])),
  block(120, 60, 90),
].flat();

export const FITTINGS: Record<string, Furniture> = {
  counter: model(() => [CUPBOARD]),
  sink: model(() => [
    CUPBOARD,
    box(ENAMEL, 70, [-20, 25], [90, 92]),
    box(STEEL, 60, [-15, 20], [92, 92.3]),
    box(STEEL, 3, [-26, -23], [90, 116]),
    box(STEEL, 3, [-23, -6], [113, 116]),
  ]),
  stove: model(() => [
    main(box(ENAMEL, 60, [-30, 27], [0, 88]), box(STEEL, 60, [-30, 28], [88, 90])),
    box(ENAMEL, 60, [-30, -26], [90, 102]),
    corners(28, 26, round(BLACK, 19, [90, 91.5], 6)),
    box(BLACK, 48, [27, 28], [22, 62]),
    box(STEEL, 48, [27, 31], [66, 68.5]),
    box(STEEL, 54, [27, 28], [75, 84]),
    block(60, 60, 90),
  ]),
  fridge: model(() => [
    main(box(ENAMEL, 62, [-31, 24], [0, 176])),
    box(BLACK, 60, [24, 25], [0, 175]),
    box(ENAMEL, 62, [25, 30], [7, 62]),
    box(ENAMEL, 62, [25, 30], [64, 176]),
    box(STEEL, [-26, -23], [30, 34], [76, 116]),
    box(STEEL, [-26, -23], [30, 34], [36, 56]),
    block(62, 62, 176),
  ]),
  bath: model(() => [
    main(box(ENAMEL, 164, 70, [0, 42])),
    box({ material: 'paint', tint: 0x9cccd8 }, 152, 60, [42, 43]),
    around(2, box(ENAMEL, 170, [30, 38], [42, 57]), box(ENAMEL, [76, 85], 60, [42, 57])),
    box(STEEL, [-82, -79], 3, [57, 72]),
    box(STEEL, [-79, -66], 3, [69, 72]),
    block(170, 76, 57),
  ]),
  washbasin: model(() => [
    round(ENAMEL, 20, [0, 74]),
    flared(ENAMEL, [20, 64, 76], [52, 78, 86]),
    main(round(STEEL, 21, [74, 76.5])),
    box(ENAMEL, 46, [-28, -19], [74, 88]),
    box(STEEL, 3, [-25, -22], [88, 99]),
    box(STEEL, 3, [-22, -10], [96, 99]),
    block(50, [-28, 24], 86),
  ]),
  toilet: model(() => [
    box(ENAMEL, 26, [-28, 18], [0, 38]),
    main(moved(round(ENAMEL, 42, [26, 40], 10), 0, 10), box(ENAMEL, 42, [-32, -13], [30, 78])),
    moved(round(OAK, 44, [40, 43], 10), 0, 10),
    box(ENAMEL, 45, [-32, -11], [78, 81]),
    box(STEEL, [10, 18], [-13, -11], [70, 72]),
    block(45, 64, 43),
  ]),
  television: model(() => [
    main(box(OAK, 130, 40, [12, 46]), box(BLACK, 112, 4, [53, 117])),
    corners(114, 28, box(DARK_OAK, 4, 4, [0, 12])),
    pair(63, box(ENAMEL, 60, [20, 21], [15, 43])),
    box(STEEL, 36, 16, [46, 48]),
    box(BLACK, 10, 3, [48, 53]),
    box({ material: 'paint', tint: 0x36424e }, 106, [2, 2.4], [56, 114]),
    block(130, 40, 117),
  ]),
  rug: model(() => [
    box(OCHRE, 250, 170, [0, 0.8]),
    mat({ material: 'carpet' }, [0, 0, 1.5, 1], 238, 158, [0, 1.2]),
  ]),
};
