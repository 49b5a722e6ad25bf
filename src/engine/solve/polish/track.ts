/** A walk as a list of strides, which can be moved or turned and then walked again. */
import { DEGREE, roundEvenly, toCells } from '../../math/units';
import { FULL_INPUT, type Input } from '../../model/input';
import { RUN_SPEED, WALK_SPEED } from '../../model/rules';
import { cloneState, type State } from '../../model/state';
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
  let { heading } = pilot.state.player;
  const ended = (type: Stride['type'], input: Input, ticks: number): Stride => {
    return { type, input, ticks, at: pilot.position, heading, state: cloneState(pilot.state) };
  };
  const track = [ended('wait', holds[0].input, 0)];
  for (const { ticks, input } of holds) {
    for (let i = 0; i < ticks && !pilot.state.finished; i++) {
      const { player, awake } = pilot.state;
      const wasAloft = player.arc > 0;
      const isTurningIdly = input.turn !== 0 && awake.length === 0;
      pilot.press(input);
      heading += input.turn;
      const isFixed =
        wasAloft || player.arc > 0 || input.use + input.jump > 0 || pilot.state.finished;
      const moves = input.forward !== 0 || input.strafe !== 0;
      const type = isFixed ? 'fixed' : moves || isTurningIdly ? 'walk' : 'wait';
      const last = track[track.length - 1];
      const goesOn =
        !isFixed &&
        last.type === type &&
        last.ticks % STRIDE_TICKS > 0 &&
        last.input.run === input.run &&
        last.input.crouch === input.crouch;
      if (goesOn) track.pop();
      track.push(ended(type, input, goesOn ? last.ticks + 1 : 1));
    }
  }
  return track;
}

/** Has a new pilot walk a track. It slows down where it has far to turn. False if it is held up. */
export function retrace(pilot: Pilot, track: Track): boolean {
  let { heading } = track[0];
  const press = (keys: Partial<Input>): void => {
    pilot.press(keys);
    heading += keys.turn ?? 0;
  };

  /** Holds one input for at most a stride's time. */
  const makeFor = (stride: Stride, stops: boolean, leastTicks: number): void => {
    const { run, crouch } = stride.input;
    const way = pilot.toward(stride.at);
    const distance = lengthOf(way);
    const speed = toCells(run ? RUN_SPEED : WALK_SPEED);
    const walkTicks = (stops ? Math.ceil : Math.round)((distance - EXACTLY) / speed);
    const wholeTurn = stride.heading - heading;
    const ticks = Math.max(leastTicks, walkTicks, Math.ceil(Math.abs(wholeTurn) / TOP_TURN));
    if (ticks === 0) return;
    const held = ticks > 1.5 * STRIDE_TICKS ? STRIDE_TICKS : ticks;
    const turn = roundEvenly(wholeTurn / ticks / TURN_GRAIN) * TURN_GRAIN;
    const halfWay = pilot.state.player.heading + roundEvenly((turn * (held + 1)) / 2);
    const isFullPace = ticks === walkTicks && (!stops || held < ticks);
    const pace = FULL_INPUT / (isFullPace ? distance : Math.max(distance, ticks * speed));
    const keys = keysAlong(way, halfWay, distance > EXACTLY ? pace : 0);
    for (let i = 1; i <= held; i++)
      press({ ...keys, run, crouch, turn: stops && i === ticks ? stride.heading - heading : turn });
  };

  for (let i = 1; i < track.length && !pilot.state.finished; i++) {
    const stride = track[i];
    if (stride.type === 'fixed') {
      press(stride.input);
      // It may have stopped a hair short of the exit.
      if (stride.state.finished) press(stride.input);
      continue;
    }
    const stops = track[i + 1]?.type !== 'walk';
    makeFor(stride, stops, stride.type === 'wait' ? stride.ticks : 0);
    for (let [nearest, stalls] = [Infinity, 0]; !pilot.state.finished;) {
      const distance = distanceBetween(pilot.position, stride.at);
      const isTurned = Math.abs(stride.heading - heading) <= (stops ? 0 : TOP_TURN);
      if (isTurned && distance <= (stops ? EXACTLY : ROUGHLY)) break;
      if (distance < nearest - EXACTLY) nearest = distance;
      else if (++stalls > MOST_STALLS) return false;
      makeFor(stride, stops, 1);
    }
  }
  return true;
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
