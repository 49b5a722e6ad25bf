import type { Fault, Lock, Play } from '../../model/kind';
import type { Thing } from '../../world/column';

type WiredThing = Thing<{ readonly wires: number | 'all' }>;

export function isWired(thing: Pick<Thing, 'sources'>): boolean {
  return thing.sources.length > 0;
}

export function targetNames({ targets }: { targets: string | string[] }): string[] {
  return [targets].flat();
}

function wiresNeeded({ fields, sources }: WiredThing): number {
  return fields.wires === 'all' ? sources.length : fields.wires;
}

export function isPowered(thing: WiredThing, liveWires: number): boolean {
  return liveWires >= wiresNeeded(thing);
}

/** The lock of a thing that, once anything targets it, obeys only its wires. */
export function wireLock(thing: WiredThing): Lock | null {
  return isWired(thing) ? { wires: wiresNeeded(thing) } : null;
}

export const POWERED = '1 if enough of its wires were live when it last heard them.';

/** Stores in a slot whether a thing is powered, and returns whether that changed. */
export function powerChanged(
  play: Play,
  thing: WiredThing,
  slot: number,
  liveWires: number,
): boolean {
  const { slots } = play.state;
  const before = slots[slot];
  slots[slot] = Number(isPowered(thing, liveWires));
  return slots[slot] !== before;
}

export function tooFewWires({ fields: { wires }, sources }: WiredThing): Fault | null {
  if (wires === 'all' || wires <= Math.max(1, sources.length)) return null;
  const message =
    `needs ${wires} live wires, but has ${sources.length}. ` +
    'Lower "wires", or name it in the "targets" of more things.';
  return { severity: 'warning', field: 'wires', message };
}
