import type { World } from '../../../engine/world/world';
import { hasDrawn } from './quality';
import type { FileLocator } from './picture-files';
import { loadRoomPictures, type RoomPictures } from './room-pictures';

const firstFrame = new Promise<void>((resolve) => hasDrawn.subscribe((has) => has && resolve()));

/** Holds the pictures of the world that was last asked for, however the downloads overtake each other. */
export class PictureLoader {
  loaded: RoomPictures | null = null;
  private requests = 0;

  /** `onLateArrival` is called when pictures come that a frame has been drawn without. */
  constructor(private readonly onLateArrival: () => void) {}

  /**
   * Loads what it takes to draw a world, and any other that has the same pictures. Gives the names of
   * those that are missing, or null if a later call has overtaken this one.
   */
  async load(world: World, locate: FileLocator): Promise<readonly string[] | null> {
    return (await this.request(world, locate, false))?.missing ?? null;
  }

  /**
   * As `load`, but a page's first frame waits for the surfaces alone. `onMissing` is told once all
   * has loaded. False if a later call has overtaken this one.
   */
  async loadSoon(
    world: World,
    locate: FileLocator,
    onMissing: (names: readonly string[]) => void,
  ): Promise<boolean> {
    const loadAll = async (): Promise<boolean> => {
      const missing = await this.load(world, locate);
      if (missing) onMissing(missing);
      return missing !== null;
    };
    if (hasDrawn.peek()) return loadAll();

    if (!(await this.request(world, locate, true))) return false;
    const { requests } = this;
    void firstFrame.then(async () => {
      if (requests === this.requests && (await loadAll())) this.onLateArrival();
    });
    return true;
  }

  /** Lets go of the pictures, and of any that are on their way. */
  clear(): void {
    this.requests++;
    this.loaded = null;
  }

  private async request(
    world: World,
    locate: FileLocator,
    isBare: boolean,
  ): Promise<RoomPictures | null> {
    const request = ++this.requests;
    const pictures = await loadRoomPictures(world, locate, isBare);
    return request === this.requests ? (this.loaded = pictures) : null;
  }
}
