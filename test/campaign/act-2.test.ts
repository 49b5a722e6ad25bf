import { rooms } from './act-2';
import { describeRoom } from './describe-room';

rooms.forEach(describeRoom);
