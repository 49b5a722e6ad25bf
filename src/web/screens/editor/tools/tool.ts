import type { Region, CellRef, Draft } from '../../../../engine/edit';
import type { EditorSession } from '../session';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point of the plan, in cells, and the cell that holds it. That may lie outside the grid. */
export interface Spot extends Point {
  readonly cell: CellRef;
  /** Shift is held, or the right button. */
  readonly isReversed: boolean;
  /** In cells: how near something must be for the pointer to take hold of it. */
  readonly reach: number;
}

/** What the plan draws of a gesture under way. */
export type Sketch = { readonly region: Region } | { readonly from: Point; readonly to: Point };

/** From a press to its release. Whatever it does to the document is one undo step. */
export interface Gesture {
  /** It waits for a second click, unless the first was a drag. */
  readonly isTwoClicks?: boolean;
  /** Called for the first cell, and whenever the pointer enters another. */
  enter?(spot: Spot): void;
  /** Called whenever the pointer moves, once it has strayed from the press. */
  move?(spot: Spot): void;
  end?(spot: Spot): void;
  sketch?(spot: Spot): Sketch | null;
}

export interface Tool {
  readonly label: string;
  readonly key: string;
  readonly hint: string;
  /** The right button reverses it. With other tools, that button erases. */
  readonly isReversible?: boolean;
  /** Null if the press does all the work, and no drag follows. */
  press(session: EditorSession, spot: Spot, draft: Draft): Gesture | null;
}

export function isInGrid({ width, height }: Draft, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
