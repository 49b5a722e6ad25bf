/** Finds the tiles that the eye may come to see, so that they can be baked before it does. */
import type { Camera } from '../cast/camera';
import type { Details } from '../cast/details';
import type { Place } from '../map/dressing/survey';
import { isDrawn } from '../cast/slice';
import { isEastWest, SIDES, STEP_X, STEP_Y, type Side } from '../math/sides';
import { toCells } from '../math/units';
import { boxesIn } from '../world/boxes';
import { floorOf, type Span } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { STAY, type Passage } from '../world/passage';
import type { World } from '../world/world';
import { chartsOf } from './charts';
import type { Sources } from './sources';
import {
  CEILING,
  CHARTS,
  FLOOR,
  TEXELS_PER_CELL,
  TILE_CELLS,
  tileOf,
  type Facing,
  type TileName,
} from './tiling';

/** A cell's air, as it is seen with some twist. */
export interface SeenPlace extends Place {
  readonly twist: number;
}

interface Reached extends SeenPlace {
  /** The way there from the eye's cell, and how many cells that crosses. */
  readonly passage: Passage;
  readonly steps: number;
}

/** The walk goes MOST_STEPS, by ways that are at most LONGEST_DETOUR longer than a straight one. */
const MOST_STEPS = 18;
const LONGEST_DETOUR = 4;
const MOST_PLACES = 1500;
/**
 * What looking round one place counts as, in shadow lines, and what each of its facets adds. It is set
 * high, so that a walk that finds nothing to bake is spread thinly over several frames.
 */
const PLACE_WORK = 10;
const FACET_WORK = 1;

/** In cells: the walk is made again when the eye has moved this far. */
const STRIDE = 3;

const crossing = new Crossing();

export function hasStrayed({ cellX, cellY, span }: Camera, from: Camera | null): boolean {
  if (!from) return true;
  const climb = toCells(Math.abs(span.floor - from.span.floor));
  return Math.abs(cellX - from.cellX) + Math.abs(cellY - from.cellY) + climb >= STRIDE;
}

/** The places that may be in sight from near the eye, nearest first, through portals, doors and secrets. */
export function* placesAround(sources: Sources, camera: Camera): Generator<Reached> {
  const { world, shadows, atRest } = sources;
  const { cellX, cellY, span: start } = camera;
  const keyOf = (x: number, y: number, { index }: Span, twist: number): number =>
    ((index * world.height + y) * world.width + x) * 4 + twist;
  const first = sources.sunTwist(camera.twist);
  const found = new Set([keyOf(cellX, cellY, start, first)]);
  const places: Reached[] = [
    { x: cellX, y: cellY, span: start, twist: first, passage: STAY, steps: 0 },
  ];
  for (const place of places) {
    shadows.lines += PLACE_WORK;
    yield place;
    const steps = place.steps + 1;
    if (steps > MOST_STEPS || places.length > MOST_PLACES) continue;
    for (const side of SIDES) {
      const { faces, count } = cross(world, atRest, place.x, place.y, place.span, side, crossing);
      for (let i = 0; i < count; i++) {
        const { x, y, span, mirror } = faces[i];
        const twist = sources.sunTwist(place.twist + faces[i].passage.turns);
        if (!span || mirror || found.has(keyOf(x, y, span, twist))) continue;
        const passage = place.passage.followedBy(faces[i].passage);
        if (steps > Math.abs(passage.east) + Math.abs(passage.south) + LONGEST_DETOUR) continue;
        found.add(keyOf(x, y, span, twist));
        places.push({ x, y, span, twist, passage, steps });
      }
    }
  }
}

/** The tiles of a place's floor, ceiling, walls, door and facets. */
export function tilesOf(sources: Sources, details: Details | null, place: Place): TileName[] {
  const { world, slots, shadows } = sources;
  const { x, y, span } = place;
  const names = [onPlane(FLOOR, toCells(floorOf(span, slots)), x, y)];
  if (!span.sky) names.push(onPlane(CEILING, toCells(span.ceiling), x, y));
  for (const side of SIDES) addWalls(names, world, slots, place, side);
  shadows.lines += PLACE_WORK;
  if (!details || span.prisms.length + boxesIn(world, slots, x, y, span).length === 0) return names;

  const charts = chartsOf(details.at(x, y, span));
  shadows.lines += FACET_WORK * charts.length;
  for (const page of new Set(charts.map((chart) => chart?.page))) {
    if (page) names.push({ facing: CHARTS, plane: page.id, u: x, v: y, page });
  }
  return names;
}

function addWalls(
  names: TileName[],
  world: World,
  slots: Int32Array,
  { x, y, span }: Place,
  side: Side,
): void {
  const [across, along] = isEastWest(side) ? [x, y] : [y, x];
  const addBand = (plane: number, bottom: number, top: number): void => {
    for (let v = tileOf(toCells(bottom)); v <= tileOf(toCells(top - 1)); v++) {
      names.push(onPlane(side, plane, along, v * TILE_CELLS));
    }
  };
  const { faces, count } = cross(world, slots, x, y, span, side, crossing);
  for (let i = 0; i < count; i++) {
    const { span: beyond, bottom, top } = faces[i];
    if (!beyond) addBand(across + (STEP_X[side] + STEP_Y[side]) / 2, bottom, top);
  }
  const door = span.solids.find((solid) => isDrawn(solid) && solid.stops.sight);
  if (door && (door.edges[0].normalX !== 0) === isEastWest(side))
    addBand(across, span.floor, span.ceiling);
}

function onPlane(facing: Facing, plane: number, u: number, v: number): TileName {
  return {
    facing,
    plane: Math.round(plane * TEXELS_PER_CELL) | 0,
    u: tileOf(u),
    v: tileOf(v),
    page: null,
  };
}
