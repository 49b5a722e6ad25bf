import type { Fault, Play } from '../../model/kind';
import type { Thing } from '../../world/thing';

type Listener = Thing<{ readonly wires: number | 'all' }>;

export function isWired(thing: Thing): boolean {
  return thing.sources.length > 0;
}

export function targetNames({ targets }: { targets: string | string[] }): string[] {
  return [targets].flat();
}

export function isPowered({ fields, sources }: Listener, liveWires: number): boolean {
  return liveWires >= (fields.wires === 'all' ? sources.length : fields.wires);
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
