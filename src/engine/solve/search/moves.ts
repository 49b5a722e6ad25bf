import { STEP_X, STEP_Y } from '../../math/sides';
import type { Input } from '../../model/input';
import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/thing';
import { placeOf, withinReach } from '../bound/nodes';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { hasFooting } from '../walk/footing';
import { Follower } from '../walk/follow';
import { lengthOf, Pilot, type Manner } from '../walk/pilot';
import type { Point } from '../walk/straighten';
import { Survey, wayName } from '../walk/survey';
import type { Terrain, Way } from '../walk/terrain';

/** Go to a place, and there perhaps use a thing, or wait until all is still. */
export interface Move {
  readonly place: number;
  /** What it is for. */
  readonly thing?: Thing;
  /** Where the thing to use lies from that place. */
  readonly aim?: Point;
  readonly waits?: boolean;
  /** In place of all that: keys to hold until the player has lost their footing and found it again. */
  readonly scramble?: Partial<Input>;
}

interface Outcome {
  readonly state: State;
  readonly holds: readonly Hold[];
}

const CALM: Manner = { run: false, turnRate: 5, flows: true };
const CAREFUL: Manner = { run: false, turnRate: 5, flows: false };
const HURRIED: Manner = { run: true, turnRate: 10, flows: true };

/** How many failed ways a move may go round before it is given up. */
const DETOURS = 12;
const LONGEST_SCRAMBLE = 90;
/** How far to lean towards a thing that is out of reach from the middle of a cell, in cells. */
const LEANS = [0, 0.3, 0.7];

/** Every way to work a thing, the most natural first. */
export function movesFor(puzzle: Puzzle, thing: Thing): Move[] {
  const place = puzzle.places.of(thing);
  if (!kindOf(thing).onUse) return [{ place, thing }];
  const { side } = thing;
  const moves = withinReach(puzzle, thing, (span) => puzzle.barrierMovers.has(span))
    .filter(({ passage }) => Math.abs(passage.east) + Math.abs(passage.south) <= 2)
    .map(({ node, passage }) => {
      const isOwn = passage.east === 0 && passage.south === 0;
      const aim =
        isOwn && side !== null
          ? { x: STEP_X[passage.side(side)], y: STEP_Y[passage.side(side)] }
          : { x: passage.x(0, 0), y: passage.y(0, 0) };
      return { place: placeOf(node), thing, aim };
    });
  // One walks up to what hangs on a wall, but stops short of what stands in the room.
  return side === null ? [...moves.slice(1), moves[0]] : moves;
}

/** Plays a move for real. Null if the pilot cannot make it. */
export function play(survey: Survey, move: Move, hurries: boolean, budget: Budget): Outcome | null {
  const { terrain } = survey;
  const { world } = terrain.puzzle;
  if (move.scramble) {
    const pilot = new Pilot(world, terrain.state, HURRIED, budget);
    for (let i = 0, wasAdrift = false; i < LONGEST_SCRAMBLE; i++) {
      if (!hasFooting(world, pilot.state)) wasAdrift = true;
      else if (wasAdrift) break;
      pilot.press(move.scramble);
    }
    return pilot;
  }

  const failed = new Set<string>();
  let path = survey.pathTo(move.place);
  while (path && failed.size <= DETOURS && !budget.isSpent) {
    let obstacle: Way | null = null;
    for (const manner of hurries ? [HURRIED, CALM, CAREFUL] : [CALM, HURRIED, CAREFUL]) {
      const pilot = new Pilot(world, terrain.state, manner, budget);
      const follower = new Follower(pilot, terrain, path);
      obstacle = follower.follow();
      if (obstacle) continue;
      return pilot.state.finished || finish(pilot, follower, terrain, move) ? pilot : null;
    }
    failed.add(wayName(obstacle as Way));
    path = new Survey(terrain, budget, failed, move.place).pathTo(move.place);
  }
  return null;
}

function finish(pilot: Pilot, follower: Follower, terrain: Terrain, move: Move): boolean {
  const { thing, aim, waits } = move;
  if (waits) pilot.waitUntil(() => false, terrain.forecast.ticks);
  if (!thing || !aim) return true;

  const end = follower.points[follower.points.length - 1];
  const back = end.passage.inverse();
  const along = (share: number): Point => ({
    x: end.x + back.directionX(aim.x, aim.y) * share,
    y: end.y + back.directionY(aim.x, aim.y) * share,
  });
  const length = lengthOf(aim);
  if (length === 0) return follower.use(thing);
  return LEANS.some((lean) =>
    pilot.attempt(() => {
      if (lean > 0) pilot.goTo(along(lean / length), { run: false });
      pilot.face(along(1));
      return pilot.state.player.arc === 0 && follower.use(thing);
    }),
  );
}
