import type { State } from '../model/state';
import type { World } from '../world/world';
import { Lens, type Camera } from './camera';
import { castColumns } from './plain-caster';
import { faceShade } from './shading';
import type { Slice } from './slice';
import { SpriteFinder, type Sprite } from './sprites';

export interface TextPixel {
  readonly glyph: string;
  /** As 0xRRGGBB. */
  readonly color: number;
}

/** A character is about twice as tall as it is wide, so each row stands for two of pixels. */
const PIXELS_PER_ROW = 2;
const WALL_GLYPHS = '█▓▒░';
const SKY_COLOR = 0x7fb2e0;

/** The view as rows of characters, one for each pixel of the camera's lens. */
export function drawAsText(world: World, state: State, camera: Camera): TextPixel[][] {
  const { width, height, fov } = camera.lens;
  const tall = { ...camera, lens: new Lens(width, height * PIXELS_PER_ROW, fov) };
  const slices = castColumns(world, state, tall).flat();
  const sprites = new SpriteFinder().find(state, tall, slices);

  const fog = { glyph: ' ', color: world.scenery.fogColor };
  const rows = Array.from({ length: height }, () => new Array<TextPixel>(width).fill(fog));
  const paint = (window: Slice, pixelAt: (y: number) => TextPixel | null): void => {
    for (let row = rowFrom(window.top); row < rowFrom(window.bottom); row++) {
      const pixel = pixelAt((row + 0.5) * PIXELS_PER_ROW);
      if (pixel) rows[row][window.firstColumn] = pixel;
    }
  };

  for (const slice of slices) {
    const pixel = opaquePixel(slice);
    if (pixel) paint(slice, () => pixel);
  }
  for (const pane of slices.filter(({ surface }) => surface === 'pane')) {
    const pixel = { glyph: '/', color: pane.material?.color ?? 0 };
    paint(pane, (y) => ((pane.firstColumn + y) % 4 === 1 ? pixel : null));
  }
  for (const sprite of sprites.sort((a, b) => b.dot.depth - a.dot.depth)) {
    if (!sprite.isHalo) paint(sprite.window, (y) => spritePixel(sprite, y));
  }
  return rows;
}

/** The first row whose middle is at or below a pixel height. */
function rowFrom(y: number): number {
  return Math.max(0, Math.ceil(y / PIXELS_PER_ROW - 0.5));
}

function opaquePixel(slice: Slice): TextPixel | null {
  const color = slice.material?.color ?? SKY_COLOR;
  switch (slice.surface) {
    case 'wall': {
      const dimness = (faceShade(slice) < 0.9 ? 1 : 0) + Math.log2(1 + slice.depth / 4);
      return { glyph: WALL_GLYPHS[Math.min(WALL_GLYPHS.length - 1, Math.floor(dimness))], color };
    }
    case 'floor':
      return { glyph: '.', color };
    case 'ceiling':
      return { glyph: ' ', color };
    case 'sky':
      return { glyph: '~', color };
    default:
      return null;
  }
}

/** Every sprite is a disc, and never so small that it falls between characters. */
function spritePixel({ dot, window, look, thing }: Sprite, atY: number): TextPixel | null {
  const { x, y, size } = dot;
  const across = Math.max(0, Math.abs(window.firstColumn + 0.5 - x) - 0.5);
  const down = Math.max(0, Math.abs(atY - y) - PIXELS_PER_ROW / 2);
  if (Math.hypot(across, down) > size / 2) return null;
  return { glyph: thing ? 'o' : '@', color: look.color };
}
