import { clamp, smooth } from '../numbers';
import { mix, type Color, type Ramp } from '../paint/color';
import { fractal, mottle } from '../paint/noise';
import type { Direction } from './dome';

interface Clouds {
  readonly seed: number;
  /** About -0.5 for a few puffs, up to 0 for a half-covered sky. */
  readonly cover: number;
  /** As a share of the height of the cloud base. */
  readonly thickness: number;
  readonly light: Direction;
  /** From deep shade to full light. */
  readonly shades: Ramp;
}

const SLICES = 18;
const DECK_SCALE = 9.5;

/** Where a line of sight meets a deck of cloud, which curves down to the horizon as the earth does. */
function onDeck(view: Direction, altitude: number): readonly [number, number] {
  const reach = (DECK_SCALE * altitude) / (view.up + 0.11);
  return [view.x * reach, view.y * reach];
}

/** Heaped clouds with flat bases, drawn as a stack of slices from the farthest to the nearest. */
export function cumulus(sky: Color, view: Direction, clouds: Clouds): Color {
  const { seed, cover, thickness, light, shades } = clouds;
  if (view.elevation < 1) return sky;
  let color = sky;
  for (let slice = SLICES - 1; slice >= 0; slice--) {
    const rise = slice / (SLICES - 1);
    const [x, y] = onDeck(view, 1 + rise * thickness);
    const taper = 0.5 * rise ** 2 + 0.14 * smooth(0.2, 0, rise);
    const bulk = mottle(x, y, 15, seed, 2) + cover - taper;
    if (bulk < -0.4) continue;
    const billows = (dx: number, dy: number): number =>
      0.42 * mottle(x + dx, y + dy, 48, seed + 1, 5);
    const density = bulk + billows(0, 0);
    if (density <= 0) continue;
    const [stepX, stepY] = [light.x * 0.9, light.y * 0.9];
    const towardsLight =
      mottle(x + stepX, y + stepY, 15, seed, 2) + cover - taper + billows(stepX / 3, stepY / 3);
    const lit = 0.56 + 0.75 * rise + 0.9 * (density - towardsLight) - 0.75 * density;
    const hazed = mix(sky, shades(lit), 0.1 + 0.9 * smooth(-2, 17, view.elevation));
    color = mix(color, hazed, 0.42 * smooth(0, 0.2, density) * smooth(1, 7, view.elevation));
  }
  return color;
}

/** How thick the high, combed-out cloud is, from 0 to 1. */
export function cirrus(view: Direction, seed: number): number {
  if (view.elevation < 2) return 0;
  const [x, y] = onDeck(view, 1);
  const strands = fractal(x, y + 2 * mottle(x, y, 10, seed, 2), 7, 34, seed + 1, 4);
  const patches = smooth(-0.3, 0.7, mottle(x, y, 8, seed + 2, 2));
  return clamp(0.4 + 0.7 * strands) * patches * smooth(2, 20, view.elevation);
}

/** How thick the rows of small high clouds are, from 0 to 1. */
export function mackerel(view: Direction, seed: number): number {
  if (view.elevation < 6) return 0;
  const [x, y] = onDeck(view, 1);
  const bank = mottle(x, y, 12, seed, 2);
  if (bank < -0.1) return 0;
  const puffs = fractal(x + 0.6 * mottle(x, y, 40, seed + 2, 2), y, 190, 110, seed + 1, 3);
  return (
    smooth(0, 0.8, puffs + bank - 0.15) * smooth(-0.1, 0.3, bank) * smooth(6, 16, view.elevation)
  );
}
