import { jammed, walledUp, withoutPortals } from './changes';
import type { Room } from './room';

export const rooms: Room[] = [
  {
    name: '01-entrance-hall',
    chain: ['door@8,7,0', 'key@3,7,1', 'door@5,10,0', 'key@14,22,0', 'door@5,29,0'],
    mechanisms: {
      'the second cloister': withoutPortals(0, 1),
      'the flue': withoutPortals(2),
      'the missing corner': withoutPortals(4),
      'the flue, inside out': withoutPortals(6),
    },
  },
  {
    name: '02-glass-cabinet',
    chain: [
      'switch@1,14,0',
      'key@20,8,0',
      'key@10,5,0',
      'door@13,6,0',
      'key@10,26,0',
      'door@29,25,0',
      'lift@26,20,2',
    ],
    mechanisms: {
      'the backs of the cabinets': withoutPortals(0, 1, 2, 3),
      'the culvert': walledUp([10, 30, 2]),
      'the missing pane': walledUp([18, 28, 2]),
      "the exhibits' lift": jammed('lift@26,20,2'),
    },
  },
  {
    name: '03-linen-closet',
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
  },
  {
    name: '04-long-gallery',
    chain: [
      'switch@14,9,1',
      'key@7,12,2',
      'door@7,2,0',
      'lift@33,14,1',
      'key@22,1,3',
      'door@24,2,2',
    ],
    mechanisms: {
      'the rising carpet': jammed(...[4, 5, 6, 7, 8].map((y) => `lift@7,${y},0`)),
      'the level passage': withoutPortals(0),
      'the passage up the well': withoutPortals(2),
      'the stair down to the roof': withoutPortals(6),
      'the bridge over the start': walledUp(...[5, 6, 7, 8, 9].map((x) => [x, 18, 2])),
    },
  },
];
