/** Where the crates are in a state, in the solver's terms. */
import { airOf } from '../../things/crate';
import { kindOf } from '../../things/registry';
import { boxesIn, type BoxPiece, type CellAir } from '../../world/boxes';
import type { Thing } from '../../world/column';
import type { Box } from '../../world/world';
import type { Places } from '../places';

/** Where it is, or is sliding to. */
export function placeOfCrate(places: Places, slots: Int32Array, { thing }: Box): number {
  return places.of(airOf(places.world, slots, thing) as CellAir);
}

export function cratesIn(places: Places, slots: Int32Array, place: number): readonly BoxPiece[] {
  return boxesIn(places.world, slots, places.x(place), places.y(place), places.span(place));
}

/** In units above its floor: the top of the crates in a place, or 0. */
export function stackHeight(places: Places, slots: Int32Array, place: number): number {
  if (places.world.boxes.length === 0) return 0;
  return cratesIn(places, slots, place).reduce((top, { solid }) => Math.max(top, solid.top), 0);
}

/** The same for two states in which crates of the same heights are in the same places. */
export function describeCrates(places: Places, slots: Int32Array): string {
  return places.world.boxes
    .map((box) => `${placeOfCrate(places, slots, box)}:${box.height}`)
    .sort()
    .join();
}

export function feelsCrates(thing: Thing): boolean {
  return kindOf(thing).behaviour?.(thing.fields).crates !== undefined;
}

/** Whether the player cannot work it themselves. */
export function needsCrate(thing: Thing): boolean {
  return kindOf(thing).behaviour?.(thing.fields).crates === 'only';
}
