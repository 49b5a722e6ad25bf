import { describeAct } from './describe-room';

await describeAct(1);
