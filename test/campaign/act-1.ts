import { jammed, walledUp, withoutPortals } from './changes';
import type { Room } from './room';

export const rooms: Room[] = [
  {
    name: '01-entrance-hall',
    chain: ['door@8,7,0', 'key@3,7,1', 'door@5,10,0'],
    mechanisms: { 'the second cloister': withoutPortals(0, 1), 'the flue': withoutPortals(2) },
  },
  {
    name: '02-glass-cabinet',
    chain: ['switch@1,14,0', 'key@20,8,0', 'key@10,5,0', 'door@13,6,0'],
    mechanisms: { 'the backs of the cabinets': withoutPortals() },
  },
  {
    name: '03-linen-closet',
    chain: ['key@18,2,0', 'switch@1,1,2', 'key@10,10,1', 'door@10,24,0'],
    mechanisms: {
      'the inside of the closet': withoutPortals(0),
      'the skylight': walledUp([10, 10, 2]),
    },
  },
  {
    name: '04-long-gallery',
    chain: ['switch@14,9,1', 'key@7,12,2', 'door@7,2,0'],
    mechanisms: {
      'the rising carpet': jammed(...[4, 5, 6, 7, 8].map((y) => `lift@7,${y},0`)),
      'the level passage': withoutPortals(),
      'the bridge over the start': walledUp(...[5, 6, 7, 8, 9].map((x) => [x, 18, 2])),
    },
  },
];
