import { rooms } from './act-3';
import { describeRoom } from './describe-room';

rooms.forEach(describeRoom);
