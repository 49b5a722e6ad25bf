// Turns a model into one frame, by marching parallel rays.
import { clamp, length } from '../numbers';
import { mix, type Color } from '../paint/color';
import { paintPicture } from '../paint/picture';
import { FRAME, type Frame } from '../sprites/sheet';
import { exposureAt, normalAt, shade, type Exposure } from './light';
import { radians, type Model, type Part, type Point } from './model';

/** Along each side of a small frame's pixel. */
const SAMPLES = 3;
const TOUCHING = 0.04;
/** Degrees from which standing things are seen from above. */
const TILT = 11;

/** A colour and how much it covers, from 0 to 1. */
type Wash = readonly [color: Color, cover: number];

/** Light that has no surface, such as flame or sparkle, painted over the model. */
export interface Effect {
  readonly at: Point;
  /** Takes pixels right of and above `at`. */
  readonly paint: (x: number, y: number) => Wash;
}

const CLEAR: Wash = [[0, 0, 0], 0];

function over([under, underCover]: Wash, [color, amount]: Wash): Wash {
  const cover = amount + underCover * (1 - amount);
  return cover <= 0 ? CLEAR : [mix(under, color, amount / cover), cover];
}

/** The nearest part on the ray through a point of the picture, and its z there. */
function strike(parts: readonly Part[], x: number, y: number): [Part | undefined, number] {
  let struck: Part | undefined;
  let nearest = -Infinity;
  for (const part of parts) {
    const { centre, radius, distance } = part;
    const halfChord = Math.sqrt(radius * radius - (x - centre[0]) ** 2 - (y - centre[1]) ** 2);
    const far = Math.max(nearest, centre[2] - halfChord);
    for (let z = centre[2] + halfChord; z > far;) {
      const gap = distance(x, y, z);
      if (gap < TOUCHING) [struck, nearest] = [part, z];
      if (gap < TOUCHING) break;
      z -= gap * 0.9;
    }
  }
  return [struck, nearest];
}

const near = (parts: readonly Part[], x: number, y: number): Part[] =>
  parts.filter(({ centre, radius }) => length(x - centre[0], y - centre[1]) < radius + 1);

function pixelAt(parts: readonly Part[], middleX: number, middleY: number, scale: number): Wash {
  const samples = Math.max(2, Math.ceil(SAMPLES / scale));
  const offset = (index: number): number => (index - (samples - 1) / 2) / (samples * scale);
  const candidates = near(parts, middleX, middleY);
  // Shadows are soft and costly, so the samples of one pixel share them.
  const exposures = new Map<Part, Exposure>();
  let color: Color = [0, 0, 0];
  let hits = 0;
  for (let sample = 0; sample < samples ** 2; sample++) {
    const x = middleX + offset(sample % samples);
    const y = middleY + offset(Math.floor(sample / samples));
    const [part, z] = strike(candidates, x, y);
    if (!part) continue;
    const normal = normalAt(part.distance, [x, y, z]);
    const exposure = exposures.get(part) ?? exposureAt(parts, [x, y, z], normal);
    exposures.set(part, exposure);
    const [red, green, blue] = shade(part.finish(x, y, z), normal, exposure);
    hits++;
    color = mix(color, [Math.min(red, 255), Math.min(green, 255), Math.min(blue, 255)], 1 / hits);
  }
  return [color, hits / samples ** 2];
}

/** `bottom` is the height in the model of the frame's lower edge. */
function photograph({ parts }: Model, bottom: number, effects: readonly Effect[]): Frame {
  return (scale) =>
    paintPicture(FRAME * scale, FRAME * scale, (column, row) => {
      const last = FRAME * scale - 1;
      const margin = Math.min(column, row, last - column, last - row) / scale;
      if (margin < 1) return [0, 0, 0, 0];
      const [x, y] = [(column + 0.5) / scale - FRAME / 2, bottom + FRAME - (row + 0.5) / scale];
      const [color, cover] = effects.reduce(
        (under, { at, paint }) => {
          const [light, amount] = paint(x - at[0], y - at[1]);
          return over(under, [light, clamp(amount) * clamp(margin / 5)]);
        },
        pixelAt(parts, x, y, scale),
      );
      return cover < 0.012 ? [0, 0, 0, 0] : [...color, 255 * cover];
    });
}

function lowestPoint(parts: readonly Part[]): number {
  for (let y = -FRAME / 4; y < FRAME; y += 0.5) {
    for (let x = -FRAME / 2; x < FRAME / 2; x++) {
      if (strike(near(parts, x, y), x, y)[0]) return y;
    }
  }
  throw new Error('The model is out of sight.');
}

const tilted = (effects: readonly Effect[], degrees: number): Effect[] =>
  effects.map(({ at: [x, y, z], paint }) => ({
    at: [x, y * Math.cos(radians(degrees)) - z * Math.sin(radians(degrees)), 0],
    paint,
  }));

/** Seen from a little above, with its foot, at about y = 0, on the frame's lower edge. */
export function standing(model: Model, effects: readonly Effect[] = [], tilt = TILT): Frame {
  const posed = model.pitch(tilt);
  return photograph(posed, lowestPoint(posed.parts) - 1, tilted(effects, tilt));
}

/** Seen from a little below, with y = 0 at the frame's upper edge. */
export const hanging = (model: Model, effects: readonly Effect[] = []): Frame =>
  photograph(model.pitch(-TILT), -FRAME, tilted(effects, -TILT));

/** Seen square on, with the origin in the middle of the frame. */
export const squareOn = (model: Model, effects: readonly Effect[] = []): Frame =>
  photograph(model, -FRAME / 2, effects);
