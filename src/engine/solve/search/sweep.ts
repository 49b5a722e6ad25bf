/** A sweep picks up many things in one move, each time the nearest, so that its cost grows as they do. */
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { Heap } from '../heap';
import { isProviding } from '../puzzle';
import type { Edge } from '../walk/edge';
import { Follower } from '../walk/follow';
import type { Pilot } from '../walk/pilot';
import { Terrain } from '../walk/terrain';

/** Whether a thing is only picked up and counted. */
export function isCollectable(thing: Thing): boolean {
  const { tally, onEnter, onUse } = kindOf(thing);
  return Boolean(tally && onEnter && !onUse) && thing.targets.length === 0;
}

/** Picks up all of some things that the player can walk to and back from. False if there are none. */
export function sweep(
  pilot: Pilot,
  { puzzle, forecast }: Terrain,
  things: readonly Thing[],
  budget: Budget,
): boolean {
  const left = new Set(things);
  let swept = false;
  while (!budget.isSpent && !pilot.state.finished) {
    const terrain = new Terrain(puzzle, pilot.state, forecast);
    const wantedAt = (point: number): Thing | undefined =>
      puzzle.places
        .span(point)
        .things.find(
          (one) => left.has(one) && !isProviding(one, pilot.state) && terrain.touchesAt(point, one),
        );
    const path = walkToNearest(terrain, wantedAt, budget);
    if (!path) break;
    left.delete(wantedAt(path.at(-1)?.to ?? terrain.origin) as Thing);
    pilot.beginPath();
    if (new Follower(pilot, terrain, path).follow()) break;
    swept = true;
  }
  return swept;
}

/** Dijkstra's algorithm, over plain walks that set nothing off. It looks no further than it must. */
function walkToNearest(
  terrain: Terrain,
  isWanted: (point: number) => unknown,
  budget: Budget,
): Edge[] | null {
  const { places } = terrain.puzzle;
  const arrivals = new Map<number, Edge | null>();
  const open = new Heap<{ edge: Edge | null; cost: number }>();
  open.push({ edge: null, cost: 0 }, 0);
  for (let next = open.pop(); next && !budget.isSpent; next = open.pop()) {
    const point = next.edge?.to ?? terrain.origin;
    if (arrivals.has(point)) continue;
    arrivals.set(point, next.edge);
    budget.spend(1);
    if (isWanted(point)) {
      const path: Edge[] = [];
      for (let edge = next.edge; edge; edge = arrivals.get(edge.from) ?? null) path.push(edge);
      return path.reverse();
    }
    for (const edge of terrain.steps(point)) {
      const span = places.span(edge.to);
      const isPlain = edge.gait === 'walk' && (span === places.span(point) || !terrain.toll(span));
      const cost = next.cost + edge.cost;
      if (isPlain && !arrivals.has(edge.to)) open.push({ edge, cost }, cost);
    }
  }
  return null;
}
