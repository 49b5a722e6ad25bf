import { bell, centred, cyclic, length, seeded, smooth, TAU } from '../numbers';
import { addLight, brighten, mix, ramp, rgb, type Color } from '../paint/color';
import { mottle } from '../paint/noise';
import { degreesBetween, direction, glow, type Direction } from './dome';

const STAR_COUNT = 1500;
const STAR_TINTS = ramp(0xa8c0ff, 0xe8eeff, 0xffffff, 0xffd8a8);
const MOON_RADIUS = 4.4;
/** The moon's dark plains, in degrees: right of its centre, above it, and their size. */
const SEAS = [
  [-1.3, 2.1, 1.2],
  [-3, 0.2, 1.3],
  [1.1, 1.9, 0.8],
  [2.1, 0.5, 0.9],
  [3.1, -0.9, 0.6],
  [-1.1, -1.6, 0.9],
] as const;
const GALACTIC_POLE = direction(200, 28);

interface Star {
  readonly place: Direction;
  readonly brightness: number;
  readonly tint: Color;
}

/** For each whole degree of elevation, the stars that can shine on it. */
function strewStars(): Star[][] {
  const random = seeded(7);
  const stars = Array.from({ length: STAR_COUNT }, () => ({
    place: direction(random() * 360, (Math.asin(random()) / TAU) * 360),
    brightness: 0.14 + 0.3 * random() ** 3 + 0.9 * random() ** 22,
    tint: STAR_TINTS(random()),
  }));
  return Array.from({ length: 91 }, (_, elevation) =>
    stars.filter(({ place }) => Math.abs(place.elevation - elevation) < 1.3),
  );
}

const STARS_BY_ELEVATION = strewStars();

export function withStars(sky: Color, view: Direction, strength: number): Color {
  let color = sky;
  for (const { place, brightness, tint } of cyclic(
    STARS_BY_ELEVATION,
    Math.round(view.elevation),
  )) {
    const shine = brightness * bell(degreesBetween(view, place), 0.11 + 0.07 * brightness);
    color = addLight(color, tint, 1.7 * shine * strength);
  }
  return color;
}

export function withMilkyWay(sky: Color, view: Direction): Color {
  const latitude = degreesBetween(view, GALACTIC_POLE) - 90;
  const [x, y] = [(view.x * 40) / (1 + view.up), (view.y * 40) / (1 + view.up)];
  const dust = bell(latitude + 4 * mottle(x, y, 14, 2, 4), 2.6);
  const band = bell(latitude, 10) * (0.75 + 0.45 * mottle(x, y, 18, 1, 4)) * (1 - 0.6 * dust);
  return addLight(sky, rgb(0x9a94c8), 0.22 * band * smooth(4, 30, view.elevation));
}

export function withMoon(sky: Color, view: Direction, moon: Direction): Color {
  const halo = 0.2 * glow(view, moon, 22) + 0.6 * glow(view, moon, 5);
  const haloed = addLight(sky, rgb(0x8ca8dc), halo);
  const fromCentre = degreesBetween(view, moon);
  if (fromCentre > MOON_RADIUS + 1) return haloed;
  const x = centred(view.azimuth - moon.azimuth, 360);
  const y = view.elevation - moon.elevation;
  const basins = SEAS.reduce(
    (sum, [right, up, size]) => sum + bell(length(x - right, y - up), size),
    0,
  );
  const seas = smooth(0.1, 1, basins + 0.35 * mottle(x, y, 90, 14, 2));
  const limb = 1 - 0.1 * (fromCentre / MOON_RADIUS) ** 3;
  const face = brighten(mix(rgb(0xfffbea), rgb(0xbcc4d4), 0.7 * seas), limb);
  return mix(haloed, face, smooth(MOON_RADIUS + 0.3, MOON_RADIUS - 0.3, fromCentre));
}
