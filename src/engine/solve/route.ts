import { SIDE_NAMES, type SideName } from '../math/sides';
import { QUARTER_TURN, toCells, toUnits } from '../math/units';
import { playerSpan } from '../model/body';
import type { GameEvent } from '../model/events';
import { boxAhead } from '../model/box-ahead';
import { cloneState, type State } from '../model/state';
import type { Hold } from '../replay/moves';
import { thingInReach } from '../sim/reach';
import { step } from '../sim/step';
import { airOf } from '../things/crate';
import { kindOf } from '../things/registry';
import type { CellAir } from '../world/boxes';
import { floorOf, type Thing } from '../world/column';
import { standingHeight } from '../world/halves';
import type { World } from '../world/world';
import { hasTightWays, nameOf } from './puzzle';

/** Something done on the way. */
export interface Step {
  readonly action: 'enter' | 'use' | 'push';
  readonly thing: Thing;
  /** Such as "Take the red key at 7,3". */
  readonly text: string;
  /** The ticks of the route that have passed once it is done. */
  readonly tick: number;
}

/** In cells. */
interface Position {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

const TRACK_SPACING = toUnits(0.25);

export interface Trail {
  /** Each cell walked, in order, with the height of its floor. With shapes, `track` is the way through it. */
  readonly places: readonly (Position & { readonly track?: Position[] })[];
  /** The index of the place where the first step is done, other than opening a plain door. */
  readonly firstGoal: number;
  /** If that step is a push: the way that it goes, as the player's compass has it. */
  readonly push?: SideName;
}

export interface Route {
  readonly holds: readonly Hold[];
  readonly ticks: number;
  readonly steps: readonly Step[];
  readonly trail: Trail;
}

/** Such as "Push the crate at 3,2 east". Null if the thing is no crate. */
function describePush(world: World, state: State, thing: Thing): string | null {
  const push = boxAhead(world, state);
  if (push?.box.thing !== thing) return null;
  const air = airOf(world, state.slots, thing) as CellAir;
  return `Push ${nameOf({ ...thing, ...air, storey: air.span.storey })} ${SIDE_NAMES[push.side]}`;
}

/** Runs inputs on a copy of a state, and records what they do. */
export function runRoute(
  world: World,
  from: State,
  holds: readonly Hold[],
): Route & { end: State } {
  const end = cloneState(from);
  const { player } = end;
  const steps: Step[] = [];
  const places: Trail['places'][number][] = [];
  const events: GameEvent[] = [];
  let firstGoal = -1;
  let firstPush: Pick<Trail, 'push'> = {};
  let span = playerSpan(world, player);
  /** The things of this place that have not yet reported being entered. */
  let expected = span.things;

  const mark = (): void => {
    const z = toCells(floorOf(span, end.slots) + standingHeight(span));
    places.push({ x: player.cellX, y: player.cellY, z, ...(hasTightWays(world) && { track: [] }) });
  };
  let tracked = { ...player };
  const track = (): void => {
    const [dx, dy] = [player.x - tracked.x, player.y - tracked.y];
    if (dx * dx + dy * dy < TRACK_SPACING * TRACK_SPACING) return;
    tracked = { ...player };
    places
      .at(-1)
      ?.track?.push({ x: toCells(player.x), y: toCells(player.y), z: toCells(player.z) });
  };
  const addStep = (action: Step['action'], thing: Thing, text?: string): void => {
    const { gives, tally, lock, isShut } = kindOf(thing);
    const verb = action === 'use' ? 'Use' : gives || tally ? 'Take' : 'Go to';
    steps.push({
      action,
      thing,
      text: text ?? `${verb} ${nameOf(thing)}`,
      tick: end.tick - from.tick,
    });
    const isPlainDoor = action === 'use' && isShut && !lock?.(thing);
    if (firstGoal >= 0 || isPlainDoor) return;
    firstGoal = places.length - 1;
    const facing = Math.round(player.heading / QUARTER_TURN) - player.twist;
    if (action === 'push') firstPush = { push: SIDE_NAMES[facing & 3] };
  };

  mark();
  for (const { ticks, input } of holds) {
    for (let i = 0; i < ticks; i++) {
      // The pilot stands still to use a thing, so it is in reach before the tick as well.
      const crouched = input.crouch === 1;
      const used = input.use && thingInReach(world, { ...end, player: { ...player, crouched } });
      const push = used && describePush(world, { ...end, player: { ...player, crouched } }, used);
      step(world, end, input, events);
      const last = places[places.length - 1];
      const now = playerSpan(world, player);
      if (now !== span || last.x !== player.cellX || last.y !== player.cellY) {
        [span, expected] = [now, now.things];
        mark();
      }
      track();
      if (used) addStep(push ? 'push' : 'use', used, push || undefined);
      for (const event of events.splice(0)) {
        if (event.type !== 'thing' || !expected.includes(event.thing)) continue;
        const { onEnter, isGoal } = kindOf(event.thing);
        if (!onEnter || (isGoal && !end.finished)) continue;
        expected = expected.filter((thing) => thing !== event.thing);
        addStep('enter', event.thing);
      }
    }
  }
  const trail = { places, firstGoal: Math.max(0, firstGoal), ...firstPush };
  return { holds, ticks: end.tick - from.tick, steps, trail, end };
}
