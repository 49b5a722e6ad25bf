import type { Hum } from '../model/kind';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { Pool } from '../cast/pool';
import { Heard, type Hearing } from './hearing';

export const MOST_HUMS = 6;
/** The loudest are chosen among this many of the nearest. */
const MOST_TRIED = 32;

/** A hum as it sounds to the listener. */
class HeardHum extends Heard {
  thing!: Thing;
  hum!: Hum;
}

/** Picks the few things whose hum is worth playing. */
export class Hums {
  readonly all = new Map<Thing, Hum>();
  /** Loudest first, with each hum's own volume counted in. */
  readonly loudest = new Pool(() => new HeardHum());
  private readonly longestRadius: number = 0;
  private state!: State;
  private tried = 0;

  constructor(
    world: World,
    private readonly hearing: Hearing,
  ) {
    for (const thing of world.things) {
      const hum = kindOf(thing).hum?.(thing.fields);
      if (!hum) continue;
      this.all.set(thing, hum);
      this.longestRadius = Math.max(this.longestRadius, hum.radius);
    }
  }

  choose(state: State): void {
    this.state = state;
    this.tried = 0;
    this.loudest.clear();
    if (this.all.size > 0) this.hearing.forThingsNearby(this.longestRadius, this.consider);
  }

  private readonly consider = (thing: Thing, leastDistance: number): boolean => {
    const hum = this.all.get(thing);
    if (!hum || leastDistance >= hum.radius) return true;
    if (kindOf(thing).isActive?.(thing, this.state) === false) return true;
    const { loudest } = this;
    const heard = loudest.add();
    if (this.hearing.hear(thing, hum.radius, heard)) {
      heard.thing = thing;
      heard.hum = hum;
      heard.loudness *= hum.volume;
      let rank = loudest.count - 1;
      for (; rank > 0 && loudest.items[rank - 1].loudness < heard.loudness; rank--) {
        loudest.items[rank] = loudest.items[rank - 1];
      }
      loudest.items[rank] = heard;
      loudest.count = Math.min(loudest.count, MOST_HUMS);
    } else {
      loudest.count--;
    }
    return ++this.tried < MOST_TRIED;
  };
}
