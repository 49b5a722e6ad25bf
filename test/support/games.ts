/** Small games, as the files of a folder. */

const EXIT = { thing: { kind: 'exit' } };
export const LENS = { thing: { kind: 'item', name: 'lens', label: 'brass lens', picture: 'lens' } };
const WEST_END = { at: [0, 0], heading: 90 };

/** One row, which is walked from its west end. */
export const corridor = (row: string, legend: object = {}, more: object = {}) => ({
  start: WEST_END,
  legend: { E: EXIT, ...legend },
  grid: [row],
  ...more,
});

/** The lens lies on the way through the hall, and the tower's exit needs it. */
export const LENS_ROOMS = {
  'hall.json': corridor('.l.E', { l: LENS }, { name: 'The hall' }),
  'tower.json': corridor(
    '.....E',
    { E: { thing: { kind: 'exit', needs: 'lens' } } },
    { name: 'The tower' },
  ),
};

export function gameFiles(rooms: Record<string, object> = LENS_ROOMS, fields: object = {}) {
  const game = { game: 'the-lens', title: 'The Lens', rooms: Object.keys(rooms), ...fields };
  const files = Object.entries({ 'game.json': game, ...rooms });
  return Object.fromEntries(files.map(([name, json]) => [name, JSON.stringify(json, null, 2)]));
}

/** The same game as one text. */
export function packed(rooms: Record<string, object> = LENS_ROOMS, fields: object = {}) {
  return gameFiles(rooms, { ...fields, files: rooms })['game.json'];
}
