import type { Area } from '../../world/area';
import { NO_SLOT, type Column, type Layer, type Span } from '../../world/column';
import type { Material } from '../../world/material';
import type { Solid } from '../../world/solid';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The air that an open cell takes out of the solid. Heights are in units, from its storey's z. */
interface Carve {
  readonly floor: number;
  readonly ceiling: number;
  readonly floorMaterial: Material;
  readonly ceilingMaterial: Material;
  readonly sky: boolean;
  readonly ambience: string;
  readonly area: Area;
}

/** What one storey says about one cell. */
export interface CellType {
  /** Of whatever is solid within the storey. */
  readonly material: Material;
  readonly wallNumber: number;
  readonly mirror: boolean;
  /** Null for a wall. */
  readonly carve: Carve | null;
}

export interface StoreyCell {
  readonly storey: number;
  readonly z: number;
  readonly type: CellType;
}

/** Shared by every span and thing that has nothing to list. */
export const NONE: readonly never[] = [];

/** One cell's column, bare of portals and things, from its storeys in rising order of z. */
export function buildColumn(id: number, storeys: readonly StoreyCell[]): Column {
  const air = carveAir(storeys);
  const layers: Layer[] = [];
  let low = -Infinity;
  for (const { span, type } of air) {
    addSolid(layers, storeys, low, span.floor);
    layers.push(layer(span.floor, span.ceiling, span, type));
    low = span.ceiling;
  }
  addSolid(layers, storeys, low, Infinity);
  return { id, spans: air.length > 0 ? air.map(({ span }) => span) : NONE, layers };
}

interface Air {
  readonly span: Writable<Span>;
  readonly type: CellType;
}

function carveAir(storeys: readonly StoreyCell[]): Air[] {
  const carves = storeys
    .filter(({ type }) => type.carve)
    .map(({ storey, z, type }) => ({
      storey,
      z,
      carve: type.carve as Carve,
      type,
    }))
    .sort((a, b) => a.z + a.carve.floor - (b.z + b.carve.floor));

  const air: Air[] = [];
  for (const { storey, z, carve, type } of carves) {
    const below = air.at(-1)?.span;
    if (!below || z + carve.floor > below.ceiling) {
      if (below) below.sky = false;
      air.push({ span: bareSpan(air.length, storey, z, carve), type });
    } else if (z + carve.ceiling >= below.ceiling) {
      below.ceiling = z + carve.ceiling;
      below.ceilingMaterial = carve.ceilingMaterial;
      below.sky = carve.sky;
    }
  }
  return air;
}

/** Each storey colours the solid from its own z up to the next one's. */
function addSolid(
  layers: Layer[],
  storeys: readonly StoreyCell[],
  low: number,
  high: number,
): void {
  for (let i = 0; i < storeys.length; i++) {
    const { z, type } = storeys[i];
    if (i > 0 && z >= high) return;
    if (i < storeys.length - 1 && storeys[i + 1].z <= low) continue;
    const { material, wallNumber, mirror } = type;
    let bottom = i === 0 ? low : Math.max(low, z);
    const top = i === storeys.length - 1 ? high : Math.min(high, storeys[i + 1].z);
    if (bottom >= top) continue;
    const last = layers.at(-1);
    if (
      last &&
      !last.span &&
      last.material === material &&
      last.wallNumber === wallNumber &&
      last.mirror === mirror
    ) {
      bottom = last.bottom;
      layers.pop();
    }
    layers.push(layer(bottom, top, null, type));
  }
}

// Layers and spans are each made in one place, so the caster's loops meet only one shape of them.

function layer(
  bottom: number,
  top: number,
  span: Span | null,
  { material, wallNumber, mirror }: CellType,
): Layer {
  return { bottom, top, span, material, wallNumber, mirror };
}

function bareSpan(index: number, storey: number, base: number, carve: Carve): Span {
  return {
    index,
    floor: base + carve.floor,
    ceiling: base + carve.ceiling,
    storey,
    base,
    floorMaterial: carve.floorMaterial,
    ceilingMaterial: carve.ceilingMaterial,
    sky: carve.sky,
    area: carve.area,
    ambience: carve.ambience,
    portals: null,
    solids: NONE,
    obstacles: NONE,
    prisms: NONE,
    slideSlots: NONE,
    gapSlot: NO_SLOT,
    liftSlot: NO_SLOT,
    things: NONE,
    appearances: NONE,
  };
}

export function addSolids(span: Writable<Span>, ...solids: Solid[]): void {
  for (const solid of solids) {
    span.solids = appended(span.solids, solid);
    if (solid.stops.bodies) span.obstacles = appended(span.obstacles, solid);
  }
}

/** Adds to a list that is still being built, leaving the shared empty one alone. */
export function appended<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list === NONE) return [item];
  (list as Item[]).push(item);
  return list;
}
