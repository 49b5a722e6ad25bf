/** Turns a visit from which there is provably no way on into a trap: where it closes, and why. */
import type { Cell } from '../../map/problem';
import { playerSpan } from '../../model/body';
import { NO_INPUT } from '../../model/input';
import { JUMP_HEIGHT } from '../../model/rules';
import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import type { Thing } from '../../world/column';
import { boundFrom } from '../bound/bound';
import type { Cause } from '../bound/cause';
import type { Budget } from '../budget';
import { runRoute, type Step } from '../route';
import { forecast } from '../walk/forecast';
import { addHold } from '../walk/pilot';
import type { Arrangements } from './arrangements';
import type { Visit } from './explore';
import { momentsUntilTrapped, whyTrapped } from './no-return';

/** A state that a player can reach and never finish from. */
export interface Trap {
  /** Where the player stands at the end of `holds`. */
  readonly cell: Cell;
  readonly storey: number;
  readonly reason: string;
  /** The inputs that lead into it. */
  readonly holds: readonly Hold[];
}

export interface SprungTrap extends Trap {
  readonly state: State;
  /** The places that the player may still get to. */
  readonly reach: ReadonlySet<number>;
  /** The thing whose working springs it. Null if getting to that place is enough. */
  readonly culprit: Thing | null;
}

const DONE = { enter: 'come to', use: 'used', push: 'pushed' };

/** A fall is looked for among so many of the last moments before a trap closes. */
const LAST_MOMENTS = 6;

/** `cause` is the proof for the visit's state. There is none for its parent's. */
export function trapAt(
  arrangements: Arrangements,
  visit: Visit,
  cause: Cause,
  budget: Budget,
): SprungTrap {
  const { puzzle } = arrangements;
  const { world } = puzzle;
  const before = visit.parent?.state ?? visit.state;

  const moments = momentsUntilTrapped(puzzle, before, visit.holds, budget);
  const cut = moments[moments.length - 1];
  // The player then stands still, so that the replay shows them land or the door shut.
  const { end } = forecast(puzzle, cut, budget);
  const causeThere = whyTrapped(puzzle, end, budget);
  const leg = causeThere
    ? [
        ...firstTicks(visit.holds, cut.tick - before.tick),
        { ticks: end.tick - cut.tick, input: NO_INPUT },
      ]
    : visit.holds;
  const state = causeThere ? end : visit.state;

  const holds: Hold[] = [];
  for (const hold of [...holdsTo(visit.parent), ...leg]) if (hold.ticks > 0) addHold(holds, hold);
  const fatal = fatalStep(arrangements, before, leg, budget);
  const { cellX, cellY, z } = state.player;
  const { storey } = playerSpan(world, state.player);
  const at = (storey > 0 ? [cellX, cellY, storey] : [cellX, cellY]).join();
  const hasDropped = moments.slice(-LAST_MOMENTS).some(({ player }) => player.z - z > JUMP_HEIGHT);
  const when = fatal
    ? `Once the player has ${DONE[fatal.action]} ${fatal.text.slice(fatal.text.indexOf('the '))}`
    : !visit.parent
      ? `From where the player begins, at ${at}`
      : `Once the player has ${hasDropped ? 'dropped to the floor' : 'come to the cell'} at ${at}`;
  const { reason } = causeThere ?? cause;
  return {
    cell: [cellX, cellY],
    storey,
    reason: `${when}, ${reason[0].toLowerCase()}${reason.slice(1)}`,
    holds,
    state,
    reach: new Set(boundFrom(puzzle, state).reached.map((node) => puzzle.nodes.placeOf(node))),
    culprit: fatal?.thing ?? null,
  };
}

/** The last step of a leg that works a thing, if the player could have finished from there but for such steps. */
function fatalStep(
  arrangements: Arrangements,
  before: State,
  leg: readonly Hold[],
  budget: Budget,
): Step | undefined {
  const { steps, end } = runRoute(arrangements.puzzle.world, before, leg);
  const [was, is] = [before, end].map((state) => arrangements.settle(state)?.arrangement);
  if (!was || was === is) return undefined;
  const { slots, awake, signalled } = was.state;
  const undone = { ...end, inventory: before.inventory, slots, awake, signalled };
  if (whyTrapped(arrangements.puzzle, undone, budget)) return undefined;
  return steps
    .filter(({ thing, action }) => action === 'push' || arrangements.watched.includes(thing))
    .at(-1);
}

function firstTicks(holds: readonly Hold[], count: number): Hold[] {
  let left = count;
  return holds.map(({ ticks, input }) => {
    const kept = Math.min(ticks, left);
    left -= kept;
    return { ticks: kept, input };
  });
}

function holdsTo(visit: Visit | null): Hold[] {
  const legs: (readonly Hold[])[] = [];
  for (let at = visit; at; at = at.parent) legs.push(at.holds);
  return legs.reverse().flat();
}
