import { STEP_X, STEP_Y, type Side } from '../math/sides';
import { floorOf, type Layer, type Span } from './column';
import { builtInMaterial, type Material } from './material';
import { columnAt, type World } from './world';

const UNSET_MATERIAL = builtInMaterial('paint');

/** One band of a cell's side: a wall, or a way through. Heights are as seen from the near side. */
export class Face {
  bottom = 0;
  top = 0;
  /** The air beyond, or null for a wall. Beyond a mirror lies the span one came from. */
  span: Span | null = null;
  /** The cell beyond. */
  x = 0;
  y = 0;
  /** What a portal does to whatever passes: quarter turns clockwise, and a change of height. */
  turns = 0;
  rise = 0;
  portal = false;
  /** A mirror passes sight, reflected, and stops everything else. */
  mirror = false;
  material: Material = UNSET_MATERIAL;
  /** How far a moving wall has carried its picture up. */
  slide = 0;
}

/** The answer of `cross`. Callers keep one and reuse it, so that crossing makes no garbage. */
export class Crossing {
  /** From the bottom up. Only the first `count` are current. */
  readonly faces: Face[] = [];
  count = 0;
  /** The top of the band in hand. Passed as an argument, each Infinity would be boxed as garbage. */
  bandTop = 0;

  /** The way through at a height, or null if a wall or a mirror is there. */
  openingAt(z: number): Face | null {
    for (let i = 0; i < this.count; i++) {
      const face = this.faces[i];
      if (z < face.top) return z >= face.bottom && face.span && !face.mirror ? face : null;
    }
    return null;
  }

  add(x: number, y: number, material: Material): Face {
    if (this.count === this.faces.length) this.faces.push(new Face());
    const face = this.faces[this.count++];
    face.x = x;
    face.y = y;
    face.material = material;
    face.span = null;
    face.turns = face.rise = face.slide = 0;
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
  out: Crossing,
): Crossing {
  out.count = 0;
  let low = floorOf(span, slots);

  const portal = span.portals && span.portals[side];
  if (portal) {
    const layer = layerOf(world, portal.x, portal.y, portal.spanIndex);
    const outdoors = span.sky && layer.span.sky;
    const top = (out.bandTop = outdoors ? Infinity : portal.top);
    const opening = addAir(out, slots, portal.x, portal.y, layer, low, portal.rise);
    if (opening) {
      opening.turns = portal.turns;
      opening.portal = true;
    }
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
    const top = (out.bandTop = layerTop < high ? layerTop : high);
    if (holdsAir(layer)) {
      addAir(out, slots, nextX, nextY, layer, low, 0);
    } else {
      const face = layer.mirror
        ? out.add(x, y, layer.material)
        : out.add(nextX, nextY, layer.material);
      face.bottom = low;
      face.top = top;
      face.mirror = layer.mirror;
      if (layer.mirror) face.span = span;
    }
    low = top;
  }
  return out;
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
  x: number,
  y: number,
  layer: AirLayer,
  low: number,
  rise: number,
): Face | null {
  const top = out.bandTop;
  const floor = floorOf(layer.span, slots) - rise;
  if (floor > low && low < top) {
    const riser = out.add(x, y, layer.material);
    riser.bottom = low;
    riser.rise = rise;
    riser.top = floor < top ? floor : top;
    riser.slide = floor + rise - layer.span.ceiling;
  }
  const bottom = floor > low ? floor : low;
  if (bottom >= top) return null;
  const opening = out.add(x, y, layer.material);
  opening.bottom = bottom;
  opening.top = top;
  opening.span = layer.span;
  opening.rise = rise;
  return opening;
}
