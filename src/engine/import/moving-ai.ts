import type { MapData } from '../map/write';
import { checkSize, Refusal, type Job } from './job';
import { linesOf } from './lines';
import { refuseValue, textSheet } from './sheet';

const HEADER = /^[ \t]*type[ \t]+\w+\s+((?:(?:height|width)[ \t]+\d+\s+){2})map[ \t]*$/im;

/** Ground and swamp are open. Out of bounds, trees and water are not. */
const GROUND = ['.', 'G', 'S'];
const WALLS: Record<string, string> = { T: '2', W: '3' };

export function isMovingAi(source: string): boolean {
  return HEADER.test(source);
}

/** A map of the MovingAI pathfinding benchmarks: its size, and then a character to a cell. */
export function importMovingAi(source: string, job: Job): MapData {
  const { 0: header, 1: size, index } = HEADER.exec(source) as RegExpExecArray;
  const [width, height] = [/width\s+(\d+)/i, /height\s+(\d+)/i].map((side) =>
    Number(side.exec(size)?.[1]),
  );
  checkSize(width, height, index);
  const lines = linesOf(source)
    .map(({ text, offset }) => ({ text: text.trim(), offset }))
    .filter(({ text, offset }) => text !== '' && offset > index + header.length);
  const odd = lines.find(({ text }, y) => text.length !== width || y >= height);
  if (odd || lines.length !== height || height === 0) {
    const fault = `The header gives ${width} by ${height} cells, and the rows do not match it.`;
    throw new Refusal(`${fault} Mend one or the other.`, odd?.offset ?? index);
  }
  const sheet = textSheet(lines);
  const open = job.options.open ?? GROUND;
  const glyphOf = (value: string): string => {
    const letter = value.toUpperCase();
    if (open.includes(value) || open.includes(letter)) return '.';
    if (!/[.GS@OTW]/.test(letter))
      refuseValue(sheet, value, 'Use one of . G S @ O T W, or name it with --open.');
    return WALLS[letter] ?? '#';
  };
  return { grid: sheet.rows.map((row) => row.map(glyphOf).join('')) };
}
