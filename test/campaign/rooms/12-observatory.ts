import { withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: [
    'switch@44,8,0',
    'key@8,7,0',
    'switch@12,25,0',
    'plate@10,44,0',
    'key@17,31,0',
    'key@21,11,0',
    'key@53,29,0',
    'exit@1,14,1',
  ],
  mechanisms: {
    'the library in the closet': withoutPortals(0),
    'the fifth room round the cupboard': withoutPortals(5, 6),
    'the back of the glass case': withoutPortals(9),
    'the looking-glass that is none': withoutPortals(12),
    'the stair that climbs to its own foot': withoutPortals(17),
    'the level way up the terraces': withoutPortals(19),
    'the seams of the lawn': withoutPortals(22, 23),
    'the pillars in the dome': withoutPortals(28, 29),
  },
} satisfies Room;
