import { withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: [
    'switch@27,7,0',
    'switch@14,13,0',
    'switch@44,2,0',
    'key@18,6,0',
    'key@16,26,0',
    'key@35,16,0',
    'key@37,34,0',
    'exit@7,30,1',
  ],
  mechanisms: {
    'the fifth room round the pillar': withoutPortals(3, 4),
    'the way round the second pillar': withoutPortals(7, 8),
    'the way round the theatre': withoutPortals(10),
    'the ways into the far half of the flooded court': withoutPortals(16, 19),
    'the pillars on the terrace': withoutPortals(21, 22),
  },
} satisfies Room;
