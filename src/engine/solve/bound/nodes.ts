import { opposite, SIDES, STEP_X, STEP_Y, turnSide, type Side } from '../../math/sides';
import { CELL, HALF_CELL } from '../../math/units';
import { CROUCHED_HEIGHT } from '../../model/rules';
import { NO_SLOT, type Span, type Thing } from '../../world/column';
import type { Face } from '../../world/cross';
import type { Corner } from '../../world/outline';
import { STAY, type Passage } from '../../world/passage';
import {
  halfAt,
  halvesBeyond,
  halvesOf,
  sideOfHalf,
  standingHeight,
  type Half,
} from '../../world/halves';
import { overlaps } from '../../world/solid';
import type { Layout } from '../layout';
import {
  divide,
  regionIndexAt,
  USUAL_SQUARES,
  type Division,
  type Obstacle,
  type Region,
} from './division';

/** Something that a body may stand on: a span's floor, or the top of one of its solids. */
export interface Foothold {
  readonly span: Span;
  /** Add it to the span's floor for the height as measured at the body's own place. */
  readonly height: number;
}

/** A way out of a node, across one side of its cell. */
interface Opening {
  /** What lies beyond, and those of its nodes that the node touches. */
  readonly place: number;
  readonly span: Span;
  readonly nodes: readonly number[];
  readonly passage: Passage;
  readonly top: number;
  /** Whether a solid object stands in the middle of the span beyond. */
  readonly hasRim: boolean;
}

/** A place's footholds: the heights of those that never move, from the lowest up, and the rest. */
interface Footing {
  readonly fixed: readonly number[];
  readonly moving: readonly Foothold[];
}

/** In a map of more nodes, keeping their openings would cost more than finding them again. */
const MOST_KEPT_NODES = 100_000;

/**
 * The nodes of the flood. A place has one, or two if a barrier halves it: twice the place, plus the
 * half. A place that shapes divide has a node for each region instead, numbered after all those.
 */
export class Nodes {
  readonly count: number;
  private readonly firstRegion: number;
  private readonly regions: { place: number; region: Region; neighbours: number[] }[] = [];
  private readonly divided = new Map<number, Division & { readonly first: number }>();
  /** For each place among shapes. They are listed when first asked for. */
  private readonly footholds = new Map<number, Foothold[] | null>();
  private readonly footings = new Map<number, Footing>();
  /** By node and side. */
  private readonly openings: (readonly Opening[] | null)[] | null;

  constructor(
    private readonly layout: Layout,
    squares = USUAL_SQUARES,
  ) {
    this.firstRegion = 2 * layout.places.count;
    // A legend puts the same shapes in many cells.
    const known = new Map<string, Division>();
    for (const place of layout.shapedPlaces) {
      const span = layout.places.span(place);
      const [obstacles, walls] = [obstaclesAt(layout, place), wallsAround(layout, place)];
      const headroom = span.ceiling - span.floor;
      const forms = obstacles.map(({ solid: { corners, bottom, top, slide }, at }) => [
        corners,
        bottom,
        top,
        slide,
        at,
      ]);
      const key = JSON.stringify([forms, walls, headroom]);
      const division =
        known.get(key) ?? divide(obstacles, walls, headroom, layout.world.bodyHalfWidth, squares);
      known.set(key, division);
      const first = this.firstRegion + this.regions.length;
      this.divided.set(place, { ...division, first });
      for (const region of division.regions) {
        const neighbours = [...region.neighbours].map((index) => first + index);
        this.regions.push({ place, region, neighbours });
      }
      for (const near of layout.around(place)) this.footholds.set(near.place, null);
    }
    this.count = this.firstRegion + this.regions.length;
    this.openings =
      this.count > MOST_KEPT_NODES ? null : new Array<null>(SIDES.length * this.count).fill(null);
  }

  placeOf(node: number): number {
    return node < this.firstRegion
      ? placeOfHalf(node)
      : this.regions[node - this.firstRegion].place;
  }

  /** Null unless shapes divide its place. */
  regionOf(node: number): Region | null {
    return node < this.firstRegion ? null : this.regions[node - this.firstRegion].region;
  }

  /** The side of its cell that a node lies against, if it is half of the cell. */
  sideOf(span: Span, node: number): Side | null {
    return node < this.firstRegion ? sideOfHalf(span, (node & 1) as Half) : null;
  }

