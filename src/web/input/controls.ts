import { clamp } from '../../engine/math/units';
import { FULL_INPUT, type Input } from '../../engine/model/input';
import type { Glance } from '../../engine/view/follow';
import type { Action } from './bindings';
import { Keyboard } from './keyboard';
import { Mouse } from './mouse';

/** The simulation has no inertia, so keys ease in here: full speed after three ticks. */
const WALK_EASE = 40;
/** Hundredths of a degree a tick. A tap turns finely, and a held key briskly. */
const TURN_SPEED = 260;
const TURN_EASE = 36;
const PITCH_SPEED = 130;

/** Turns the player's devices into one whole-numbered Input for each tick. */
export class Controls {
  /** The part of the last input's turn that came from keys, and is to be shown gradually. */
  readonly eased: Glance = { turn: 0, pitch: 0 };
  /** Whether the rewind button on the screen is down. */
  holdsRewind = false;
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private forward = 0;
  private strafe = 0;

  constructor(element: HTMLElement, onPress: (action: Action) => void, signal: AbortSignal) {
    this.keyboard = new Keyboard(onPress, signal);
    this.mouse = new Mouse(element, signal);
  }

  /** Mouse movement since the last tick. */
  get ahead(): Glance {
    return this.mouse.pending;
  }

  get isRewinding(): boolean {
    return this.holdsRewind || this.keyboard.isDown('rewind');
  }

  /** Leaves the pointer to the page, until `engage`. */
  release(): void {
    this.mouse.allowCapture(false);
  }

  /** Whatever was pressed since `release` is forgotten. */
  engage(): void {
    this.mouse.allowCapture(true);
    this.keyboard.releaseAll();
    this.holdsRewind = false;
    this.forward = this.strafe = 0;
  }

  sample(): Input {
    const { keyboard, mouse, eased } = this;
    this.forward = approach(this.forward, this.axis('back', 'forward') * FULL_INPUT, WALK_EASE);
    this.strafe = approach(
      this.strafe,
      this.axis('strafeLeft', 'strafeRight') * FULL_INPUT,
      WALK_EASE,
    );
    const turning = this.axis('turnLeft', 'turnRight');
    const turnSoFar = turning * eased.turn > 0 ? eased.turn : 0;
    eased.turn = approach(turnSoFar, turning * TURN_SPEED, TURN_EASE);
    eased.pitch = this.axis('lookDown', 'lookUp') * PITCH_SPEED;

    const input = {
      forward: this.forward,
      strafe: this.strafe,
      turn: eased.turn + mouse.take('turn'),
      pitch: eased.pitch + mouse.take('pitch'),
      use: Number(keyboard.wasTapped('use')),
      jump: Number(keyboard.isDown('jump')),
      run: Number(keyboard.isDown('run')),
      crouch: Number(keyboard.isDown('crouch')),
    };
    keyboard.endTick();
    return input;
  }

  private axis(negative: Action, positive: Action): number {
    return Number(this.keyboard.isDown(positive)) - Number(this.keyboard.isDown(negative));
  }
}

function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}
