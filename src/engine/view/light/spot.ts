import type { Span } from '../../world/column';

/** A point in the air where light is measured, in cells. */
export class Spot {
  x = 0;
  y = 0;
  z = 0;
  cellX = 0;
  cellY = 0;
  /** Null where there is nothing to light. */
  span: Span | null = null;
  /** Where `shineOn` leaves its answer. As a returned fraction, it would be boxed as garbage. */
  unshaded = 0;
}
