/** Running jumps that the pilot does not plan: round corners, from the very rim, and onto sills and props. */
import { shortestTurn } from '../../math/angles';
import { Random } from '../../math/random';
import { SIDES } from '../../math/sides';
import { FULL_TURN, roundEvenly } from '../../math/units';
import { exactCosine, exactSine } from '../../math/exact-trig';
import { clearanceAt } from '../../model/body';
import { FULL_INPUT } from '../../model/input';
import { JUMP_HEIGHT, RUN_SPEED, STEP_HEIGHT } from '../../model/rules';
import { floorOf } from '../../world/column';
import { standingHeight } from '../../world/halves';
import { STAY, type Passage } from '../../world/passage';
import { sagAfter, ticksBetween } from '../arc';
import { seedOf } from '../bound/bound';
import { Flood } from '../bound/flood';
import { Locks } from '../bound/locks';
import type { Budget } from '../budget';
import { play } from '../search/play';
import { isFleeting } from '../search/situation';
import { Pilot, type Manner } from '../walk/pilot';
import { bearingOf, lengthOf, type Point } from '../walk/point';
import type { Survey } from '../walk/survey';
import type { Leg } from './errands';

const RECKLESS: Manner = { run: true, turnRate: 180, flows: true };
/** A jump may cross so many sides of cells. */
const LONGEST_WAY = 8;
const LAUNCHES = 2;
const TRIES = 16;
const LONGEST_STUNT = 150;
/** In cells: how far from the middle of a cell a jump may aim, and how near counts as there. */
const SCATTER = 0.7;
const THERE = 0.1;

/** A place on the way to a target, as found by spreading out from the target. */
interface Approach {
  readonly place: number;
  /** From the target to here. */
  readonly passage: Passage;
  /** The next place towards the target. */
  readonly onward: Approach | null;
  readonly length: number;
}

/** Jumps at each place that the flood reaches and the pilot does not. Its random choices are seeded. */
export class Stunts {
  private readonly random = new Random(1);
  /** The jumps that failed, which are not tried again in another situation. */
  private readonly missed = new Set<string>();

  constructor(private readonly budget: Budget) {}

  *playAll(survey: Survey): Generator<Leg> {
    const { budget, missed } = this;
    const { puzzle, state } = survey.terrain;
    const flood = new Flood(puzzle, Locks.in(puzzle, state), [seedOf(puzzle, state)]);
    budget.spend(flood.work + (puzzle.nodes.count >> 5));

    for (const target of new Set(flood.reached.map((node) => puzzle.nodes.placeOf(node)))) {
      if (budget.isSpent) return;
      if (!isOdd(survey, target)) continue;
      for (const launch of this.launchesFor(survey, target)) {
        const name = `${target} from ${launch.place}`;
        if (missed.has(name)) continue;
        const landing = this.jump(survey, launch, target);
        if (landing) {
          yield landing;
          break;
        }
        missed.add(name);
      }
    }
  }

  /** The places that the pilot can get to from which a jump has the most height to spare. */
  private launchesFor(survey: Survey, target: number): Approach[] {
    const { puzzle, state } = survey.terrain;
    const { layout, places, world } = puzzle;
    const heightOf = ({ place, passage }: Approach): number =>
      floorOf(places.span(place), state.slots) + standingHeight(places.span(place)) - passage.rise;

    const end: Approach = { place: target, passage: STAY, onward: null, length: 0 };
    const found = new Map([[target, end]]);
    const launches: { launch: Approach; spare: number }[] = [];
    for (const here of found.values()) {
      this.budget.spend(1);
      if (pointIn(survey, here.place) !== undefined && here !== end) {
        const { east, south } = here.passage;
        const sag = sagAfter(ticksBetween(east, south, world.bodyHalfWidth));
        const spare = heightOf(here) + JUMP_HEIGHT - sag - heightOf(end);
        if (spare >= 0) launches.push({ launch: here, spare: spare - here.length });
        // A jump that passes over floor as high as its target could as well start from there.
        if (heightOf(here) >= heightOf(end)) continue;
      }
      if (here.length === LONGEST_WAY) continue;
      for (const side of SIDES) {
        for (const { place, passage } of layout.beside(here.place, side)) {
          if (found.has(place)) continue;
          const onward = here;
          const length = here.length + 1;
          found.set(place, { place, passage: here.passage.followedBy(passage), onward, length });
        }
      }
    }
    launches.sort((a, b) => b.spare - a.spare);
    return launches.slice(0, LAUNCHES).map(({ launch }) => launch);
  }

