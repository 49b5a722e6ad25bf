import { signal } from '@preact/signals';
import { exhibitInView, exhibitsOf, type Exhibit } from '../../../engine/cast/exhibit';
import type { State } from '../../../engine/model/state';
import type { Thing } from '../../../engine/world/column';
import type { World } from '../../../engine/world/world';

/** Walking this far, in units, puts an open exhibit away. */
const RANGE = 500_000;

/** Which exhibit the player faces, and which they have opened. The simulation knows nothing of it. */
export class Visit {
  readonly faced = signal<Exhibit | null>(null);
  readonly opened = signal<{ readonly exhibit: Exhibit; readonly page: number } | null>(null);
  /** What `use` would do to an exhibit, or null. */
  prompt: string | null = null;
  private readonly exhibits: ReadonlyMap<Thing, Exhibit>;
  private openedAt = { x: 0, y: 0 };

  constructor(
    private readonly world: World,
    private readonly state: State,
  ) {
    this.exhibits = exhibitsOf(world);
    this.afterTick(false, true);
  }

  /** `isUseTaken` says that `use` would work a thing, or put a note down. Those come first. */
  afterTick(used: boolean, isUseTaken: boolean): void {
    if (this.exhibits.size === 0) return;
    const { player, finished } = this.state;
    const exhibit = this.faced.peek();
    if (used && this.opened.peek()) this.turn(1);
    else if (used && exhibit && this.prompt) {
      this.opened.value = { exhibit, page: 0 };
      this.openedAt = { x: player.x, y: player.y };
    }
    const walked = Math.hypot(player.x - this.openedAt.x, player.y - this.openedAt.y);
    if (walked > RANGE || finished) this.close();

    const faced = finished ? null : exhibitInView(this.world, this.state, this.exhibits);
    this.faced.value = faced;
    const hasMore = faced && (faced.look || faced.pages.length > 0);
    this.prompt = !hasMore || isUseTaken ? null : faced.look ? 'Look closer' : 'Read';
  }

  /** Past the last page, it is put away. */
  turn(by: 1 | -1): void {
    const { exhibit, page } = this.opened.peek()!;
    this.opened.value = page + by < exhibit.pages.length ? { exhibit, page: page + by } : null;
  }

  close(): void {
    this.opened.value = null;
  }
}
