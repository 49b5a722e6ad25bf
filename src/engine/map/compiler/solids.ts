/** The solids that a kind's panel and block are made of. Nothing that reads a world knows of those. */
import { isEastWest, type Side } from '../../math/sides';
import { CELL, HALF_CELL, toUnits } from '../../math/units';
import type { Fixture } from '../../model/kind';
import { BLOCK_HALF_WIDTH } from '../../model/rules';
import { NO_SLOT, type Thing } from '../../world/column';
import type { Material } from '../../world/material';
import type { Corner, Outline } from '../../world/outline';
import { Passage } from '../../world/passage';
import { makeSolid, type Solid } from '../../world/solid';

/** The share of light that glass and bars hold back. */
const SEE_THROUGH_SHADE = 0.25;
const SHADOW_RADIUS = toUnits(0.15);

/** One sheet across the middle of a cell, or two leaves that part there. */
export function panelSolids(
  { seeThrough, passesSound }: NonNullable<Fixture['panel']>,
  facing: Side,
  material: Material,
  slot: number,
): Solid[] {
  const stops = {
    bodies: true,
    hands: true,
    sight: !seeThrough,
    light: seeThrough ? SEE_THROUGH_SHADE : 1,
    sound: passesSound ? 0 : 1,
  };
  const options = { stops, material, name: seeThrough };
  const along = (length: number): Corner => (isEastWest(facing) ? [0, length] : [length, 0]);
  if (slot === NO_SLOT) return [makeSolid([along(-HALF_CELL), along(HALF_CELL)], options)];
  return [-1, 1].map((way) =>
    makeSolid([along(0), along(way * HALF_CELL)], {
      ...options,
      slide: { slot, direction: along(way), edge: 0, travel: HALF_CELL },
    }),
  );
}

/** A sheet on each of a cell's diagonals. A slot says which of the two is there. */
export function mirrorSolids(slot: number, material: Material): Solid[] {
  return ([-1, 1] as const).map((slant, value) => {
    const ends: Outline = [
      [-HALF_CELL, -slant * HALF_CELL],
      [HALF_CELL, slant * HALF_CELL],
    ];
    const stops = { hands: true, sight: true, light: 1 };
    return makeSolid(ends, {
      stops,
      material,
      name: 'mirror',
      mirror: Passage.diagonal(slant),
      when: { slot, value },
    });
  });
}

/** A sprite has no sides, so it stops bodies with a square. */
export const BLOCK_OUTLINE: Outline = [
  [-BLOCK_HALF_WIDTH, -BLOCK_HALF_WIDTH],
  [BLOCK_HALF_WIDTH, -BLOCK_HALF_WIDTH],
  [BLOCK_HALF_WIDTH, BLOCK_HALF_WIDTH],
  [-BLOCK_HALF_WIDTH, BLOCK_HALF_WIDTH],
];

/** A sprite stops light with a post, as tall as the tallest look at its place. */
export function shadowPost({ span, offset }: Thing): Solid {
  const shown = span.things.reduce((tallest, { looks: [look], offset: { x, y } }) => {
    const counts = look && !look.glows && x === offset.x && y === offset.y;
    return counts ? Math.max(tallest, look.height + look.size * 0.4) : tallest;
  }, 0);
  const options = { radius: SHADOW_RADIUS, top: (shown * CELL) | 0, stops: { light: 1 } };
  return makeSolid([[toUnits(offset.x), toUnits(offset.y)]], options);
}
