import { opposite, SIDE_NAMES, STEP_X, STEP_Y, turnSide, type Side } from '../../math/sides';
import { toCells } from '../../math/units';
import { CROUCHED_HEIGHT } from '../../model/rules';
import { Passage } from '../../world/passage';
import { columnAt } from '../../world/world';
import type { PortalDoc } from '../doc';
import type { Path } from '../locate';
import type { WorldBuilder, OpenCell } from './world-builder';

/** One cell's width of one end of a portal. */
interface Mouth extends OpenCell {
  readonly side: Side;
  readonly path: Path;
  readonly bottom: number;
  /** From the floor up to the ceiling, or to where the wall ends if that is lower. */
  readonly headroom: number;
}

export function joinPortals(builder: WorldBuilder): void {
  builder.doc.portals.forEach((portal, index) => {
    const joined = new Set<string>();
    for (let along = 0; along < (portal.width ?? 1) && !builder.report.isFull; along++) {
      const from = findMouth(builder, portal, index, 'from', along);
      const to = findMouth(builder, portal, index, 'to', along);
      if (!from || !to) return;
      // A wide opening that leads back into itself meets each pair again from the other end.
      if (joined.has(pairKey(to, from))) continue;
      if ([from, to].filter((mouth) => isFree(builder, mouth)).length < 2) return;
      joined.add(pairKey(from, to));
      join(builder, from, to);
    }
  });
}

function pairKey(...mouths: Mouth[]): string {
  return mouths.map(({ x, y, spanIndex, side }) => [x, y, spanIndex, side]).join();
}

function findMouth(
  builder: WorldBuilder,
  portal: PortalDoc,
  index: number,
  end: 'from' | 'to',
  along: number,
): Mouth | null {
  const [x, y, storey = 0] = portal[end].at;
  const side = SIDE_NAMES.indexOf(portal[end].side) as Side;
  // One walks out through `from` and in through `to`, so their right-hand sides are opposite.
  const right = turnSide(side, end === 'from' ? 1 : -1);
  const at = [x + STEP_X[right] * along, y + STEP_Y[right] * along, storey];
  const widened = along > 0 ? `, widened to the ${SIDE_NAMES[right]},` : '';
  const subject = `The portal's "${end}" end${widened}`;
  const cell = builder.findOpenCell(at, subject, ['portals', index, end, 'at']);
  if (!cell) return null;

  const path = ['portals', index, end, 'side'];
  const { floor, ceiling } = columnAt(builder.world, cell.x, cell.y).spans[cell.spanIndex];
  if (!builder.wallBeside(cell, side, floor)) {
    const fault = `has no wall on its ${portal[end].side} side. Put one there, or change "side".`;
    builder.report.error(path, `${subject} ${fault}`, [cell.x, cell.y]);
    return null;
  }
  const behind = columnAt(builder.world, cell.x + STEP_X[side], cell.y + STEP_Y[side]);
  const wallTop = behind.spans.find((span) => span.floor > floor)?.floor ?? Infinity;
  return { ...cell, side, path, bottom: floor, headroom: Math.min(ceiling, wallTop) - floor };
}

function isFree(builder: WorldBuilder, mouth: Mouth): boolean {
  if (!builder.ownSpan(mouth).portals?.[mouth.side]) return true;
  const message = `The ${SIDE_NAMES[mouth.side]} side of this cell already has a portal. Move one.`;
  builder.report.error(mouth.path, message, [mouth.x, mouth.y]);
  return false;
}

function join(builder: WorldBuilder, from: Mouth, to: Mouth): void {
  const lower = from.headroom <= to.headroom ? from : to;
  open(builder, from, to, lower.headroom);
  open(builder, to, from, lower.headroom);
  if (lower.headroom >= CROUCHED_HEIGHT) return;
  builder.report.warn(
    lower.path,
    `The portal is only ${toCells(lower.headroom)} high, too low to pass. ` +
      'Raise the wall that it is in, or the ceiling.',
    [lower.x, lower.y],
  );
}

function open(builder: WorldBuilder, near: Mouth, far: Mouth, headroom: number): void {
  const span = builder.ownSpan(near);
  const portals = [...(span.portals ?? [null, null, null, null])];
  const turns = opposite(far.side) - near.side;
  portals[near.side] = {
    x: far.x,
    y: far.y,
    spanIndex: far.spanIndex,
    passage: Passage.to(STEP_X[near.side], STEP_Y[near.side], turns, far.bottom - near.bottom),
    top: near.bottom + headroom,
  };
  span.portals = portals;
}
