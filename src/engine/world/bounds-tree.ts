/** A box along the axes: its least x, y and z, and then its greatest. */
export type Bounds = readonly [number, number, number, number, number, number];

const NONE: readonly never[] = [];
/** The bounds of a node with no item, which touch nothing. */
const INSIDE_OUT: Bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

/**
 * A bounding volume hierarchy, which finds the items that are near a place without trying them all.
 * It pairs the items in the order given, as the parts of a shape or a stair come one after another.
 * Node 1 is the root, the children of node n are 2n and 2n + 1, and the last half are the items.
 */
export class BoundsTree<Item> {
  private readonly firstLeaf: number;
  /** Each node's bounds in turn. */
  private readonly bounds: number[];

  constructor(
    readonly items: readonly Item[],
    boundsOf: (item: Item) => Bounds,
  ) {
    const firstLeaf = (this.firstLeaf = 1 << (32 - Math.clz32(Math.max(items.length - 1, 0))));
    const bounds = (this.bounds = new Array<number>(12 * firstLeaf).fill(Infinity));
    for (let i = 0; i < firstLeaf; i++) {
      const own = i < items.length ? boundsOf(items[i]) : INSIDE_OUT;
      for (let part = 0; part < 6; part++) bounds[6 * (firstLeaf + i) + part] = own[part];
    }
    for (let at = 6 * (firstLeaf - 1); at > 0; at -= 6) {
      for (let least = 0, most = 3; least < 3; least++, most++) {
        bounds[at + least] = Math.min(bounds[2 * at + least], bounds[2 * at + 6 + least]);
        bounds[at + most] = Math.max(bounds[2 * at + most], bounds[2 * at + 6 + most]);
      }
    }
  }

  /** The items whose bounds touch the box between two opposite corners, in their own order. */
  touching(
    fromX: number,
    fromY: number,
    fromZ: number,
    toX: number,
    toY: number,
    toZ: number,
  ): readonly Item[] {
    const { bounds, firstLeaf, items } = this;
    let found: Item[] | null = null;
    for (let node = 1; ; node++) {
      for (let at = 6 * node; ; node *= 2, at *= 2) {
        if (fromZ < bounds[at + 2] && toZ < bounds[at + 2]) break;
        if (fromZ > bounds[at + 5] && toZ > bounds[at + 5]) break;
        if (fromX < bounds[at] && toX < bounds[at]) break;
        if (fromX > bounds[at + 3] && toX > bounds[at + 3]) break;
        if (fromY < bounds[at + 1] && toY < bounds[at + 1]) break;
        if (fromY > bounds[at + 4] && toY > bounds[at + 4]) break;
        if (node < firstLeaf) continue;
        if (node - firstLeaf < items.length) (found ??= []).push(items[node - firstLeaf]);
        break;
      }
      // It climbs to the nearest node that has a sibling still to be tried.
      while (node & 1) node >>= 1;
      if (node === 0) return found ?? NONE;
    }
  }
}
