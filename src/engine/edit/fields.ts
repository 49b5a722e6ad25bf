import { isObject } from '../map/json';
import type { Path } from '../map/locate';
import { inline } from '../map/write';
import { atOf, type CellRef } from './draft';
import { fitted, indentLines, insertItems, overwrite, removeItems } from './layout';
import { operation, Refusal, type Operation, type Revision } from './operation';
import type { Node } from '../map/syntax';
import { childOf, nodeAt, valueOf } from '../map/syntax-nodes';
import { insertion, type TextEdit } from './changes';

/** These have one item to a line. */
const SECTIONS: Path = ['legend', 'textures', 'sounds', 'areas', 'shapes', 'things', 'portals'];
const AFTER_THE_GRID: Path = ['shapes', 'things', 'portals'];

/** Sets any field, such as ['fog', 'color'] or ['legend', 'w']. `undefined` clears it. */
export function setField(path: Path, value: unknown): Operation {
  return operation((revision) => write(revision, path, value));
}

/** Leaves the heading as it is unless one is given. `x` and `y` may be fractions. */
export function setStart(cell: CellRef, heading?: number): Operation {
  return operation((revision) => {
    revision.subject = ['start', 'at'];
    write(revision, revision.subject, atOf(cell));
    if (heading !== undefined) write(revision, ['start', 'heading'], heading);
  });
}

export function write(revision: Revision, path: Path, value: unknown): void {
  if (value === undefined) return erase(revision, [path]);
  wrapMatrix(revision);
  const { text, syntax } = revision.draft;
  let node = syntax.root;
  for (const [depth, step] of path.entries()) {
    const child = childOf(node, step);
    if (child) {
      node = child;
    } else if (node.type === 'object' || (node.type === 'array' && typeof step === 'number')) {
      const inner = nest(path.slice(depth + 1), value);
      return insert(revision, path.slice(0, depth), [[step, inner]]);
    } else {
      return revision.edit(valueEdits(text, node, nest(path.slice(depth), value)));
    }
  }
  if (node.type !== 'object' || !isObject(value))
    return revision.edit(valueEdits(text, node, value));
  for (const [key, inner] of Object.entries(value)) write(revision, [...path, key], inner);
  const dropped = node.children.filter(({ key }) => !Object.hasOwn(value, key));
  erase(
    revision,
    dropped.map(({ key }) => [...path, key]),
  );
}

function nest(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, step) => (step === 0 ? [inner] : { [step]: inner }), value);
}

/** Makes a node hold another value, touching only the items of a list that differ. */
export function valueEdits(text: string, node: Node, value: unknown): TextEdit[] {
  if (inline(valueOf(node)) === inline(value)) return [];
  if (node.type === 'array' && Array.isArray(value) && value.length === node.children.length) {
    return node.children.flatMap((child, i) => valueEdits(text, child, value[i]));
  }
  return [overwrite(text, node.start, node.end, inline(value))];
}

/** Sets fields of many objects. Those that are written already change in one pass over the text. */
export function rewrite(revision: Revision, items: readonly (readonly [Path, object])[]): void {
  const { text, syntax } = revision.draft;
  const fields = items.flatMap(([path, values]) =>
    Object.entries(values).map(([name, value]: [string, unknown]) => ({
      path: [...path, name],
      node: value === undefined ? undefined : nodeAt(syntax.root, [...path, name]),
      value,
    })),
  );
  revision.edit(fields.flatMap(({ node, value }) => (node ? valueEdits(text, node, value) : [])));
  for (const { path, node, value } of fields) if (!node) write(revision, path, value);
}

/** Adds to the end of one of the map's lists, and gives the index of the first new item. */
export function append(revision: Revision, list: string, values: readonly unknown[]): number {
  const node = childOf(revision.draft.syntax.root, list);
  if (values.length === 0) return node?.children.length ?? 0;
  if (!node) write(revision, [list], values);
  else if (node.type !== 'array') throw new Refusal(`"${list}" is not a list. Mend it first.`);
  else
    insert(
      revision,
      [list],
      values.map((value, i) => [i, value]),
    );
  return node?.children.length ?? 0;
}

function insert(revision: Revision, path: Path, members: [string | number, unknown][]): void {
  const { text, syntax } = revision.draft;
  const parent = nodeAt(syntax.root, path) as Node;
  const items = members.map(([key, value]) => {
    const body = path.length === 0 && SECTIONS.includes(key) ? section(value) : inline(value);
    return parent.type === 'array' ? body : `${inline(String(key))}: ${body}`;
  });
  const isSection = path.length === 1 && SECTIONS.includes(path[0]);
  revision.edit(insertItems(text, parent, placeFor(parent, path, members[0][0]), items, isSection));
}

function placeFor({ type, children }: Node, path: Path, key: string | number): number {
  if (path.length === 0 && !AFTER_THE_GRID.includes(key)) {
    const next = children.findIndex((child) =>
      ['legend', 'grid', 'storeys'].includes(`${child.key}`),
    );
    return Math.max(next, 0);
  }
  // Going last would need a comma on the line above, and so change two lines.
  const isTable = type === 'object' && path.length === 1 && SECTIONS.includes(path[0]);
  const goesFirst = (isTable && children.at(-1)?.comma === -1) || key === 'z';
  return goesFirst ? 0 : children.length;
}

function section(value: unknown): string {
  const isList = Array.isArray(value);
  if (!isList && !isObject(value)) return inline(value);
  const lines = Object.entries(value).map(
    ([key, item]) => `\n\t${isList ? '' : `${inline(key)}: `}${inline(item)}`,
  );
  return isList ? `[${lines.join()}\n]` : `{${lines.join()}\n}`;
}

/** Removes values, of which none may hold another. */
export function erase(revision: Revision, paths: readonly Path[]): void {
  const { text, syntax } = revision.draft;
  const doomed = new Map<Node, Set<Node>>();
  for (const path of paths) {
    const parent = nodeAt(syntax.root, path.slice(0, -1));
    const node = parent && childOf(parent, path[path.length - 1]);
    if (node) doomed.set(parent, (doomed.get(parent) ?? new Set<Node>()).add(node));
  }
  revision.edit([...doomed].flatMap(([parent, nodes]) => removeItems(text, parent, nodes)));
}

/** Puts a bare matrix under "grid", so that the map can say more. */
export function wrapMatrix(revision: Revision): void {
  const { text, syntax, doc } = revision.draft;
  if (doc.layout !== 'matrix') return;
  revision.edit([
    insertion(syntax.root.start, fitted(text, '{\n\t"grid": ', '')),
    ...indentLines(text, syntax.root),
    insertion(syntax.root.end, fitted(text, '\n}', '')),
  ]);
}
