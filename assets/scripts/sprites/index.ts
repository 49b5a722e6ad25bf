import { dot, halo } from './lights';
import type { Sprite } from './sheet';

export const SPRITES: Record<string, Sprite> = { dot, halo };
