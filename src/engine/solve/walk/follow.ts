import { exactCosine, exactSine } from '../../math/exact-trig';
import { EAST } from '../../math/sides';
import { CELL, toCells, toUnits } from '../../math/units';
import { clearanceAt } from '../../model/body';
import { FULL_INPUT } from '../../model/input';
import { RUN_SPEED, STEP_HEIGHT, WALK_SPEED } from '../../model/rules';
import { kindOf } from '../../things/registry';
import { floorOf, type Span } from '../../world/column';
import { acrossBarrier, barrierIn, standingHeight } from '../../world/halves';
import { DOOR_TICKS, type Pilot, type Stride } from './pilot';
import { lengthOf, type Point } from './point';
import { farthestInLine, unfold, type Waypoint } from './straighten';
import type { Edge } from './edge';
import type { Terrain } from './terrain';
import { negotiate, thread } from './thread';

/** Enough for the tallest lift. */
const LONGEST_RIDE = 3300;
/** A door that is this far open is wide enough by the time the player gets there. */
const AJAR = toUnits(0.3);
/** How early to step off a lift that will not stop. */
const PASSING = toUnits(0.2);
/** How far short of a shut door to stop, in cells. */
const DOOR_MARGIN = 0.4;
/** About the radius of the pilot's curves, in cells. */
const CURVE = 0.52;

const LEAPS: readonly Stride[] = [{ run: false }, { run: true }, { run: true, crouch: true }];

/** Takes a pilot along a path, opening doors and calling lifts on the way. */
export class Follower {
  readonly points: readonly Waypoint[];

  constructor(
    private readonly pilot: Pilot,
    private readonly terrain: Terrain,
    private readonly path: readonly Edge[],
  ) {
    this.points = unfold(terrain, path);
  }

  /** Null if it got to the end, or else the edge that it failed at. */
  follow(): Edge | null {
    const { pilot, path, points } = this;
    this.pilot.land();
    for (let at = 0; at < path.length && !pilot.state.finished;) {
      const way = this.wayOf(path[at]);
      let end = at + 1;
      while (way !== 'take' && end < path.length && this.wayOf(path[end]) === way) end++;
      if (way === 'thread') {
        const reached = thread(pilot, this.terrain, points, at, end);
        if (reached < end) return path[reached];
      } else if (
        way === 'stroll' ? !this.stroll(at, end) : !this.take(path[at], points[at], points[at + 1])
      ) {
        return path[at];
      }
      at = end;
    }
    return null;
  }

  /** Plain walks are joined into strolls, or into threads among shapes. Other edges are taken singly. */
  private wayOf({ gait, crouch, from, to, isOnLattice }: Edge): 'stroll' | 'thread' | 'take' {
    const { terrain } = this;
    const [near, far] = [from, to].map((place) => terrain.puzzle.places.span(place));
    const isStill = (span: Span): boolean =>
      terrain.floors(span).length === 1 && this.hasFloor(span, terrain.floors(span)[0]);
    // A door that the path has come through is open, but one where it begins may not be.
    const meetsDoor = barrierIn(far) || (barrierIn(near) && from === this.points[0].place);
    if (gait !== 'walk' || crouch || !isStill(near) || !isStill(far)) return 'take';
    if (isOnLattice) return 'thread';
    const { lattice } = terrain.puzzle;
    return meetsDoor ? 'take' : lattice.covers(from) || lattice.covers(to) ? 'thread' : 'stroll';
  }

  private stroll(first: number, last: number): boolean {
    const { pilot, points, terrain } = this;
    const { flows } = pilot.manner;
    const after = (i: number): number => (flows ? farthestInLine(terrain, points, i, last) : i + 1);
    if (!flows && !pilot.goTo(points[first])) return false;
    for (let from = first, to = after(first); ;) {
      const next = to < last ? after(to) : to;
      const lead = flows && next > to ? leadFor(points[from], points[to], points[next]) : 0;
      if (!pilot.goTo(points[to], { lead })) return false;
      if (to === last) return this.isAt(points[last]);
      [from, to] = [to, next];
    }
  }

