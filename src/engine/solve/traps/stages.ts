/** Over-estimates every state in which a player can come to rest: which things stand how, and where. */
import { CROUCHED_HEIGHT, JUMP_HEIGHT, RULES } from '../../model/rules';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import { barrierIn } from '../../world/halves';
import { SIDES } from '../../math/sides';
import { seedOf } from '../bound/bound';
import { Flood, type Seed } from '../bound/flood';
import { Locks } from '../bound/locks';
import type { Budget } from '../budget';
import { isProviding } from '../puzzle';
import { isCollected, type Arrangement, type Arrangements } from './arrangements';
import { Pulses } from './pulses';

/** An arrangement, and where the player may be while things stand so. */
export interface Stage {
  readonly arrangement: Arrangement;
  readonly seeds: Seed[];
  /** Triggers that are off in it, but that the player may have set off a moment before. */
  readonly pulses: Set<Thing>;
  extent?: Extent;
}

export interface Extent {
  readonly flood: Flood;
  /** The places of the flood in which the player can stay without changing the arrangement. */
  readonly places: ReadonlySet<number>;
  /** The places next to those that cannot be entered without changing it. */
  readonly thresholds: ReadonlySet<number>;
}

/** Every stage that may follow from a state, the earliest first. Null if they cannot all be listed. */
export function listStages(
  arrangements: Arrangements,
  from: State,
  budget: Budget,
): Required<Stage>[] | null {
  const { puzzle } = arrangements;
  const pulses = new Pulses(arrangements, budget);
  const workable = puzzle.world.things.filter(
    (thing) => (kindOf(thing).onEnter ?? kindOf(thing).onUse) && !isCollected(thing),
  );
  const stages = new Map<Arrangement, Stage>();
  const open = new Set<Stage>();

  const arrive = (arrangement: Arrangement, seeds: Seed[], live: Iterable<Thing>): void => {
    const stage = stages.get(arrangement) ?? { arrangement, seeds: [], pulses: new Set() };
    stages.set(arrangement, stage);
    const before = stage.seeds.length + stage.pulses.size;
    for (const seed of seeds) if (!isCovered(stage, seed)) stage.seeds.push(seed);
    for (const thing of live) stage.pulses.add(thing);
    if (stage.seeds.length + stage.pulses.size > before) open.add(stage);
  };

  const first = arrangements.settle(from)?.arrangement;
  const running = pulses.runningIn(from);
  if (!first || running.some((thing) => pulses.mayLatch(thing, first))) return null;
  arrive(first, [seedOf(puzzle, from)], running);

  for (const stage of open) {
    open.delete(stage);
    const { arrangement } = stage;
    const { flood, places, thresholds } = (stage.extent = extentOf(
      arrangements,
      stage,
      workable,
      budget,
    ));
    if (flood.isCutShort || budget.isSpent) return null;

    for (const thing of workable) {
      const { onEnter, prompt } = kindOf(thing);
      if (!onEnter && !prompt?.(thing, arrangement.state, puzzle.world)) continue;
      const seeds = flood.seedsAt(thing).filter(({ node }) => {
        const place = puzzle.nodes.placeOf(node);
        return places.has(place) || (onEnter && thresholds.has(place));
      });
      budget.spend(1 + seeds.length);
      if (seeds.length === 0) continue;

      const outcome = arrangements.outcomeOf(arrangement, thing);
      if (!outcome) return null;
      const next = outcome.arrangement;
      if (!next) continue;
      const isPulse = thing.targets.length > 0 && !isProviding(thing, next.state);
      if (outcome.lapses.some((pulse) => pulses.mayLatch(pulse, next))) return null;
      const lingers = isPulse && pulses.mayBeCaught(thing, outcome.ticks);
      if (next !== arrangement) arrive(next, seeds, stage.pulses);
      if (lingers) arrive(next, [], [thing]);
    }
  }
  return [...stages.values()] as Required<Stage>[];
}

/** Whether a seed would add nothing to a stage. */
function isCovered({ seeds, extent }: Stage, seed: Seed): boolean {
  const { node, height, flown = 0 } = seed;
  if (extent?.flood.covers(seed) && extent.places.has(extent.flood.puzzle.nodes.placeOf(node)))
    return true;
  return seeds.some(
    (old) => old.node === node && old.height >= height && (old.flown ?? 0) <= flown,
  );
}

function extentOf(
  arrangements: Arrangements,
  { arrangement, seeds, pulses }: Stage,
  workable: readonly Thing[],
  budget: Budget,
): Extent {
  const { puzzle } = arrangements;
  const locks = Locks.in(puzzle, arrangement.state);
  for (const thing of puzzle.triggers)
    if (pulses.has(thing) || isCollected(thing)) locks.fire(thing);
  const flood = new Flood(puzzle, locks, seeds);
  budget.spend(flood.work + flood.reached.length + (puzzle.nodes.count >> 5));

  // The flood runs on past a key in a corridor, but a player who passes it has taken it.
  const flooded = new Set(flood.reached.map((node) => puzzle.nodes.placeOf(node)));
  const barred = new Set<number>();
  for (const thing of workable) {
    const place = puzzle.places.of(thing);
    if (!flooded.has(place) || !isUnavoidable(flood, thing, arrangement.state)) continue;
    const outcome = arrangements.outcomeOf(arrangement, thing);
    if (outcome && outcome.arrangement !== arrangement) barred.add(place);
  }
  const places = new Set(seeds.map(({ node }) => puzzle.nodes.placeOf(node)));
  const thresholds = new Set<number>();
  for (const place of places) {
    for (const side of SIDES) {
      for (const { place: next } of puzzle.layout.beside(place, side)) {
        if (flooded.has(next)) (barred.has(next) ? thresholds : places).add(next);
      }
    }
  }
  return { flood, places, thresholds };
}

/** Whether no jump is high enough to cross a thing's cell without setting it off. */
function isUnavoidable(flood: Flood, thing: Thing, { rules }: State): boolean {
  const { layout, places, nodes } = flood.puzzle;
  const { span } = thing;
  const { onEnter, sensesWholeCell } = kindOf(thing);
  const place = places.of(thing);
  if (!onEnter || barrierIn(span) || layout.shapedPlaces.has(place)) return false;
  const peak = flood.heightAt(nodes.in(place)[0]) + JUMP_HEIGHT;
  const highest = Math.min(peak, span.ceiling - CROUCHED_HEIGHT) - flood.locks.lowestFloor(span);
  return highest <= (sensesWholeCell ? JUMP_HEIGHT : RULES[rules].touchHeight);
}
