import type { Random } from '../numbers';
import { mixDown, oneShot, type Signal } from '../synth/signal';
import { glide, hiss } from '../synth/voices';

/** A shoulder against a wall. */
export function bump(random: Random): Signal {
  const sound = mixDown([
    [glide(170, 80, 0.035), 1],
    [hiss(330, { attack: 0.004, decay: 0.024 }, random), 0.7],
    [hiss(1400, { attack: 0.015, decay: 0.03 }, random), 0.08],
  ]);
  return oneShot(sound, 0.22, 0.5);
}

/** A push from the toes, then clothes rustling upwards in pitch. */
export function jump(random: Random): Signal {
  const sound = mixDown([
    [glide(110, 190, 0.025), 0.7],
    [hiss(500, { attack: 0.012, decay: 0.03 }, random), 0.7],
    [hiss(900, { attack: 0.05, decay: 0.035 }, random), 0.45, 0.02],
    [hiss(1700, { attack: 0.07, decay: 0.04 }, random), 0.25, 0.05],
  ]);
  return oneShot(sound, 0.26, 0.32);
}

/** Both feet, not quite together. */
export function land(random: Random): Signal {
  const sound = mixDown([
    [glide(140, 58, 0.045), 1],
    [hiss(480, { attack: 0.002, decay: 0.02 }, random), 0.8],
    [hiss(380, { attack: 0.002, decay: 0.025 }, random), 0.6, 0.032],
    [hiss(1500, { attack: 0.03, decay: 0.045 }, random), 0.12, 0.02],
  ]);
  return oneShot(sound, 0.3, 0.62);
}
