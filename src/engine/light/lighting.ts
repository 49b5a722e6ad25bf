import { lamp as lampKind } from '../things/lamp';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';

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
