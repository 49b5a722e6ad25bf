/** The first release had one game, and its progress does not name it. */
import { isObject } from '../../../../engine/map/json';

interface Room {
  readonly at: number;
  readonly best?: { readonly ends?: boolean };
  readonly items?: object;
  readonly save?: { readonly snapshot: unknown };
}

export const FIRST_GAME = 'harrow-lodge';

const ROOMS =
  `01-entrance-hall 02-glass-cabinet 03-linen-closet 04-long-gallery 05-dark-wing 06-cistern
  07-still-room 08-sluices 09-six-rooms 10-endless-stair 11-moon-garden 12-observatory`.split(
    /\s+/,
  );

/** A later room needs the lens, which is found in a room that the first release did not have. */
const LENS_ROOM = '02a-box-room';
const LENS = { count: 1, label: 'brass lens', picture: 'lens' };

/** New rooms now come between the old. Each old room that was open stays so, and those past the lens have it. */
export function fromFirstRelease<Played extends Room>(
  played: Record<string, Played>,
): Record<string, Played> {
  const rooms: Record<string, Room> = { ...played };
  ROOMS.forEach((id, i) => {
    const best = played[id]?.best;
    if (best && i + 1 < ROOMS.length) rooms[ROOMS[i + 1]] ??= { at: 0 };
    else if (best) rooms[id] = { ...played[id], best: { ...best, ends: true } };
    if (rooms[id] && i > 0) rooms[id] = { ...rooms[id], items: {} };
    if (!rooms[id] || id < LENS_ROOM) return;
    rooms[LENS_ROOM] ??= { at: 0, items: {} };
    const { save } = rooms[id];
    const snapshot = isObject(save?.snapshot) && { ...save.snapshot, items: { lens: 1 } };
    rooms[id] = {
      ...rooms[id],
      items: { lens: LENS },
      ...(snapshot && { save: { ...save, snapshot } }),
    };
  });
  return rooms as Record<string, Played>;
}
