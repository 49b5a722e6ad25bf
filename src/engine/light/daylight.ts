import { toRadians } from '../math/angles';
import { turnedX, turnedY } from '../math/sides';
import { toCells } from '../math/units';
import type { Sky } from '../world/built-in-materials';
import type { World } from '../world/world';
import { tilted } from './falloff';
import { linearColor, Light, type Rgb } from './light';

interface SkyLight {
  /** Where the sky's panorama shows the sun. */
  readonly bearing: number;
  readonly elevation: number;
  readonly sun: Rgb;
  /** From the whole sky, and from the bright part of it round the sun. */
  readonly fill: Rgb;
  readonly aureole: Rgb;
}

const SKY_LIGHTS: Record<Sky, SkyLight> = {
  day: {
    bearing: 130,
    elevation: 44,
    sun: linearColor(0xfff0d2, 1.7),
    fill: linearColor(0xc4daff, 0.58),
    aureole: linearColor(0xfff0d2, 0.25),
  },
  dusk: {
    bearing: 180,
    elevation: 16,
    sun: linearColor(0xffb070, 2),
    fill: linearColor(0xb0bcff, 0.58),
    aureole: linearColor(0xffb068, 1.1),
  },
  night: {
    bearing: 270,
    elevation: 30,
    sun: linearColor(0xaac4ff, 1),
    fill: linearColor(0x8ea4e8, 0.24),
    aureole: linearColor(0xb4d4ff, 0.16),
  },
};

/** The share of the sky's light that is everywhere outdoors, however hemmed in. */
const EVERYWHERE = 0.35;

function scaled([red, green, blue]: Rgb, share: number): Rgb {
  return [red * share, green * share, blue * share];
}

/** The share of the aureole that a surface takes, by the cosine between its normal and the way to the sun. */
export function aureoleShare(cosine: number): number {
  return 0.25 * (1 + cosine) * (1 + cosine);
}

/** The light that comes from no lamp. */
export class Daylight {
  readonly indoors: Rgb;
  readonly outdoors: Rgb;
  /** The rest of the sky's light, which reaches only what can see the sky. */
  readonly fromSky: Rgb = [0, 0, 0];
  /** From the sky round the sun. Outdoors it lights what faces that way, even in shadow. */
  readonly aureole: Rgb = [0, 0, 0];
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
    const { bearing, elevation, sun, fill, aureole } = SKY_LIGHTS[scenery.sky];
    this.aureole = aureole;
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
    const [red, green, blue] = fill.map(
      (part, i) => part + sun[i] * tilted(z) + aureole[i] * aureoleShare(z),
    );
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
