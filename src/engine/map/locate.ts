import { visit } from 'jsonc-parser';
import type { Position } from './problem';
import { withoutByteOrderMark } from './text';

export type Path = readonly (string | number)[];

/**
 * Somewhere in a map's text. A path that leads nowhere stands for as much of it as exists. One
 * more number after the path of a string picks a character of it.
 */
export type Location =
  { readonly path: Path; readonly onKey?: boolean } | { readonly offset: number };

export const JSON_OPTIONS = { allowTrailingComma: true };

/**
 * The line and column of each place, all found in one pass. Loading keeps no syntax tree, which
 * for a large grid would outweigh the world many times over.
 */
export function locate(text: string, places: readonly Location[]): Position[] {
  const source = withoutByteOrderMark(text);
  const root = new Branch();
  for (const place of places) if ('path' in place) root.grow(place.path);
  if (places.some((place) => 'path' in place)) findOffsets(source, root);
  const offsets = places.map((place) =>
    'path' in place ? root.offsetOf(place.path, place.onKey) : place.offset,
  );
  return positionsAt(source, offsets);
}

/** The paths that are wanted, as a tree. */
class Branch {
  offset = -1;
  keyOffset = -1;
  readonly children = new Map<string | number, Branch>();

  grow([step, ...rest]: Path): void {
    if (step === undefined) return;
    const child = this.children.get(step) ?? new Branch();
    this.children.set(step, child);
    child.grow(rest);
  }

  offsetOf([step, ...rest]: Path, onKey = false): number {
    if (step === undefined && onKey && this.keyOffset >= 0) return this.keyOffset;
    const child = this.children.get(step);
    return child && child.offset >= 0 ? child.offsetOf(rest, onKey) : Math.max(this.offset, 0);
  }
}

function findOffsets(source: string, root: Branch): void {
  const open: { branch: Branch | undefined; isArray: boolean; count: number }[] = [];
  let property: Branch | undefined = root;

  const arrive = (offset: number): Branch | undefined => {
    const parent = open.at(-1);
    const branch = parent?.isArray ? parent.branch?.children.get(parent.count++) : property;
    if (branch) branch.offset = offset;
    return branch;
  };
  const enter = (offset: number, isArray: boolean): void => {
    open.push({ branch: arrive(offset), isArray, count: 0 });
  };
  const leave = (): void => void open.pop();

  visit(
    source,
    {
      onObjectBegin: (offset) => enter(offset, false),
      onArrayBegin: (offset) => enter(offset, true),
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (key, offset) => {
        property = open.at(-1)?.branch?.children.get(key);
        if (property) property.keyOffset = offset;
      },
      onLiteralValue: (value: unknown, offset) => {
        const branch = arrive(offset);
        if (branch && typeof value === 'string') findCharacters(source, value, branch);
      },
    },
    JSON_OPTIONS,
  );
}

/** An escape such as \" or \u00e9 is one character of the string but several of the text. */
function findCharacters(source: string, value: string, branch: Branch): void {
  if (branch.children.size === 0) return;
  let offset = branch.offset + 1;
  let index = 0;
  for (const character of value) {
    const child = branch.children.get(index++);
    if (child) child.offset = offset;
    for (let unit = 0; unit < character.length; unit++) {
      offset += source[offset] !== '\\' ? 1 : source[offset + 1] === 'u' ? 6 : 2;
    }
  }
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
