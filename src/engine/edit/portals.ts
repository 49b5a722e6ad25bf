import type { SideName } from '../math/sides';
import { atOf, type CellRef } from './draft';
import { append, erase } from './fields';
import { operation, type Operation } from './operation';

export interface PortalEnd {
  readonly cell: CellRef;
  readonly side: SideName;
}

export function addPortal(from: PortalEnd, to: PortalEnd, width = 1): Operation {
  const portal = { from: written(from), to: written(to), width: width === 1 ? undefined : width };
  return operation((revision) => {
    revision.subject = ['portals', append(revision, 'portals', [portal])];
  });
}

export function removePortal(index: number): Operation {
  return operation((revision) => erase(revision, [['portals', index]]));
}

function written({ cell, side }: PortalEnd): object {
  return { at: atOf(cell), side };
}
