// Pixi otherwise writes code at run time, which a strict content security policy forbids.
import 'pixi.js/unsafe-eval';
import { WebGLRenderer } from 'pixi.js';

const NO_WEBGL_2 =
  'Roomcast needs WebGL 2, and this browser does not offer it. ' +
  'Turn on hardware acceleration in its settings, or try another browser.';

/** A PixiJS renderer with nothing but meshes: no depth, stencil, alpha or antialiasing to pay for. */
export async function createRenderer(canvas: HTMLCanvasElement): Promise<WebGLRenderer> {
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: false,
    powerPreference: 'high-performance',
  });
  if (!context) throw new Error(NO_WEBGL_2);
  const renderer = new WebGLRenderer();
  await renderer.init({
    canvas,
    context,
    width: canvas.width,
    height: canvas.height,
    skipExtensionImports: true,
    gcActive: false,
  });
  return renderer;
}
