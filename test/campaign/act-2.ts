import { jammed, walledUp, withoutPortals } from './changes';
import type { Room } from './room';

export const rooms: Room[] = [
  {
    name: '05-dark-wing',
    chain: [
      'lamp@12,10,0',
      'lamp@4,1,0',
      'lamp@5,11,0',
      'lamp@20,1,1',
      'lamp@16,6,1',
      'exit@12,0,1',
    ],
    mechanisms: { 'the first lamp': jammed('lamp@12,10,0'), 'the portal': withoutPortals() },
  },
  {
    name: '06-cistern',
    chain: ['secret@13,18,0', 'key@19,22,0', 'switch@2,1,0', 'key@22,3,0', 'exit@8,1,0'],
    mechanisms: {
      'the wall that plays music': walledUp([13, 18]),
      'the wall that ticks': walledUp([15, 7]),
      'the room in the pier': withoutPortals(1),
    },
  },
  {
    name: '07-still-room',
    chain: ['switch@12,5,0', 'key@2,8,0', 'switch@24,16,0', 'exit@15,1,0'],
    mechanisms: {
      'the portal into itself': withoutPortals(0),
      'the false glass in the gallery': withoutPortals(1),
    },
  },
  {
    name: '08-sluices',
    chain: ['plate@9,28,0', 'plate@3,30,0', 'key@2,27,1', 'exit@14,0,1'],
    mechanisms: {
      'the culvert': withoutPortals(0),
      'the steps that go down to the gallery': withoutPortals(1),
    },
  },
];
