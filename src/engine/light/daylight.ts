import { toRadians } from '../math/angles';
import { turnedX, turnedY } from '../math/sides';
import { toCells } from '../math/units';
import type { Sky } from '../world/built-in-materials';
import type { World } from '../world/world';
import { tilted } from './falloff';
import { linearColor, Light, type Rgb } from './light';

/** Each bearing is where the sky's panorama shows that sun. */
const SKY_LIGHTS: Record<Sky, { bearing: number; elevation: number; sun: Rgb; fill: Rgb }> = {
  day: {
    bearing: 130,
    elevation: 44,
    sun: linearColor(0xfff0d2, 1.7),
    fill: linearColor(0xcfe0ff, 0.62),
  },
  dusk: {
    bearing: 180,
    elevation: 16,
    sun: linearColor(0xffb070, 2),
    fill: linearColor(0xc8b4e6, 0.42),
  },
  night: {
    bearing: 270,
    elevation: 30,
    sun: linearColor(0xaac4ff, 1),
    fill: linearColor(0x8ea4e8, 0.26),
  },
};

/** The share of the sky's light that is everywhere outdoors, however hemmed in. */
const EVERYWHERE = 0.35;

function scaled([red, green, blue]: Rgb, share: number): Rgb {
  return [red * share, green * share, blue * share];
}

/** The light that comes from no lamp. */
export class Daylight {
  readonly indoors: Rgb;
  readonly outdoors: Rgb;
  /** The rest of the sky's light, which reaches only what can see the sky. */
  readonly fromSky: Rgb = [0, 0, 0];
  /** The sky and the sun together, on level ground that nothing shades. */
  readonly openGround: Rgb;
  /** One for each twist, as the sky keeps to the compass when a portal turns the map. */
  readonly suns: readonly Light[] = [];

  constructor({ scenery, columns }: World) {
    this.indoors =
      this.outdoors =
      this.openGround =
        linearColor(scenery.ambientColor, scenery.ambient ** 2);
    if (!scenery.sky) return;
    const { bearing, elevation, sun, fill } = SKY_LIGHTS[scenery.sky];
    this.outdoors = scaled(fill, EVERYWHERE);
    this.fromSky = scaled(fill, 1 - EVERYWHERE);
    const level = Math.cos(toRadians(elevation));
    const x = Math.sin(toRadians(bearing)) * level;
    const y = -Math.cos(toRadians(bearing)) * level;
    const skyline = columns.reduce(
      (highest, { spans }) => Math.max(highest, spans.at(-1)?.ceiling ?? -Infinity),
      -Infinity,
    );
    const z = Math.sin(toRadians(elevation));
    const [red, green, blue] = fill.map((part, i) => part + sun[i] * tilted(z));
    this.openGround = [red, green, blue];
    this.suns = [0, 1, 2, 3].map((twist) =>
      Object.assign(new Light(null, sun), {
        x: turnedX(x, y, twist),
        y: turnedY(x, y, twist),
        z,
        high: toCells(skyline),
      }),
    );
  }
}
