import { rooms } from './act-1';
import { describeRoom } from './describe-room';

rooms.forEach(describeRoom);
