/** Bends a track away from walls and furniture, and rounds its corners, as an elastic band would. */
import { clamp, QUARTER_TURN } from '../../math/units';
import type { World } from '../../world/world';
import { bearingOf, directionOf, distanceBetween, vectorBetween, type Point } from '../walk/point';
import { roomFrom } from './room';
import type { Stride, Track } from './track';

/** In cells: it looks so far to each side, and so keeps half as far from a wall in a wide room. */
const WIDEST = 1.1;
/** How strongly a point is drawn to the middle of its room, against 1 for the line of its neighbours. */
const CENTRING = 0.12;
const ROUNDS = 30;

/** A point of the band. It slides across the track, from `-left` to `right` cells. */
interface Bead {
  readonly stride: Stride;
  readonly across: Point;
  readonly left: number;
  readonly right: number;
  x: number;
  y: number;
}

export function keepClear(world: World, recorded: Track): Track {
  // Turns on the spot are left out, or they would be knots in the band.
  const track = recorded.filter(
    (stride, i) => !isPassing(recorded, i) || distanceBetween(recorded[i - 1].at, stride.at) > 0,
  );
  const beads = track.map((_, i) => beadAt(world, track, i));
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 1; i < beads.length - 1; i++) relax(beads[i], beads[i - 1], beads[i + 1]);
  }
  return beads.map(({ stride, x, y }) => ({ ...stride, at: { x, y } }));
}

function isPassing(track: Track, i: number): boolean {
  return track[i].type === 'walk' && track[i + 1]?.type === 'walk';
}

function beadAt(world: World, track: Track, i: number): Bead {
  const stride = track[i];
  const { x, y } = stride.at;
  if (!isPassing(track, i)) return { stride, across: stride.at, left: 0, right: 0, x, y };
  const onward = Math.round(bearingOf(vectorBetween(track[i - 1].at, track[i + 1].at)));
  const left = roomFrom(world, stride, onward - QUARTER_TURN, WIDEST);
  const right = roomFrom(world, stride, onward + QUARTER_TURN, WIDEST);
  return { stride, across: directionOf(onward + QUARTER_TURN), left, right, x, y };
}

function relax(bead: Bead, before: Point, after: Point): void {
  const { stride, across, left, right } = bead;
  const { x, y } = stride.at;
  const inLine =
    ((before.x + after.x) / 2 - x) * across.x + ((before.y + after.y) / 2 - y) * across.y;
  const middle = (right - left) / 2;
  const offset = clamp((inLine + CENTRING * middle) / (1 + CENTRING), -left, right);
  bead.x = x + across.x * offset;
  bead.y = y + across.y * offset;
}
