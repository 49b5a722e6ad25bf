import { shortestTurn } from '../../math/angles';
import { CELL, DEGREE } from '../../math/units';
import { FULL_INPUT, NO_INPUT, type Input } from '../../model/input';
import { RUN_SPEED } from '../../model/rules';
import { cloneState, type State } from '../../model/state';
import { step } from '../../sim/step';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import type { Field } from '../time/field';
import type { Pilot } from './pilot';
import { bearingOf } from './point';

/** A way to take the next few ticks: `veer` is in degrees from the shortest way. */
interface Tactic {
  readonly veer: number;
  readonly jump?: number;
  readonly crouch?: number;
}

const STRAIGHT: Tactic = { veer: 0 };
const JUMP: Tactic = { veer: 0, jump: 1 };
const DODGES: readonly Tactic[] = [
  { veer: 0, crouch: 1 },
  ...[30, -30, 75, -75].map((veer) => ({ veer })),
];

const STRIDE_TICKS = 2;
/** What is left of the way counts so many times, so that it goes back only when it is held up. */
const GREED = 1.15;
/** What a jump or a dodge is taken to lose, in ticks, so that it makes none without need. */
const JUMP_TICKS = 0.5;
const DODGE_TICKS = 3;
/** A stride is held up if it gains less than this share of its ticks. */
const FULL_PACE = 0.75;
/** It gives up after so many strides that get no nearer. */
const PATIENCE = 250;
/** What a stride costs, in the units of a budget. */
const STRIDE_WORK = 12;
/** Strides that end within so many units of each other count as one: straight ones, and all others. */
const [FINE, COARSE] = [CELL / 50, CELL / 12];
/** It lets its heading be off by so many degrees. */
const SLACK = 2;

interface Stride {
  readonly before: Stride | null;
  readonly inputs: readonly Input[];
  readonly state: State;
  /** The ticks that are left, and the turn that faces it along the shortest way. */
  readonly ticks: number;
  readonly turn: number;
}

/**
 * Runs flat out down a field until `isThere`, turning at once. It is an A* search over real states, so
 * it finds for itself when to jump, duck, swerve or wait. False if it soon finds no way.
 */
export function sprint(
  pilot: Pilot,
  field: Field,
  isThere: (state: State) => boolean,
  budget: Budget,
  held: Pick<Tactic, 'crouch'> = {},
): boolean {
  const open = new Heap<{ from: Stride; tactic: Tactic }>();
  const seen = new Set<string>();
  const rankOf = ({ state, ticks }: Stride): number => state.tick + GREED * ticks;
  const offer = (from: Stride): void => {
    if (from.ticks === Infinity) return;
    const rank = rankOf(from);
    open.push({ from, tactic: STRAIGHT }, rank);
    if (from.state.player.arc === 0) open.push({ from, tactic: JUMP }, rank + JUMP_TICKS);
  };
  if (isThere(pilot.state)) return true;

  const first = { before: null, inputs: [], state: pilot.state, ...courseOf(field, pilot.state) };
  offer(first);
  let [nearest, left] = [first.ticks, PATIENCE];
  for (let next = open.pop(); next && left > 0 && !budget.isSpent; next = open.pop(), left--) {
    const { from, tactic } = next;
    const { veer, jump = 0, crouch = 0 } = { ...held, ...tactic };
    const state = cloneState(from.state);
    const inputs: Input[] = [];
    budget.spend(STRIDE_WORK + (state.slots.length >> 6));
    for (let i = 0; i < STRIDE_TICKS; i++) {
      const turn =
        i === 0 ? from.turn + veer * DEGREE : veer === 0 ? courseOf(field, state).turn : 0;
      inputs.push({ ...NO_INPUT, forward: FULL_INPUT, run: 1, turn, jump, crouch });
      step(pilot.world, state, inputs[i]);
      if (!state.finished && !isThere(state)) continue;
      for (let at: Stride | null = from; at; at = at.before) inputs.unshift(...at.inputs);
      for (const input of inputs) pilot.press(input);
      return true;
    }
    const stride = { before: from, inputs, state, ...courseOf(field, state) };
    if (stride.ticks < nearest - 1) [nearest, left] = [stride.ticks, PATIENCE];
    if (tactic === STRAIGHT && from.ticks - stride.ticks < FULL_PACE * STRIDE_TICKS) {
      for (const dodge of DODGES) open.push({ from, tactic: dodge }, rankOf(from) + DODGE_TICKS);
    }
    const { x, y, z, arc } = state.player;
    const spot = [x / COARSE, y / COARSE, z / COARSE, arc / 4].map(Math.floor).join();
    // Pressing on against a door that is still opening gets nowhere, and yet must be tried again.
    const key =
      tactic === STRAIGHT
        ? [x / FINE, y / FINE, z / FINE, arc, state.tick].map(Math.floor).join()
        : spot;
    if (seen.has(key)) continue;
    seen.add(key).add(spot);
    offer(stride);
  }
  return false;
}

/** The ticks that a run down a field still takes, and the turn that faces the player along it. */
export function courseOf(field: Field, { player }: State): { ticks: number; turn: number } {
  const way = field.wayFrom(player.x, player.y);
  const degrees = Math.round(shortestTurn(player.heading, bearingOf(way)) / DEGREE);
  const isAimed = Math.abs(degrees) < SLACK || (way.x === 0 && way.y === 0);
  return { ticks: way.length / RUN_SPEED, turn: isAimed ? 0 : degrees * DEGREE };
}
