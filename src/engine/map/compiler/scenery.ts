import { colorValue } from '../../model/fields';
import { isLamp } from '../../things/registry';
import type { Sky } from '../../world/built-in-materials';
import { hasSky } from '../../world/column';
import { FARTHEST_SIGHT, type Scenery } from '../../world/world';
import { wholeStyle } from '../styles';
import type { WorldBuilder } from './world-builder';

const INDOOR_FOG = '#0f0b09';
const HORIZONS: Record<Sky, number> = { day: 0xc4d6e4, dusk: 0xc98f74, night: 0x141b2e };
const CLEAR_AIR = 24;
const COOL_WHITE = 0xe6ecff;
const TORCHLIGHT = 0xffd9a0;

/** The map's settings for how it looks, with defaults that suit what is in it. */
export function sceneryOf({ doc, world, grids, materials }: WorldBuilder): Scenery {
  const isOpen = world.columns.some(hasSky);
  const styles = [...new Set(grids.types.flatMap(({ carve }) => carve?.area.style ?? []))];
  const style = wholeStyle(doc.styles, doc.style) ?? {};
  const sky = isOpen ? (doc.sky ?? style.sky ?? 'day') : null;
  const ambientColor = doc.ambientColor ?? style.ambientColor;
  const usualFog = sky ? HORIZONS[sky] : colorValue(style.fogColor ?? INDOOR_FOG);
  const hasLamps = world.things.some(isLamp) || Object.keys(style.lamps ?? {}).length > 0;
  const torch = doc.torch ?? (!hasLamps && !sky);
  return {
    materials: materials.all,
    textures: new Map(Object.entries(doc.textures)),
    sounds: new Map(Object.entries(doc.sounds)),
    styles,
    sky,
    fogColor: doc.fog?.color === undefined ? usualFog : colorValue(doc.fog.color),
    // The sky's pale haze belongs to the distance, and would wash out the rooms indoors.
    fogStart: sky && doc.fog?.distance === undefined ? CLEAR_AIR : 0,
    fogDistance: doc.fog?.distance ?? FARTHEST_SIGHT,
    ambient: doc.ambient ?? style.ambient ?? (hasLamps ? 0.35 : 0.7),
    ambientColor: ambientColor === undefined ? COOL_WHITE : colorValue(ambientColor),
    showsWires: doc.showWires ?? false,
    torch: torch === false ? null : torch === true ? TORCHLIGHT : colorValue(torch),
  };
}
