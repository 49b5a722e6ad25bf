import type { SideName } from '../../math/sides';
import { atOf, writtenAt, type CellRef } from './draft';
import { append, erase, write } from './fields';
import { operation, Refusal, type Operation } from './operation';

export interface PortalEnd {
  readonly cell: CellRef;
  readonly side: SideName;
}

export function addPortal(from: PortalEnd, to: PortalEnd, width = 1): Operation {
  const portal = { from: written(from), to: written(to), width: width === 1 ? undefined : width };
  return operation((revision) => void append(revision, 'portals', [portal]));
}

export function changePortal(
  index: number,
  { from, to, width }: { from?: PortalEnd; to?: PortalEnd; width?: number },
): Operation {
  return operation((revision) => {
    const path = ['portals', index];
    if (!writtenAt(revision.draft, path)) throw new Refusal('That portal is no longer there.');
    if (from) write(revision, [...path, 'from'], written(from));
    if (to) write(revision, [...path, 'to'], written(to));
    if (width) write(revision, [...path, 'width'], width === 1 ? undefined : width);
  });
}

export function removePortal(index: number): Operation {
  return operation((revision) => erase(revision, [['portals', index]]));
}

function written({ cell, side }: PortalEnd): object {
  return { at: atOf(cell), side };
}
