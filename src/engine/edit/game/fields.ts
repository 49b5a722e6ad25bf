import type { Path } from '../../map/locate';
import { parse, WHOLE_TREE } from '../../map/syntax';
import { childOf, nodeAt } from '../../map/syntax-nodes';
import { inline } from '../../map/write';
import { applied, changesTo, type TextEdit } from '../changes';
import { valueEdits } from '../fields';
import { insertItems, removeItems } from '../layout';
import type { GameFiles } from './files';

/**
 * Sets a field of the game's own file, such as ['colors', 'accent'], and keeps its layout and its
 * comments. `undefined` clears it, and any object or list that this leaves empty.
 */
export function setGameField(game: GameFiles, path: Path, value: unknown): GameFiles {
  const { text } = game;
  const edits = editsFor(text, path, value);
  return edits.length > 0 ? { ...game, text: applied(text, changesTo(text, edits)) } : game;
}

function editsFor(text: string, path: Path, value: unknown): TextEdit[] {
  const { root } = parse(text, WHOLE_TREE);
  const [above, key] = [path.slice(0, -1), path[path.length - 1]];
  const parent = nodeAt(root, above);
  const node = parent && childOf(parent, key);
  if (value === undefined) {
    if (!node) return [];
    const isLast = parent.children.length === 1 && above.length > 0;
    return isLast ? editsFor(text, above, undefined) : removeItems(text, parent, new Set([node]));
  }
  if (node) return valueEdits(text, node, value);
  const isItem = typeof key === 'number';
  if (parent?.type !== (isItem ? 'array' : 'object'))
    return above.length > 0 ? editsFor(text, above, isItem ? [value] : { [key]: value }) : [];
  const item = isItem ? inline(value) : `${inline(key)}: ${inline(value)}`;
  const rooms = parent === root ? parent.children.findIndex((child) => child.key === 'rooms') : -1;
  return insertItems(text, parent, rooms < 0 ? parent.children.length : rooms, [item], false);
}
