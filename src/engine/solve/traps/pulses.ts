import { CELL } from '../../math/units';
import { RUN_SPEED } from '../../model/rules';
import { cloneState, type State } from '../../model/state';
import { Tick } from '../../sim/tick';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { isProviding } from '../puzzle';
import { forecast } from '../walk/forecast';
import type { Arrangement, Arrangements } from './arrangements';
import { closure } from './graph';

/** In cells: how far from the middle of a thing's cell a body can be, and enter it or use it. */
const TOUCH_RANGE = 0.5;
const ARM_RANGE = 2;

/** A pulse is a trigger that goes off again. This tells what it can do in the meantime. */
export class Pulses {
  private readonly distances = new Map<Thing, number>();

  constructor(
    private readonly arrangements: Arrangements,
    private readonly budget: Budget,
  ) {}

  /** The triggers whose effects have not all played out in a state. */
  runningIn(state: State): Thing[] {
    const busy = new Set([...state.awake, ...state.signalled]);
    const rest = this.arrangements.settle(state)?.arrangement?.state ?? state;
    return [...this.arrangements.puzzle.triggers].filter(
      (thing) =>
        thing.targets.length > 0 &&
        !isProviding(thing, rest) &&
        [...downstreamOf(thing)].some(({ index }) => busy.has(index)),
    );
  }

  /** Whether the player may get to a door or floor that it works before all is still again. */
  mayBeCaught(trigger: Thing, ticks: number): boolean {
    // Where wires join, `ticks` leaves out what it would do together with another trigger.
    if ([...downstreamOf(trigger)].some(({ sources }) => sources.length > 1)) return true;
    const headStart = (kindOf(trigger).onUse ? ARM_RANGE : TOUCH_RANGE) + ARM_RANGE;
    return this.distanceToMover(trigger) - headStart <= (ticks * RUN_SPEED) / CELL;
  }

  /**
   * Whether something may keep a mark of its being on at the same time as another trigger. Working
   * things one at a time would miss that mark.
   */
  mayLatch(trigger: Thing, arrangement: Arrangement): boolean {
    const { puzzle } = this.arrangements;
    return [...downstreamOf(trigger)].some((thing) => {
      const { onUse, onEnter } = kindOf(thing);
      const isRelay = puzzle.triggers.has(thing);
      if (thing.sources.length + (isRelay && (onUse ?? onEnter) ? 1 : 0) < 2) return false;
      return isRelay || this.remembers(thing, arrangement);
    });
  }

  /** Whether having had all its wires live leaves a thing changed. */
  private remembers(thing: Thing, arrangement: Arrangement): boolean {
    const { arrangements, budget } = this;
    const { puzzle } = arrangements;
    const state = cloneState(arrangement.state);
    kindOf(thing).onSignal?.(new Tick(puzzle.world, state, undefined), thing, thing.sources.length);
    const { end } = forecast(puzzle, state, budget);
    return arrangements.settle({ ...end, signalled: [thing.index] })?.arrangement !== arrangement;
  }

  /** The fewest steps, diagonal ones too, to the nearest door or floor that it works. */
  private distanceToMover(trigger: Thing): number {
    const known = this.distances.get(trigger);
    if (known !== undefined) return known;
    const { layout, places, movers } = this.arrangements.puzzle;
    const worked = downstreamOf(trigger);
    const goals = new Set(movers.flatMap((one) => (worked.has(one) ? layout.placesOf(one) : [])));
    const steps = new Map(goals.size > 0 ? [[places.of(trigger), 0]] : []);
    let distance = Infinity;
    for (const [place, count] of steps) {
      this.budget.spend(4);
      if (goals.has(place) || this.budget.isSpent) {
        distance = count;
        break;
      }
      for (const near of layout.around(place)) {
        if (!steps.has(near.place)) steps.set(near.place, count + 1);
      }
    }
    this.distances.set(trigger, distance);
    return distance;
  }
}

/** A thing, and all that its wires lead to. */
function downstreamOf(thing: Thing): Set<Thing> {
  return closure([thing], ({ targets }) => targets);
}
