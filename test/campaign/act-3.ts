import { walledUp, withoutPortals } from './changes';
import type { Room } from './room';

export const rooms: Room[] = [
  {
    name: '09-six-rooms',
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
      'the ways into the far half of the flooded court': withoutPortals(16, 19),
      'the pillars on the terrace': withoutPortals(21, 22),
    },
    leaps: { 'the way round the theatre': withoutPortals(10) },
  },
  {
    name: '10-endless-stair',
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
  },
  {
    name: '11-moon-garden',
    chain: ['switch@6,2,0', 'key@3,12,0', 'plate@29,9,0', 'key@5,22,0', 'key@4,2,1', 'door@3,4,1'],
    mechanisms: {
      'the join from east to west': withoutPortals(0),
      'the join from north to south': withoutPortals(1),
      'the seam that turns a corner': withoutPortals(6),
      'the arch from the third terrace to the fifth': withoutPortals(13),
    },
    leaps: { 'the endless walks on the arcades': withoutPortals(2, 3) },
  },
  {
    name: '12-observatory',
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
  },
];
