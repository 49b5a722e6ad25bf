import { lamp as lampKind } from '../things/lamp';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';

/** Light may brighten a picture up to this many times. */
export const BRIGHTEST = 2;

/** The light in which a picture shows if it glows fully, as a share of BRIGHTEST. */
export const GLOW_LIGHT = 0.65;

/** The carried torch adds this much to a picture's brightness at the eye... */
export const TORCH_BRIGHTNESS = 0.62;
/** ...and half as much this many cells away. It casts no shadow that the eye could see. */
export const TORCH_REACH = 3.6;

/** The kinds of light that a world has. Its shaders leave out the work for the others. */
export interface Lighting {
  readonly torch: boolean;
  /** Lamps or a sky, which alone are bright enough to need the tone curve. */
  readonly bright: boolean;
  /** Lamps that waver. */
  readonly flames: boolean;
}

const known = new WeakMap<World, Lighting>();

export function lightingOf(world: World): Lighting {
  let lighting = known.get(world);
  if (lighting) return lighting;
  const { torch, sky, styles } = world.scenery;
  const glows = [
    ...world.things.flatMap((thing) => kindOf(thing).glow?.(thing.fields) ?? []),
    ...styles.flatMap(({ lamps }) => lamps.flatMap(({ fields }) => lampKind.glow?.(fields) ?? [])),
  ];
  lighting = {
    torch: torch !== null,
    bright: glows.length > 0 || sky !== null,
    flames: glows.some(({ flicker }) => flicker),
  };
  known.set(world, lighting);
  return lighting;
}

export function isSameLighting(a: Lighting, b: Lighting): boolean {
  return a.torch === b.torch && a.bright === b.bright && a.flames === b.flames;
}
