/** A walk as a list of strides, which can be moved or turned and then walked again. */
import { DEGREE, roundEvenly, toCells } from '../../math/units';
import { FULL_INPUT, NO_INPUT, type Input } from '../../model/input';
import { RUN_SPEED, WALK_SPEED } from '../../model/rules';
import { clonePlayer, cloneState, withPlayer, type State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { keysAlong, type Pilot } from '../walk/pilot';
import { directionOf, distanceBetween, lengthOf, type Point } from '../walk/point';

/** A few ticks of a walk, and where they end. */
export interface Stride {
  /** A `fixed` one is a use, a jump, a fall or the finish. Its input is repeated as it is, from the same pose. */
  readonly type: 'walk' | 'wait' | 'fixed';
  readonly input: Input;
  readonly ticks: number;
  readonly at: Point;
  /** The first heading plus every turn since. It does not wrap, and portals do not change it. */
  readonly heading: number;
  /** As it was recorded. */
  readonly state: State;
}

/** The first stride takes no time, and gives the pose at the start. */
export type Track = readonly Stride[];

export const STRIDE_TICKS = 6;
/** The fastest turn, in a tick. */
export const TOP_TURN = 8 * DEGREE;
/** Turns in passing are multiples of this, so that more ticks share an input. */
const TURN_GRAIN = DEGREE / 4;
/** In cells: how near a stride must end to its point, if the walk stops there and if it goes on. */
const [EXACTLY, ROUGHLY] = [0.002, 0.1];
/** It gives up a stride after so many tries that get no nearer. */
const MOST_STALLS = 8;

/** Has a new pilot play some moves. */
export function record(pilot: Pilot, holds: readonly Hold[]): Track {
  const { state } = pilot;
  let { heading } = state.player;
  const track = [strideOf(pilot, { type: 'wait', input: NO_INPUT }, 0, heading)];
  for (const { ticks, input } of holds) {
    for (let i = 0; i < ticks && !state.finished; i++) {
      const wasAloft = state.player.arc > 0;
      const isTurningIdly = input.turn !== 0 && state.awake.length === 0;
      pilot.press(input);
      heading += input.turn;
      const isAloft = wasAloft || state.player.arc > 0;
      const isFixed = isAloft || input.use + input.jump > 0 || state.finished;
      const moves = input.forward !== 0 || input.strafe !== 0;
      const type = isFixed ? 'fixed' : moves || isTurningIdly ? 'walk' : 'wait';
      const last = track[track.length - 1];
      const goesOn =
        !isFixed &&
        last.type === type &&
        last.ticks % STRIDE_TICKS > 0 &&
        last.input.run === input.run &&
        last.input.crouch === input.crouch;
      if (goesOn) track[track.length - 1] = strideOf(pilot, last, last.ticks + 1, heading, last);
      else track.push(strideOf(pilot, { type, input }, 1, heading));
    }
  }
  return track;
}

/** Has a new pilot walk a track, and gives the track that it made. Null if it is held up. */
export function retrace(pilot: Pilot, track: Track): Track | null {
  const made = [track[0]];
  for (let i = 1; i < track.length && !pilot.state.finished; i++) {
    const stride = track[i];
    if (stride.type === 'fixed') {
      pilot.press(stride.input);
      // It may have stopped a hair short of the exit.
      if (stride.state.finished) pilot.press(stride.input);
      made.push(strideOf(pilot, stride, 1, made[made.length - 1].heading + stride.input.turn));
      continue;
    }
    const stops = track[i + 1]?.type !== 'walk';
    for (let [nearest, stalls] = [Infinity, 0]; !pilot.state.finished;) {
      const { at, heading } = made[made.length - 1];
      const distance = distanceBetween(at, stride.at);
      const isFirst = nearest === Infinity;
      const isThere = distance <= (stops ? EXACTLY : ROUGHLY);
      const isTurned = Math.abs(stride.heading - heading) <= (stops ? 0 : TOP_TURN);
      const waits = isFirst && stride.type === 'wait';
      if (isThere && isTurned && !waits) break;
      if (distance < nearest - EXACTLY) nearest = distance;
      else if (++stalls > MOST_STALLS) return null;
      made.push(makeFor(pilot, heading, stride, stops, waits ? stride.ticks : 1));
    }
  }
  return made;
}

/** Holds one input, for about a stride's time at most. It slows down if it has far to turn. */
function makeFor(
  pilot: Pilot,
  heading: number,
  stride: Stride,
  stops: boolean,
  leastTicks: number,
): Stride {
  const { run, crouch } = stride.input;
  const way = pilot.toward(stride.at);
  const distance = lengthOf(way);
  const speed = toCells(run ? RUN_SPEED : WALK_SPEED);
  const walkTicks = (stops ? Math.ceil : Math.round)((distance - EXACTLY) / speed);
  const wholeTurn = stride.heading - heading;
  const ticks = Math.max(leastTicks, walkTicks, Math.ceil(Math.abs(wholeTurn) / TOP_TURN));
  const held = ticks > 1.5 * STRIDE_TICKS ? STRIDE_TICKS : ticks;
  const rate = roundEvenly(wholeTurn / ticks / TURN_GRAIN) * TURN_GRAIN;
  const halfWay = pilot.state.player.heading + roundEvenly((rate * (held + 1)) / 2);
  const isFullPace = ticks === walkTicks && (!stops || held < ticks);
  const push = FULL_INPUT / (isFullPace ? distance : Math.max(distance, ticks * speed));
  const { forward, strafe } = keysAlong(way, halfWay, distance > EXACTLY ? push : 0);
  for (let i = 1; i <= held; i++) {
    const turn = stops && i === ticks ? stride.heading - heading : rate;
    pilot.press({ forward, strafe, turn, run, crouch });
    heading += turn;
  }
  return strideOf(pilot, stride, held, heading);
}

/** The stride that has just ended. If it goes on from `begun`, it shares that one's slots. */
function strideOf(
  pilot: Pilot,
  { type, input }: Pick<Stride, 'type' | 'input'>,
  ticks: number,
  heading: number,
  begun?: Stride,
): Stride {
  const { player } = pilot.state;
  const state = begun ? withPlayer(begun.state, clonePlayer(player)) : cloneState(pilot.state);
  return { type, input, ticks, at: pilot.position, heading, state };
}

/** One of a track's headings as the world has it at a stride, after any portals. */
export function inWorld({ heading, state }: Stride, onTrack: number): number {
  return onTrack + state.player.heading - heading;
}

/** The point that lies so many cells from another, along a heading. */
export function pointFrom({ x, y }: Point, heading: number, distance: number): Point {
  const direction = directionOf(heading);
  return { x: x + direction.x * distance, y: y + direction.y * distance };
}
