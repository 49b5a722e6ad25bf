import { signal } from '@preact/signals';
import type { World } from '../../../engine/world/world';
import { hasDrawn, QUALITIES, type Quality } from './quality';
import type { FileLocator } from './picture-files';
import { loadRoomPictures, type FileFault, type RoomPictures } from './room-pictures';

const firstFrame = new Promise<void>((resolve) => hasDrawn.subscribe((has) => has && resolve()));

/** In milliseconds: how long a room waits for its own and its fine pictures before it opens. */
const PATIENCE = 700;

type Faults = Pick<RoomPictures, 'missing' | 'faults'>;
/** A room's pictures again and again, each time nearer to whole. */
export type Steps = AsyncGenerator<RoomPictures>;

/** Pictures that began to load before they were asked for. */
export interface Prefetch {
  readonly world: World;
  readonly locate: FileLocator;
  /** Gives those that have come, and then the rest. It ends with false if some must be tried again. */
  takeOver(): AsyncGenerator<RoomPictures, boolean>;
}

/** Holds the pictures of the world that was last asked for, however the downloads overtake each other. */
export class PictureLoader {
  /** Finds the files of the world whose pictures are loaded. */
  locate: FileLocator = () => null;
  /** Whether pictures are on their way. */
  readonly isBusy = signal(false);
  prefetch: Prefetch | null = null;
  private readonly current = signal<RoomPictures | null>(null);
  private onFaults: (faults: Faults) => void = () => undefined;
  private complaints: FileFault[] = [];
  private requests = 0;

  /**
   * `quality` gives the tier that the pictures are wanted for. `onLateArrival` is called when
   * pictures come that a frame has been drawn without. `loadShaders` fetches the code that draws
   * the fine pictures, so that both arrive together.
   */
  constructor(
    private readonly quality: () => Quality,
    private readonly onLateArrival: () => void,
    private readonly loadShaders: () => Promise<void>,
  ) {}

  get loaded(): RoomPictures | null {
    return this.current.value;
  }

  /**
   * Loads all that it takes to draw a world, and any other that has the same pictures. Null if a
   * later call has overtaken this one.
   */
  async load(world: World, locate: FileLocator): Promise<RoomPictures | null> {
    const pictures = await this.follow(this.stepsFor(world, locate), () => undefined);
    if (pictures) this.enter(pictures, locate, () => undefined);
    return pictures;
  }

  /**
   * As `load`, but the world can be drawn before all has come, and a page's first frame waits for
   * the built-in surfaces alone. `onFaults` is told once all has, and at each complaint. False if a later call has
   * overtaken this one.
   */
  loadSoon(
    world: World,
    locate: FileLocator,
    onFaults: (faults: Faults) => void,
  ): Promise<boolean> {
    const patience = hasDrawn.peek() ? PATIENCE : 0;
    const steps = this.stepsFor(world, locate, patience === 0);
    const request = this.requests + 1;
    return new Promise((resolve, reject) => {
      let latest: RoomPictures | null = null;
      let isOpen = false;
      // Until this is called, the previous room is still being drawn and needs its own pictures.
      const open = (): void => {
        const isWanted = request === this.requests;
        if (isWanted && !isOpen) this.enter(latest!, locate, onFaults);
        isOpen = true;
        resolve(isWanted);
      };
      const onStep = (pictures: RoomPictures): void => {
        if (isOpen) return this.show(pictures);
        if (!latest && patience > 0) setTimeout(open, patience);
        latest = pictures;
        if (patience === 0) open();
      };
      this.follow(steps, onStep).then((pictures) => {
        open();
        if (pictures) this.report();
      }, reject);
    });
  }

  /** Loads a world's pictures, and leaves those that are held as they are. */
  async *stepsFor(world: World, locate: FileLocator, startsBare = false): Steps {
    const { prefetch } = this;
    if (prefetch?.world === world && prefetch.locate === locate) {
      this.prefetch = null;
      if (yield* prefetch.takeOver()) return;
    }
    if (startsBare) {
      yield await loadRoomPictures(world, true);
      await firstFrame;
    }
    let pictures = await loadRoomPictures(world);
    yield pictures;
    const { textures, sounds } = world.scenery;
    if (textures.size + sounds.size > 0) {
      const own = await import('./own-pictures').catch(() => null);
      if (own) for await (pictures of own.withOwnPictures(pictures, world, locate)) yield pictures;
      else yield (pictures = { ...pictures, missing: [...pictures.missing, ...textures.keys()] });
    }
    yield* this.refined(pictures);
  }

  /** Fetches what a higher tier needs of the pictures that are loaded. */
  refine(): void {
    if (this.isBusy.peek() || !this.loaded || !this.needsRefining(this.loaded)) return;
    void this.follow(this.refined(this.loaded), (pictures) => this.show(pictures));
  }

  /** Tells of a file of the loaded world that turned out to be unusable, such as a damaged sound. */
  complain(fault: FileFault): void {
    this.complaints.push(fault);
    this.report();
  }

  /** Lets go of the pictures, and of any that are on their way. */
  clear(): void {
    this.requests++;
    this.current.value = null;
  }

  private enter(
    pictures: RoomPictures,
    locate: FileLocator,
    onFaults: (faults: Faults) => void,
  ): void {
    this.current.value = pictures;
    this.locate = locate;
    this.onFaults = onFaults;
    this.complaints = [];
  }

  private report(): void {
    const { missing = [], faults = [] } = this.loaded ?? {};
    const isNew = ({ at }: FileFault): boolean =>
      !faults.some((fault) => `${fault.at}` === `${at}`);
    this.onFaults({ missing, faults: [...faults, ...this.complaints.filter(isNew)] });
  }

  private show(pictures: RoomPictures): void {
    this.current.value = pictures;
    this.onLateArrival();
  }

  /** Gives the last step, or null once a later request has overtaken this one. */
  private async follow(
    steps: Steps,
    onStep: (pictures: RoomPictures) => void,
  ): Promise<RoomPictures | null> {
    const request = ++this.requests;
    let last = null;
    this.isBusy.value = true;
    for await (last of steps) {
      if (request !== this.requests) return null;
      onStep(last);
    }
    if (request !== this.requests) return null;
    this.isBusy.value = false;
    return last;
  }

  private async *refined(pictures: RoomPictures): Steps {
    while (this.needsRefining(pictures)) {
      const quality = this.quality();
      const shaders = this.loadShaders();
      // Without them, the first pictures serve.
      const fine = await import('./fine-pictures').catch(() => null);
      const finer = (await fine?.withFinePictures(pictures, quality)) ?? pictures;
      await shaders;
      yield (pictures = { ...finer, quality });
    }
  }

  private needsRefining({ quality }: RoomPictures): boolean {
    return QUALITIES.indexOf(quality) < QUALITIES.indexOf(this.quality());
  }
}
