import { colord } from 'colord';
import type { Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { axisAt, openIn, STEPS } from './rooms';
import { tally } from './counting';
import { checkSize, listed, Refusal, type Job } from './job';
import { refuseValue, textSheet, widthOf, type Line } from './sheet';

const HEADINGS: Record<string, number> = { N: 0, E: 90, S: 180, W: 270 };
const SETTING = /^\s*[A-Z]\w*\s+(\S*[,./]|\d+ \d+\s*$)/i;
const ROW = /^[ \t]*1/;

/** What lies outside the walls is solid ground, and no wall: its only air is a crack far below. */
const OUTSIDE = { floor: -2, ceiling: -1.99 };

export function isCub(source: string, fileName: string): boolean {
  return /\.cub$/i.test(fileName) || /^[ \t]*(NO|SO|WE|EA)[ \t]+\S+\.(xpm|png|bmp)/im.test(source);
}

/** Rows pasted without the settings: 0 and 1, one compass letter, and no other start or exit. */
export function isCubRows(rows: readonly string[]): boolean {
  const text = rows.join('');
  const isDrawn =
    /^[\d A-Z]+$/.test(text) && text.includes('0') && rows.every((row) => ROW.test(row));
  return isDrawn && text.match(/[NESW]/g)?.length === 1 && !/[PGXF]/.test(text);
}

/** A scene for cub3D: some settings, and then rows of 0, 1 and a compass letter for the start. */
export function importCub(all: readonly Line[], job: Job): MapData {
  const lines = all.filter(({ text }) => text.trim() !== '');
  const first = lines.findIndex(({ text }) => ROW.test(text));
  if (first < 0) throw new Refusal('This scene has no rows. Add them below its settings.');
  const rowLines = lines.slice(first).filter(({ text }) => !SETTING.test(text));
  const sheet = textSheet(rowLines.map((line) => ({ ...line, text: line.text.trimEnd() })));
  const width = widthOf(sheet);
  checkSize(width, sheet.rows.length);

  // A scene is closed, so a letter that touches the outside is a wall.
  const isOutside = (x: number, y: number): boolean => (sheet.rows[y]?.[x] ?? ' ') === ' ';
  const counts = tally(sheet.rows.flat());
  const walls = new Set(
    sheet.rows.flatMap((row, y) =>
      row.filter((_, x) => STEPS.some(([dx, dy]) => isOutside(x + dx, y + dy))),
    ),
  );
  // Beside a compass letter that stands alone, one that is repeated is an enemy or the like.
  const hasLoneStart = Object.keys(HEADINGS).some((letter) => counts.get(letter) === 1);

  let start: MapData['start'];
  const doors: Cell[] = [];
  const extras = new Set<string>();
  const glyphAt = (value: string, x: number, y: number): string => {
    if (value in HEADINGS && (counts.get(value) === 1 || !hasLoneStart)) {
      if (start) throw new Refusal('This is a second start. Keep one.', sheet.offsetOf(x, y));
      start = { at: [x, y], heading: HEADINGS[value] };
    } else if (job.options.open?.includes(value)) return '.';
    else if (value === 'D') doors.push([x, y]);
    else if (/\p{C}/u.test(value)) refuseValue(sheet, value, 'Use a digit, a letter or a space.');
    else if (/[ 2-9]/.test(value)) return value;
    else if (value === '1' || (value !== '0' && walls.has(value))) return '#';
    else if (value !== '0') extras.add(value);
    return '.';
  };
  const glyphs = sheet.rows.map((row, y) => row.map((value, x) => glyphAt(value, x, y)));
  const grid = glyphs.map((row) => row.join('').padEnd(width));
  if (extras.size > 0) job.notes.push(`Taken as open cells: ${listed([...extras])}.`);
  const isOpen = openIn(grid);
  const uses = (glyph: string): boolean => grid.some((row) => row.includes(glyph));
  if (uses('2')) job.notes.push('Each sprite, "2", is made a pillar of wall 2.');

  const settings = lines
    .filter(({ text }, i) => i < first || SETTING.test(text))
    .map(({ text }) => text.trim());
  const unread = settings.filter((setting) => !colorIn(setting, '[FC]'));
  if (unread.length > 0) job.notes.push(`Left out: ${listed(unread)}.`);
  const color = (letter: string): string | undefined =>
    settings.map((setting) => colorIn(setting, letter)).find(Boolean);
  return {
    start,
    floorMaterial: color('F'),
    ceilingMaterial: color('C'),
    legend: uses(' ') ? { ' ': OUTSIDE } : {},
    things: doors.map((at) => ({ kind: 'door', at, axis: axisAt(at, isOpen) })),
    grid,
  };
}

function colorIn(setting: string, letter: string): string | undefined {
  const match = new RegExp(`^${letter}\\s+(\\d+) *, *(\\d+) *, *(\\d+)$`).exec(setting);
  return match ? colord({ r: +match[1], g: +match[2], b: +match[3] }).toHex() : undefined;
}
