/** The built-in names that each field of sound takes, beside those of the map's own `sounds`. */
export const BUILT_IN_SOUNDS = {
  ambience: ['none', 'house', 'cellar', 'night', 'wind', 'garden'],
  music: ['none', 'house', 'cellars', 'observatory'],
  sound: ['clock', 'drip', 'fire', 'music-box', 'hum', 'water'],
} as const;

export type SoundField = keyof typeof BUILT_IN_SOUNDS;
