import type { Position } from './problem';
import { parse, type Filter, type Key, type Node } from './syntax';
import { withoutByteOrderMark } from './text';

export type Path = readonly Key[];

/**
 * Somewhere in a map's text. A path that leads nowhere stands for as much of it as exists. One
 * more number after the path of a string picks a character of it.
 */
export type Location =
  { readonly path: Path; readonly onKey?: boolean } | { readonly offset: number };

/** The line and column of each place, all found in one pass. */
export function locate(text: string, places: readonly Location[]): Position[] {
  const source = withoutByteOrderMark(text);
  const paths = places.flatMap((place) => ('path' in place ? [place.path] : []));
  const root = paths.length > 0 ? parse(source, along(paths)).root : undefined;
  const offsets = places.map((place) => {
    if ('offset' in place) return place.offset;
    return root ? offsetOf(source, root, place.path, place.onKey) : 0;
  });
  return positionsAt(source, offsets);
}

/** Keeps only the nodes that some paths lead through. */
function along(paths: readonly Path[]): Filter {
  const steps = new Set(paths.map(([step]) => step));
  const beyond = (key: Key): Path[] =>
    paths.filter(([step]) => step === key).map((path) => path.slice(1));
  return (key) => (steps.has(key) ? along(beyond(key)) : undefined);
}

function offsetOf(source: string, node: Node, [step, ...rest]: Path, onKey = false): number {
  if (step === undefined) return onKey ? node.keyStart : node.start;
  if (typeof node.value === 'string') return characterOffset(source, node.start, node.value, step);
  const child = node.children.filter(({ key }) => key === step).at(-1);
  return child ? offsetOf(source, child, rest, onKey) : node.start;
}

/** An escape such as \" or \u00e9 is one character of the string but several of the text. */
function characterOffset(source: string, start: number, value: string, wanted: Key): number {
  let offset = start + 1;
  let index = 0;
  for (const character of value) {
    if (index++ === wanted) return offset;
    for (let unit = 0; unit < character.length; unit++) {
      offset += source[offset] !== '\\' ? 1 : source[offset + 1] === 'u' ? 6 : 2;
    }
  }
  return start;
}

function positionsAt(source: string, offsets: readonly number[]): Position[] {
  const positions: Position[] = [];
  const lineEnds = source.matchAll(/\r\n?|\n/g);
  let next = lineEnds.next();
  let line = 1;
  let lineStart = 0;
  for (const i of [...offsets.keys()].sort((a, b) => offsets[a] - offsets[b])) {
    for (; !next.done && next.value.index < offsets[i]; next = lineEnds.next()) {
      line++;
      lineStart = next.value.index + next.value[0].length;
    }
    positions[i] = { line, column: offsets[i] - lineStart + 1 };
  }
  return positions;
}
