import type { Footstep } from '../../../src/engine/world/built-in-materials';
import type { Random } from '../numbers';
import { mixDown, oneShot, type Layer, type Signal } from '../synth/signal';
import { crackle, glide, hiss, ring, type Mode } from '../synth/voices';

interface Floor {
  readonly seconds: number;
  readonly peak: number;
  /** One touch of a shoe. A step is two: the heel, then the sole. */
  readonly touch: (random: Random) => Layer[];
}

const SLAB: readonly Mode[] = [
  [310, 0.012, 1],
  [720, 0.008, 0.7],
  [1280, 0.006, 0.5],
  [2150, 0.004, 0.3],
];
const BOARD: readonly Mode[] = [
  [128, 0.04, 0.9],
  [205, 0.032, 1],
  [337, 0.024, 0.7],
  [540, 0.016, 0.5],
  [890, 0.009, 0.3],
];
const PLATE: readonly Mode[] = [
  [187, 0.06, 0.8],
  [421, 0.08, 0.7],
  [683, 0.07, 0.5],
  [1097, 0.06, 0.4],
  [1663, 0.04, 0.25],
  [2519, 0.025, 0.15],
];

function bubble(random: Random): Layer {
  const hertz = 380 + 900 * random() ** 2;
  return [glide(hertz, hertz * 1.7, 8 / hertz), 0.15 + 0.3 * random(), 0.02 + 0.17 * random()];
}

const FLOORS: Record<Footstep, Floor> = {
  stone: {
    seconds: 0.2,
    peak: 0.5,
    touch: (random) => [
      [ring(SLAB, random), 0.8],
      [glide(150, 85, 0.016), 0.5],
      [hiss(1700, { attack: 0.001, decay: 0.009 }, random), 0.6],
      [crackle(2600, 4400, { attack: 0.01, decay: 0.028 }, random), 0.14],
      [crackle(8000, 900, { attack: 0.004, decay: 0.02 }, random), 0.1],
    ],
  },
  wood: {
    seconds: 0.24,
    peak: 0.5,
    touch: (random) => [
      [ring(BOARD, random), 1],
      [hiss(950, { attack: 0.001, decay: 0.01 }, random), 0.4],
    ],
  },
  carpet: {
    seconds: 0.2,
    peak: 0.3,
    touch: (random) => [
      [glide(120 + 20 * random(), 75, 0.024), 0.7],
      [hiss(260, { attack: 0.01, decay: 0.024 }, random), 0.8],
      [hiss(1200, { attack: 0.025, decay: 0.028 }, random), 0.09],
    ],
  },
  grass: {
    seconds: 0.28,
    peak: 0.3,
    touch: (random) => [
      [hiss(170, { attack: 0.008, decay: 0.022 }, random), 0.6],
      [hiss(2600, { attack: 0.035, decay: 0.04 }, random), 0.45],
      [crackle(3800, 1100, { attack: 0.02, decay: 0.05 }, random), 0.5],
    ],
  },
  gravel: {
    seconds: 0.28,
    peak: 0.45,
    touch: (random) => [
      [hiss(200, { attack: 0.004, decay: 0.02 }, random), 0.5],
      [crackle(850, 880, { attack: 0.008, decay: 0.04 }, random), 0.8],
      [crackle(2100, 660, { attack: 0.015, decay: 0.05 }, random), 0.8],
      [crackle(7000, 500, { attack: 0.015, decay: 0.04 }, random), 0.35],
    ],
  },
  water: {
    seconds: 0.38,
    peak: 0.33,
    touch: (random) => [
      [hiss(420, { attack: 0.015, decay: 0.045 }, random), 0.7],
      [crackle(2000, 4400, { attack: 0.04, decay: 0.06 }, random), 0.5],
      [crackle(7500, 1500, { attack: 0.05, decay: 0.05 }, random), 0.2],
      ...Array.from({ length: 8 }, () => bubble(random)),
    ],
  },
  metal: {
    seconds: 0.36,
    peak: 0.42,
    touch: (random) => [
      [ring(PLATE, random), 0.9],
      [glide(140, 90, 0.018), 0.5],
      [hiss(2400, { attack: 0.001, decay: 0.007 }, random), 0.4],
    ],
  },
};

export function footstep(kind: Footstep, random: Random): Signal {
  const { seconds, peak, touch } = FLOORS[kind];
  const heel: Layer = [mixDown(touch(random)), 1];
  const sole: Layer = [mixDown(touch(random)), 0.3 + 0.15 * random(), 0.05 + 0.025 * random()];
  return oneShot(mixDown([heel, sole]), seconds, peak);
}
