export const FOOTSTEPS = ['stone', 'wood', 'carpet', 'grass', 'gravel', 'water', 'metal'] as const;
export type Footstep = (typeof FOOTSTEPS)[number];

export interface BuiltInMaterial {
  /** The flat colour for the classic look, the minimap and the terminal, as 0xRRGGBB. */
  readonly color: number;
  readonly footstep: Footstep;
}

/** Each has a picture of the same name in `assets/textures/`. */
export const BUILT_IN_MATERIALS = {
  brick: { color: 0x9a614b, footstep: 'stone' },
  stone: { color: 0x878683, footstep: 'stone' },
  panel: { color: 0x7a4a21, footstep: 'wood' },
  tile: { color: 0x567eaa, footstep: 'stone' },
  plaster: { color: 0xded0b1, footstep: 'stone' },
  moss: { color: 0x5c6a55, footstep: 'stone' },
  sandstone: { color: 0xc29b60, footstep: 'stone' },
  wallpaper: { color: 0x377066, footstep: 'wood' },
  books: { color: 0x5d3e36, footstep: 'wood' },
  marble: { color: 0xcfd0d7, footstep: 'stone' },
  copper: { color: 0x679a87, footstep: 'metal' },
  slate: { color: 0x475071, footstep: 'stone' },
  planks: { color: 0xa18259, footstep: 'wood' },
  iron: { color: 0x424a4c, footstep: 'metal' },
  damask: { color: 0x7d2b3e, footstep: 'wood' },
  hedge: { color: 0x4c7b38, footstep: 'grass' },
  boards: { color: 0x885f37, footstep: 'wood' },
  parquet: { color: 0xa06d39, footstep: 'wood' },
  checker: { color: 0x858480, footstep: 'stone' },
  flagstone: { color: 0x78756a, footstep: 'stone' },
  cobble: { color: 0x696967, footstep: 'gravel' },
  carpet: { color: 0x783733, footstep: 'carpet' },
  grass: { color: 0x5d7e3f, footstep: 'grass' },
  water: { color: 0x2b5968, footstep: 'water' },
  mosaic: { color: 0x333d65, footstep: 'stone' },
  beams: { color: 0x9e896c, footstep: 'wood' },
  coffer: { color: 0xb9b094, footstep: 'stone' },
  vault: { color: 0x5c6264, footstep: 'stone' },
  linen: { color: 0x826e5c, footstep: 'carpet' },
  paint: { color: 0xf0f0f0, footstep: 'stone' },
  door: { color: 0x6c3d24, footstep: 'wood' },
  'door-red': { color: 0xc03a2e, footstep: 'wood' },
  'door-green': { color: 0x389c4c, footstep: 'wood' },
  'door-blue': { color: 0x406cc0, footstep: 'wood' },
  'door-yellow': { color: 0xd4ac2c, footstep: 'wood' },
  'door-purple': { color: 0x9850c0, footstep: 'wood' },
  'door-white': { color: 0xd8d2cc, footstep: 'wood' },
  gate: { color: 0x58595a, footstep: 'metal' },
  lift: { color: 0x71664e, footstep: 'metal' },
  glass: { color: 0xd2dadf, footstep: 'stone' },
  grate: { color: 0x545255, footstep: 'metal' },
  ashlar: { color: 0xd5d2cc, footstep: 'stone' },
  limestone: { color: 0xe3e1db, footstep: 'stone' },
  slabs: { color: 0xdddbd5, footstep: 'stone' },
  cabochon: { color: 0xdbd9d4, footstep: 'stone' },
  wood: { color: 0xdfdad2, footstep: 'wood' },
  cloth: { color: 0xe0e0e0, footstep: 'carpet' },
  stripes: { color: 0xd9d7d3, footstep: 'wood' },
  glazed: { color: 0xe4e3de, footstep: 'stone' },
  fret: { color: 0xbbb9b2, footstep: 'stone' },
  leaded: { color: 0xb9bdc0, footstep: 'stone' },
  flowers: { color: 0x76705b, footstep: 'grass' },
  stucco: { color: 0xe7e5df, footstep: 'stone' },
  rubble: { color: 0xcbc9c2, footstep: 'stone' },
  travertine: { color: 0xe2dfd9, footstep: 'stone' },
  alabaster: { color: 0xedece7, footstep: 'stone' },
  terrazzo: { color: 0xdfdbd3, footstep: 'stone' },
  veneer: { color: 0xe5e0d9, footstep: 'wood' },
  wainscot: { color: 0xd4d0c9, footstep: 'wood' },
  chevron: { color: 0xe2ddd5, footstep: 'wood' },
  gravel: { color: 0xceccc6, footstep: 'gravel' },
  caissons: { color: 0xdfdfdb, footstep: 'stone' },
  riveted: { color: 0xd8d4ce, footstep: 'metal' },
  rug: { color: 0x704845, footstep: 'carpet' },
  compass: { color: 0x959080, footstep: 'stone' },
  ledgers: { color: 0x807d75, footstep: 'stone' },
  zellige: { color: 0x90b3b2, footstep: 'stone' },
  laylight: { color: 0xa1b2bf, footstep: 'stone' },
  'jack-arches': { color: 0x8c6348, footstep: 'stone' },
  stained: { color: 0x666971, footstep: 'stone' },
  furnace: { color: 0x8a4b1f, footstep: 'metal' },
  gauges: { color: 0x6a6a5d, footstep: 'metal' },
  niche: { color: 0x82817e, footstep: 'stone' },
  glyphs: { color: 0xcfccc5, footstep: 'stone' },
  ossuary: { color: 0x645b48, footstep: 'stone' },
  'art-landscape': { color: 0x8c7f72, footstep: 'wood' },
  'art-ship': { color: 0x657878, footstep: 'wood' },
  'art-portrait': { color: 0x584038, footstep: 'wood' },
  'art-stars': { color: 0x383d58, footstep: 'wood' },
  'art-tapestry': { color: 0x6e604d, footstep: 'wood' },
  'art-sun': { color: 0x92867f, footstep: 'wood' },
  'art-arcs': { color: 0xbc9069, footstep: 'wood' },
  'art-lilies': { color: 0x668b84, footstep: 'wood' },
  'art-hills': { color: 0x8e8386, footstep: 'wood' },
  'art-fields': { color: 0xae612b, footstep: 'wood' },
} as const satisfies Record<string, BuiltInMaterial>;

export type BuiltInMaterialName = keyof typeof BUILT_IN_MATERIALS;

/** Walls 1 to 16. */
export const WALL_NAMES: readonly string[] = Object.keys(BUILT_IN_MATERIALS).slice(0, 16);

/** Each has a panorama of the same name in `assets/skies/`. */
export const SKIES = ['day', 'dusk', 'night'] as const;
export type Sky = (typeof SKIES)[number];
