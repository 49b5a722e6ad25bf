import { TICKS_PER_SECOND } from '../math/units';

// What the writer and the reader of replays agree on.

export const REPLAY_VERSION = 1;

export const MAX_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

/** Begins each line of an embedded map, so that nothing in the map can be taken for a command. */
export const MAP_MARGIN = '|';
