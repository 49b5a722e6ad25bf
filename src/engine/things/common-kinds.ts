// The kinds that the title's room uses, which every first frame downloads. A new kind goes in kinds.ts.
export { door } from './door';
export { exit } from './exit';
export { gem } from './gem';
export { key } from './key';
export { lamp } from './lamp';
export { note } from './note';
export { pane } from './pane';
export { picture } from './picture';
export { prop } from './prop';
export { secret } from './secret';
export { sound } from './sound';
