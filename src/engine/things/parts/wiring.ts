import type { Fault, Lock, Play } from '../../model/kind';
import type { Thing } from '../../world/thing';

type Listener = Thing<{ readonly wires: number | 'all' }>;

export function isWired(thing: Thing): boolean {
  return thing.sources.length > 0;
}

export function targetNames({ targets }: { targets: string | string[] }): string[] {
  return [targets].flat();
}

function wiresNeeded({ fields, sources }: Listener): number {
  return fields.wires === 'all' ? sources.length : fields.wires;
}

export function isPowered(thing: Listener, liveWires: number): boolean {
  return liveWires >= wiresNeeded(thing);
}

/** The lock of a thing that, once anything targets it, obeys only its wires. */
export function wireLock(thing: Listener): Lock | null {
  return isWired(thing) ? { wires: wiresNeeded(thing) } : null;
}

export const POWERED = '1 if enough of its wires were live when it last heard them.';

/** Notes in a slot whether a thing is powered, and says whether that is news. */
export function powerChanged(
  play: Play,
  thing: Listener,
  slot: number,
  liveWires: number,
): boolean {
  const { slots } = play.state;
  const before = slots[slot];
  slots[slot] = Number(isPowered(thing, liveWires));
  return slots[slot] !== before;
}

export function tooFewWires({ fields: { wires }, sources }: Listener): Fault | null {
  if (wires === 'all' || wires <= Math.max(1, sources.length)) return null;
  const message =
    `needs ${wires} live wires, but has ${sources.length}. ` +
    'Lower "wires", or name it in the "targets" of more things.';
  return { severity: 'warning', field: 'wires', message };
}
