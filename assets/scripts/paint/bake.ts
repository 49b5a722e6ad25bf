// A material's small picture. It is lit softly from above, so that it shows relief on a flat wall.
import { clamp, cyclic } from '../numbers';
import { addLight, mix, rgb, type Color } from './color';
import { blur, read, type Field } from './field';
import { paintPicture, type Picture } from './picture';
import { TILE, type Material, type Surface } from './surface';

const SAMPLES_PER_TEXEL = 3;
const SIZE = TILE * SAMPLES_PER_TEXEL;
const LIGHT = { x: -0.3, y: -0.62, z: 0.725 };
/** The normal that mirrors the light into the eye. */
const GLINT = { x: -0.16, y: -0.33, z: 0.93 };
const GLINT_COLOR = rgb(0xfff2dc);
const SHADOW_REACH = 5 * SAMPLES_PER_TEXEL;

/** How far higher ground towards the light shades a point, from 0 to 1. */
function castShadow(heights: Field, x: number, y: number): number {
  const own = read(heights, x, y);
  let steepest = 0;
  for (let step = 2; step <= SHADOW_REACH; step += 2) {
    const rise = read(heights, x - step / 2, y - step) - own;
    steepest = Math.max(steepest, (rise * SAMPLES_PER_TEXEL) / step);
  }
  return clamp((steepest - 0.35) / 1.1);
}

function shade(surface: Surface, heights: Field, surroundings: Field, x: number, y: number): Color {
  const slopeX = ((read(heights, x + 1, y) - read(heights, x - 1, y)) * SAMPLES_PER_TEXEL) / 2;
  const slopeY = ((read(heights, x, y + 1) - read(heights, x, y - 1)) * SAMPLES_PER_TEXEL) / 2;
  const norm = Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
  const facing = (to: typeof LIGHT): number => clamp((to.z - slopeX * to.x - slopeY * to.y) / norm);

  const lit = 1 - castShadow(heights, x, y) * 0.45;
  const openness = clamp(1 + (surface.height - read(surroundings, x, y)) * 0.13, 0.55, 1.1);
  const gain = (0.52 + (0.5 * lit * facing(LIGHT)) / LIGHT.z) * openness;
  // Warm highlights and cool shadows look painted; grey ones look dirty.
  const warmth = (gain - 1) * 0.12;
  const [red, green, blue] = surface.color;
  const matt: Color = [red * gain * (1 + warmth), green * gain, blue * gain * (1 - warmth)];
  return addLight(matt, GLINT_COLOR, (surface.gloss ?? 0) * lit * facing(GLINT) ** 36 * 0.36);
}

export function bake(material: Material): Picture {
  const surfaces = Array.from({ length: SIZE * SIZE }, (_, index) =>
    material(
      ((index % SIZE) + 0.5) / SAMPLES_PER_TEXEL,
      (Math.floor(index / SIZE) + 0.5) / SAMPLES_PER_TEXEL,
      1,
    ),
  );
  const heights = { size: SIZE, values: Float32Array.from(surfaces, ({ height }) => height) };
  const surroundings = blur(heights, 2 * SAMPLES_PER_TEXEL);

  return paintPicture(TILE, TILE, (column, row) => {
    let average: Color = [0, 0, 0];
    let opacity = 0;
    for (let sample = 0; sample < SAMPLES_PER_TEXEL ** 2; sample++) {
      const x = column * SAMPLES_PER_TEXEL + (sample % SAMPLES_PER_TEXEL);
      const y = row * SAMPLES_PER_TEXEL + Math.floor(sample / SAMPLES_PER_TEXEL);
      const surface = cyclic(surfaces, y * SIZE + x);
      opacity += (surface.opacity ?? 1) / SAMPLES_PER_TEXEL ** 2;
      const color = shade(surface, heights, surroundings, x, y);
      average = mix(average, color, 1 / (sample + 1));
    }
    return [...average, 255 * opacity];
  });
}
