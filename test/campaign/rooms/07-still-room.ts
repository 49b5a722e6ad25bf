import { walledUp, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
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
} satisfies Room;
