import { isEastWest, opposite, SIDES, STEP_X, STEP_Y, type Side } from '../../math/sides';
import { CELL, clamp, toCells } from '../../math/units';
import {
  CROUCHED_HEIGHT,
  JUMP_HEIGHT,
  RULES,
  STANDING_EYE,
  STANDING_HEIGHT,
  STEP_HEIGHT,
} from '../../model/rules';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import { floorOf, NO_SLOT, type Span, type Thing } from '../../world/column';
import type { Face } from '../../world/cross';
import { acrossBarrier, barrierIn, isWalledOff, standingHeight } from '../../world/halves';
import { NEXT_DOOR } from '../../world/passage';
import { WALLED } from '../layout';
import type { Puzzle } from '../puzzle';
import { stackHeight } from '../pushes/crates';
import { riskOf, type Edge } from './edge';
import type { Forecast } from './forecast';
import { isLaneBlocked } from './lattice';

const GAIT_COSTS = { walk: 1, drop: 2, climb: 3 };
const CROUCH_COST = 2;
const WAIT_COST = 3;
const TRIGGER_COST = 6;
/** For the height that a floor goes back to, so that a row of lifts is crossed while its timer runs. */
const LATE_COST = 1 / 8;

/** The graph of places in one state. It counts on what `use` can move, and what is about to move. */
export class Terrain {
  /** The place or spot that paths begin at. */
  readonly origin: number;
  private openedState: State | null = null;

  constructor(
    readonly puzzle: Puzzle,
    readonly state: State,
    readonly forecast: Forecast,
  ) {
    this.origin = puzzle.lattice.nearest(state);
  }

  /** The state once all is still, but with every door open that can be got through. */
  get opened(): State {
    if (this.openedState) return this.openedState;
    const slots = this.forecast.end.slots.slice();
    for (const [slot, door] of this.puzzle.doors) if (this.opens(door)) slots[slot] = CELL;
    return (this.openedState = { ...this.state, slots });
  }

  opens(door: Thing): boolean {
    const { puzzle, forecast, state } = this;
    return (
      forecast.highs[puzzle.gapSlots.get(door) as number] >= CELL || puzzle.obeysHand(door, state)
    );
  }

  /** Whether a player who stands at a point would set off a thing of its cell. */
  touchesAt(point: number, thing?: Thing): boolean {
    const { places, shapedPlaces } = this.puzzle.layout;
    const { place, x, y, z } = places.spot(point);
    if (point === place && !shapedPlaces.has(place)) return true;
    if (thing && kindOf(thing).sensesWholeCell) return z <= JUMP_HEIGHT;
    const { slots, rules } = this.state;
    const span = places.span(place);
    const eye = [x, y, floorOf(span, slots) + z + STANDING_EYE].map(toCells);
    return z <= RULES[rules].touchHeight && !isWalledOff(span, slots, eye, [0, 0]);
  }

  /** The heights at which a span's floor, or the top of its solid object, can be made to rest. Given its place, crates count too. */
  floors(span: Span, place?: number): number[] {
    const { puzzle, state, forecast } = this;
    const base =
      span.floor + standingHeight(span) + (place === undefined ? 0 : this.stackIn(place));
    const slot = span.liftSlot;
    if (slot === NO_SLOT) return [base];
    const mover = puzzle.floorMovers.get(span);
    const stops = mover && puzzle.obeysHand(mover, state) && kindOf(mover).stops?.(mover.fields);
    // Leave out the present height of a floor that is moving away and will not return.
    const passed = [forecast.lows[slot], forecast.highs[slot]].filter(
      (height) =>
        height !== state.slots[slot] ||
        height === forecast.end.slots[slot] ||
        forecast.lapses.length > 0,
    );
    return [...new Set([forecast.end.slots[slot], ...(stops || passed)])].map((up) => base + up);
  }

  /** What crates will add to the height at which one stands in a place. */
  stackIn(place: number): number {
    const { places } = this.puzzle;
    const top = stackHeight(places, this.forecast.end.slots, place);
    return top === 0 ? 0 : top - standingHeight(places.span(place));
  }

  /** Whether a body can go through a span's middle. */
  isPassable(span: Span): boolean {
    if (!barrierIn(span)) return true;
    const mover = this.puzzle.barrierMovers.get(span);
    return mover !== undefined && this.opens(mover);
  }

  /** The edges to the four neighbouring places, and to the neighbouring points of the lattice. */
  steps(from: number): readonly Edge[] {
    const { puzzle } = this;
    if (from >= puzzle.places.count) return puzzle.lattice.steps(from, this);
    const span = puzzle.places.span(from);
    const edges = puzzle.lattice.covers(from) ? puzzle.lattice.steps(from, this) : [];
    for (const side of SIDES) {
      const level = puzzle.layout.levelAcross(from, side);
      if (level === WALLED) continue;
      if (level >= 0 && puzzle.world.boxes.length === 0) {
        edges.push(this.levelWalk(from, level, side));
        continue;
      }
      if (!this.isPassable(span) && !this.isBesideBarrier(from, side)) continue;
      const { faces, count } = puzzle.layout.across(from, side);
      for (let i = 0; i < count; i++) {
        const edge = this.through(from, span, side, faces[i]);
        if (edge) edges.push(edge);
      }
    }
    return edges;
  }

