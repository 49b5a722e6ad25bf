import { opposite, SIDE_NAMES, STEP_X, STEP_Y, turnSide, type Side } from '../../math/sides';
import { toCells } from '../../math/units';
import { CROUCHED_HEIGHT } from '../../model/rules';
import { Passage } from '../../world/passage';
import { columnAt } from '../../world/world';
import type { PortalDoc } from '../doc';
import type { Path } from '../locate';
import type { Site, Spot } from './site';

/** One cell's width of one end of a portal. */
interface Mouth extends Spot {
  readonly side: Side;
  readonly path: Path;
  readonly bottom: number;
  /** From the floor up to the ceiling, or to where the wall ends if that is lower. */
  readonly headroom: number;
}

export function joinPortals(site: Site): void {
  site.doc.portals.forEach((portal, index) => {
    const joined = new Set<string>();
    for (let along = 0; along < (portal.width ?? 1) && !site.report.isFull; along++) {
      const from = findMouth(site, portal, index, 'from', along);
      const to = findMouth(site, portal, index, 'to', along);
      if (!from || !to) return;
      // A wide opening that leads back into itself meets each pair again from the other end.
      if (joined.has(pairKey(to, from))) continue;
      if ([from, to].filter((mouth) => isFree(site, mouth)).length < 2) return;
      joined.add(pairKey(from, to));
      join(site, from, to);
    }
  });
}

function pairKey(...mouths: Mouth[]): string {
  return mouths.map(({ x, y, spanIndex, side }) => [x, y, spanIndex, side]).join();
}

function findMouth(
  site: Site,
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
  const spot = site.findSpot(at, subject, ['portals', index, end, 'at']);
  if (!spot) return null;

  const path = ['portals', index, end, 'side'];
  const { floor, ceiling } = columnAt(site.world, spot.x, spot.y).spans[spot.spanIndex];
  if (!site.wallBeside(spot, side, floor)) {
    const fault = `has no wall on its ${portal[end].side} side. Put one there, or change "side".`;
    site.report.error(path, `${subject} ${fault}`, [spot.x, spot.y]);
    return null;
  }
  const behind = columnAt(site.world, spot.x + STEP_X[side], spot.y + STEP_Y[side]);
  const wallTop = behind.spans.find((span) => span.floor > floor)?.floor ?? Infinity;
  return { ...spot, side, path, bottom: floor, headroom: Math.min(ceiling, wallTop) - floor };
}

function isFree(site: Site, mouth: Mouth): boolean {
  if (!site.ownSpan(mouth).portals?.[mouth.side]) return true;
  const message = `The ${SIDE_NAMES[mouth.side]} side of this cell already has a portal. Move one.`;
  site.report.error(mouth.path, message, [mouth.x, mouth.y]);
  return false;
}

function join(site: Site, from: Mouth, to: Mouth): void {
  const lower = from.headroom <= to.headroom ? from : to;
  open(site, from, to, lower.headroom);
  open(site, to, from, lower.headroom);
  if (lower.headroom >= CROUCHED_HEIGHT) return;
  site.report.warn(
    lower.path,
    `The portal is only ${toCells(lower.headroom)} high, too low to pass. ` +
      'Raise the wall that it is in, or the ceiling.',
    [lower.x, lower.y],
  );
}

function open(site: Site, near: Mouth, far: Mouth, headroom: number): void {
  const span = site.ownSpan(near);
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