  private take(edge: Edge, from: Waypoint, to: Waypoint): boolean {
    const { pilot } = this;
    const { places } = this.terrain.puzzle;
    const [near, far] = [places.span(edge.from), places.span(edge.to)];
    const { crouch } = edge;
    if (edge.isOnLattice) {
      const isReady =
        pilot.glideTo(from, { crouch }) &&
        this.bring(near, edge.fromFloor, to) &&
        this.bring(far, edge.toFloor, to);
      return isReady && negotiate(pilot, this.terrain, edge, from, to);
    }
    const isEastWest = edge.passage.east !== 0;
    if (barrierIn(near)) this.open(near, from, isEastWest);
    else if (!pilot.goTo(from, { lead: 0.15 })) return false;
    if (edge.gait === 'leap' || !pilot.manner.run) pilot.face(to);
    const fromFloor = edge.fromFloor - this.terrain.stackIn(edge.from);
    const toFloor = edge.toFloor - this.terrain.stackIn(edge.to);
    if (!this.bring(near, fromFloor, to) || !this.bring(far, toFloor, to)) return false;
    if (!this.open(far, to, isEastWest !== ((edge.passage.turns & 1) === 1))) return false;
    const lead = this.terrain.isPassable(far) ? 0 : DOOR_MARGIN;

    if (edge.gait === 'leap')
      return LEAPS.some((stride) => pilot.attempt(() => this.leap(to, stride)));
    if (edge.gait === 'climb') {
      pilot.face(to);
      pilot.press({ jump: 1, forward: FULL_INPUT, crouch: Number(crouch) });
    }
    return pilot.goTo(to, { crouch, lead }) && this.isAt(to);
  }

  /** Goes up to the very brink, jumps, and steers for the middle of the far cell. */
  private leap(to: Waypoint, { run, crouch }: Stride): boolean {
    const { pilot } = this;
    const keys = { forward: FULL_INPUT, run: Number(run), crouch: Number(crouch ?? false) };
    const speed = run ? RUN_SPEED : WALK_SPEED;
    const hasFootingAhead = (): boolean => {
      const { heading, z } = pilot.state.player;
      const [dx, dy] = [exactSine(heading) * speed, -exactCosine(heading) * speed];
      const clearance = clearanceAt(
        pilot.world,
        pilot.state,
        Math.round(dx),
        Math.round(dy),
        STEP_HEIGHT,
      );
      return clearance !== null && clearance.floor >= z;
    };
    for (let gone = 0; gone < 1.5 * CELL && hasFootingAhead(); gone += speed) pilot.press(keys);
    pilot.press({ ...keys, jump: 1 });
    return pilot.goTo(to, { run, crouch, lead: toCells(speed) }) && this.isAt(to);
  }

  /** Gets a floor to a height, by `use` or by waiting. */
  bring(span: Span, height: number, lookAt: Point): boolean {
    const { pilot, terrain } = this;
    const mover = terrain.puzzle.floorMovers.get(span);
    if (!mover) return true;
    const slack = terrain.floors(span).includes(height) ? 0 : PASSING;
    const isThere = (): boolean => this.hasFloor(span, height, slack);
    if (isThere()) return true;
    pilot.face(lookAt);
    if (!terrain.puzzle.obeysHand(mover, pilot.state) || !kindOf(mover).stops) {
      return pilot.waitUntil(isThere, terrain.forecast.ticks + DOOR_TICKS);
    }
    pilot.waitUntil(() => isThere() || !pilot.state.awake.includes(mover.index), LONGEST_RIDE);
    return isThere() || (pilot.use(mover) && pilot.waitUntil(isThere, LONGEST_RIDE));
  }

  private open(span: Span, at: Point, goesEastWest: boolean): boolean {
    const { pilot, terrain } = this;
    const mover = terrain.puzzle.barrierMovers.get(span);
    if (!mover || !terrain.isPassable(span)) return true;
    // Along the line of its leaves, a door is in the way until they are quite gone.
    const wanted = goesEastWest === (acrossBarrier(span) === EAST) ? AJAR : CELL;
    return pilot.open(terrain, mover, at, wanted);
  }

  private hasFloor(span: Span, height: number, slack = 0): boolean {
    return Math.abs(floorOf(span, this.pilot.state.slots) + standingHeight(span) - height) <= slack;
  }

  private isAt({ place }: Waypoint): boolean {
    this.pilot.land();
    const { finished, player } = this.pilot.state;
    return finished || this.terrain.puzzle.places.ofPlayer(player) === place;
  }
}

/** How far before a bend its curve begins: the radius times the tangent of half the angle. */
function leadFor(from: Point, bend: Point, to: Point): number {
  const before = { x: bend.x - from.x, y: bend.y - from.y };
  const after = { x: to.x - bend.x, y: to.y - bend.y };
  const sine = Math.abs(before.x * after.y - before.y * after.x);
  const cosine = before.x * after.x + before.y * after.y;
  return cosine <= 0 ? CURVE : (CURVE * sine) / (lengthOf(before) * lengthOf(after) + cosine);
}
