import { opposite, SIDES, turnSide, type Side } from '../math/sides';
import { columnAt, type World } from '../world/world';
import type { PlanCell } from './plan-shapes';
import type { Seen } from './seen';
import type { PlanSheet } from './sheets';

/** A side of a cell, as it lies on the plan, and the index of its sheet. */
interface Doorway {
  readonly sheet: number;
  readonly cell: PlanCell;
  readonly side: Side;
}

/** The two ends of a way from one sheet to another, the earlier sheet first. */
export type Join = readonly [Doorway, Doorway];

/** The portals between sheets that were looked through. Those side by side count as one. */
export function joinsOf(world: World, seen: Seen, sheets: readonly PlanSheet[]): Join[] {
  // A cell with a portal has a column of its own, so its span stands for it.
  const mouths = new Map(
    sheets.flatMap(({ cells }, sheet) =>
      cells.filter(({ span }) => span.portals).map((cell) => [cell.span, { sheet, cell }] as const),
    ),
  );
  const joins: Join[] = [];
  const found = new Map<string, Join[]>();
  for (const near of mouths.values()) {
    const { x, y, span, twist } = near.cell;
    for (const side of SIDES) {
      const portal = span.portals?.[side];
      const far = portal && mouths.get(columnAt(world, portal.x, portal.y).spans[portal.spanIndex]);
      if (!far || far.sheet <= near.sheet) continue;
      const back = portal.passage.side(opposite(side));
      const isKnown =
        seen.hasSide(x, y, span, side) || seen.hasSide(portal.x, portal.y, far.cell.span, back);
      if (!isKnown) continue;
      const join: Join = [
        { ...near, side: turnSide(side, -twist) },
        { ...far, side: turnSide(back, -far.cell.twist) },
      ];
      // Portals that lie in one line at both ends may be parts of one wide opening.
      const key = join.map(lineOf).join();
      found.set(key, found.get(key) ?? []);
      found.get(key)?.push(join);
    }
  }
  for (const inLine of found.values()) {
    inLine.sort((a, b) => along(a[0]) - along(b[0]));
    for (let first = 0, i = 0; i < inLine.length; i++) {
      const next = inLine.at(i + 1);
      if (next?.every((end, at) => Math.abs(along(end) - along(inLine[i][at])) === 1)) continue;
      joins.push(inLine[(first + i) >> 1]);
      first = i + 1;
    }
  }
  return joins;
}

function lineOf({ sheet, cell, side }: Doorway): string {
  return [sheet, cell.span.storey, side, side & 1 ? cell.east : cell.south].join();
}

function along({ cell, side }: Doorway): number {
  return side & 1 ? cell.south : cell.east;
}

/** A to Z, then AA, AB and so on. */
export function joinName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : joinName(Math.floor(index / 26) - 1) + letter;
}
