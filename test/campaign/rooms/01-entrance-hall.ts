import { withoutPortals } from '../changes';
import type { Room } from '../room';

export default {
  chain: ['door@8,7,0', 'key@3,7,1', 'door@5,10,0', 'key@14,22,0', 'door@5,29,0'],
  mechanisms: {
    'the second cloister': withoutPortals(0, 1),
    'the flue': withoutPortals(2),
    'the missing corner': withoutPortals(4),
    'the flue, inside out': withoutPortals(6),
  },
} satisfies Room;
