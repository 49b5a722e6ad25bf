import { SIDE_NAMES, STEP_X, STEP_Y, turnSide, type Side } from '../math/sides';
import { toCells, toUnits } from '../math/units';
import type { PortalDoc } from '../map/doc';
import type { Path } from '../map/locate';
import type { ThingData } from '../map/write';
import { atOf, cellOf, isAt, writtenAt, type CellRef, type Draft } from './draft';
import { erase, valueEdits } from './fields';
import type { Revision } from './operation';
import type { Node } from '../map/syntax';
import { childOf, nodeAt } from '../map/syntax-nodes';

/** Where the last cell of one end of a wide portal is. */
export function farCellOf(portal: PortalDoc, end: 'from' | 'to'): CellRef {
  const { x, y, storey } = cellOf(portal[end].at);
  const right = turnSide(SIDE_NAMES.indexOf(portal[end].side) as Side, end === 'from' ? 1 : -1);
  const reach = (portal.width ?? 1) - 1;
  return { x: x + STEP_X[right] * reach, y: y + STEP_Y[right] * reach, storey };
}

export function shifted({ x, y, storey }: CellRef, dx: number, dy: number): CellRef {
  const sum = (a: number, b: number): number => toCells(toUnits(a) + toUnits(b));
  return { x: sum(x, dx), y: sum(y, dy), storey };
}

interface Place {
  readonly at: Path;
  /** What is removed if the place is lost. */
  readonly owner: Path;
  readonly farCell?: CellRef;
}

function placesOf({ syntax, doc }: Draft): Place[] {
  const indices = (list: string): number[] => [
    ...(childOf(syntax.root, list)?.children.keys() ?? []),
  ];
  return [
    ...indices('things').map((i) => ({ at: ['things', i, 'at'], owner: ['things', i] })),
    ...indices('portals').flatMap((i) =>
      (['from', 'to'] as const).map((end) => ({
        at: ['portals', i, end, 'at'],
        owner: ['portals', i],
        farCell: doc.portals[i] && farCellOf(doc.portals[i], end),
      })),
    ),
    { at: ['start', 'at'], owner: ['start', 'at'] },
  ];
}

/** Moves listed things, portals and the start. Removes, and gives the paths of, those sent to null. */
export function relocate(
  revision: Revision,
  send: (cell: CellRef, owner: Path) => CellRef | null,
): Path[] {
  const { draft } = revision;
  const lost = new Map<string, Path>();
  const edits = placesOf(draft).flatMap(({ at, owner, farCell }) => {
    const old = writtenAt(draft, at);
    if (!isAt(old)) return [];
    const cell = send(cellOf(old), owner);
    if (!cell || (farCell && !send(farCell, owner))) {
      lost.set(owner.join(), owner);
      return [];
    }
    const value = old.length > 2 ? [cell.x, cell.y, cell.storey] : atOf(cell);
    return valueEdits(draft.text, nodeAt(draft.syntax.root, at) as Node, value);
  });
  revision.edit(edits);
  erase(revision, [...lost.values()]);
  return [...lost.values()];
}

export function thingLabel({ cell, data }: { cell: CellRef; data: ThingData }): string {
  return `the ${data.kind} at ${atOf(cell).join(', ')}`;
}

export function portalLabel({ from }: PortalDoc): string {
  return `the portal at ${from.at.join(', ')}`;
}

/** Such as "Removed 2 things and the start.", or undefined for no loss. */
export function lossNote(
  verb: string,
  lost: readonly Path[],
  legendThings: number,
  openCells = 0,
): string | undefined {
  const count = (list: string): number => lost.filter(([name]) => name === list).length;
  const some = (number: number, noun: string): string[] =>
    number === 0 ? [] : [`${number} ${noun}${number === 1 ? '' : 's'}`];
  const parts = [
    ...some(openCells, 'open cell'),
    ...some(count('things') + legendThings, 'thing'),
    ...some(count('shapes'), 'shape'),
    ...some(count('areas'), 'area'),
    ...some(count('portals'), 'portal'),
    ...(count('start') > 0 ? ['the start'] : []),
  ];
  const last = parts.pop();
  return last && `${verb} ${parts.length > 0 ? `${parts.join(', ')} and ` : ''}${last}.`;
}
