import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { Budget } from '../budget';
import { addTo, describeItems, isProviding, slotsEnd, type Puzzle } from '../puzzle';
import { describeCrates } from '../pushes/crates';
import { hasFooting } from '../walk/footing';
import { forecast } from '../walk/forecast';
import { Survey, type Target } from '../walk/survey';
import { Terrain } from '../walk/terrain';

const NO_FAILURES: ReadonlySet<string> = new Set();
/** Less time than this is not worth trying a situation again for. */
const WORTHWHILE_TICKS = 6;

export function terrainIn(puzzle: Puzzle, state: State, budget: Budget): Terrain {
  return new Terrain(puzzle, state, forecast(puzzle, state, budget));
}

export function surveyOf(terrain: Terrain, budget: Budget, target?: Target): Survey {
  return new Survey(terrain, budget, NO_FAILURES, target);
}

/** Whether something is running out, or held only by the player, so that time and place matter. */
export function isFleeting({ puzzle, state, forecast }: Terrain): boolean {
  const { things } = puzzle.world;
  const { lapses, end, highs } = forecast;
  return (
    lapses.length > 0 ||
    end.awake.some(
      (index) => puzzle.triggers.has(things[index]) || things[index].sources.length > 0,
    ) ||
    state.awake.some((index) => {
      const { sources, span } = things[index];
      const slot = puzzle.gapSlots.get(things[index]) ?? span.gapSlot;
      return sources.length > 0 && highs[slot] > end.slots[slot];
    })
  );
}

/** Tells new situations from old. Two are the same if their regions and watched things agree. */
export class Situations {
  /** For each key, the ticks that its timers had left each time that it was admitted. */
  private readonly seen = new Map<string, number[][]>();

  constructor(
    private readonly watched: readonly Thing[],
    private readonly budget: Budget,
    /** Whether one with more time left than any before it counts as new. */
    private readonly mindsTime = false,
  ) {}

  /** The survey from a state, or null if an equal situation has been seen. */
  admit(terrain: Terrain): Survey | null {
    const { puzzle, state, forecast } = terrain;
    const things = this.watched.map((thing) => describe(thing, state, forecast.end));
    const lapses = forecast.lapses.map(({ index }) => index);
    // Leaning over a pit is not the same as standing in it, though paths begin there.
    const isOverBrink = !puzzle.lattice.covers(terrain.origin) && !hasFooting(puzzle.world, state);
    const crates = describeCrates(puzzle.places, forecast.end.slots);
    const key = `${things.join('')} ${crates} ${lapses.join()} ${isOverBrink} ${describeItems(puzzle.world, state)}`;
    this.budget.spend(things.length);
    const fleeting = isFleeting(terrain);
    const at = fleeting ? puzzle.places.ofPlayer(state.player) : terrain.origin;
    const lefts =
      this.mindsTime && fleeting
        ? this.watched.map((thing) => forecast.busyFor.get(thing) ?? 0)
        : [];
    if (!this.isNew(`${key} ${fleeting} at ${at}`, lefts)) return null;
    const survey = surveyOf(terrain, this.budget);
    return fleeting || this.isNew(`${key} in ${survey.region}`) ? survey : null;
  }

  private isNew(key: string, lefts: number[] = []): boolean {
    const isAsGood = (others: number[]): boolean =>
      lefts.every((left, i) => left <= others[i] + WORTHWHILE_TICKS);
    if (this.seen.get(key)?.some(isAsGood)) return false;
    addTo(this.seen, key, lefts);
    return true;
  }
}

/**
 * A thing's part of a situation's key. For an item, it is only whether the player holds it. For a
 * door or a timer, it is which slots end up non-zero. For any other thing, it is every slot.
 */
function describe(thing: Thing, now: State, end: State): string {
  const providing = isProviding(thing, now) ? '+' : '-';
  const { gives, onTick } = kindOf(thing);
  if (gives) return providing;
  const slots = end.slots.subarray(thing.slot, slotsEnd(thing));
  return providing + (onTick ? slots.map(Math.sign) : slots).join();
}

/** The things whose state can decide whether a map is finished. `use` can reset all others. */
export function decisiveThings(puzzle: Puzzle): Thing[] {
  return [...puzzle.triggers, ...puzzle.movers.filter(({ sources }) => sources.length > 0)];
}
