import { jammed, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: ['lamp@5,11,0', 'switch@7,38,0', 'lamp@16,7,1', 'exit@33,8,0'],
  mechanisms: {
    'the first lamp': jammed('lamp@12,10,0'),
    'the tap that raises the bridge': jammed('switch@1,23,1'),
    'the way from the chapel to the east wing': withoutPortals(0),
    'putting out the last lamp': jammed('lamp@33,1,0'),
  },
} satisfies Room;
