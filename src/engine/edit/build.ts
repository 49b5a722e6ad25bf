import type { World } from '../world/world';
import { compile } from '../map/compile';
import { readDoc } from '../map/read';
import { Report, type Finding } from '../map/report';
import { changedCells } from './changed-cells';
import type { Draft } from './draft';
import { patchWorld } from './patch-world';
import { valueOf } from './syntax';

export interface Build {
  /** Null if the draft has errors. */
  readonly world: World | null;
  readonly errors: readonly Finding[];
  /** Whether it has more errors than are listed. */
  readonly isCutShort?: boolean;
}

const builds = new WeakMap<Draft, Build>();

/** Compiles a draft, once. It is quicker given an earlier draft that differs only in some cells. */
export function buildOf(draft: Draft, earlier?: Draft | null): Build {
  const build = builds.get(draft) ?? patched(draft, earlier) ?? compiled(draft);
  builds.set(draft, build);
  return build;
}

function patched({ doc, isWhole }: Draft, earlier?: Draft | null): Build | null {
  const last = earlier && builds.get(earlier)?.world;
  const cells = last && isWhole && changedCells(earlier.doc, doc);
  const world = cells && patchWorld(last, doc, cells);
  return world ? { world, errors: [] } : null;
}

function compiled({ doc, isWhole, syntax }: Draft): Build {
  const report = new Report();
  const reading = isWhole
    ? { doc, lostNames: new Set<string>() }
    : readDoc(valueOf(syntax.root), report);
  const world = reading && compile(reading, report);
  return { world: isWhole ? world : null, errors: report.errors, isCutShort: report.isFull };
}
