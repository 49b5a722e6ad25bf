import { shortestTurn } from '../../math/angles';
import {
  CELL,
  clamp,
  DEGREE,
  FULL_TURN,
  QUARTER_TURN,
  roundEvenly,
  toCells,
} from '../../math/units';
import type { GameEvent } from '../../model/events';
import { FULL_INPUT, type Input } from '../../model/input';
import { RUN_SPEED, WALK_SPEED } from '../../model/rules';
import { cloneState, type State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { thingInReach } from '../../sim/reach';
import { step } from '../../sim/step';
import { kindOf } from '../../things/registry';
import { Passage, STAY } from '../../world/passage';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import type { Budget } from '../budget';
import { bearingOf, directionOf, lengthOf, type Point } from './point';
import type { Terrain } from './terrain';

/** How the pilot goes about a path. */
export interface Manner {
  readonly run: boolean;
  /** In degrees a tick. */
  readonly turnRate: number;
  /** Whether it cuts corners and turns on the move, or goes from centre to centre. */
  readonly flows: boolean;
}

export interface Stride {
  readonly crouch?: boolean;
  readonly run?: boolean;
  /** It is done this far short of the point, in cells, so as to curve into the next stretch. */
  readonly lead?: number;
}

/** With more than this to turn, it turns on the spot: from rest, and on the move. */
const WIDEST_SETTING_OFF = 40 * DEGREE;
const WIDEST_CURVE = 100 * DEGREE;
/** It does not correct a heading that passes this close to the point, in cells. */
const TOLERANCE = 0.07;
/** Nor one that is off by less than this, in radians. */
const DRIFT = 0.012;
/** It runs along a straight of this many cells. */
const LONG_WAY = 8;
/** Up to this many cells away, a heading of whole degrees passes within the tolerance. */
const COARSE_AIM = 7;
/** It gives up after this many ticks without getting nearer. */
const PATIENCE = 40;
/** A glide ends this near to its point, in cells. Within a side step of it, it does not turn. */
const PRECISION = 0.001;
const SIDE_STEP = 0.06;
const LONGEST_FALL = 600;
export const DOOR_TICKS = 60;

/** Steers the player in a copy of the game, and records the inputs. */
export class Pilot {
  state: State;
  holds: Hold[] = [];
  /** Takes a path's points to the world, as portals have moved it. */
  private frame = STAY;
  private readonly events: GameEvent[] = [];

  constructor(
    readonly world: World,
    from: State,
    readonly manner: Manner,
    private readonly budget: Budget,
  ) {
    this.state = cloneState(from);
    this.beginPath();
  }

  /** From here on, points are measured from the centre of the player's cell. */
  beginPath(): void {
    this.frame = Passage.to(-this.state.player.cellX, -this.state.player.cellY);
  }

  press(keys: Partial<Input>): void {
    if (this.state.finished) return;
    // Naming each field is much quicker than spreading them.
    const { forward = 0, strafe = 0, turn = 0, pitch = 0 } = keys;
    const { use = 0, jump = 0, run = 0, crouch = 0 } = keys;
    const input: Input = { forward, strafe, turn, pitch, use, jump, run, crouch };
    step(this.world, this.state, input, this.events);
    this.budget.spend(1);
    addHold(this.holds, { ticks: 1, input });
    if (this.events.length === 0) return;
    for (const event of this.events.splice(0)) {
      if (event.type === 'portal') this.frame = this.frame.followedBy(event.passage);
    }
  }

  /** Tries something, and takes it all back unless it works. */
  attempt(action: () => boolean): boolean {
    const { frame, holds } = this;
    const state = cloneState(this.state);
    this.holds = [];
    const works = action();
    if (works) for (const hold of this.holds) addHold(holds, hold);
    else Object.assign(this, { frame, state });
    this.holds = holds;
    return works;
  }

  waitUntil(isReady: () => boolean, mostTicks: number): boolean {
    for (let i = 0; i < mostTicks && !isReady() && !this.state.finished; i++) this.press({});
    return isReady();
  }

  land(): void {
    this.waitUntil(() => this.state.player.arc === 0, LONGEST_FALL);
  }

  /** Presses `use` if that would act on the thing. */
  use(thing: Thing): boolean {
    for (const crouch of [0, 1]) {
      const player = { ...this.state.player };
      player.crouched ||= crouch === 1;
      if (thingInReach(this.world, { ...this.state, player }) !== thing) continue;
      this.press({ use: 1, crouch: Number(player.crouched) });
      return true;
    }
    return false;
  }

  /** Uses a door that lies at a point, if a hand opens it, and waits for its gap to be so wide. */
  open({ puzzle, forecast }: Terrain, door: Thing, at: Point, wanted: number): boolean {
    const gap = (): number => this.state.slots[puzzle.gapSlots.get(door) as number];
    const byHand = puzzle.obeysHand(door, this.state);
    if (byHand && kindOf(door).prompt?.(door, this.state, this.world) && gap() < CELL) {
      this.face(at);
      if (!this.use(door)) return false;
    }
    return this.waitUntil(() => gap() >= wanted, DOOR_TICKS + (byHand ? 0 : forecast.ticks));
  }

  get position(): Point {
    const back = this.frame.inverse();
    const { x, y } = this.state.player;
    return { x: toCells(back.x(x, y, CELL)), y: toCells(back.y(x, y, CELL)) };
  }

  /** From the player to a point, in the world's directions. */
  toward({ x, y }: Point): Point {
    const { frame, state } = this;
    return {
      x: toCells(frame.x(0, 0, CELL) - state.player.x) + frame.directionX(x, y),
      y: toCells(frame.y(0, 0, CELL) - state.player.y) + frame.directionY(x, y),
    };
  }

  face(point: Point): void {
    const rate = this.manner.turnRate * DEGREE;
    for (let error = this.errorTo(point); error !== 0 && !this.state.finished;) {
      const turn = clamp(error, -rate, rate);
      this.press({ turn });
      error -= turn;
    }
  }

  /** Walks to a point, looking where it goes. False if something holds it up for long. */
  goTo(point: Point, { crouch, run = this.manner.run, lead = 0 }: Stride = {}): boolean {
    const { flows, turnRate } = this.manner;
    const rate = turnRate * DEGREE;
    const isLong = flows && lengthOf(this.toward(point)) >= LONG_WAY;
    let nearest = Infinity;

    for (let stalled = 0; stalled < PATIENCE && !this.state.finished; stalled++) {
      const distance = lengthOf(this.toward(point));
      const speed = toCells(run || isLong ? RUN_SPEED : WALK_SPEED);
      if (distance <= Math.max(lead, speed, TOLERANCE * 1.2)) return true;
      if (distance < nearest - 0.001) [nearest, stalled] = [distance, 0];

      const error = this.errorTo(point);
      const size = Math.abs(error);
      // Judged by the rounded error, it would dither between two whole degrees.
      const miss = shortestTurn(this.state.player.heading, bearingOf(this.toward(point)));
      const radians = (Math.abs(miss) / FULL_TURN) * 2 * Math.PI;
      // While it curves, it aims exactly; once straight, it lets a small miss be.
      const isTurning = Math.abs(this.holds.at(-1)?.input.turn ?? 0) === rate;
      const slack = isTurning ? TOLERANCE / 2 : Math.max(TOLERANCE, distance * DRIFT);
      const turn = radians * distance > slack ? clamp(error, -rate, rate) : 0;
      const isMoving = (this.holds.at(-1)?.input.forward ?? 0) > 0;
      const widest = !flows ? rate : isMoving ? WIDEST_CURVE : WIDEST_SETTING_OFF;
      // The turn must be over well before the point is reached, or it would be circled.
      const isOnCourse = turn === 0 ? size < QUARTER_TURN : size <= rate;
      const walks = isOnCourse || (size <= widest && (size / rate) * speed < distance);
      this.press({
        forward: walks ? FULL_INPUT : 0,
        turn,
        run: Number(walks && (run || (isLong && isOnCourse))),
        crouch: Number(crouch ?? false),
      });
    }
    return this.state.finished;
  }

  /** Goes in a straight line to the very point. It steps sideways for as long as it is turning. */
  glideTo(point: Point, { crouch = false, run = this.manner.run }: Stride = {}): boolean {
    const rate = this.manner.turnRate * DEGREE;
    const speed = toCells(run ? RUN_SPEED : WALK_SPEED);
    let nearest = Infinity;
    for (let stalled = 0; stalled < PATIENCE && !this.state.finished; stalled++) {
      const { x, y } = this.toward(point);
      const distance = lengthOf({ x, y });
      if (distance <= PRECISION) return true;
      if (distance < nearest - PRECISION) [nearest, stalled] = [distance, 0];

      const { heading, arc } = this.state.player;
      const miss = Math.round(shortestTurn(heading, bearingOf({ x, y })));
      const error = distance > SIDE_STEP && Math.abs(miss) > DEGREE / 4 ? miss : 0;
      const turn = clamp(error, -rate, rate);
      const walks = arc > 0 || Math.abs(error) <= WIDEST_CURVE;
      const push = walks ? FULL_INPUT / Math.max(distance, speed) : 0;
      const { forward, strafe } = keysAlong({ x, y }, heading + turn, push);
      this.press({
        forward,
        // The least drift is left to the end, or a proof would need a line for every other tick.
        strafe: Math.abs(strafe) > 1 || distance < speed ? strafe : 0,
        turn,
        run: Number(run),
        crouch: Number(crouch),
      });
    }
    return this.state.finished;
  }

  private errorTo(point: Point): number {
    const vector = this.toward(point);
    const grain = lengthOf(vector) > COARSE_AIM ? DEGREE / 10 : DEGREE;
    return shortestTurn(this.state.player.heading, Math.round(bearingOf(vector) / grain) * grain);
  }
}

function isSameInput(a: Input, b: Input): boolean {
  const movesAlike = a.forward === b.forward && a.strafe === b.strafe && a.run === b.run;
  const looksAlike = a.turn === b.turn && a.pitch === b.pitch;
  return movesAlike && looksAlike && a.use === b.use && a.jump === b.jump && a.crouch === b.crouch;
}

export function addHold(holds: Hold[], { ticks, input }: Hold): void {
  const last = holds.at(-1);
  if (last && isSameInput(last.input, input)) {
    holds[holds.length - 1] = { ticks: last.ticks + ticks, input };
  } else {
    holds.push({ ticks, input });
  }
}

/** The keys that move a player with some heading along a vector, times `push`. */
export function keysAlong(
  { x, y }: Point,
  heading: number,
  push: number,
): Pick<Input, 'forward' | 'strafe'> {
  const ahead = directionOf(heading);
  return {
    forward: roundEvenly((x * ahead.x + y * ahead.y) * push),
    strafe: roundEvenly((y * ahead.x - x * ahead.y) * push),
  };
}
