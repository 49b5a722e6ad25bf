export const FOOTSTEPS = ['stone', 'wood', 'carpet', 'grass', 'gravel', 'water', 'metal'] as const;
export type Footstep = (typeof FOOTSTEPS)[number];

export interface BuiltInMaterial {
  /** The flat colour for the classic look, the minimap and the terminal, as 0xRRGGBB. */
  readonly color: number;
  readonly footstep: Footstep;
}

/** Each has a picture of the same name in `assets/textures/`. The first sixteen are walls 1 to 16. */
export const BUILT_IN_MATERIALS = {
  brick: { color: 0xa4543c, footstep: 'stone' },
  stone: { color: 0x8d8c88, footstep: 'stone' },
  panel: { color: 0x70452a, footstep: 'wood' },
  tile: { color: 0x3f74ad, footstep: 'stone' },
  plaster: { color: 0xdccfb0, footstep: 'stone' },
  moss: { color: 0x5d7350, footstep: 'stone' },
  sandstone: { color: 0xd0a458, footstep: 'stone' },
  wallpaper: { color: 0x2c6660, footstep: 'wood' },
  books: { color: 0x5a3638, footstep: 'wood' },
  marble: { color: 0xe2e2e6, footstep: 'stone' },
  copper: { color: 0x5fae98, footstep: 'metal' },
  slate: { color: 0x414c66, footstep: 'stone' },
  planks: { color: 0xa88458, footstep: 'wood' },
  iron: { color: 0x45474b, footstep: 'metal' },
  damask: { color: 0x86304f, footstep: 'wood' },
  hedge: { color: 0x3d7a30, footstep: 'grass' },
  boards: { color: 0x8a6038, footstep: 'wood' },
  parquet: { color: 0x9c6a3a, footstep: 'wood' },
  checker: { color: 0x8c8a88, footstep: 'stone' },
  flagstone: { color: 0x77736a, footstep: 'stone' },
  cobble: { color: 0x66686c, footstep: 'gravel' },
  carpet: { color: 0x7e2a2c, footstep: 'carpet' },
  grass: { color: 0x55823c, footstep: 'grass' },
  water: { color: 0x27525e, footstep: 'water' },
  mosaic: { color: 0x2c3868, footstep: 'stone' },
  beams: { color: 0xa8957a, footstep: 'wood' },
  coffer: { color: 0xc4b89e, footstep: 'stone' },
  vault: { color: 0x5e6468, footstep: 'stone' },
  paint: { color: 0xf0f0f0, footstep: 'stone' },
} as const satisfies Record<string, BuiltInMaterial>;

export type BuiltInMaterialName = keyof typeof BUILT_IN_MATERIALS;

/** Each has a panorama of the same name in `assets/skies/`. */
export const SKIES = ['day', 'dusk', 'night'] as const;
export type Sky = (typeof SKIES)[number];
