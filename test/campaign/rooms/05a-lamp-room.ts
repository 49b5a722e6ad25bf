import { without, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  pieces: { 'the passage that brings the beam back across itself': withoutPortals(0, 1) },
  // The proof takes any crystal to be lit, so of these it can only say that no way is found.
  mechanisms: {
    'the portal that turns the beam': withoutPortals(1),
    'the portal behind the great mirror': withoutPortals(2),
    'the great mirror': without('reflector@20,6,0'),
  },
} satisfies Room;
