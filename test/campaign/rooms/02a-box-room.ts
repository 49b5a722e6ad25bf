import { without, withoutPortals, type Change } from '../changes';
import type { Room } from '../room';

/** A map must have the item that its exit needs, so the lens is moved to a sealed corner. */
const lensOutOfReach: Change = (map) => {
  const { grid } = map.storeys[0];
  grid[0] = `.${grid[0].slice(1)}`;
  map.things.find(({ name }) => name === 'lens').at = [0, 0, 0];
};

export default {
  // The proof takes every door to be open to a crate, so it cannot rule out the big one here.
  mechanisms: { 'the small crate': without('crate@3,15,0') },
  pieces: {
    'the way round the chimney': withoutPortals(),
    'the big crate': without('crate@11,14,0'),
    'the lens': lensOutOfReach,
  },
} satisfies Room;
