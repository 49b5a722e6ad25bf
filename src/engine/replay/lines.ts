// The replay format's constants, and the lines that recordings and the solver's routes write.

import { LINE_END } from '../map/text';
import { headingInDegrees } from '../math/angles';
import { TICKS_PER_SECOND, toCells } from '../math/units';
import { INPUT_FIELDS, type Input } from '../model/input';
import type { StartPose } from '../sim/start';

export const REPLAY_VERSION = 1;

export const MAX_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

/** Begins each line of an embedded map, so that nothing in the map can be taken for a command. */
export const MAP_MARGIN = '|';

export function holdLine(input: Input, ticks: number): string {
  const pressed = INPUT_FIELDS.filter((name) => input[name] !== 0);
  return ['hold', ticks, ...pressed.map((name) => `${name}=${input[name]}`)].join(' ');
}

export function startLine({ x, y, z, heading, pitch }: StartPose): string {
  const angles = pitch ? [heading, pitch] : [heading];
  return ['start', ...[x, y, z].map(toCells), ...angles.map(headingInDegrees)].join(' ');
}

/** A map's text, or its file's path from the replay and which level of that file. */
export type MapSource = string | { readonly path: string; readonly level?: number };

/** Embeds a map's text, or names its file. */
export function mapLines(map: MapSource): string[] {
  if (typeof map !== 'string') {
    return [`map "${map.path}"`, ...(map.level ? [`level ${map.level}`] : [])];
  }
  return map.split(LINE_END).map((line) => (line ? `${MAP_MARGIN} ${line}` : MAP_MARGIN));
}
