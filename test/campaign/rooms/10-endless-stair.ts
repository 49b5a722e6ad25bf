import { walledUp, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: [
    'key@2,11,1',
    'switch@16,13,1',
    'switch@17,31,0',
    'key@2,25,0',
    'key@29,15,0',
    'exit@14,3,2',
  ],
  mechanisms: {
    'the joins between the flights': withoutPortals(0, 1),
    'the gallery that runs back to the key': walledUp([2, 10, 1]),
    'the stream that falls to its own source': withoutPortals(3),
    'the stair that goes down to the bridge': withoutPortals(5, 6),
    'the stair that goes down to the top': withoutPortals(16),
  },
} satisfies Room;
