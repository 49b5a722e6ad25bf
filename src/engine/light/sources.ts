import { dressingOf, type Dressing } from '../map/dressing/dressing';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';
import { Daylight } from './daylight';
import { Lamps, type NearLamps, type Point } from './lamps';
import type { Light } from './light';
import { Shadows } from './shadows';
import type { SlotWatch } from './watch';

/** A search looks at so many lamps for the cost of one shadow line. */
const LAMPS_A_LINE = 4;

/** All that gives light in a world, as it stands in the present frame. */
export class Sources {
  readonly daylight: Daylight;
  readonly shadows: Shadows;
  /** False for a map that has only its ambient light. */
  readonly hasAny: boolean;
  /** How doors and lifts stand now, and with every lift at its lowest and every secret open. */
  slots!: Int32Array;
  readonly atRest: Int32Array;
  private state!: State;
  private readonly lamps: Lamps;
  private readonly dressing: Dressing | null;

  constructor(readonly world: World) {
    this.atRest = new Int32Array(world.slotCount);
    this.daylight = new Daylight(world);
    this.shadows = new Shadows(world);
    this.lamps = new Lamps(world);
    this.dressing = dressingOf(world);
    this.hasAny = this.daylight.suns.length > 0 || this.lamps.longestRadius > 0;
  }

  follow(state: State): void {
    this.state = state;
    this.slots = this.shadows.slots = state.slots;
    this.dressing?.follow(state.slots);
  }

  /** Only the sun depends on the twist. Without one, every twist shares the light of the first. */
  sunTwist(twist: number): number {
    return this.daylight.suns.length > 0 ? twist & 3 : 0;
  }

  /** Good until the next call. */
  lampsNear(point: Point, reach: number): NearLamps {
    const found = this.lamps.near(point, reach);
    this.shadows.lines += Math.floor(this.lamps.looked / LAMPS_A_LINE);
    return found;
  }

  /** `watch` is told of whatever could change the answer. */
  isLit(light: Light, watch: SlotWatch): boolean {
    const { thing } = light;
    if (!thing) return true;
    watch.noteSwitch(light, this.world, this.slots);
    if ('design' in thing) return this.dressing?.isUp(thing) ?? true;
    return kindOf(thing).isActive?.(thing, this.state) ?? true;
  }
}