  /** The edge across a side, if it is a plain walk: no wait, no crouch, no shape, and no trigger but `goal`. */
  stroll(from: number, side: Side, goal = -1): Edge | null {
    const { places } = this.puzzle;
    const span = places.span(from);
    if (barrierIn(span)) return null;
    const { layout, world } = this.puzzle;
    const level = world.boxes.length === 0 ? layout.levelAcross(from, side) : WALLED;
    const face =
      level < 0 && layout.across(from, side).openingAt(this.floors(span, from)[0] + STEP_HEIGHT);
    const edge = face
      ? this.through(from, span, side, face)
      : level >= 0
        ? this.levelWalk(from, level, side)
        : null;
    if (edge && this.puzzle.lattice.covers(edge.to)) return null;
    const toll = edge?.to === goal ? this.toll(places.span(goal)) : 0;
    return edge?.cost === GAIT_COSTS.walk + toll ? edge : null;
  }

  /** Whether all the edges from a place are walks across its level sides. */
  isFlat(place: number): boolean {
    const { world, layout, lattice } = this.puzzle;
    return world.boxes.length === 0 && layout.isFlat(place) && !lattice.covers(place);
  }

  costOfLevelWalk(to: number): number {
    const { isOccupied, places } = this.puzzle;
    return GAIT_COSTS.walk + (isOccupied[to] ? this.toll(places.span(to)) : 0);
  }

  /** What it costs to have a span in one's way, beyond walking over it. */
  toll(span: Span): number {
    if (span.things.length === 0) return 0;
    if (barrierIn(span) || span.liftSlot !== NO_SLOT) return WAIT_COST;
    const isTrigger = span.things.some((thing) => {
      const { isGoal, onEnter, isOn } = kindOf(thing);
      return isGoal || (onEnter && (isOn ?? this.puzzle.isShy) && this.puzzle.triggers.has(thing));
    });
    return isTrigger ? TRIGGER_COST : 0;
  }

  /** A player who is in a divided cell can still leave from their own half. */
  private isBesideBarrier(place: number, side: Side): boolean {
    const { player } = this.state;
    if (place !== this.puzzle.places.ofPlayer(player)) return false;
    const x = player.x - player.cellX * CELL;
    const y = player.y - player.cellY * CELL;
    const across = acrossBarrier(this.puzzle.places.span(place)) ?? side;
    return isEastWest(side) !== isEastWest(across) || x * STEP_X[side] + y * STEP_Y[side] > 0;
  }

  /** What `through` would give for a level side, in a world with no crates. */
  private levelWalk(from: number, to: number, side: Side): Edge {
    const { floor } = this.puzzle.places.span(to);
    return {
      from,
      to,
      gait: 'walk',
      passage: NEXT_DOOR[side],
      crouch: false,
      fromFloor: floor,
      toFloor: floor,
      cost: this.costOfLevelWalk(to),
      isOnLattice: false,
    };
  }

  private through(from: number, span: Span, side: Side, face: Face): Edge | null {
    const { span: beyond, passage } = face;
    if (!beyond || face.mirror) return null;
    if (!this.isPassable(beyond) && !hasItemAtDoor(beyond, passage.side(side))) return null;
    const { hasShapes, bodyHalfWidth } = this.puzzle.world;
    const isBlocked =
      hasShapes &&
      (isLaneBlocked(span, bodyHalfWidth, side) ||
        isLaneBlocked(beyond, bodyHalfWidth, opposite(passage.side(side))));
    if (isBlocked) return null;
    const fromFloors = this.floors(span, from);
    const to = this.puzzle.places.of(face);
    const toFloors = this.floors(beyond, to);
    if (fromFloors.length > 1) {
      // One can also step off a lift as it passes.
      fromFloors.push(
        clamp(toFloors[0] - passage.rise, Math.min(...fromFloors), Math.max(...fromFloors)),
      );
    }

    let best: Edge | null = null;
    for (const fromFloor of fromFloors) {
      for (const toFloor of toFloors) {
        const rise = toFloor - passage.rise - fromFloor;
        const headroom = face.top - fromFloor - Math.max(0, rise);
        const lowestCeiling = Math.min(span.ceiling, beyond.ceiling - passage.rise);
        const room = Math.min(headroom, lowestCeiling - fromFloor - Math.max(0, rise));
        if (rise > JUMP_HEIGHT || room < CROUCHED_HEIGHT) continue;
        const gait = rise > STEP_HEIGHT ? 'climb' : rise < -STEP_HEIGHT ? 'drop' : 'walk';
        const crouch = room < STANDING_HEIGHT;
        const isLate =
          this.forecast.lapses.length > 0 && toFloors.length > 1 && toFloor === toFloors[0];
        const extras = (crouch ? CROUCH_COST : 0) + (isLate ? LATE_COST : 0) + riskOf(rise);
        const cost = GAIT_COSTS[gait] + extras + this.toll(beyond);
        if (best && best.cost <= cost) continue;
        best = { from, to, gait, passage, crouch, fromFloor, toFloor, cost, isOnLattice: false };
      }
    }
    return best;
  }
}

/** What shares a cell with a shut door can still be picked up, by walking up to the door. */
function hasItemAtDoor(span: Span, side: Side): boolean {
  const meetsItHeadOn = isEastWest(side) === isEastWest(acrossBarrier(span) ?? side);
  return meetsItHeadOn && span.things.some((thing) => kindOf(thing).onEnter);
}
