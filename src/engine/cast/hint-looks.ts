/** How a hint's lights look. Every room loads their pictures, whether or not a hint is asked for. */
import type { Look } from '../world/look';
import { WHITE } from '../world/material';

const GOLD = 0xffd98a;
/** In cells. */
const HEIGHT = 0.2;
const SIZE = 0.035;

const PLAIN = { color: GOLD, pose: 'upright', height: HEIGHT, glows: true } as const;
export const HINT_LOOK: Look = { ...PLAIN, picture: 'dot', tint: WHITE, size: SIZE };
export const HINT_HALO: Look = { ...PLAIN, picture: 'halo', tint: GOLD, size: 6 * SIZE };
