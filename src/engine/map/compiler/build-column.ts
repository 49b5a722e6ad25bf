import type { Ambience } from '../../world/built-in-materials';
import { NO_SLOT, type Column, type Layer, type Span } from '../../world/column';
import type { Material } from '../../world/material';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The air that an open cell takes out of the solid. Heights are in units, from its storey's z. */
interface Carve {
  readonly floor: number;
  readonly ceiling: number;
  readonly floorMaterial: Material;
  readonly ceilingMaterial: Material;
  readonly sky: boolean;
  readonly ambience: Ambience;
}

/** What one storey says about one cell. */
export interface CellType {
  /** Of whatever is solid within the storey. */
  readonly material: Material;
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
export function buildColumn(id: number, levels: readonly StoreyCell[]): Column {
  const air = carveAir(levels);
  const layers: Layer[] = [];
  let low = -Infinity;
  for (const { span, material } of air) {
    addSolid(layers, levels, low, span.floor);
    layers.push(layer(span.floor, span.ceiling, span, material, false));
    low = span.ceiling;
  }
  addSolid(layers, levels, low, Infinity);
  return { id, spans: air.length > 0 ? air.map(({ span }) => span) : NONE, layers };
}

interface Air {
  readonly span: Writable<Span>;
  readonly material: Material;
}

function carveAir(levels: readonly StoreyCell[]): Air[] {
  const carves = levels
    .filter(({ type: tile }) => tile.carve)
    .map(({ storey, z, type: { carve, material } }) => ({
      storey,
      z,
      carve: carve as Carve,
      material,
    }))
    .sort((a, b) => a.z + a.carve.floor - (b.z + b.carve.floor));

  const air: Air[] = [];
  for (const { storey, z, carve, material } of carves) {
    const below = air.at(-1)?.span;
    if (!below || z + carve.floor > below.ceiling) {
      if (below) below.sky = false;
      air.push({ span: bareSpan(air.length, storey, z, carve), material });
    } else if (z + carve.ceiling >= below.ceiling) {
      below.ceiling = z + carve.ceiling;
      below.ceilingMaterial = carve.ceilingMaterial;
      below.sky = carve.sky;
    }
  }
  return air;
}

/** Each storey colours the solid from its own z up to the next one's. */
function addSolid(layers: Layer[], levels: readonly StoreyCell[], low: number, high: number): void {
  for (let i = 0; i < levels.length; i++) {
    const { z, type: tile } = levels[i];
    if (i > 0 && z >= high) return;
    if (i < levels.length - 1 && levels[i + 1].z <= low) continue;
    const { material, mirror } = tile;
    let bottom = i === 0 ? low : Math.max(low, z);
    const top = i === levels.length - 1 ? high : Math.min(high, levels[i + 1].z);
    if (bottom >= top) continue;
    const last = layers.at(-1);
    if (last && !last.span && last.material === material && last.mirror === mirror) {
      bottom = last.bottom;
      layers.pop();
    }
    layers.push(layer(bottom, top, null, material, mirror));
  }
}

// Layers and spans are each made in one place, so the caster's loops meet only one shape of them.

function layer(
  bottom: number,
  top: number,
  span: Span | null,
  material: Material,
  mirror: boolean,
): Layer {
  return { bottom, top, span, material, mirror };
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
    ambience: carve.ambience,
    portals: null,
    solids: NONE,
    prisms: NONE,
    slideSlots: NONE,
    gapSlot: NO_SLOT,
    liftSlot: NO_SLOT,
    things: NONE,
    appearances: NONE,
  };
}

/** Adds to a list that is still being built, leaving the shared empty one alone. */
export function appended<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list === NONE) return [item];
  (list as Item[]).push(item);
  return list;
}
