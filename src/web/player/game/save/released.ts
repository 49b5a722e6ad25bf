/** The first release had one game, and its progress does not name it. */

interface Room {
  readonly at: number;
  readonly best?: { readonly ends?: boolean };
}

export const FIRST_GAME = 'harrow-lodge';

const ROOMS =
  `01-entrance-hall 02-glass-cabinet 03-linen-closet 04-long-gallery 05-dark-wing 06-cistern
  07-still-room 08-sluices 09-six-rooms 10-endless-stair 11-moon-garden 12-observatory`.split(
    /\s+/,
  );

/** Notes what each finished room opened then, so that it stays open though new rooms now come between. */
export function fromFirstRelease<Played extends Room>(
  played: Record<string, Played>,
): Record<string, Played | Pick<Room, 'at'>> {
  const rooms: Record<string, Played | Pick<Room, 'at'>> = { ...played };
  ROOMS.forEach((id, i) => {
    const best = played[id]?.best;
    if (best && i + 1 < ROOMS.length) rooms[ROOMS[i + 1]] ??= { at: 0 };
    else if (best) rooms[id] = { ...played[id], best: { ...best, ends: true } };
  });
  return rooms;
}