  /** Goes to a launch, and tries jumps until one lands in the target. */
  private jump(survey: Survey, launch: Approach, target: number): Leg | null {
    const { budget, random } = this;
    const { terrain } = survey;
    const { world, places } = terrain.puzzle;
    const place = pointIn(survey, launch.place) as number;
    const there = play(survey, { place }, isFleeting(terrain), budget);
    if (!there) return null;

    const way: Point[] = [];
    for (let at: Approach | null = launch; at; at = at.onward) {
      const { east, south } = at.passage;
      way.push({ x: launch.passage.x(east, south), y: launch.passage.y(east, south) });
    }
    const scattered = ({ x, y }: Point, by: number): Point => ({
      x: x + by * (2 * random.next() - 1),
      y: y + by * (2 * random.next() - 1),
    });
    const last = way[way.length - 1];

    for (let i = 0; i < TRIES && !budget.isSpent; i++) {
      const pilot = new Pilot(world, there.state, RECKLESS, budget);
      const bend = i === 0 ? last : scattered(random.pick(way), SCATTER);
      const jumpTick = i % 3 === 2 ? random.between(0, 12) : Infinity;
      dash(pilot, [bend, scattered(last, SCATTER / 2)], jumpTick, i % 2 === 0);
      const { state, holds } = pilot;
      if (!state.finished && places.ofPlayer(state.player) === target)
        return { state, holds: [...there.holds, ...holds] };
    }
    return null;
  }
}

/** Whether the pilot has no way into a place, though it would not finish the map there. */
function isOdd(survey: Survey, place: number): boolean {
  return pointIn(survey, place) === undefined && !survey.finishesAt(place);
}

/** A point of a place that the survey reaches. */
function pointIn({ costs, terrain }: Survey, place: number): number | undefined {
  if (costs[place] < Infinity) return place;
  return [...terrain.puzzle.places.spotsIn(place)].find((point) => costs[point] < Infinity);
}

/** Runs through some points, jumping at a tick and wherever the floor ends or rises, and lands. */
function dash(pilot: Pilot, points: readonly Point[], jumpTick: number, crouches: boolean): void {
  const { world } = pilot;
  let [tick, jumps] = [0, 0];
  for (const point of points) {
    for (let nearest = Infinity, stalled = 0; tick < LONGEST_STUNT && stalled < 20; tick++) {
      const { state } = pilot;
      const { heading, z, arc } = state.player;
      const vector = pilot.toward(point);
      const distance = lengthOf(vector);
      if (distance < THERE || state.finished || (jumps > 1 && arc === 0)) break;
      stalled = distance < nearest - THERE / 10 ? 0 : stalled + 1;
      nearest = Math.min(nearest, distance);

      const bearing = Math.round(bearingOf(vector)) % FULL_TURN;
      const dx = roundEvenly(exactSine(bearing) * RUN_SPEED);
      const dy = roundEvenly(-exactCosine(bearing) * RUN_SPEED);
      const floorAhead = (): number =>
        clearanceAt(world, state, dx, dy, STEP_HEIGHT)?.floor ?? -Infinity;
      const jump = arc === 0 && (tick === jumpTick || floorAhead() < z);
      if (jump) jumps++;
      const turn = shortestTurn(heading, bearing);
      pilot.press({
        forward: FULL_INPUT,
        run: 1,
        turn,
        jump: Number(jump),
        crouch: Number(crouches),
      });
    }
  }
  pilot.land();
}
