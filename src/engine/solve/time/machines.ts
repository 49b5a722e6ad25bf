import { CELL } from '../../math/units';
import type { Motion } from '../../model/kind';
import { JUMP_HEIGHT } from '../../model/rules';
import { kindOf } from '../../things/registry';
import { floorOf, type Thing } from '../../world/column';
import type { Puzzle } from '../puzzle';

/** The ticks that a signal takes along a wire. */
export const WIRE_TICKS = 1;

/** A door or a lift whose kind says how its wires move it. */
export interface Machine {
  readonly thing: Thing;
  readonly motion: Motion;
  /** How many of its wires must be live. */
  readonly needed: number;
  /** For a lift, the heights of its floor without power and with it. Null for a door. */
  readonly ends: readonly [resting: number, powered: number] | null;
  /** For a door, the ticks from when it begins to shut until a body no longer fits. */
  readonly closing: number;
}

export function machinesOf(puzzle: Puzzle): Machine[] {
  return puzzle.movers.flatMap((thing): Machine | [] => {
    const kind = kindOf(thing);
    const motion = kind.behaviour?.(thing.fields).motion;
    const need = puzzle.needOf.get(thing);
    if (!motion || !need || !('wires' in need.lock)) return [];
    const machine = { thing, motion, needed: need.count, ends: null, closing: 0 };
    if (puzzle.gapSlots.has(thing))
      return { ...machine, closing: (CELL - narrowestGap(puzzle, thing)) / motion.speed };

    const resting = floorOf(thing.span, puzzle.start.slots);
    const stops = kind.stops?.(thing.fields).map((stop) => thing.span.floor + stop) ?? [];
    const others = stops.filter((stop) => stop !== resting);
    return others.length === 1 ? { ...machine, ends: [resting, others[0]] } : [];
  });
}

/** How far a door's slot must be open for a body to get between its leaves. */
function narrowestGap({ layout, places, world }: Puzzle, door: Thing): number {
  const slides = layout
    .placesOf(door)
    .flatMap((place) => places.span(place).solids.flatMap(({ slide }) => slide ?? []))
    .filter((slide) => layout.doors.get(slide.slot) === door);
  // A corner of the body fits into any gap between leaves that stand at a slant.
  if (slides.some(({ direction: [x, y] }) => x * y !== 0)) return 0;
  const travel = Math.max(...slides.map((slide) => slide.travel));
  return Math.min(CELL, (CELL * world.bodyHalfWidth) / travel);
}

/** How long a source stays live once it is worked, or "toggle". Null if there is no telling. */
export function liveFor(source: Thing): number | 'toggle' | null {
  const live = kindOf(source).behaviour?.(source.fields).live;
  return live === undefined || live === 'anytime' || source.sources.length > 0 ? null : live;
}

export function isTimed(source: Thing): boolean {
  return Number.isFinite(liveFor(source));
}

/** The ticks that a door takes to open, and to find that it has. */
export function openingTicks({ motion }: Machine): number {
  return CELL / motion.speed + 1;
}

/** The ticks for which a lift is still within a jump after its wires have changed. */
export function leavingTicks({ motion }: Machine): number {
  return WIRE_TICKS + JUMP_HEIGHT / motion.speed;
}

/** The ticks for which a door can still be passed after its wires have gone dead. */
export function lingeringTicks({ motion, closing }: Machine): number {
  return WIRE_TICKS + (motion.delay ?? 0) + closing;
}

/** The ticks for which a door can still be passed after it has met the player and opened again. */
export function heldTicks({ motion, closing }: Machine): number {
  return 2 * (closing + 1) + (motion.reopens ?? 0);
}

/**
 * The ticks after working a source in which the player must get to a machine: before a door has
 * shut, or before a lift has gone more than a jump from the end that is nearer to their own floor.
 */
export function deadlineOf(machine: Machine, source: Thing): number {
  const live = isTimed(source) ? (liveFor(source) as number) : Infinity;
  const { ends } = machine;
  if (!ends) return Math.max(live, openingTicks(machine)) + lingeringTicks(machine);
  const [resting, powered] = ends.map((end) => Math.abs(end - source.span.floor));
  return (resting < powered ? 0 : live) + leavingTicks(machine);
}
