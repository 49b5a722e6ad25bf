// PixiJS otherwise writes code at run time, which a strict content security policy forbids.
import 'pixi.js/unsafe-eval';
import { Ticker, WebGLRenderer, type RenderOptions } from 'pixi.js';

const NO_WEBGL_2 =
  'Roomcast needs WebGL 2, and this browser does not offer it. ' +
  'Turn on hardware acceleration in its settings, or try another browser.';

// PixiJS would ask for every frame to run its garbage collector, which is turned off here.
Ticker.system.autoStart = false;

/**
 * Draws PixiJS meshes on a canvas whose WebGL context the browser may take away at any moment.
 * PixiJS remembers a shader that failed as the context went, so a restored context gets a new
 * PixiJS renderer.
 */
export class Renderer {
  /** Called with true when the context is lost, and with false once drawing can go on. */
  onLoss: (lost: boolean) => void = () => undefined;
  private pixi: WebGLRenderer | null = null;
  private readonly listeners = new AbortController();

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
  ) {
    const { signal } = this.listeners;
    canvas.addEventListener('webglcontextlost', (event) => this.stop(event), { signal });
    canvas.addEventListener('webglcontextrestored', () => void this.start(), { signal });
  }

  /** Fails, with a message for the player, where there is no WebGL 2. */
  static async open(canvas: HTMLCanvasElement): Promise<Renderer> {
    const context = canvas.getContext('webgl2', {
      alpha: false,
      antialias: false,
      depth: true,
      stencil: false,
      powerPreference: 'high-performance',
    });
    if (!context) throw new Error(NO_WEBGL_2);
    const renderer = new Renderer(canvas, context);
    await renderer.start();
    return renderer;
  }

  get isLost(): boolean {
    return this.pixi === null;
  }

  /** In the canvas's own pixels. A change of size blanks it. */
  resize(width: number, height: number): void {
    if (width !== this.canvas.width || height !== this.canvas.height) {
      this.pixi?.resize(width, height);
    }
  }

  render(options: RenderOptions): void {
    try {
      this.pixi?.render(options);
    } catch (error) {
      if (!this.context.isContextLost()) throw error;
    }
  }

  destroy(): void {
    this.listeners.abort();
    this.pixi?.destroy();
    this.pixi = null;
  }

  private async start(): Promise<void> {
    const { canvas, context } = this;
    const { width, height } = canvas;
    const pixi = new WebGLRenderer();
    try {
      await pixi.init({
        canvas,
        context,
        width,
        height,
        skipExtensionImports: true,
        gcActive: false,
      });
    } catch (error) {
      if (context.isContextLost()) return;
      throw error;
    }
    this.pixi = pixi;
    this.onLoss(false);
  }

  private stop(loss: Event): void {
    // This asks the browser to restore the context.
    loss.preventDefault();
    this.pixi?.destroy();
    this.pixi = null;
    this.onLoss(true);
  }
}
