import { jammed, walledUp, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: ['switch@14,9,1', 'key@7,12,2', 'door@7,2,0', 'lift@33,14,1', 'key@22,1,3', 'door@24,2,2'],
  mechanisms: {
    'the rising carpet': jammed(...[4, 5, 6, 7, 8].map((y) => `lift@7,${y},0`)),
    'the level passage': withoutPortals(0),
    'the passage up the well': withoutPortals(2),
    'the stair down to the roof': withoutPortals(6),
    'the bridge over the start': walledUp(...[5, 6, 7, 8, 9].map((x) => [x, 18, 2])),
  },
} satisfies Room;
