import type { Part } from '../../model/part';
import { BLUE, DARK_OAK, ENAMEL, OAK, PALE_STONE, SHADED_SHEET, SHEET, STONE } from './finishes';
import {
  block,
  box,
  flared,
  main,
  model,
  moved,
  pad,
  pair,
  round,
  silhouette,
  striped,
  turned,
  widened,
  type Finish,
  type Furniture,
} from './model';

/** A sheet that hangs in six folds from a line at 150, and sags in the middle. */
function sheet(finish: Finish, x: number, hem: number): Part[] {
  const sag = (fold: number): number => fold * (6 - fold) * 1.4;
  const edge = (at: number, fold: number) => [at, hem - sag(fold), 150 - sag(fold)] as const;
  return [0, 1, 2, 3, 4, 5].flatMap((i) => {
    const fold = silhouette(finish, 0.5, edge(-10, i), edge(10, i + 1));
    return moved(turned(fold, i % 2 ? 32 : -32), x + 17 * (i - 2.5), 0);
  });
}

export const OUTDOORS: Record<string, Furniture> = {
  planter: model(() => [
    main(box(PALE_STONE, 170, 46, [0, 30])),
    box(STONE, 180, 56, [30, 36]),
    pad({ material: 'flowers' }, 168, 50, [36, 56], 16),
    block(180, 56, 56),
  ]),
  washing: model(() => [
    main(box(OAK, 400, 2, [150, 152])),
    [-132, 132].flatMap((x) => striped(SHADED_SHEET, sheet(SHEET, x, 30 - x / 8))),
    striped(BLUE, sheet({ material: 'cloth', tint: 0x7898c8 }, 0, 50)),
    block(400, 12, 152),
  ]),
  boat: model(() => [
    widened(
      2.8,
      main(round(DARK_OAK, 62, [0, 12], 10)),
      flared(OAK, [62, 0, 12], [104, 44, 46], 10),
      flared(ENAMEL, [97, 44, 50], [108, 44, 50], 10),
    ),
    pair(90, box(BLUE, 24, 88, [36, 41])),
    block(300, 104, 50),
  ]),
};
