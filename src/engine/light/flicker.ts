import { TICKS_PER_SECOND } from '../math/units';

/** The most that a waver adds to a surface's brightness, or takes from it. */
export const DEEPEST_WAVER = 0.11;
/** A texel's byte has four bits for each waver: how much of its light follows that. */
export const WAVER_STEPS = 15;

/** For each waver, three waves that never fall into step: cycles a second, and a share of the whole. */
const WAVES = [
  [0.53, 1.37, 2.71],
  [0.61, 1.19, 2.93],
];
const SHARES = [0.4, 0.35, 0.25];

/** One of the two wavers that all flames follow, each in a mixture of its own. From -1 to 1. */
export function waver(which: 0 | 1, tick: number): number {
  const turns = (2 * Math.PI * tick) / TICKS_PER_SECOND;
  return WAVES[which].reduce((sum, rate, i) => sum + SHARES[i] * Math.sin(rate * turns), 0);
}
