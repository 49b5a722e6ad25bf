import { withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: ['switch@6,2,0', 'key@3,12,0', 'plate@29,9,0', 'key@5,22,0', 'key@4,2,1', 'door@3,4,1'],
  mechanisms: {
    'the join from east to west': withoutPortals(0),
    'the join from north to south': withoutPortals(1),
    'the seam that turns a corner': withoutPortals(6),
    'the arch from the third terrace to the fifth': withoutPortals(13),
    'the endless walks on the arcades': withoutPortals(2, 3),
  },
} satisfies Room;
