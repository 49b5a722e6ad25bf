import type { Crop, Finish } from './model';

export const OAK: Finish = { material: 'wood', tint: 0xb98650 };
export const DARK_OAK: Finish = { material: 'wood', tint: 0x7e5632 };
export const WALNUT: Finish = { material: 'wood', tint: 0x8c5a32 };
export const DARK_WALNUT: Finish = { material: 'wood', tint: 0x5e3a22 };
export const MAHOGANY: Finish = { material: 'wood', tint: 0x86452a };
export const PINE: Finish = { material: 'wood', tint: 0xdcb884 };

export const CRIMSON: Finish = { material: 'cloth', tint: 0xa03442 };
export const DARK_CRIMSON: Finish = { material: 'cloth', tint: 0x842a38 };
export const GREEN_STRIPES: Finish = { material: 'stripes', tint: 0x5c9070 };
export const DARK_GREEN: Finish = { material: 'cloth', tint: 0x3c654e };
export const BLUE: Finish = { material: 'cloth', tint: 0x5878a0 };
export const OCHRE: Finish = { material: 'cloth', tint: 0xd8aa58 };
export const SHEET: Finish = { material: 'cloth', tint: 0xfff8ea };
export const SHADED_SHEET: Finish = { material: 'cloth', tint: 0xe0d4c0 };

export const STONE: Finish = { material: 'limestone', tint: 0xb0aca2 };
export const DARK_STONE: Finish = { material: 'limestone', tint: 0x86847e };
export const PALE_STONE: Finish = { material: 'limestone', tint: 0xe4dcca };
export const SOOT: Finish = { material: 'brick', tint: 0x484442 };

export const BRASS: Finish = { material: 'paint', tint: 0xd8ac4c };
export const IRON: Finish = { material: 'limestone', tint: 0x44464c };
export const STEEL: Finish = { material: 'paint', tint: 0xa4acb4 };
export const ENAMEL: Finish = { material: 'paint', tint: 0xfcfcf6 };
export const BLACK: Finish = { material: 'paint', tint: 0x222226 };
export const SAGE: Finish = { material: 'paint', tint: 0x93ab98 };
export const WATER: Finish = { material: 'water' };

export const DAMASK: Finish = { material: 'damask' };
export const BOARDS: Finish = { material: 'boards' };
export const PANEL: Finish = { material: 'panel' };
export const BOOKS: Finish = { material: 'books' };
export const PLANKS: Finish = { material: 'planks' };

/** The tall and the low fielded panel in the picture of `PANEL`. */
export const TALL_PANEL: Crop = [0.02, 0.02, 0.48, 0.6];
export const LOW_PANEL: Crop = [0.02, 0.655, 0.48, 0.94];
export const WHOLE: Crop = [0, 0, 1, 1];
