import { Walker } from '../sim/walker';

export const FORWARD = { forward: 100 };
export const BACK = { forward: -100 };
export const USE = { use: 1 };

/** A player at the west end of a corridor, facing east. Each letter stands for some things. */
export function corridor(cells: string, things: Record<string, object>, settings = {}) {
  const legend = Object.fromEntries(Object.entries(things).map(([key, thing]) => [key, { thing }]));
  return new Walker({ grid: [cells], legend, start: { at: [0, 0], heading: 90 }, ...settings });
}
