import type { WebGLRenderer } from 'pixi.js';
import { toDegrees, toRadians } from '../../engine/math/angles';
import type { State } from '../../engine/model/state';
import { DEFAULT_FOV, Lens, type Camera } from '../../engine/view/camera';
import type { World } from '../../engine/world/world';
import { Governor, hasDrawn } from './governor';
import type { FileLocator } from './picture-files';
import { createRenderer } from './pixi';
import type { Quality, Style } from './quality';
import { loadRoomPictures, type RoomPictures } from './room-pictures';
import { RoomScene } from './room-scene';

export interface StageOptions {
  /** Null adapts to hold the frame rate. */
  readonly quality: Quality | null;
  readonly look: Style['look'];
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

/** In degrees. On a tall screen the view narrows, so that it is not all floor and ceiling. */
const TALLEST_VIEW = 105;
/** Every device that has WebGL 2 can draw a canvas this wide. */
const LONGEST_SIDE = 4096;

const firstFrame = new Promise<void>((resolve) => hasDrawn.subscribe((has) => has && resolve()));

/** A canvas that shows rooms. Size it with CSS; its pixels follow. */
export class Stage {
  lens = new Lens(1, 1, DEFAULT_FOV);
  /** Called when the picture must be drawn again: after a resize, or a lost context's return. */
  onDamage: () => void = () => undefined;
  /** Called with true when the browser takes the WebGL context away, and false when it is back. */
  onContextLoss: (lost: boolean) => void = () => undefined;

  private readonly governor: Governor;
  private pictures: RoomPictures | null = null;
  private scene: RoomScene | null = null;
  private loads = 0;
  private lost = false;
  private readonly resizes = new ResizeObserver(() => {
    this.fit();
    this.onDamage();
  });
  private readonly listeners = new AbortController();

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer,
    private options: StageOptions,
  ) {
    this.governor = new Governor(canvas, options);
    this.resizes.observe(canvas);
    const { signal } = this.listeners;
    canvas.addEventListener('webglcontextlost', () => this.setLost(true), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.setLost(false), { signal });
    this.followPixelRatio();
    this.fit();
  }

  /** Fails, with a message for the player, where there is no WebGL 2. */
  static async open(canvas: HTMLCanvasElement, options: StageOptions): Promise<Stage> {
    return new Stage(canvas, await createRenderer(canvas), options);
  }

  /**
   * Gets ready to draw a world, and any other that has the same pictures. Gives the names of the
   * pictures that are missing, or null if a later call has overtaken this one.
   */
  async prepare(world: World, locate: FileLocator): Promise<readonly string[] | null> {
    const load = ++this.loads;
    const pictures = await loadRoomPictures(world, locate);
    if (load !== this.loads) return null;
    this.pictures = pictures;
    this.dropScene();
    return pictures.missing;
  }

  /**
   * As `prepare`, but a page's first frame waits for the surfaces alone. `onMissing` is told once all
   * has loaded. False if a later call has overtaken this one.
   */
  async prepareSoon(
    world: World,
    locate: FileLocator,
    onMissing: (names: readonly string[]) => void,
  ): Promise<boolean> {
    const loadAll = async (): Promise<boolean> => {
      const missing = await this.prepare(world, locate);
      if (missing) onMissing(missing);
      return missing !== null;
    };
    if (hasDrawn.peek()) return loadAll();

    const load = ++this.loads;
    const pictures = await loadRoomPictures(world, locate, true);
    if (load !== this.loads) return false;
    this.pictures = pictures;
    this.dropScene();
    void firstFrame.then(async () => {
      if (load === this.loads && (await loadAll())) this.onDamage();
    });
    return true;
  }

  configure(options: StageOptions): void {
    this.options = options;
    this.governor.configure(options);
    this.fit();
    this.onDamage();
  }

  /** Whether drawing the same view again would give the same picture. */
  get settled(): boolean {
    return this.scene?.settled ?? true;
  }

  draw(world: World, state: State, camera: Camera): void {
    if (this.lost || !this.pictures) return;
    // A resize blanks the canvas, so it is done only here, where a picture follows at once.
    if (this.governor.beginFrame()) this.fit();
    const { quality } = this.governor.rung;
    const { look, brightness } = this.options;
    const hasTorch = world.scenery.torch !== null;
    const { scene } = this;
    if (
      scene?.hasTorch !== hasTorch ||
      scene.style.quality !== quality ||
      scene.style.look !== look
    ) {
      this.dropScene();
    }
    this.scene ??= new RoomScene(this.pictures, { quality, look }, hasTorch);
    camera.lens = this.lens;
    this.scene.update(world, state, camera, brightness);
    this.scene.draw(this.renderer);
  }

  destroy(): void {
    this.loads++;
    this.pictures = null;
    this.listeners.abort();
    this.resizes.disconnect();
    this.dropScene();
    this.renderer.destroy();
  }

  private dropScene(): void {
    this.scene?.destroy();
    this.scene = null;
  }

  private setLost(lost: boolean): void {
    this.lost = lost;
    this.onContextLoss(lost);
    if (lost) this.dropScene();
    else this.onDamage();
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
    if (width !== this.canvas.width || height !== this.canvas.height) {
      this.renderer.resize(width, height);
    }
    const widest = 2 * Math.atan((Math.tan(toRadians(TALLEST_VIEW) / 2) * width) / height);
    const columnWidth = look === 'classic' ? Math.max(1, Math.round(rectangleWidth * scale)) : 1;
    this.lens = new Lens(width, height, Math.min(fov, toDegrees(widest)), columnWidth);
  }
}
