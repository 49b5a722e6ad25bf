import { signal } from '@preact/signals';
import { clamp } from '../../../engine/math/units';
import { FULL_INPUT, NO_INPUT, type Input } from '../../../engine/model/input';
import type { Glance } from '../../../engine/cast/follow-camera';
import { settings } from '../settings/settings';
import type { Action } from './bindings';
import { Buttons } from './buttons';
import { pad } from './gamepad';
import { listenToKeyboard } from './keyboard';
import { isGameBlocked } from './menus';
import { Mouse } from './mouse';
import { AT_REST } from './stick';
import type { FloatingStick } from './floating-stick';

/** The simulation has no inertia, so keys ease in here: full speed after three ticks. */
const WALK_EASE = 40;
/** Hundredths of a degree a tick. A tap turns finely, and a held key briskly. */
const TURN_SPEED = 260;
const TURN_EASE = 36;
const PITCH_SPEED = 130;
/** A stick snaps when it passes the first of these, and again only after falling below the second. */
const SNAP_PUSH = 0.6;
const SNAP_REST = 0.3;

/** Turns the player's devices into one whole-numbered Input for each tick. */
export class Controls {
  /** The part of the last input's turn that came from keys or a stick, and is to be shown gradually. */
  readonly eased: Glance = { turn: 0, pitch: 0 };
  /** Movement of a mouse or a finger that no tick has taken yet. The camera shows it at once. */
  readonly ahead: Glance = { turn: 0, pitch: 0 };
  readonly buttons: Buttons;
  /** Whether a toggle is holding the crouch. */
  readonly staysCrouched = signal(false);
  /** The stick on the touch screen, while a thumb is on it. */
  thumb: FloatingStick | null = null;
  /** Whether the toolbar's rewind button is down. */
  holdsRewind = false;

  private readonly mouse: Mouse;
  private staysRunning = false;
  private hasSnapped = false;
  private forward = 0;
  private strafe = 0;
  private keyTurn = 0;

  constructor(
    element: HTMLElement,
    onPress: (action: Action) => void,
    private readonly leaving: AbortSignal,
  ) {
    this.buttons = new Buttons((action) => {
      // While the controls are released, Esc belongs to the menu or the viewer.
      if (action !== 'pause' || pad.games.has(this.buttons)) onPress(action);
    });
    this.mouse = new Mouse(element, (turn, pitch) => this.look(turn, pitch), leaving);
    listenToKeyboard(this.buttons, leaving);
    pad.games.add(this.buttons);
    leaving.addEventListener('abort', () => pad.games.delete(this.buttons));
  }

  get isRewinding(): boolean {
    return this.holdsRewind || this.buttons.isDown('rewind');
  }

  /** Leaves the pointer and the gamepad's buttons to the page, until `engage`. */
  release(): void {
    this.mouse.allowCapture(false);
    this.ahead.turn = this.ahead.pitch = 0;
    pad.games.delete(this.buttons);
  }

  /** Whatever was pressed since `release` is forgotten. */
  engage(): void {
    this.mouse.allowCapture(true);
    if (!this.leaving.aborted) pad.games.add(this.buttons);
    this.reset();
  }

  /** For a mouse or a finger. In hundredths of a degree, before sensitivity and inversion. */
  look(turn: number, pitch: number): void {
    this.ahead.turn += turn * gain('invertX');
    this.ahead.pitch += pitch * gain('invertY');
  }

  sample(): Input {
    if (isGameBlocked()) {
      this.reset();
      return NO_INPUT;
    }
    const { buttons, eased } = this;
    const thumb = this.thumb?.push ?? AT_REST;
    this.forward = approach(this.forward, this.axis('back', 'forward') * FULL_INPUT, WALK_EASE);
    this.strafe = approach(
      this.strafe,
      this.axis('strafeLeft', 'strafeRight') * FULL_INPUT,
      WALK_EASE,
    );
    const snaps = settings.peek().snapTurn > 0;
    eased.turn = snaps ? 0 : this.smoothTurn();
    eased.pitch = together(
      this.axis('lookDown', 'lookUp') * PITCH_SPEED,
      curved(pad.zoomsMap ? 0 : -pad.look.y) * gain('invertY') * PITCH_SPEED,
    );

    const { runToggles, crouchToggles } = settings.peek();
    if (buttons.wasTapped('run')) this.staysRunning = runToggles && !this.staysRunning;
    if (buttons.wasTapped('crouch'))
      this.staysCrouched.value = crouchToggles && !this.staysCrouched.peek();
    const runs = runToggles ? this.staysRunning : buttons.isDown('run');
    const input = {
      forward: walking(this.forward, -pad.walk.y - thumb.y),
      strafe: walking(this.strafe, pad.walk.x + thumb.x),
      turn: (snaps ? this.snapTurn() : eased.turn) + this.take('turn'),
      pitch: eased.pitch + this.take('pitch'),
      use: Number(buttons.wasTapped('use')),
      jump: Number(buttons.isDown('jump')),
      run: Number(runs || this.thumb?.runs === true),
      crouch: Number(this.staysCrouched.peek() || (!crouchToggles && buttons.isDown('crouch'))),
    };
    buttons.endTick();
    return input;
  }

  private reset(): void {
    this.buttons.releaseAll();
    this.holdsRewind = false;
    this.forward = this.strafe = this.keyTurn = 0;
    this.eased.turn = this.eased.pitch = this.ahead.turn = this.ahead.pitch = 0;
  }

  private smoothTurn(): number {
    const turning = this.axis('turnLeft', 'turnRight');
    const turnSoFar = turning * this.keyTurn > 0 ? this.keyTurn : 0;
    this.keyTurn = approach(turnSoFar, turning * TURN_SPEED, TURN_EASE);
    return together(this.keyTurn, curved(pad.look.x) * gain('invertX') * TURN_SPEED);
  }

  private snapTurn(): number {
    const { buttons } = this;
    const push = pad.look.x * Math.sign(gain('invertX'));
    const flick = !this.hasSnapped && Math.abs(push) > SNAP_PUSH ? Math.sign(push) : 0;
    this.hasSnapped = Math.abs(push) > (this.hasSnapped ? SNAP_REST : SNAP_PUSH);
    const tap = Number(buttons.wasTapped('turnRight')) - Number(buttons.wasTapped('turnLeft'));
    return Math.sign(flick + tap) * settings.peek().snapTurn * 100;
  }

  /** The whole part of the movement ahead. The fraction waits for the next tick. */
  private take(axis: keyof Glance): number {
    const whole = Math.trunc(this.ahead[axis]);
    this.ahead[axis] -= whole;
    return whole;
  }

  private axis(negative: Action, positive: Action): number {
    return Number(this.buttons.isDown(positive)) - Number(this.buttons.isDown(negative));
  }
}

function gain(inversion: 'invertX' | 'invertY'): number {
  return settings.peek().sensitivity * (settings.peek()[inversion] ? -1 : 1);
}

/** A small push aims finely. */
function curved(push: number): number {
  return push * (0.25 + 0.75 * Math.abs(push));
}

/** Keys and a stick together are no faster than the faster of them. */
function together(keys: number, stick: number): number {
  const most = Math.max(Math.abs(keys), Math.abs(stick));
  return Math.round(clamp(keys + stick, -most, most)) + 0;
}

function walking(keys: number, push: number): number {
  return together(keys, clamp(push, -1, 1) * FULL_INPUT);
}

function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}
