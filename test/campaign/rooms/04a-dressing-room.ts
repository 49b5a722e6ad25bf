import { jammed, without, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  pieces: {
    'the back of the wardrobe': withoutPortals(),
    'the dial under the ship': jammed('dial@12,9,0'),
  },
  // The proof takes a receiver to be lit at any time, so it cannot rule these out.
  mechanisms: {
    'the reflector in the bedroom': without('reflector@9,18,0'),
    'the reflector in the dressing room': without('reflector@9,5,0'),
  },
} satisfies Room;
