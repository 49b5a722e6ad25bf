/** A game as one text, which carries its other files. Links, pages, drafts and replays hold this. */
import { isObject, parseJson } from '../map/json';
import { Report } from '../map/report';
import { LEAF, parse } from '../map/syntax';
import { childOf } from '../map/syntax-nodes';
import { lineEndOf, withoutByteOrderMark } from '../map/text';

/** A game's own text with `files` as its last field, in place of any that it had. Its other lines stay where they were. */
export function packGame(text: string, files: ReadonlyMap<string, string>): string {
  const own = unpackGame(text).text;
  const last = parse(own, () => LEAF).root?.children.at(-1);
  if (files.size === 0 || !last) return own;
  const end = lineEndOf(own);
  const entries = [...files].map(
    ([path, content]) => `${end}    ${JSON.stringify(path)}: ${JSON.stringify(content)}`,
  );
  return `${own.slice(0, last.end)},${end}  "files": {${entries.join()}${end}  }${own.slice(last.end)}`;
}

/** Takes a packed game apart, whatever errors it has. */
export function unpackGame(packed: string): { text: string; files: Map<string, string> } {
  const source = withoutByteOrderMark(packed);
  const { root } = parse(source, () => LEAF);
  const node = root?.type === 'object' ? childOf(root, 'files') : undefined;
  const table = node && parseJson(source.slice(node.start, node.end), new Report());
  if (!root || !node || !isObject(table)) return { text: source, files: new Map() };
  const before = root.children[root.children.indexOf(node) - 1];
  const [from, to] = before
    ? [before.end, node.end]
    : [node.keyStart, Math.max(node.end, node.comma + 1)];
  const files = Object.entries(table).map(([path, value]): [string, string] => [
    path,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  return { text: source.slice(0, from) + source.slice(to), files: new Map(files) };
}
