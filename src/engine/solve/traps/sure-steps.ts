import { STEP_X, STEP_Y } from '../../math/sides';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import { floorOf, NO_SLOT, type Span } from '../../world/column';
import { barrierIn, standingHeight } from '../../world/halves';
import type { Budget } from '../budget';
import { terrainIn } from '../search/situation';
import type { Edge } from '../walk/edge';
import { Terrain } from '../walk/terrain';
import { goesBothWays, isCollected, type Arrangement, type Arrangements } from './arrangements';
import { standingAt, standingIn } from './bodies';

/**
 * The steps that any player can take in one arrangement, and that leave it as it is: no leap, no
 * lift, and nothing against the clock. Its vertices are the points of `Places`, and for the half of
 * a cell that a shut barrier divides, a negative number.
 */
export class SureSteps {
  readonly terrain: Terrain;
  private readonly known = new Map<number, readonly number[]>();

  constructor(
    private readonly arrangements: Arrangements,
    private readonly arrangement: Arrangement,
    private readonly budget: Budget,
  ) {
    this.terrain = terrainIn(arrangements.puzzle, arrangement.state, budget);
  }

  /** The vertex of a node that no shape divides. */
  vertexOf(node: number): number {
    const { nodes, places } = this.terrain.puzzle;
    const place = nodes.placeOf(node);
    return this.terrain.isPassable(places.span(place)) ? place : ~node;
  }

  /** The arrangement with the player at a vertex. Null if no body stands there. */
  bodyAt(vertex: number): State | null {
    const { puzzle, state } = this.terrain;
    if (vertex < 0) return standingIn(puzzle, state, ~vertex);
    return standingAt(puzzle, state, puzzle.places.spot(vertex));
  }

  /** Whether a body may come to stand at a vertex that has no room for one as things are. */
  mayMakeRoom(vertex: number): boolean {
    const { layout, nodes, places } = this.terrain.puzzle;
    const place = vertex < 0 ? nodes.placeOf(~vertex) : places.placeOf(vertex);
    return layout.around(place).some((near) => {
      const { liftSlot, slideSlots } = places.span(near.place);
      return liftSlot !== NO_SLOT || slideSlots.length > 0;
    });
  }

  /** The vertices that one sure step leads to. */
  after(vertex: number): readonly number[] {
    let next = this.known.get(vertex);
    if (!next) {
      const edges = vertex < 0 ? this.outOfHalf(~vertex) : this.terrain.steps(vertex);
      next = edges.filter((edge) => this.isSure(edge)).map(({ to }) => to);
      this.known.set(vertex, next);
      this.budget.spend(2);
    }
    return next;
  }

  private outOfHalf(node: number): readonly Edge[] {
    const { puzzle, forecast } = this.terrain;
    const place = puzzle.nodes.placeOf(node);
    const side = puzzle.nodes.sideOf(puzzle.places.span(place), node);
    const there = this.bodyAt(~node);
    if (!there || side === null) return [];
    return new Terrain(puzzle, there, forecast)
      .steps(place)
      .filter(({ isOnLattice }) => !isOnLattice)
      .filter(({ passage }) => passage.east === STEP_X[side] && passage.south === STEP_Y[side]);
  }

  private isSure({ from, to, gait, fromFloor, toFloor, isOnLattice }: Edge): boolean {
    const { terrain } = this;
    const [near, far] = [terrain.puzzle.places.span(from), terrain.puzzle.places.span(to)];
    if (gait === 'leap') return false;
    if (near.things.length + far.things.length === 0) return true;
    if (!isOnLattice && !terrain.isPassable(far)) return false;
    if (!this.hasFloor(near, fromFloor) || !this.hasFloor(far, toFloor)) return false;
    if (this.rearranges(near) || this.rearranges(far)) return false;
    // A plate may move the very door or floor that the step needs.
    return !([near, far].some((span) => this.hasPlate(span)) && [near, far].some(mayMove));
  }

  private hasFloor(span: Span, height: number): boolean {
    const { puzzle, state } = this.terrain;
    const mover = puzzle.floorMovers.get(span);
    if (!mover || !goesBothWays(mover)) return true;
    return floorOf(span, state.slots) + standingHeight(span) === height;
  }

  /** Whether entering it finishes the map, or leaves things otherwise than it found them. */
  private rearranges({ things }: Span): boolean {
    const { arrangements, arrangement } = this;
    return things.some(
      (thing) =>
        kindOf(thing).onEnter &&
        !isCollected(thing) &&
        arrangements.outcomeOf(arrangement, thing)?.arrangement !== arrangement,
    );
  }

  private hasPlate({ things }: Span): boolean {
    return things.some((thing) => kindOf(thing).onEnter && thing.targets.length > 0);
  }
}

function mayMove(span: Span): boolean {
  const hasMover = span.liftSlot !== NO_SLOT || span.slideSlots.length > 0 || barrierIn(span);
  return Boolean(hasMover) && span.things.some(({ sources }) => sources.length > 0);
}
