import { STEP_X, STEP_Y } from '../math/sides';
import type { Light } from './light';
import { TORCH_BRIGHTNESS, TORCH_REACH } from './lighting';
import type { LightSample } from './sample';
import { CEILING, CHARTS, FLOOR, type Facing } from './tiling';

/** What the torch adds at a distance, given squared. The shader does the same for surfaces. */
export function torchBrightness(squaredDistance: number): number {
  return TORCH_BRIGHTNESS / (1 + squaredDistance / (TORCH_REACH * TORCH_REACH));
}

/** An ordinary lamp's light at its flame. It is halved at this share of its radius, which makes a pool. */
const AT_FLAME = 8;
const HALVED_AT = 1 / 12;
/** The share that a surface gets however it is tilted, as a flame is more than a point. */
const WRAP = 0.12;
/** A sprite is round, so some of it always faces the light. */
const ON_SPRITE = 0.7;

/**
 * How much of a light falls on a sample if nothing is in the way. A null facing is a sprite.
 */
export function unshadedLight(sample: LightSample, facing: Facing | null, light: Light): number {
  const lamp = light.thing !== null;
  const x = lamp ? light.x - sample.x : light.x;
  const y = lamp ? light.y - sample.y : light.y;
  const z = lamp ? light.z - sample.z : light.z;
  const squared = x * x + y * y + z * z;

  let amount = 1;
  if (lamp) {
    const gone = squared / (light.radius * light.radius);
    if (gone >= 1) return 0;
    amount = (AT_FLAME * (1 - gone) * (1 - gone)) / (1 + gone / (HALVED_AT * HALVED_AT));
  }
  if (facing === null) return amount * ON_SPRITE;
  let outwards: number;
  if (facing === CHARTS)
    outwards = x * sample.normal[0] + y * sample.normal[1] + z * sample.normal[2];
  else if (facing === FLOOR || facing === CEILING) outwards = facing === FLOOR ? z : -z;
  else outwards = -(x * STEP_X[facing] + y * STEP_Y[facing]);
  return outwards > 0 ? amount * tilted(outwards / Math.sqrt(squared)) : 0;
}

/** The share of a light that a surface takes, by the cosine between its normal and the way to the light. */
export function tilted(cosine: number): number {
  return WRAP + (1 - WRAP) * cosine;
}
