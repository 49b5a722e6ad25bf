import { TICKS_PER_SECOND } from '../math/units';

// What the writer and the reader of replays agree on.

export const REPLAY_VERSION = 1;

export const MOST_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;
export const MOST_REPLAY_BYTES = 32 * 1024 * 1024;

/** Begins each line of an embedded map, so that nothing in the map can be taken for a command. */
export const MAP_MARGIN = '|';

export const LINE_END = /\r\n|\r|\n/;
