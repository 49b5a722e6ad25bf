import { withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  pieces: { 'the portal at the foot of the stair': withoutPortals(0) },
  mechanisms: {
    'the landing that opens on the herb garden': withoutPortals(1),
    // The proof measures a run from above, and so does not count the turns of the stair.
    'the hoist door, which is a hop from the yard': withoutPortals(2),
  },
} satisfies Room;
