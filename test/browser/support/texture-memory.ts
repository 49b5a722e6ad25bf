import type { Page } from '@playwright/test';

/** Runs in the page before its own scripts. */
function countTextureBytes() {
  const gl = WebGL2RenderingContext.prototype;
  const BYTES = { [gl.RGBA32UI]: 16, [gl.RGBA32F]: 16, [gl.RGBA16F]: 8 };
  const sizes = new Map<WebGLTexture, { bytes: number; hasMipmaps?: boolean }>();
  const total = () =>
    [...sizes.values()].reduce((sum, one) => sum + one.bytes * (one.hasMipmaps ? 4 / 3 : 1), 0);
  let most = 0;
  const after = (name: string, note: (bound: () => WebGLTexture, args) => void) => {
    const method = gl[name];
    gl[name] = function (...args) {
      method.apply(this, args);
      const binding =
        args[0] === gl.TEXTURE_2D ? gl.TEXTURE_BINDING_2D : gl.TEXTURE_BINDING_2D_ARRAY;
      note(() => this.getParameter(binding), args);
      most = Math.max(most, total());
    };
  };
  for (const name of ['texImage2D', 'texImage3D']) {
    after(name, (bound, [, level, format, width, height, depth]) => {
      const layers = name === 'texImage3D' ? depth : 1;
      if (level === 0)
        sizes.set(bound(), { bytes: width * height * layers * (BYTES[format] ?? 4) });
    });
  }
  after('generateMipmap', (bound) => (sizes.get(bound())!.hasMipmaps = true));
  after('deleteTexture', (_, [texture]) => sizes.delete(texture));
  Object.assign(window, { mostTextureBytes: () => most });
}

/** Call it before the page loads. It gives a way to ask for the most texture memory held at once. */
export async function watchTextureMemory(page: Page) {
  await page.addInitScript(countTextureBytes);
  return () => page.evaluate<number>('mostTextureBytes()');
}
