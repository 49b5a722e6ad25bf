import { STEP_X, STEP_Y, type Side } from '../math/sides';
import {
  floorOf,
  hasSameCeiling,
  hasSameFloor,
  materialFrom,
  spanAt,
  type Layer,
  type Span,
} from './column';
import { builtInMaterial, type Material } from './material';
import { NEXT_DOOR, STAY, THROUGH_MIRROR, type Passage } from './passage';
import { columnAt, type World } from './world';

const UNSET_MATERIAL = builtInMaterial('paint');

/** One band of a cell's side: a wall, or a way through. Heights are as seen from the near side. */
export class Face {
  bottom = 0;
  top = 0;
  /** The air beyond, or null for a wall. Beyond a mirror lies the span one came from. */
  span: Span | null = null;
  /** The cell beyond, and the change of coordinates on the way there. */
  x = 0;
  y = 0;
  passage: Passage = STAY;
  portal = false;
  /** A mirror passes sight, reflected, and stops everything else. */
  mirror = false;
  material: Material = UNSET_MATERIAL;
  /** How far a moving wall has carried its picture up. */
  slide = 0;
}

/** The answer of `cross`. Busy callers keep one and reuse it. */
export class Crossing {
  /** From the bottom up. Only the first `count` are current. */
  readonly faces: Face[] = [];
  count = 0;

  /** The face at a height, or null if that is below the floor or above the ceiling. */
  faceAt(z: number): Face | null {
    for (let i = 0; i < this.count; i++) {
      const face = this.faces[i];
      if (z < face.top) return z >= face.bottom ? face : null;
    }
    return null;
  }

  /** The way through at a height, or null if a wall or a mirror is there. */
  openingAt(z: number): Face | null {
    const face = this.faceAt(z);
    return face?.span && !face.mirror ? face : null;
  }

  /** Whether the floor of the span on the near side carries on unbroken beyond. */
  floorGoesOn(near: Span): boolean {
    const far = this.count > 0 && airNextDoor(this.faces[0]);
    return far ? hasSameFloor(near, far) : false;
  }

  ceilingGoesOn(near: Span): boolean {
    const far = this.count > 0 && airNextDoor(this.faces[this.count - 1]);
    return far ? hasSameCeiling(near, far) : false;
  }

  /** Adds a wall, which the caller may then turn into something else. */
  add(x: number, y: number, passage: Passage, material: Material): Face {
    if (this.count === this.faces.length) this.faces.push(new Face());
    const face = this.faces[this.count++];
    face.x = x | 0;
    face.y = y | 0;
    face.passage = passage;
    face.material = material;
    face.span = null;
    face.slide = 0;
    face.portal = face.mirror = false;
    return face;
  }
}

/**
 * What lies across one side of an air span, from its floor to its ceiling. Sight, bodies, reach,
 * light and sound all ask this one function, so they agree about walls, portals and mirrors.
 */
export function cross(
  world: World,
  slots: Int32Array,
  x: number,
  y: number,
  span: Span,
  side: Side,
  out: Crossing = new Crossing(),
): Crossing {
  out.count = 0;
  let low = floorOf(span, slots);

  const portal = span.portals && span.portals[side];
  if (portal) {
    const layer = layerOf(world, portal.x, portal.y, portal.spanIndex);
    const top = span.sky && layer.span.sky ? Infinity : portal.top;
    const opening = addAir(out, slots, span, portal.x, portal.y, portal.passage, layer, low, top);
    if (opening) opening.portal = true;
    if (top > low) low = top;
  }

  const nextX = x + STEP_X[side];
  const nextY = y + STEP_Y[side];
  const { spans, layers } = columnAt(world, nextX, nextY);
  // Between two cells under the sky there is no lintel, whatever their ceilings' heights.
  const outdoors = span.sky && spans.length > 0 && spans[spans.length - 1].sky;
  const high = outdoors ? Infinity : span.ceiling;

  for (let i = 0; low < high; i++) {
    const layer = layers[i];
    const layerTop = outdoors && layer.span?.sky ? Infinity : layer.top;
    if (layerTop <= low) continue;
    const top = layerTop < high ? layerTop : high;
    if (holdsAir(layer)) {
      addAir(out, slots, span, nextX, nextY, NEXT_DOOR[side], layer, low, top);
    } else {
      const face = layer.mirror
        ? out.add(x, y, THROUGH_MIRROR[side], layer.material)
        : out.add(nextX, nextY, NEXT_DOOR[side], materialFrom(span, layer));
      face.bottom = low;
      face.top = top;
      face.mirror = layer.mirror;
      if (layer.mirror) face.span = span;
    }
    low = top;
  }
  return out;
}

/**
 * The air beyond a side at one height, if a plain step next door leads there. Most steps are like
 * this, and it is far quicker than `cross`, which must be asked whenever the answer is null.
 */
export function airBeside(
  world: World,
  slots: Int32Array,
  x: number,
  y: number,
  span: Span,
  side: Side,
  z: number,
): Span | null {
  if (span.portals?.[side] || z >= span.ceiling || z < floorOf(span, slots)) return null;
  const next = spanAt(columnAt(world, x + STEP_X[side], y + STEP_Y[side]), z);
  return next && z >= floorOf(next, slots) ? next : null;
}

/** Whether the cell beyond a side is solid all the way up, with no portal. If this says no, `cross` may still find a wall. */
export function isRockBeside(world: World, x: number, y: number, span: Span, side: Side): boolean {
  if (span.portals?.[side]) return false;
  return columnAt(world, x + STEP_X[side], y + STEP_Y[side]).spans.length === 0;
}

function airNextDoor({ span, portal, mirror }: Face): Span | null {
  return portal || mirror ? null : span;
}

type AirLayer = Layer & { readonly span: Span };

function holdsAir(layer: Layer): layer is AirLayer {
  return layer.span !== null;
}

function layerOf(world: World, x: number, y: number, spanIndex: number): AirLayer {
  const { layers, spans } = columnAt(world, x, y);
  let i = 0;
  while (layers[i].span !== spans[spanIndex]) i++;
  return layers[i] as AirLayer;
}

/** Adds the side of a raised floor, if it shows, and then the opening above it, if one is left. */
function addAir(
  out: Crossing,
  slots: Int32Array,
  near: Span,
  x: number,
  y: number,
  passage: Passage,
  layer: AirLayer,
  low: number,
  top: number,
): Face | null {
  const floor = floorOf(layer.span, slots) - passage.rise;
  if (floor > low && low < top) {
    const riser = out.add(x, y, passage, materialFrom(near, layer));
    riser.bottom = low;
    riser.top = floor < top ? floor : top;
    riser.slide = floor + passage.rise - layer.span.ceiling;
  }
  const bottom = floor > low ? floor : low;
  if (bottom >= top) return null;
  const opening = out.add(x, y, passage, layer.material);
  opening.bottom = bottom;
  opening.top = top;
  opening.span = layer.span;
  return opening;
}
