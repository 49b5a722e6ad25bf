import { safeParse } from 'zod/mini';
import { scramble } from '../math/random';
import type { Kind } from '../model/kind';
import { BODY_HALF_WIDTH } from '../model/rules';
import { kindOf } from '../things/registry';
import { isOffCentre, type Column, type Thing } from '../world/column';
import type { Solid } from '../world/solid';
import type { World } from '../world/world';

/**
 * A hash, in 16 hex digits, of all that decides how a world plays: its spans, portals, shapes, start
 * and working things. Recordings hold it, so what goes in, and in which order, is part of their format.
 */
export function fingerprint(world: World): string {
  const hash = new Hash();
  const { x, y, z, heading } = world.start;
  hash.add(x).add(y).add(z).add(heading);
  if (world.bodyHalfWidth !== BODY_HALF_WIDTH) hash.add(world.bodyHalfWidth);

  if (world.inventory.size > 0) hash.addText([...world.inventory].sort().join());

  const columnHashes = world.columns.map(hashColumn);
  const { cells, width, height } = world;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const air = columnHashes[cells[row * width + column]];
      if (air) hash.add(column).add(row).add(air.high).add(air.low);
    }
  }

  for (const thing of world.things) {
    if (affectsPlay(thing)) hash.addText(describe(thing));
  }
  return hash.toString();
}

export function affectsPlay(thing: Thing): boolean {
  return !kindOf(thing).isScenery?.(thing.fields);
}

/** Null where all is solid, as one wall plays like any other, and like the outside of the grid. */
function hashColumn({ spans }: Column): Hash | null {
  if (spans.length === 0) return null;
  const hash = new Hash();
  for (const span of spans) {
    hash.add(span.floor).add(span.ceiling);
    span.portals?.forEach((portal, side) => {
      if (portal)
        hash.add(side).add(portal.x).add(portal.y).add(portal.spanIndex).add(portal.passage.turns);
    });
    // Sorted, so that the order of shapes in the file makes no difference.
    const shapes = span.solids.filter(({ isShape, stops }) => isShape && stops.bodies);
    for (const shape of shapes.map(describeSolid).sort()) hash.addText(shape);
  }
  return hash;
}

function describeSolid({ corners, bottom, top, stops, slide }: Solid): string {
  // A convex outline is the same whichever corner it starts from.
  return JSON.stringify([corners.map(String).sort(), bottom, top, stops.hands, slide !== null]);
}

/** Fields at their defaults are left out, so that a kind can gain a field and keep its recordings. */
function describe(thing: Thing): string {
  const kind = kindOf(thing);
  const fields = kind.playFields?.(thing.fields) ?? (thing.fields as Record<string, unknown>);
  const settings = [...(kind.gameplay ?? [])]
    .sort()
    .filter((name) => JSON.stringify(fields[name]) !== JSON.stringify(defaultOf(kind, name)))
    .map((name) => [name, fields[name]]);
  const wires = thing.targets.filter(affectsPlay).map(({ id }) => id);
  const place = isOffCentre(thing) ? [[thing.offset.x, thing.offset.y]] : [];
  return JSON.stringify([thing.id, settings, wires.sort(), ...place]);
}

function defaultOf(kind: Kind, field: string): unknown {
  return safeParse(kind.fields.shape[field], undefined).data;
}

/** A 64-bit hash. It is meant to catch edits, and is not cryptographic. */
class Hash {
  high = 0x243f6a88;
  low = 0x13198a2e;

  add(value: number): this {
    this.high = scramble(this.high ^ value) + this.low;
    this.low = scramble(this.low + value + 0x3707344) ^ this.high;
    this.high |= 0;
    return this;
  }

  addText(text: string): void {
    for (let i = 0; i < text.length; i++) this.add(text.charCodeAt(i));
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
