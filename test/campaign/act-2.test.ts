import { describeAct } from './describe-room';

await describeAct(2);
