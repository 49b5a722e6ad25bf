import { BUILT_IN_MATERIALS, type BuiltInMaterialName, type Footstep } from './built-in-materials';

/** What a surface is made of. A world holds one object for each, so `===` compares them. */
export interface Material {
  /** A built-in picture, or one of the map's own `textures`, which win when both have the name. */
  readonly picture: string;
  /** Multiplies the picture, as 0xRRGGBB. */
  readonly tint: number;
  /** Stands for the whole material where there is no picture. */
  readonly color: number;
  readonly footstep: Footstep;
}

export const WHITE = 0xffffff;

export function builtInMaterial(name: BuiltInMaterialName): Material {
  return { picture: name, tint: WHITE, ...BUILT_IN_MATERIALS[name] };
}
