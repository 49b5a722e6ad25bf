/** The part of a directed graph that some vertices lead to. */
export class Graph {
  private readonly sources = new Map<number, number[]>();

  constructor(
    vertices: Iterable<number>,
    private readonly after: (vertex: number) => readonly number[],
  ) {
    const all = closure(vertices, after);
    for (const vertex of all) this.sources.set(vertex, []);
    for (const vertex of all)
      for (const next of after(vertex)) this.sources.get(next)?.push(vertex);
  }

  /** Each set of vertices that all lead to each other, and to no other. Every vertex leads into one. */
  sinks(): number[][] {
    // A root that leads neither to an earlier root nor to a later one lies in a sink.
    const roots = this.rootsAmong(this.rootsAmong(this.sources.keys()).reverse());
    return roots.map((root) => [...closure([root], this.after)]);
  }

  /** A vertex, and all that lead to it. */
  basinOf(vertex: number): Set<number> {
    return closure([vertex], (one) => this.sources.get(one) ?? []);
  }

  /** Those of some vertices, in order, that lead to none that came earlier. */
  private rootsAmong(order: Iterable<number>): number[] {
    const covered = new Set<number>();
    const isNew = (vertex: number): boolean => covered.size < covered.add(vertex).size;
    return [...order].filter((root) => {
      const open = isNew(root) ? [root] : [];
      for (const vertex of open) open.push(...(this.sources.get(vertex) ?? []).filter(isNew));
      return open.length > 0;
    });
  }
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
