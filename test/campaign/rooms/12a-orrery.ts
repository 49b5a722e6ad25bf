import { without, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  pieces: {
    'the portal that closes the orbit': withoutPortals(0),
    'the moon': without('crate@11,12,0'),
  },
} satisfies Room;
