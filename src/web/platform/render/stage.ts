import { toDegrees, toRadians } from '../../../engine/math/angles';
import type { State } from '../../../engine/model/state';
import { DEFAULT_FOV, Lens, type Camera } from '../../../engine/cast/camera';
import type { World } from '../../../engine/world/world';
import type { Ripple } from './frame';
import { Governor } from './governor';
import { PictureLoader, type Prefetch } from './picture-loader';
import type { Quality, RenderMode } from './quality';
import { Renderer } from './renderer';
import { RoomDrawing, type Manner } from './room-drawing';
import { loadEffects } from './scene';

export interface StageOptions {
  /** Null adapts to hold the frame rate. */
  readonly quality: Quality | null;
  readonly look: RenderMode['look'];
  /** Multiplies every surface's tint. */
  readonly brightness: number;
  /** Canvas pixels for each CSS pixel. Null adapts, up to the display's own. */
  readonly scale: number | null;
  /** Horizontal, in degrees. */
  readonly fov: number;
  /** The width of the classic look's rectangles, in CSS pixels. */
  readonly rectangleWidth: number;
}

export const DEFAULT_STAGE_OPTIONS: StageOptions = {
  quality: null,
  brightness: 1,
  look: 'textured',
  scale: null,
  fov: DEFAULT_FOV,
  rectangleWidth: 12,
};

/** A room that is being made ready while the stage shows another. */
export interface ExpectedRoom extends Prefetch {
  readonly drawing: RoomDrawing;
  rehearse(manner: Manner): void;
  giveUp(): void;
}

/** In degrees. On a tall screen the view narrows, so that it is not all floor and ceiling. */
const TALLEST_VIEW = 105;
/** Every device that has WebGL 2 can draw a canvas this wide. */
const LONGEST_SIDE = 4096;

/** A canvas that shows rooms. Size it with CSS; its pixels follow. */
export class Stage {
  lens = new Lens(1, 1, DEFAULT_FOV);
  /** Nothing is drawn until a world's pictures have been loaded into this. */
  readonly pictures: PictureLoader = new PictureLoader(
    () => (this.options.look === 'classic' ? 'low' : this.governor.rung.quality),
    () => this.onDamage(),
    loadEffects,
  );
  /** Called when the picture must be drawn again: after a resize, or a lost context's return. */
  onDamage: () => void = () => undefined;
  /** Called with true when the browser takes the WebGL context away, and false when it is back. */
  onContextLoss: (lost: boolean) => void = () => undefined;

  private readonly governor: Governor;
  private drawing: RoomDrawing;
  private next: ExpectedRoom | null = null;
  private readonly resizes = new ResizeObserver(() => {
    this.fit();
    this.onDamage();
  });
  private readonly listeners = new AbortController();

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: Renderer,
    private options: StageOptions,
  ) {
    this.governor = new Governor(canvas, options);
    this.drawing = this.newDrawing();
    this.resizes.observe(canvas);
    this.pictures.isBusy.subscribe((isBusy) => canvas.setAttribute('aria-busy', String(isBusy)));
    renderer.onLoss = (lost): void => this.setLost(lost);
    this.followPixelRatio();
    this.fit();
  }

  /** Fails, with a message for the player, where there is no WebGL 2. */
  static async open(canvas: HTMLCanvasElement, options: StageOptions): Promise<Stage> {
    return new Stage(canvas, await Renderer.open(canvas), options);
  }

  configure(options: StageOptions): void {
    this.options = options;
    this.governor.configure(options);
    this.fit();
    this.onDamage();
  }

  /** Whether drawing the same view again would give the same picture. Light takes a few frames. */
  get settled(): boolean {
    return this.drawing.resources?.light?.map.settled ?? true;
  }

  /** The close-up that the last frame asked for, while it is on its way. */
  get closeUpArrival(): Promise<void> | null {
    return this.drawing.resources?.closeUps?.arrival ?? null;
  }

  draw(world: World, state: State, camera: Camera, ripples: readonly Ripple[] = []): void {
    const pictures = this.pictures.loaded;
    if (this.renderer.isLost || !pictures) return;
    // A resize blanks the canvas, so the render scale changes here, where a picture follows at once.
    if (this.governor.beginFrame()) this.fit();
    const manner = { ...this.options, quality: this.governor.rung.quality };
    this.next?.rehearse(manner);
    camera.lens = this.lens;
    this.drawing.draw(pictures, manner, world, state, camera, ripples);
    this.pictures.refine();
  }

  newDrawing(): RoomDrawing {
    return new RoomDrawing(this.renderer, () => this.onDamage());
  }

  /** Holds a room that is being made ready, in place of the last. */
  expect(next: ExpectedRoom | null): void {
    this.next?.giveUp();
    this.pictures.prefetch = this.next = next;
  }

  /** Call it once a world's pictures are loaded. If it is the one expected, what was made for it is kept. */
  enter(world: World): void {
    if (this.next?.world !== world) return;
    this.drawing.clear();
    this.drawing = this.next.drawing;
    this.pictures.prefetch = this.next = null;
  }

  destroy(): void {
    this.pictures.clear();
    this.listeners.abort();
    this.resizes.disconnect();
    this.expect(null);
    this.drawing.clear();
    this.renderer.destroy();
  }

  private setLost(lost: boolean): void {
    this.onContextLoss(lost);
    if (!lost) return this.configure(this.options);
    this.drawing.clear();
    this.next?.drawing.clear();
  }

  /** Moving the window to another display changes the ratio, and not the size. */
  private followPixelRatio(): void {
    const onChange = (): void => {
      this.configure(this.options);
      this.followPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { once: true, signal: this.listeners.signal });
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const { look, rectangleWidth, fov } = this.options;
    const largest = LONGEST_SIDE / Math.max(clientWidth, clientHeight);
    const scale = Math.min(this.governor.rung.scale, largest);
    const width = Math.max(1, Math.round(clientWidth * scale));
    const height = Math.max(1, Math.round(clientHeight * scale));
    this.renderer.resize(width, height);
    const widest = 2 * Math.atan((Math.tan(toRadians(TALLEST_VIEW) / 2) * width) / height);
    const columnWidth = look === 'classic' ? Math.max(1, Math.round(rectangleWidth * scale)) : 1;
    this.lens = new Lens(width, height, Math.min(fov, toDegrees(widest)), columnWidth);
  }
}