  in(place: number): number[] {
    const division = this.divided.get(place);
    if (division) return division.regions.map((_, index) => division.first + index);
    return halvesOf(this.layout.places.span(place)).map((half) => 2 * place + half);
  }

  /** The node of a body whose centre is so far from that of a place's cell. */
  at(place: number, x: number, y: number): number {
    const division = this.divided.get(place);
    if (division) return division.first + regionIndexAt(division, x, y);
    return 2 * place + halfAt(this.layout.places.span(place), x, y);
  }

  /** The nodes that cover half of a place. */
  covering(half: number): number[] {
    return this.divided.has(half >> 1) ? this.in(half >> 1) : [half];
  }

  /** The regions of its own place that a region touches. */
  nextTo(node: number): readonly number[] {
    return this.regions[node - this.firstRegion].neighbours;
  }

  /** From the bottom up, while every moving floor is at its lowest. */
  openingsOf(node: number, side: Side): readonly Opening[] {
    if (!this.openings) return this.findOpenings(node, side);
    return (this.openings[SIDES.length * node + side] ??= this.findOpenings(node, side));
  }

  private findOpenings(node: number, side: Side): Opening[] {
    const { layout } = this;
    const from = layout.places.span(this.placeOf(node));
    const { faces, count } = layout.across(this.placeOf(node), side);
    const openings: Opening[] = [];
    for (let i = 0; i < count; i++) {
      const face = faces[i];
      const { span, passage, top } = face;
      if (!span || face.mirror) continue;
      const place = layout.places.of(face);
      const nodes = this.beyond(node, from, side, face);
      openings.push({ place, span, nodes, passage, top, hasRim: standingHeight(span) > 0 });
    }
    return openings;
  }

  /** The nodes that a node of the span `from` touches through a face on one of its sides. */
  private beyond(node: number, from: Span, side: Side, face: Face): number[] {
    const place = this.layout.places.of(face);
    const division = this.divided.get(place);
    if (!division) {
      return halvesBeyond(face, side, this.sideOf(from, node)).map((half) => 2 * place + half);
    }
    const { passage } = face;
    const border = this.regionOf(node)?.borders[side];
    const entry = opposite(passage.side(side));
    if (!border) return this.in(place).filter((_, i) => division.regions[i].borders[entry].length);
    const size = CELL / division.count;
    const indexes = border.map(([x, y]) => {
      const [overX, overY] = [x + STEP_X[side] * size, y + STEP_Y[side] * size];
      return regionIndexAt(division, passage.x(overX, overY, CELL), passage.y(overX, overY, CELL));
    });
    return [...new Set(indexes)].flatMap((index) => (index < 0 ? [] : division.first + index));
  }

  /** The footholds of a place, sorted for the flood. Nothing if no shape is near. */
  footingAt(place: number): Footing | undefined {
    const known = this.footings.get(place);
    const footholds = known ? undefined : this.footholdsAt(place);
    if (!footholds) return known;
    const fixed = footholds
      .filter(({ span }) => span.liftSlot === NO_SLOT)
      .map(({ span, height }) => span.floor + height);
    const footing = {
      fixed: [...new Set(fixed)].sort((a, b) => a - b),
      moving: footholds.filter(({ span }) => span.liftSlot !== NO_SLOT),
    };
    this.footings.set(place, footing);
    return footing;
  }

  /** All that may hold up a body whose centre is in a place. Nothing if no shape is near. */
  footholdsAt(place: number): readonly Foothold[] | undefined {
    const known = this.footholds.get(place);
    if (known !== null) return known;
    const { layout } = this;
    const reach = HALF_CELL + layout.world.bodyHalfWidth;
    const footholds = layout.around(place).flatMap(({ place: near, passage }) => {
      const span = layout.places.span(near);
      const [x, y] = [passage.x(0, 0, CELL), passage.y(0, 0, CELL)];
      const tops = span.solids
        .filter(
          ({ stops, top }) => stops.bodies && span.floor + top + CROUCHED_HEIGHT <= span.ceiling,
        )
        .filter((solid) => overlaps(solid, x, y, reach))
        .map(({ top }) => top);
      return [...new Set([0, ...tops])].map((top) => ({ span, height: top - passage.rise }));
    });
    this.footholds.set(place, footholds);
    return footholds;
  }
}

