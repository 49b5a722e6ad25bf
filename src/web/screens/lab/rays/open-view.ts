import { toCells } from '../../../../engine/math/units';
import { LINK_PREFIX, writeLink } from '../../../../engine/share/link';
import type { World } from '../../../../engine/world/world';
import type { RoomView } from '../../../player/room-view';
import { writeQuery } from '../kit/fields';
import { openLabTab } from '../way-back';
import { writeMoved } from './moved-things';
import { FIELDS, LONGEST_PAYLOAD } from './settings';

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
  const now = {
    x,
    y,
    z,
    heading,
    pitch,
    eye: camera.eye - z,
    fov: lens.fov,
    moved: writeMoved(world, state),
  };
  const payload = await payloadOf(world, map);
  if (!payload)
    return readout.say('This map is too large for an address. Drop its file on the lab.');
  const tab = openLabTab(`#/lab/rays?${writeQuery(FIELDS, { ...now, map: 'own', payload })}`);
  if (!tab) readout.say('The browser would not open the lab. Allow pop-ups for this page.');
}
