/** A set of vertices that all lead to each other, and to no other. */
export interface Sink {
  readonly members: readonly number[];
  /** Every vertex that leads into it, its members included. */
  basin(): Set<number>;
}

/** The sinks that some vertices of a directed graph lead to. Each of them leads to at least one. */
export function sinksBelow(
  vertices: Iterable<number>,
  after: (vertex: number) => readonly number[],
): Sink[] {
  const all = closure(vertices, after);
  const sources = new Map<number, number[]>();
  for (const vertex of all) sources.set(vertex, []);
  for (const vertex of all) for (const next of after(vertex)) sources.get(next)?.push(vertex);
  const before = (vertex: number): number[] => sources.get(vertex) as number[];

  /** Those of some vertices, in order, that lead to none that came earlier. */
  const rootsAmong = (order: Iterable<number>): number[] => {
    const covered = new Set<number>();
    const roots: number[] = [];
    for (const root of order) {
      if (covered.has(root)) continue;
      roots.push(root);
      covered.add(root);
      const open = [root];
      for (const vertex of open) {
        for (const other of before(vertex)) {
          if (covered.size < covered.add(other).size) open.push(other);
        }
      }
    }
    return roots;
  };
  // A root that leads neither to an earlier root nor to a later one lies in a sink.
  return rootsAmong(rootsAmong(all).reverse()).map((root) => ({
    members: [...closure([root], after)],
    basin: () => closure([root], before),
  }));
}

/** Some vertices, and all that they lead to. */
export function closure<Vertex>(
  vertices: Iterable<Vertex>,
  after: (vertex: Vertex) => readonly Vertex[],
): Set<Vertex> {
  const found = new Set(vertices);
  for (const vertex of found) for (const next of after(vertex)) found.add(next);
  return found;
}
