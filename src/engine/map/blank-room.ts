import { writeMap } from './write';

/** A small room to start in, with solid wall to the east and south to carve more from. */
export function blankRoom(): string {
  const grid = Array.from({ length: 12 }, (_, y) =>
    (y >= 1 && y <= 5 ? '#.....' : '').padEnd(16, '#'),
  );
  return writeMap({ style: 'manor', start: { at: [2, 3], heading: 90 }, grid });
}
