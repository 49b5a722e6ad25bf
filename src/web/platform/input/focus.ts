export type Direction = 'Up' | 'Down' | 'Left' | 'Right';

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** What a pixel out of line costs, against one of distance. */
const ASIDE_OF_COLUMN = 0.05;
const ASIDE_OF_ROW = 4;

/** The index of the nearest box that lies in a direction from another, or -1. */
export function nearestBox(from: Box, boxes: readonly Box[], direction: Direction): number {
  const isVertical = direction === 'Up' || direction === 'Down';
  const sign = direction === 'Down' || direction === 'Right' ? 1 : -1;
  const along = (box: Box): number[] =>
    (isVertical ? [box.top, box.bottom] : [box.left, box.right])
      .map((edge) => edge * sign)
      .sort((a, b) => a - b);
  const across = (box: Box): number[] =>
    isVertical ? [box.left, box.right] : [box.top, box.bottom];

  const [, front] = along(from);
  const [low, high] = across(from);
  const costs = boxes.map((box) => {
    const [near, far] = along(box);
    const [start, end] = across(box);
    const aside = Math.max(0, start - high, low - end);
    if ((near + far) / 2 <= front) return Infinity;
    // Sideways moves keep within a quarter turn, and vertical ones take the next row wherever it is.
    if (!isVertical && aside > Math.max(0, near - front)) return Infinity;
    const offCentre = Math.abs(start + end - low - high) / 2;
    return near - front + aside * (isVertical ? ASIDE_OF_COLUMN : ASIDE_OF_ROW) + offCentre / 100;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
