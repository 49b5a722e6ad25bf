import { jammed, withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: ['plate@9,28,0', 'plate@3,30,0', 'key@2,27,1', 'exit@12,25,0'],
  mechanisms: {
    'the culvert': withoutPortals(0),
    'the steps that go down to the gallery': withoutPortals(1),
    'the tunnel through the waterfall': withoutPortals(3),
    'the sluice that is a bridge': jammed('plate@29,31,0'),
  },
} satisfies Room;
