// Finds and reads the nodes of a syntax tree.

import type { Key, Node } from './syntax';

export function nodeAt(root: Node | undefined, path: readonly Key[]): Node | undefined {
  return path.reduce((node, step) => node && childOf(node, step), root);
}

/** If a name is given twice, the last one counts. */
export function childOf({ type, children }: Node, step: Key): Node | undefined {
  if (type === 'array') return typeof step === 'number' ? children[step] : undefined;
  return children.filter(({ key }) => key === String(step)).at(-1);
}

/** The path of the innermost node that holds an offset. */
export function pathAt({ children }: Node, offset: number): Key[] {
  const child = children.find(({ keyStart, end }) => keyStart <= offset && offset < end);
  return child ? [child.key, ...pathAt(child, offset)] : [];
}

/** A fresh copy, except that the values of leaves are shared. */
export function valueOf({ type, children, value }: Node): unknown {
  if (type === 'leaf') return value;
  if (type === 'array') return children.map(valueOf);
  const named = children.filter(({ key }) => key !== '__proto__');
  return Object.fromEntries(named.map((child) => [child.key, valueOf(child)]));
}
