import { without, withoutPortals, type Change } from '../changes';
import type { Room } from '../room';

/** A map must have the item that a switch needs, so the lens is left in a sealed corner. */
const lensLeftBehind: Change = (map) => {
  const { grid } = map.storeys[0];
  grid[0] = `.${grid[0].slice(1)}`;
  delete map.inventory;
  map.things.push({ kind: 'item', name: 'lens', at: [0, 0, 0] });
};

export default {
  pieces: {
    'the lens': lensLeftBehind,
    'the places behind the screens': withoutPortals(),
  },
  // The proof takes a receiver to be lit at any time, so it cannot rule these out.
  mechanisms: {
    'the way into the picture': withoutPortals(0),
    'the first reflector': without('reflector@16,7,0'),
  },
} satisfies Room;
