// Things that hang flat on a wall.
import { length } from '../numbers';
import { bead, box, flower } from '../paint/shapes';
import { BRASS, DARK_WOOD, matt, STONE, type Finish } from '../sculpt/finishes';
import { group, several, type Field } from '../sculpt/model';
import { squareOn } from '../sculpt/photograph';
import { ball, block, cutout, egg, rod } from '../sculpt/solids';
import { night, tapestry, type Scene } from './scenes';
import { still, type Sprite } from './sheet';

const GILT: Finish = { ...BRASS, metal: 0.6 };

const painted =
  (scene: Scene, glow: number): Field<Finish> =>
  (x, y) => ({ color: scene(x, y), glow });

/** `width` and `height` are the canvas's. Charts get a plain wooden frame, paintings a gilt one. */
export const framed = (
  scene: Scene,
  width: number,
  height: number,
  kind: 'gilt' | 'wood',
): Sprite =>
  still(() => {
    const outFrom = (x: number, y: number): number => -box(x, y, width, height);
    const band = (from: number, to: number, thickness: number): ReturnType<typeof cutout> => {
      const half = (to - from) / 2;
      const depth = (x: number, y: number): number => half - Math.abs(outFrom(x, y) - from - half);
      return cutout(depth, 90, thickness, Math.min(half, thickness / 2));
    };
    const carving: Field<number> = (x, y) => 0.6 * Math.sin(x * 1.3) * Math.sin(y * 1.3);
    const rosette = cutout((x, y) => flower(x, y, 8, 7.5), 9, 11, 2).embossed((x, y) =>
      bead(length(x, y), 2.4),
    );
    const corners = several(2, (row) =>
      rosette.at(width / 2 + 5, (height / 2 + 5) * (2 * row - 1)),
    );
    const frame =
      kind === 'gilt'
        ? group(band(1, 8, 4).embossed(carving), band(7, 11, 9), corners.paired()).of(GILT)
        : band(1, 9, 8).of(DARK_WOOD);
    return squareOn(
      group(
        block(width + 2, height + 2, 2).of(painted(scene, 0.5)),
        band(-0.5, 2, 6).of(GILT),
        frame,
      ),
    );
  });

export const leadedWindow = still(() => {
  const lancet = (x: number, y: number): number =>
    Math.min(52 - length(Math.abs(x) + 18, Math.max(0, y - 4)), y + 54);
  return squareOn(
    group(
      cutout(lancet, 70, 2).of(painted(night, 1)),
      group(
        cutout((x, y) => 4 - Math.abs(lancet(x, y) + 3.5), 78, 12, 2.5),
        block(3.6, 108, 7, 1.5),
        block(70, 3, 6, 1.4).at(0, 2),
        block(92, 8, 20, 2).at(0, -58),
      ).of(STONE),
    ),
  );
});

export const wallHanging = still(() =>
  squareOn(
    group(
      block(88, 104, 3)
        .embossed((x, y) => ((60 - y) / 100) * Math.sin(x * 0.3))
        .of(painted(tapestry, 0.15)),
      several(22, (index) => egg(1.4, 4.6).at((index - 10.5) * 4, -56)).of(matt(0xd8b45c)),
      several(6, (index) => block(7, 10, 7, 2).at((index - 2.5) * 16, 55)).of(matt(0x8c2830)),
      group(rod([-52, 56, 0], [52, 56, 0], 2), ball(4).at(54, 56).paired()).of(BRASS),
    ),
  ),
);
