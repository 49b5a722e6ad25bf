import { jammed, walledUp, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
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
    'the missing pane': walledUp([22, 28, 2]),
    "the exhibits' lift": jammed('lift@26,20,2'),
  },
} satisfies Room;
