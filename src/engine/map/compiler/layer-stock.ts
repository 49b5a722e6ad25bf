import type { Column, Layer, Span } from '../../world/column';
import { MAX_LAYERS } from '../limits';
import { NONE } from './build-column';

/** The stock forgets whatever shares these bits of a hash with a newcomer, so it stays small. */
const HASH_BITS = 18;

/**
 * Lets columns that nothing will change share their layers. Sixteen storeys can stack a few kinds of cell
 * in so many ways that columns with layers of their own would fill the memory.
 */
export class LayerStock {
  private readonly byHash = new Map<number, Layer>();
  private made = 0;

  get isOverdrawn(): boolean {
    return this.made > MAX_LAYERS;
  }

  share({ id, spans, layers: own }: Column): Column {
    const layers = own.map((layer) => this.twinOf(layer));
    if (spans === NONE) return { id, spans, layers };
    const air = layers.filter(({ span }) => span);
    return { id, spans: air.map(({ span }) => span as Span), layers };
  }

  private twinOf(layer: Layer): Layer {
    const hash = hashOf(layer);
    const known = this.byHash.get(hash);
    if (known && isAlike(known, layer)) return known;
    this.byHash.set(hash, layer);
    this.made++;
    return layer;
  }
}

function hashOf({ bottom, top, material, mirror, span }: Layer): number {
  const solid = mix(mix(mix(Number(mirror), bottom), top), material.color);
  if (!span) return solid >>> (32 - HASH_BITS);
  const air = mix(
    mix(mix(solid, span.index), span.floorMaterial.color),
    span.ceilingMaterial.color,
  );
  return air >>> (32 - HASH_BITS);
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
}

function isAlike(a: Layer, b: Layer): boolean {
  if (a.bottom !== b.bottom || a.top !== b.top) return false;
  if (a.material !== b.material || a.wallNumber !== b.wallNumber || a.mirror !== b.mirror)
    return false;
  if (!a.span || !b.span) return a.span === b.span;
  return (
    a.span.index === b.span.index &&
    a.span.storey === b.span.storey &&
    a.span.floorMaterial === b.span.floorMaterial &&
    a.span.ceilingMaterial === b.span.ceilingMaterial &&
    a.span.sky === b.span.sky &&
    a.span.area === b.span.area &&
    a.span.ambience === b.span.ambience
  );
}
