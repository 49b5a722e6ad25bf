import { walledUp, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: [
    'key@18,2,0',
    'switch@1,1,2',
    'key@10,10,1',
    'door@10,24,0',
    'key@43,16,0',
    'door@29,12,0',
  ],
  mechanisms: {
    'the inside of the closet': withoutPortals(0),
    'the skylight': walledUp([10, 10, 2]),
    'the hamper': withoutPortals(4),
    'the inside of the wash-house': withoutPortals(5, 6, 7, 8),
  },
} satisfies Room;
