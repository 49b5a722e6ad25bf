import { colord } from 'colord';
import type { Cell } from '../problem';
import type { MapData } from '../write';
import { checkSize, listed, Refusal, type Job } from './job';
import { axisAt } from './panel-axis';
import { refuseValue, textSheet, type Line } from './sheet';

const HEADINGS: Record<string, number> = { N: 0, E: 90, S: 180, W: 270 };
const SETTING = /^\s*(R|NO|SO|WE|EA|S|F|C|DO?)\s+(\S*[,./]|\d+ \d+\s*$)/;
const ROW = /^[ \t]*1/;

/** What lies outside the walls is solid ground, and no wall: its only air is a crack far below. */
const OUTSIDE = { floor: -2, ceiling: -1.99 };

export function isCub(source: string, fileName: string): boolean {
  return /\.cub$/i.test(fileName) || /^[ \t]*(NO|SO|WE|EA)[ \t]+\S+\.(xpm|png|xpm42)/m.test(source);
}

/** A scene for cub3D: some settings, and then rows of 0, 1 and a compass letter for the start. */
export function importCub(all: readonly Line[], job: Job): MapData {
  job.format = 'cub3D';
  const lines = all.filter(({ text }) => text.trim() !== '');
  const first = lines.findIndex(({ text }) => ROW.test(text));
  if (first < 0) throw new Refusal('This scene has no rows. Add them below its settings.');
  const rowLines = lines.slice(first).filter(({ text }) => !SETTING.test(text));
  const sheet = textSheet(rowLines.map((line) => ({ ...line, text: line.text.trimEnd() })));
  const width = Math.max(...sheet.rows.map((row) => row.length));
  checkSize(width, sheet.rows.length);

  let start: MapData['start'];
  const doors: Cell[] = [];
  const glyphAt = (value: string, x: number, y: number): string => {
    if (value in HEADINGS) {
      if (start) throw new Refusal('This is a second start. Keep one.', sheet.offsetOf(x, y));
      start = { at: [x, y], heading: HEADINGS[value] };
    } else if (value === 'D') {
      doors.push([x, y]);
    } else if (!/[ \d]/.test(value)) {
      refuseValue(
        sheet,
        value,
        'Use a digit, a space, D for a door, or N, E, S or W for the start.',
      );
    }
    return value === '1' ? '#' : /[ 2-9]/.test(value) ? value : '.';
  };
  const grid = sheet.rows.map((row, y) =>
    row
      .map((value, x) => glyphAt(value, x, y))
      .join('')
      .padEnd(width),
  );
  const isOpen = (x: number, y: number): boolean => grid[y]?.[x] === '.';
  const uses = (glyph: string): boolean => grid.some((row) => row.includes(glyph));
  if (uses('2')) job.notes.push('Each sprite, "2", is made a pillar of wall 2.');

  const settings = lines.filter((line) => !rowLines.includes(line)).map(({ text }) => text.trim());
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
