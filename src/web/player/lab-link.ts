// The way from a game to the lab's page of rays, and back. The game loads it on demand.

import { toCells } from '../../engine/math/units';
import { LINK_PREFIX, writeLink } from '../../engine/share/link';
import type { World } from '../../engine/world/world';
import type { RoomView } from './loop/room-view';
import type { State } from '../../engine/model/state';
import { watchedSlots } from '../../engine/replay/observe';
import { startState } from '../../engine/sim/start';

// A tab that a game opens is named after that game's address. The name outlasts reloads, and
// going from one page of the lab to another.
const PREFIX = 'lab of #';

const ownName = (page: Window): string => PREFIX + page.location.hash.slice(1);

/** Null if the browser refuses. */
function openLabTab(address: string): Window | null {
  const tab = open(address);
  if (tab) tab.name = ownName(window);
  return tab;
}

/** The address of the game that opened this tab, or else of the title. */
export function gameAddress(): string {
  return `#${(window.name.startsWith(PREFIX) && window.name.slice(PREFIX.length)) || '/'}`;
}

/** Closes this tab if its game is still open in the other, so that it is not played in two. */
export function returnToOpener(): void {
  const game = window.opener as Window | null;
  try {
    if (!game || game.closed || ownName(game) !== window.name) return;
    game.focus();
    window.close();
  } catch {
    // That tab has gone on to another site, whose address may not be read.
  }
}

/** What play has changed, by name, such as `door@8,2,0.gap:500000;`. */
export function writeMoved(world: World, { slots }: State): string {
  const opening = startState(world).slots;
  return watchedSlots(world)
    .filter(({ slot }) => slots[slot] !== opening[slot])
    .map(({ name, slot }) => `${name}:${slots[slot]};`)
    .join('');
}

/** The opening state with those changes. What the world does not have is passed over. */
export function stateWithMoved(world: World, moved: string): State {
  const state = startState(world);
  const values = new Map(moved.split(';').map((entry) => entry.split(':') as [string, string]));
  for (const { name, slot } of watchedSlots(world)) {
    const value = values.get(name) ?? '';
    if (/^-?\d{1,9}$/.test(value)) state.slots[slot] = Number(value);
  }
  return state;
}

/** In characters. Browsers refuse an address of about twice this. */
const LONGEST_PAYLOAD = 1_000_000;

/** A map as the address carries it, or nothing if it is too large for that. */
export async function payloadOf(world: World, map: string): Promise<string> {
  const link = await writeLink('', world, { map }).catch(() => '');
  return link.length > LONGEST_PAYLOAD ? '' : link.slice(LINK_PREFIX.length);
}

/** Opens the game's present view in the lab. A new tab leaves the game as it is. */
export async function openViewInLab(view: RoomView, map: string): Promise<void> {
  const { world, state, camera, readout } = view;
  const { x, y, heading, pitch, lens } = camera;
  const z = toCells(state.player.z);
  const place = { x, y, z, heading, pitch, eye: camera.eye - z, fov: lens.fov };
  const moved = writeMoved(world, state);
  const payload = await payloadOf(world, map);
  if (!payload)
    return readout.say('This map is too large for an address. Drop its file on the lab.');
  const settings = Object.entries({ map: 'own', ...place, moved, payload });
  const query = new URLSearchParams(settings.map(([name, value]) => [name, String(value)]));
  const tab = openLabTab(`#/lab/rays?${query.toString()}`);
  if (!tab) readout.say('The browser would not open the lab. Allow pop-ups for this page.');
}
