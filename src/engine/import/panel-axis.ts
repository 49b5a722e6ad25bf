import type { Cell } from '../map/problem';

/** Which way a door runs. Undefined between two opposite walls, where a map need not say. */
export function axisAt(
  [x, y]: Cell,
  isOpen: (x: number, y: number) => boolean,
): string | undefined {
  const across = Number(!isOpen(x - 1, y)) + Number(!isOpen(x + 1, y));
  const down = Number(!isOpen(x, y - 1)) + Number(!isOpen(x, y + 1));
  if ((across === 2) !== (down === 2)) return undefined;
  return across >= down ? 'x' : 'y';
}