/** The solids that can stop a body whose centre is in a place: its own, and fixed ones next door. */
function obstaclesAt(layout: Layout, place: number): Obstacle[] {
  const span = layout.places.span(place);
  const reach = HALF_CELL + layout.world.bodyHalfWidth;
  const own = span.solids.map((solid): Obstacle => ({ solid, at: [0, 0] }));
  const others = SIDES.flatMap((side) => {
    const beside = layout.beside(place, side);
    if (beside.length !== 1 || span.portals || span.liftSlot !== NO_SLOT) return [];
    const { floor, liftSlot, solids } = layout.places.span(beside[0].place);
    const at: Corner = [STEP_X[side] * CELL, STEP_Y[side] * CELL];
    if (floor !== span.floor || liftSlot !== NO_SLOT) return [];
    return solids
      .filter((solid) => solid.isShape && !solid.slide && overlaps(solid, -at[0], -at[1], reach))
      .map((solid) => ({ solid, at }));
  });
  return [...own, ...others].filter(({ solid }) => solid.stops.bodies);
}

/** Where the cells lie, beside a place or at its corners, that no body in it can overlap. */
function wallsAround(layout: Layout, place: number): Corner[] {
  return SIDES.flatMap((side): Corner[] => {
    const beside = layout.beside(place, side);
    if (beside.length === 0) return [[STEP_X[side], STEP_Y[side]]];
    return [turnSide(side, -1), turnSide(side, 1)]
      .filter((turn) =>
        beside.every((next) => layout.beside(next.place, next.passage.side(turn)).length === 0),
      )
      .map((turn) => [STEP_X[side] + STEP_X[turn], STEP_Y[side] + STEP_Y[turn]]);
  });
}

/** A node where a flood starts, and the greatest height that the player may jump from there. */
export interface Seed {
  readonly node: number;
  readonly height: number;
  /** For a player in mid-air: the fewest ticks since they jumped from that height. */
  readonly flown?: number;
}

/** A node, and the way to it from some origin. */
export interface Offset {
  readonly node: number;
  readonly passage: Passage;
}

/** For offsets of up to 7 cells. */
export function offsetKey(node: number, { east, south, turns }: Passage): number {
  return node * 1024 + (east + 8) * 64 + (south + 8) * 4 + turns;
}

/** For a node that is not a region. */
export function placeOfHalf(node: number): number {
  return node >> 1;
}

/** An arm of 1.5 cells crosses at most this many grid lines each way. */
const REACH_IN_CELLS = 2;

/** An arm reaches to the first solid in a thing's cell, or else to where it passes the cell's centre. */
export function isSolidToHand({ span }: Thing): boolean {
  return span.liftSlot !== NO_SLOT || span.solids.some(({ stops }) => stops.hands);
}

/**
 * Every half of a place from which an arm might reach a thing, at whatever height, nearest first.
 * It takes no notice of shapes, as an arm passes through gaps that a body cannot.
 */
export function withinReach(
  { layout }: { readonly layout: Layout },
  thing: Thing,
  mayOpen: (span: Span) => boolean,
): Offset[] {
  const { places } = layout;
  const found = new Map<number | string, Offset>();
  const add = (offset: Offset): void => {
    const { node, passage } = offset;
    const key = offsetKey(node, passage);
    found.set(passage.rise ? `${key} ${passage.rise}` : key, offset);
  };
  for (const place of layout.placesOf(thing)) {
    for (const half of halvesOf(places.span(place))) add({ node: 2 * place + half, passage: STAY });
  }

  for (const from of found.values()) {
    const span = places.span(placeOfHalf(from.node));
    const against = sideOfHalf(span, (from.node & 1) as Half);
    if (against !== null && mayOpen(span)) add({ ...from, node: from.node ^ 1 });
    for (const side of SIDES) {
      if (against === opposite(side)) continue;
      const { faces, count } = layout.across(placeOfHalf(from.node), side);
      for (const face of faces.slice(0, count)) {
        if (!face.span || face.mirror) continue;
        const passage = from.passage.followedBy(face.passage);
        const [x, y] = [Math.abs(passage.east), Math.abs(passage.south)];
        const goesOutwards = x + y > Math.abs(from.passage.east) + Math.abs(from.passage.south);
        if (!goesOutwards || Math.max(x, y) > REACH_IN_CELLS) continue;
        for (const half of halvesBeyond(face, side, against)) {
          add({ node: 2 * places.of(face) + half, passage });
        }
      }
    }
  }
  return [...found.values()];
}
