import { REACH, RUN_SPEED } from '../../model/rules';
import { cloneState, type State } from '../../model/state';
import { Tick } from '../../sim/tick';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { isProviding } from '../puzzle';
import { forecast } from '../walk/forecast';
import type { Arrangement, Arrangements } from './arrangements';
import { closure } from './graph';

/** A door need only be within an arm's length to be reached through. This is how long that takes to run. */
const ARM_TICKS = REACH / RUN_SPEED;

/** A pulse is a trigger that goes off again. This tells what it can do in the meantime. */
export class Pulses {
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
    const { distances, movers } = this.arrangements.puzzle;
    const worked = downstreamOf(trigger);
    // Where wires join, `ticks` leaves out what it would do together with another trigger.
    if ([...worked].some(({ sources }) => sources.length > 1)) return true;
    const before = distances.work;
    const isInTime = movers.some(
      (mover) => worked.has(mover) && distances.fewestTicks(trigger, mover) <= ticks + ARM_TICKS,
    );
    this.budget.spend(distances.work - before);
    return isInTime;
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
}

/** A thing, and all that its wires lead to. */
function downstreamOf(thing: Thing): Set<Thing> {
  return closure([thing], ({ targets }) => targets);
}
