// Every kind of thing, one to a line.
export { dot } from './dot';
