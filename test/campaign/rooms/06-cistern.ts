import { jammed, walledUp, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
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
} satisfies Room;
