/** Among shapes, the centre of a cell may be no place to stand, or may have a wall in front of it. */
import { toCells } from '../../math/units';
import { thingInReach } from '../../sim/reach';
import type { Budget } from '../budget';
import { bearingOf, type Point } from '../walk/point';
import type { Survey } from '../walk/survey';
import type { Input } from '../../model/input';
import type { Thing } from '../../world/column';
import type { Race } from './race';

/** Go to a place, and there perhaps use a thing, and wait until all is still. */
export interface Move {
  readonly place: number;
  /** The thing that the move is meant to enter or use. */
  readonly thing?: Thing;
  /** Where the thing to use lies from that place. */
  readonly aim?: Point;
  /** The move to make instead, if the thing proves to be out of reach from that place. */
  readonly otherwise?: Move;
  /** How often to press `use`. With 0, it only faces the thing. By default, until its wires change. */
  readonly presses?: 0 | 1;
  readonly waits?: boolean;
  /** For a move that pushes crates: a name for how far things have got. In each, it is tried anew. */
  readonly push?: string;
  /** The height to bring the lift underfoot to, before a push. */
  readonly floor?: number;
  /** Push the crates of this floor onto its plates. */
  readonly coversPlates?: boolean;
  /** Instead of following a path, hold these inputs until the player leaves the ground and lands. */
  readonly scramble?: Partial<Input>;
  /** Once there, run this race, or pick up all of these things that lie about. */
  readonly race?: Race;
  readonly sweep?: readonly Thing[];
  /** Once there, try to get to this place, though no path leads to it. */
  readonly stunt?: number;
}

/** The pilot goes to a cell's centre unless that costs this much more than its nearest spot. */
const CENTRE_BONUS = 1.5;
const MOST_STANCES = 3;

/** The moves for one thing, each shifted to a point from which it works. Those with none are left out. */
export function withStances(survey: Survey, moves: readonly Move[], budget: Budget): Move[] {
  const { lattice } = survey.terrain.puzzle;
  const found: Move[] = [];
  let stances = 0;
  for (const move of moves) {
    if (!lattice.covers(move.place)) {
      if (survey.costs[move.place] < Infinity) found.push(move);
    } else if (stances < MOST_STANCES) {
      const stance = stanceFor(survey, move, budget);
      if (stance) stances++;
      if (stance) found.push(stance);
    }
  }
  // A lift may bring within reach what is out of reach for the moment.
  return found.length > 0
    ? found
    : moves.filter(({ place, aim }) => aim && survey.costs[place] < Infinity);
}

function stanceFor({ terrain, costs }: Survey, move: Move, budget: Budget): Move | null {
  const { places, lattice, world } = terrain.puzzle;
  const rank = (point: number): number => costs[point] - (point === move.place ? CENTRE_BONUS : 0);
  const points = [move.place, ...places.spotsIn(move.place)].filter(
    (point) => costs[point] < Infinity,
  );
  for (const place of points.sort((a, b) => rank(a) - rank(b))) {
    budget.spend(1);
    if (!move.aim) {
      if (terrain.touchesAt(place, move.thing)) return { ...move, place };
      continue;
    }
    const { x, y } = places.spot(place);
    const aim = { x: move.aim.x - toCells(x), y: move.aim.y - toCells(y) };
    const player = lattice.playerAt(place, terrain.opened);
    if (player.z >= places.span(place).ceiling) continue;
    player.heading = Math.round(bearingOf(aim));
    const isInReach = [false, true].some(
      (crouched) =>
        thingInReach(world, { ...terrain.opened, player: { ...player, crouched } }) === move.thing,
    );
    if (isInReach) return { ...move, place, aim };
  }
  return null;
}
