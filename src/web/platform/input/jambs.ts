import { STEP_X, STEP_Y, turnSide, type Side } from '../../../engine/math/sides';
import { DEGREE } from '../../../engine/math/units';
import { clearanceAt } from '../../../engine/model/body';
import { FULL_INPUT, type Input } from '../../../engine/model/input';
import { RUN_SPEED, STEP_HEIGHT } from '../../../engine/model/rules';
import { cloneState, type State } from '../../../engine/model/state';
import { step } from '../../../engine/sim/step';
import type { World } from '../../../engine/world/world';

/** These angles are in degrees. At more of a slant than this, the body slides along a wall briskly. */
const MOST_SLANT = 30;
/** Over 45, so that the move to the side is the longer part, which the simulation makes first. */
const SWERVE = 55;
/** As shares of the body's width, nearest first: only a player whose centre is clear is helped. */
const SHIFTS = [1, -1, 2, -2, 3, -3, 4, -4].map((eighths) => eighths / 8);
/** At a run, enough to round a jamb and come right out of a doorway one cell deep. */
const TRIAL_TICKS = 22;

/**
 * Steers the player round a corner that their shoulder would catch, unless a drop lies beyond. It
 * changes the input before that is recorded, so a replay needs no such help.
 */
export function easeRoundJambs(world: World, state: State, input: Input): Input {
  const eased = swerve(world, state, input);
  return eased === input || leadsToFall(world, state, input) ? input : eased;
}

function swerve(world: World, state: State, input: Input): Input {
  const push = Math.min(FULL_INPUT, Math.hypot(input.forward, input.strafe));
  if (push === 0 || input.jump || state.player.arc > 0) return input;
  const heading = (state.player.heading + input.turn) / DEGREE;
  const course = heading + bearingOf(input);
  const quarters = Math.round(course / 90);
  if (Math.abs(course - quarters * 90) > MOST_SLANT) return input;

  const ahead = (quarters & 3) as Side;
  const right = turnSide(ahead, 1);
  const fits = (onward: number, shift: number): boolean => {
    const dx = STEP_X[ahead] * onward + STEP_X[right] * shift;
    const dy = STEP_Y[ahead] * onward + STEP_Y[right] * shift;
    return clearanceAt(world, state, dx, dy, STEP_HEIGHT) !== null;
  };
  if (fits(RUN_SPEED, 0)) return input;
  const shifts = SHIFTS.map((share) => share * 2 * world.bodyHalfWidth);
  const shift = shifts.find((shift) => fits(0, shift) && fits(RUN_SPEED, shift));
  return shift ? pushed(input, quarters * 90 + Math.sign(shift) * SWERVE - heading, push) : input;
}

/** The input, walking so many degrees to the right of where the player faces. */
function pushed(input: Input, degrees: number, push: number): Input {
  const angle = (degrees * Math.PI) / 180;
  const part = (share: number): number => Math.round(share * push) + 0;
  return { ...input, forward: part(Math.cos(angle)), strafe: part(Math.sin(angle)) };
}

/** Runs on with a copy of the state, in which doors and lifts stand still. */
function leadsToFall(world: World, state: State, input: Input): boolean {
  const trial = { ...cloneState(state), awake: [], signalled: [] };
  trial.player.heading += input.turn;
  const run = { ...pushed(input, bearingOf(input), FULL_INPUT), turn: 0, use: 0, run: 1 };
  for (let tick = 0; tick < TRIAL_TICKS && trial.player.arc === 0; tick++) {
    step(world, trial, swerve(world, trial, run));
  }
  return trial.player.arc > 0;
}

function bearingOf({ forward, strafe }: Input): number {
  return (Math.atan2(strafe, forward) * 180) / Math.PI;
}
