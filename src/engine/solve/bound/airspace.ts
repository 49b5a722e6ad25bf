import { FALL_TICKS } from '../../model/rules';
import type { Span } from '../../world/column';
import { sagAfter, TICKS_TO_TOP } from '../arc';
import { addTo } from '../puzzle';
import type { Offset } from './nodes';

/** Covers the rounding of a real jump, in units. */
const ROUNDING = 1000;
const NO_LAUNCHES: readonly Launch[] = [];

/** How a flight begins. `off` is a floor that will only be lower when the player comes back to it. */
export interface Launch {
  readonly height: number;
  readonly flown: number;
  readonly off: Span | null;
}

/** A node that a jump passes over, with the height that it began at, as measured there. */
export interface FlightNode extends Offset {
  readonly height: number;
  /** The flight's id, and its last pass over the same node, which portals make possible. */
  readonly flight: number;
  readonly earlier: FlightNode | null;
}

/** All the jumps that pass over a node. */
interface Traffic {
  /** Their greatest height and their fewest ticks, and the height of a new jump that is as good as any. */
  height: number;
  flown: number;
  worth: number;
  latest: FlightNode | null;
}

/** What a flood knows of the air above each node: the jumps that pass through it, and those that begin there. */
export class Airspace {
  /** The first stands for every node that nothing has passed over. */
  private readonly traffic: Traffic[] = [noTraffic()];
  /** By node: its index in `traffic`. */
  private readonly indexes: Int32Array;
  private readonly launches = new Map<number, Launch[]>();

  constructor(nodeCount: number) {
    this.indexes = new Int32Array(nodeCount);
  }

  trafficOver(node: number): Traffic {
    return this.traffic[this.indexes[node]];
  }

  /** Adds a jump to the traffic over a node. */
  pass(node: number, height: number, flown: number, worth: number): Traffic {
    this.indexes[node] ||= this.traffic.push(noTraffic()) - 1;
    const traffic = this.trafficOver(node);
    if (worth > traffic.worth) traffic.worth = worth;
    if (height > traffic.height) traffic.height = height;
    if (flown < traffic.flown) traffic.flown = flown;
    return traffic;
  }

  /** The flights that begin in mid-air, or on a floor that may be sinking. */
  launchesAt(node: number): readonly Launch[] {
    return (this.launches.size > 0 && this.launches.get(node)) || NO_LAUNCHES;
  }

  /** False if the node already has a launch that is as good. */
  addLaunch(node: number, launch: Launch): boolean {
    const { height, flown, off } = launch;
    const isOutdone = this.launchesAt(node).some(
      (one) => one.off === off && one.height >= height && one.flown <= flown,
    );
    if (!isOutdone) addTo(this.launches, node, launch);
    return !isOutdone;
  }
}

/** How far below its top a jump must be after so many ticks. */
export function sagBy(ticks: number): number {
  if (ticks <= TICKS_TO_TOP) return 0;
  const speedingUp = Math.min(ticks, TICKS_TO_TOP + FALL_TICKS);
  return Math.max(0, Math.floor(sagAfter(speedingUp)) - ROUNDING);
}

function noTraffic(): Traffic {
  return { height: -Infinity, flown: Infinity, worth: -Infinity, latest: null };
}
