import type { Sky } from '../../../src/engine/world/built-in-materials';
import { smooth } from '../numbers';
import { addLight, mix, ramp, rgb, type Color } from '../paint/color';
import { cirrus, cumulus, mackerel } from './clouds';
import { direction, glow, type Direction, type SkyPainter } from './dome';
import { withMilkyWay, withMoon, withStars } from './heavens';
import { withLand } from './land';

/** From 0 at the horizon to 1 overhead, changing fastest low down, where the air is thickest. */
const altitude = (view: Direction): number => (Math.max(view.elevation, 0) / 90) ** 0.7;

const SUN = direction(130, 44);
const DAY_AIR = ramp(0xdde6e6, 0xa6cbe8, 0x72a8de, 0x528cd0, 0x4278c2);
const DAY_CLOUD = ramp(0x93a4c2, 0xb8c4da, 0xe8e9ee, 0xfffaf0);

const day: SkyPainter = (view) => {
  const air = mix(DAY_AIR(altitude(view)), rgb(0xffffff), 0.4 * cirrus(view, 3));
  const sunlit = mix(air, rgb(0xfffcf2), 0.45 * glow(view, SUN, 20) + 1.1 * glow(view, SUN, 4));
  const clouds = { seed: 4, cover: -0.04, thickness: 0.22, light: SUN, shades: DAY_CLOUD };
  return withLand(cumulus(sunlit, view, clouds), view, {
    haze: rgb(0xbcd2e2),
    mountains: rgb(0x506c98),
    woods: rgb(0x2c5434),
    fields: rgb(0x84a450),
    lamps: 0,
  });
};

const SETTING_SUN = direction(180, 3);
const WESTERN_AIR = ramp(0xffc070, 0xf8a068, 0xc07880, 0x6c5c94, 0x3e447e, 0x2c3468);
const EASTERN_AIR = ramp(0x6c6490, 0xa87898, 0x74649a, 0x484c86, 0x343c72, 0x2c3468);
const WESTERN_CLOUD = ramp(0x54406c, 0x94567a, 0xee8c6c, 0xffd498);
const EASTERN_CLOUD = ramp(0x3e3c68, 0x5c4c7c, 0xa86c8c, 0xe8a0a0);

const dusk: SkyPainter = (view) => {
  const west = smooth(-0.7, 1, -view.x);
  let air = mix(EASTERN_AIR(altitude(view)), WESTERN_AIR(altitude(view)), west);
  air = mix(air, rgb(0xfff0c0), 0.5 * glow(view, SETTING_SUN, 16) + glow(view, SETTING_SUN, 4));
  air = mix(air, mix(rgb(0xc888a8), rgb(0xffb090), west), 0.38 * cirrus(view, 8));
  const shades = (lit: number): Color => mix(EASTERN_CLOUD(lit), WESTERN_CLOUD(lit), west);
  air = mix(air, mix(rgb(0xe8a8b4), rgb(0xffd0a0), west), 0.55 * mackerel(view, 5));
  const clouds = { seed: 11, cover: -0.16, thickness: 0.12, light: SETTING_SUN, shades };
  return withLand(cumulus(air, view, clouds), view, {
    haze: mix(rgb(0x8c7498), rgb(0xe89c78), 0.6 * west + 0.6 * glow(view, SETTING_SUN, 20)),
    mountains: rgb(0x403868),
    woods: rgb(0x1c2830),
    fields: rgb(0x3c4436),
    lamps: 0.8,
  });
};

const MOON = direction(270, 30);
const NIGHT_AIR = ramp(0x2c3c60, 0x1a2850, 0x111b3e, 0x0c1430, 0x0a1028);
const NIGHT_CLOUD = ramp(0x121a34, 0x1e2a4a, 0x34446a);

const night: SkyPainter = (view) => {
  const starlight = smooth(1, 16, view.elevation) * (1 - glow(view, MOON, 16));
  const starry = withStars(withMilkyWay(NIGHT_AIR(altitude(view)), view), view, starlight);
  const silver = glow(view, MOON, 24);
  const shades = (lit: number): Color =>
    addLight(NIGHT_CLOUD(lit), rgb(0xb4c4e8), silver * (0.15 + 0.8 * smooth(0.2, 1.1, lit)));
  // The clouds keep low and clear of the moon, to leave the observatory its view.
  const cover = -0.1 - 0.6 * smooth(18, 60, view.elevation) - 1.2 * glow(view, MOON, 6);
  const clouds = { seed: 21, cover, thickness: 0.13, light: MOON, shades };
  return withLand(cumulus(withMoon(starry, view, MOON), view, clouds), view, {
    haze: addLight(rgb(0x202e50), rgb(0x8ca8dc), 0.5 * silver),
    mountains: rgb(0x080c1e),
    woods: rgb(0x060c14),
    fields: rgb(0x162430),
    lamps: 1,
  });
};

export const SKY_PAINTERS: Record<Sky, SkyPainter> = { day, dusk, night };
