import { RenderTarget, TextureSource, type TextureSourceOptions } from 'pixi.js';
import type { Lens } from '../../../../engine/cast/camera';
import { Bloom } from './bloom';

/** The reflected view's pixels for each of the canvas's, each way. */
const REFLECTION_SCALE = { high: 1 / 2, medium: 1 / 3 };

/** What is drawn on before the canvas, for one tier and one size. */
export class Targets {
  readonly reflection: RenderTarget;
  /** The high tier draws on this, with four samples a pixel. The medium tier draws on the canvas. */
  readonly picture?: RenderTarget;
  readonly bloom?: Bloom;

  constructor(
    private readonly lens: Lens,
    private readonly isFine: boolean,
  ) {
    const { width, height } = lens;
    const scale = REFLECTION_SCALE[isFine ? 'high' : 'medium'];
    this.reflection = targetOf({
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
      antialias: isFine,
      autoGenerateMipmaps: isFine,
    });
    if (!isFine) return;
    this.picture = targetOf({ width, height, antialias: true });
    this.bloom = new Bloom(this.picture.colorTexture);
  }

  suit({ width, height }: Lens, isFine: boolean): boolean {
    return isFine === this.isFine && width === this.lens.width && height === this.lens.height;
  }

  destroy(): void {
    this.bloom?.destroy();
    for (const target of [this.reflection, this.picture]) {
      const source = target?.colorTexture;
      target?.destroy();
      source?.destroy();
    }
  }
}

function targetOf(options: TextureSourceOptions): RenderTarget {
  // PixiJS can take several samples a pixel only in its default format.
  const source = new TextureSource(options);
  return new RenderTarget({ colorTextures: [source], depth: true });
}
