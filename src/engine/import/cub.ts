import { colord } from 'colord';
import type { MapData } from '../map/write';
import { axisAt, besideVoid, openIn } from './rooms';
import { checkSize, listed, noteLeftOut, Refusal, type Job } from './job';
import type { Line } from './lines';
import { cellsWhere, refuseValue, tally, textSheet, widthOf } from './sheet';

const SETTING = /^\s*[A-Z]\w*\s+(\S*[,./]|\d+ \d+\s*$)/i;
const COLOR = /^([FC])\s+(\d+) *, *(\d+) *, *(\d+)$/;
/** A wall's texture, or the colour of the floor or the ceiling. */
const MARK = /^[ \t]*((NO|SO|WE|EA)[ \t]+(\.\/|\S+\.(xpm|png|bmp))|[FC] +\d+ *, *\d+ *, *\d+ *$)/im;
/** The first version of the format put a space between cells. */
const SPACED_ROW = /^1( \w)+$/;

/** What lies outside the walls is solid ground, and no wall: its only air is a crack far below. */
const OUTSIDE = { floor: -2, ceiling: -1.99 };

export function isCub(source: string, fileName: string): boolean {
  return /\.cub$/i.test(fileName) || MARK.test(source);
}

/** A scene for cub3D: some settings, and then rows of 0, 1 and a compass letter for the start. */
export function importCub(all: readonly Line[], job: Job): MapData {
  const lines = all
    .map(({ text, offset }) => ({ text: text.trimEnd(), offset }))
    .filter(({ text }) => text !== '');
  const first = lines.findIndex(({ text }) => /^\s*\d/.test(text));
  if (first < 0) throw new Refusal('This scene has no rows. Add them below its settings.');
  const rowLines = lines.slice(first).filter(({ text }) => !SETTING.test(text));
  if (rowLines.every(({ text }) => SPACED_ROW.test(text)))
    for (const line of rowLines) line.text = line.text.replaceAll(' ', '');
  const sheet = textSheet(rowLines);
  const { rows } = sheet;
  const width = widthOf(rows);
  checkSize(width, rows.length);

  // Beside a compass letter that stands alone, one that is repeated is an enemy or the like.
  const counts = tally(rows.flat());
  const compass = [...([...'NESW'].some((letter) => counts.has(letter)) ? 'NESW' : 'nesw')];
  const lone = compass.filter((letter) => counts.get(letter) === 1);
  const isStart = (value: string): boolean => (lone.length > 0 ? lone : compass).includes(value);
  const [at, second] = cellsWhere(rows, isStart);
  if (second) throw new Refusal('This is a second start. Keep one.', sheet.offsetOf(...second));

  // A scene is closed, so a letter that touches the outside is a wall.
  const walls = besideVoid(rows, [' ']).add('1');
  const { open = [] } = job.options;
  const extras = new Set<string>();
  const glyphOf = (value: string): string => {
    if (isStart(value) || /[0D]/.test(value) || open.includes(value)) return '.';
    if (/\p{C}/u.test(value)) refuseValue(sheet, value, 'Use a digit, a letter or a space.');
    if (/[ 2-9]/.test(value)) return value;
    if (!walls.has(value)) extras.add(value);
    return walls.has(value) ? '#' : '.';
  };
  const grid = rows.map((row) => row.map(glyphOf).join('').padEnd(width));
  const doors = cellsWhere(rows, (value) => value === 'D' && !open.includes(value));
  if (extras.size > 0) job.notes.push(`Taken as open cells: ${listed([...extras])}.`);
  const isOpen = openIn(grid);
  const uses = (glyph: string): boolean => grid.some((row) => row.includes(glyph));
  if (uses('2')) job.notes.push('Each sprite, "2", is made a pillar of wall 2.');

  const settings = lines
    .filter(({ text }, i) => i < first || SETTING.test(text))
    .map(({ text }) => text.trim());
  const unread = settings.filter((setting) => !COLOR.test(setting));
  noteLeftOut(job, unread);
  const color = (letter: string): string | undefined => {
    const match = settings.map((one) => COLOR.exec(one)).find((one) => one?.[1] === letter);
    return match ? colord({ r: +match[2], g: +match[3], b: +match[4] }).toHex() : undefined;
  };
  return {
    start: at && { at, heading: 90 * compass.indexOf(rows[at[1]][at[0]]) },
    floorMaterial: color('F'),
    ceilingMaterial: color('C'),
    legend: uses(' ') ? { ' ': OUTSIDE } : {},
    things: doors.map((cell) => ({ kind: 'door', at: cell, axis: axisAt(cell, isOpen) })),
    grid,
  };
}
