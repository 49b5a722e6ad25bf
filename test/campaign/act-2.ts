import { jammed, walledUp, withoutPortals } from './changes';
import type { Room } from './room';

export const rooms: Room[] = [
  {
    name: '05-dark-wing',
    chain: ['lamp@5,11,0', 'switch@7,38,0', 'lamp@16,7,1', 'exit@33,8,0'],
    mechanisms: {
      'the first lamp': jammed('lamp@12,10,0'),
      'the tap that raises the bridge': jammed('switch@1,23,1'),
      'the way from the chapel to the east wing': withoutPortals(0),
      'putting out the last lamp': jammed('lamp@33,1,0'),
    },
  },
  {
    name: '06-cistern',
    chain: [
      'secret@13,18,0',
      'key@19,22,0',
      'switch@2,1,0',
      'switch@26,28,2',
      'switch@35,1,2',
      'key@5,2,2',
      'exit@8,1,0',
    ],
    mechanisms: {
      'the wall that plays music': walledUp([13, 18]),
      'the wall that ticks': walledUp([15, 7]),
      'the room in the pier': withoutPortals(1),
      'the door in the floor': jammed('lift@22,3,2'),
      'the waltz among the three voices': walledUp([22, 17, 2]),
      'the silent bay': walledUp([9, 10, 2]),
    },
  },
  {
    name: '07-still-room',
    chain: [
      'switch@12,5,0',
      'key@2,8,0',
      'switch@24,16,0',
      'key@12,27,0',
      'switch@31,28,0',
      'switch@27,28,1',
      'exit@15,1,0',
    ],
    mechanisms: {
      'the portal into itself': withoutPortals(0),
      'the false glass in the gallery': withoutPortals(1),
      'the bookcase that the glass gives away': walledUp([6, 21]),
      'the glass that leads upstairs': withoutPortals(2),
      'the glass between the balconies': withoutPortals(3),
    },
  },
  {
    name: '08-sluices',
    chain: ['plate@9,28,0', 'plate@3,30,0', 'key@2,27,1', 'exit@12,25,0'],
    mechanisms: {
      'the culvert': withoutPortals(0),
      'the steps that go down to the gallery': withoutPortals(1),
      'the tunnel through the waterfall': withoutPortals(3),
      'the sluice that is a bridge': jammed('plate@29,31,0'),
    },
  },
];
