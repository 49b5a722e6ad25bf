import { signal } from '@preact/signals';
import { hasDrawn } from './render/quality';

/**
 * A module that the first frame can do without. It is fetched as soon as that frame is drawn, so it
 * is there when the player asks for it, even if the connection has gone by then.
 */
export class Deferred<Module> {
  /** Null until it has come. */
  readonly module = signal<Module | null>(null);
  readonly hasFailed = signal(false);
  private request: Promise<void> | undefined;

  constructor(private readonly importModule: () => Promise<Module>) {
    hasDrawn.subscribe((has) => has && void this.load());
  }

  /** Fetches it without waiting for a frame. Gives null if it cannot be had. */
  async load(): Promise<Module | null> {
    await (this.request ??= this.importModule().then(
      (module) => void (this.module.value = module),
      (error) => {
        console.error(error);
        this.hasFailed.value = true;
      },
    ));
    return this.module.peek();
  }
}
