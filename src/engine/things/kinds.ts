// Every kind of thing. A page's first frame waits for those below only if its map uses one.
export * from './common-kinds';
export { beam } from './beam';
export { crate } from './crate';
export { dial } from './dial';
export { dot } from './dot';
export { grate } from './grate';
export { item } from './item';
export { lift } from './lift';
export { logic } from './logic';
export { person } from './person';
export { plate } from './plate';
export { receiver } from './receiver';
export { reflector } from './reflector';
export { wallSwitch } from './switch';
