import { walledUp, withoutPortals } from './changes';
import type { Room } from './room';

export const rooms: Room[] = [
  {
    name: '09-six-rooms',
    chain: ['switch@27,7,0', 'switch@14,13,0', 'key@18,6,0', 'door@3,8,0'],
    mechanisms: {
      'the fifth room round the pillar': withoutPortals(3, 4),
      'the way round the second pillar': withoutPortals(7, 8),
    },
  },
  {
    name: '10-endless-stair',
    chain: ['key@2,11,1', 'door@16,10,1', 'switch@16,13,1', 'exit@14,3,2'],
    mechanisms: {
      'the joins between the flights': withoutPortals(0, 1),
      'the gallery that runs back to the key': walledUp([2, 10, 1]),
      'the stair that goes down to the top': withoutPortals(2),
    },
  },
  {
    name: '11-moon-garden',
    chain: ['switch@6,2,0', 'key@3,12,0', 'door@6,9,0', 'key@4,2,1', 'door@3,4,1'],
    mechanisms: {
      'the join from east to west': withoutPortals(0),
      'the join from north to south': withoutPortals(1),
      'the endless walks on the arcades': withoutPortals(2, 3),
    },
  },
  {
    name: '12-observatory',
    chain: ['key@8,7,0', 'switch@12,25,0', 'key@19,24,0', 'key@21,11,0', 'exit@1,14,1'],
    mechanisms: {
      'the library in the closet': withoutPortals(0),
      'the back of the glass case': withoutPortals(1),
      'the stair that climbs to its own foot': withoutPortals(3),
    },
  },
];
