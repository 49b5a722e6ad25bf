/** Measures how far a walk could stray without changing what it does. */
import { toUnits } from '../../math/units';
import { bodyHeight, playerSpan } from '../../model/body';
import { withPlayer, type State } from '../../model/state';
import { kindOf } from '../../things/registry';
import { NO_SLOT, type Span } from '../../world/column';
import { barrierIn } from '../../world/halves';
import type { World } from '../../world/world';
import { walks } from '../walk/lattice';
import { Probe } from '../walk/probe';
import { inWorld, type Stride } from './track';
import { directionOf } from '../walk/point';

/** In cells. Four of them stay within a cell from its centre, and none ends on its side. */
export const PACE = 0.11;

/**
 * Walks a probe from the end of a stride along a heading, and gives how far it got. It stops at an
 * obstacle, a drop, or the edge of a cell that does something, and before a pace that `suits` refuses.
 */
export function roomFrom(
  world: World,
  stride: Stride,
  heading: number,
  most: number,
  suits: (state: State) => boolean = () => true,
): number {
  const { state } = stride;
  const probe = new Probe(world, state, state.player);
  const probed = withPlayer(state, probe.player);
  const { x, y } = directionOf(inWorld(stride, heading));
  const [dx, dy] = [toUnits(x * PACE), toUnits(y * PACE)];
  const home = playerSpan(world, state.player);
  const mayPass = (): boolean => {
    const span = playerSpan(world, probe.player);
    return span === home || (isInert(home) && isInert(span));
  };
  const height = bodyHeight(state.player);
  let paces = 0;
  while (paces * PACE < most && walks(probe, dx, dy, height, mayPass) && suits(probed)) paces++;
  return Math.min(most, paces * PACE);
}

/** Whether it is no doorway or lift, and holds nothing that answers a touch. */
export function isInert(span: Span): boolean {
  const isTouchy = span.things.some((thing) => kindOf(thing).onEnter);
  return !isTouchy && span.liftSlot === NO_SLOT && !barrierIn(span);
}
