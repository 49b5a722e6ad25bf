import type { World } from '../world/world';
import { compile } from '../map/compile';
import type { Problem } from '../map/problem';
import { Report } from '../map/report';
import { changedCells } from './changed-cells';
import type { Draft } from './draft';
import { patchWorld } from './patch-world';

export interface Build {
  /** Null if the draft has errors. */
  readonly world: World | null;
  /** A world that was patched has no errors, and its warnings are not looked for. */
  readonly report: Report;
}

const builds = new WeakMap<Draft, Build>();
const fullBuilds = new WeakMap<Draft, Build>();

/** Builds a draft, once. It is quicker given an earlier draft that differs only in some cells. */
export function buildOf(draft: Draft, earlier?: Draft | null): Build {
  const build = builds.get(draft) ?? patched(draft, earlier) ?? compiled(draft);
  builds.set(draft, build);
  return build;
}

/** The same problems as loading the draft's text would give. */
export function problemsIn(draft: Draft): Problem[] {
  return compiled(draft).report.problems(draft.text);
}

function patched({ doc, isWhole }: Draft, earlier?: Draft | null): Build | null {
  const last = earlier && builds.get(earlier)?.world;
  const cells = last && isWhole && changedCells(earlier.doc, doc);
  const world = cells && patchWorld(last, doc, cells);
  return world ? { world, report: new Report() } : null;
}

function compiled(draft: Draft): Build {
  const report = draft.report.copy();
  const build = fullBuilds.get(draft) ?? { world: compile(draft, report), report };
  fullBuilds.set(draft, build);
  return build;
}
