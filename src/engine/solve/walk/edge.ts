import { JUMP_HEIGHT } from '../../model/rules';
import type { Passage } from '../../world/passage';

/** An edge of the graph of places and spots: one step or jump. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly gait: 'walk' | 'drop' | 'climb' | 'leap';
  readonly passage: Passage;
  readonly crouch: boolean;
  /** Where the floors at its ends must be. */
  readonly fromFloor: number;
  readonly toFloor: number;
  /** Roughly in cells walked. */
  readonly cost: number;
  /** It was found among shapes, and has to be followed exactly. */
  readonly isOnLattice: boolean;
}

/** For a drop that no jump undoes, so that it is left until there is no other way. */
const NO_RETURN_COST = 40;

export function riskOf(rise: number): number {
  return rise < -JUMP_HEIGHT ? NO_RETURN_COST : 0;
}
