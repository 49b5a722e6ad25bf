import { best } from './counting';
import { listed, Refusal, type Job } from './job';
import { isWhole, type Sheet } from './sheet';

/** How often a value occurs in a sheet. */
interface Usage {
  onEdge: number;
  inside: number;
}

export type Usages = ReadonlyMap<string, Usage>;

const OPEN = /^(0|-1|[ .·]|_*|(\w+[._])?(empty|floor|open|air|space|none|null|nil|path))$/i;
const WALL = /^([#█▓▒■⬛+|=%\u2500-\u257f-]|[xw]|.*wall.*)$/iu;

export function usagesIn({ rows }: Sheet): Usages {
  const usages = new Map<string, Usage>();
  rows.forEach((row, y) => {
    row.forEach((value, x) => {
      let usage = usages.get(value);
      if (!usage) usages.set(value, (usage = { onEdge: 0, inside: 0 }));
      if (x === 0 || y === 0 || x === row.length - 1 || y === rows.length - 1) usage.onEdge++;
      else usage.inside++;
    });
  });
  return usages;
}

/** The values that can be walked on. `byRule` are those that the format itself calls open. */
export function chooseOpen(usages: Usages, job: Job, byRule?: readonly string[]): Set<string> {
  const among = [...usages.keys()].sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
  const asked = job.options.open;
  const { open, isSure } = asked ? { open: asked, isSure: false } : guess(usages, byRule);
  const chosen = among.filter((value) => open.includes(value));
  if (among.length > 1 && (!isSure || chosen.length === 0)) job.choices.open = { among, chosen };
  if (chosen.length === 0) {
    const fault = `No cell is open: the values are ${listed(among)}.`;
    throw new Refusal(`${fault} Clear a cell, or name the open values with --open.`);
  }
  const walls = among.filter((value) => !chosen.includes(value));
  if (!asked && !isSure && walls.length + chosen.length > 1) {
    job.notes.push(
      `It is ambiguous which values are open. Taken as open: ${listed(chosen)}. ` +
        `As walls: ${listed(walls) || 'none'}. Choose others with --open.`,
    );
  }
  return new Set(chosen);
}

function guess(usages: Usages, byRule?: readonly string[]): { open: string[]; isSure: boolean } {
  const values = [...usages.keys()];
  const count = (value: string): Usage => usages.get(value) as Usage;
  const isEdging = (value: string): boolean => count(value).onEdge > count(value).inside / 2;
  const usual = values.filter((value) =>
    byRule && isWhole(value) ? byRule.includes(value) : OPEN.test(value),
  );
  const unknown = values.filter((v) => !OPEN.test(v) && !isWhole(v) && !WALL.test(v));
  // Letters in the middle of a room are more often its furniture than its walls.
  const marks = unknown.filter((value) => count(value).onEdge === 0);

  if (usual.length === 0) {
    const pool = byRule ? values.filter((value) => !isWhole(value)) : values;
    const floor = best(pool, (value) => count(value).inside / (1 + count(value).onEdge));
    const hasFloor = floor !== undefined && values.length > 1;
    return { open: hasFloor ? [floor, ...marks] : [], isSure: false };
  }
  if (usual.length === 1 || byRule) {
    return { open: [...usual, ...marks], isSure: unknown.length === 0 };
  }
  // Two ways to write "nothing": the one that lines the edge is a wall, or the outside.
  const inner = usual.filter((value) => !isEdging(value));
  const floor = best(usual, (value) => count(value).inside) as string;
  return { open: [floor, ...inner, ...marks], isSure: false };
}
