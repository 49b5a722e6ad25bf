/** A box along the axes. */
export class Bounds {
  leastX = Infinity;
  leastY = Infinity;
  leastZ = Infinity;
  mostX = -Infinity;
  mostY = -Infinity;
  mostZ = -Infinity;

  /** Makes it the box between two opposite corners. */
  between(x: number, y: number, z: number, toX: number, toY: number, toZ: number): this {
    this.leastX = Math.min(x, toX);
    this.leastY = Math.min(y, toY);
    this.leastZ = Math.min(z, toZ);
    this.mostX = Math.max(x, toX);
    this.mostY = Math.max(y, toY);
    this.mostZ = Math.max(z, toZ);
    return this;
  }

  /** Grows to hold all that is within some reach of a point. */
  include(x: number, y: number, z: number, reach: number): void {
    this.leastX = Math.min(this.leastX, x - reach);
    this.leastY = Math.min(this.leastY, y - reach);
    this.leastZ = Math.min(this.leastZ, z - reach);
    this.mostX = Math.max(this.mostX, x + reach);
    this.mostY = Math.max(this.mostY, y + reach);
    this.mostZ = Math.max(this.mostZ, z + reach);
  }
}

/** For a node with no item. They are inside out, and so touch nothing. */
const EMPTY = new Bounds();
const spare = new Bounds();

/**
 * A bounding volume hierarchy, which finds the items that are near a place without trying them all.
 * It pairs the items in the order given, as the parts of a shape or a stair come one after another.
 * Node 1 is the root, the children of node n are 2n and 2n + 1, and the last half are the items.
 */
export class BoundsTree<Item> {
  private readonly firstLeaf: number;
  /** For each node in turn: its least x, y and z, and then its greatest. */
  private readonly nodes: number[];

  constructor(
    readonly items: readonly Item[],
    boundsOf: (item: Item, into: Bounds) => Bounds,
  ) {
    const firstLeaf = (this.firstLeaf = 1 << (32 - Math.clz32(Math.max(items.length - 1, 0))));
    const nodes = (this.nodes = new Array<number>(12 * firstLeaf).fill(Infinity));
    for (let i = 0, at = 6 * firstLeaf; i < firstLeaf; i++) {
      const own = i < items.length ? boundsOf(items[i], spare) : EMPTY;
      nodes[at++] = own.leastX;
      nodes[at++] = own.leastY;
      nodes[at++] = own.leastZ;
      nodes[at++] = own.mostX;
      nodes[at++] = own.mostY;
      nodes[at++] = own.mostZ;
    }
    for (let at = 6 * (firstLeaf - 1); at > 0; at -= 6) {
      for (let least = 0, most = 3; least < 3; least++, most++) {
        nodes[at + least] = Math.min(nodes[2 * at + least], nodes[2 * at + 6 + least]);
        nodes[at + most] = Math.max(nodes[2 * at + most], nodes[2 * at + 6 + most]);
      }
    }
  }

  /** The index of the first item that touches some bounds, or of the next one after an index. -1 if there is none. */
  find(bounds: Bounds, after = -1): number {
    const { nodes, firstLeaf } = this;
    const { leastX, leastY, leastZ, mostX, mostY, mostZ } = bounds;
    let node = after < 0 ? 1 : nextBranch(firstLeaf + after);
    while (node > 0) {
      const at = 6 * node;
      const touches =
        mostZ >= nodes[at + 2] &&
        leastZ <= nodes[at + 5] &&
        mostX >= nodes[at] &&
        leastX <= nodes[at + 3] &&
        mostY >= nodes[at + 1] &&
        leastY <= nodes[at + 4];
      if (touches && node >= firstLeaf)
        return node - firstLeaf < this.items.length ? node - firstLeaf : -1;
      node = touches ? 2 * node : nextBranch(node);
    }
    return -1;
  }
}

/** The sibling that is still to be tried, of a node or of the nearest one above it. 0 if there is none. */
function nextBranch(from: number): number {
  let node = from;
  while (node & 1) node >>= 1;
  return node && node + 1;
}
