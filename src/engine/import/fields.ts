// Reads the fields of an editor's file, where a number may be text and any field may be missing.
import { isObject, parseJson, type JsonObject } from '../map/json';
import { quote } from '../map/problem';
import { Report } from '../map/report';
import { offsetAt } from '../map/text';
import { cut } from './choose-width';
import { checkSize, Refusal, type Job } from './job';

/** Whether it begins as a JSON object does, after any comments. */
export function isJsonObject(source: string): boolean {
  return /^\s*(\{|\/[/*][^{]*\{\s*")/.test(source);
}

export function parseObject(source: string): JsonObject {
  const report = new Report();
  const value = parseJson(source, report);
  const [problem] = report.problems(source);
  if (!problem) return isObject(value) ? value : {};
  throw new Refusal(problem.message, offsetAt(source, problem));
}

export function numberIn(value: unknown): number {
  const number = typeof value === 'string' || typeof value === 'number' ? Number(value) : 0;
  return Number.isFinite(number) ? number : 0;
}

export function textIn(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objectsIn(value: unknown): JsonObject[] {
  return listIn(value).filter(isObject);
}

/** A layer's cells, cut into rows of the size that it states. */
export function rowsIn<T>(cells: T[], columns: unknown, rows: unknown, layer: string): T[][] {
  const [width, height] = [numberIn(columns), numberIn(rows)];
  checkSize(width, height);
  const isSized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  const isCell = (cell: unknown): boolean => typeof cell === 'string' || Number.isInteger(cell);
  if (isSized && cells.length === width * height && cells.every(isCell)) return cut(cells, width);
  const fault = `The layer ${quote(layer)} is damaged: its cells do not match its width and height.`;
  throw new Refusal(`${fault} Save it from its editor again.`);
}

/** A file that a map names. Null if it is not at hand, or lies outside the map's folder. */
export function readBeside(path: string, job: Job, parse = parseObject): JsonObject | null {
  if (/^\/|[\\:\0]/.test(path)) return null;
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.pop() === undefined) return null;
    if (step !== '..' && step !== '.' && step !== '') steps.push(step);
  }
  const text = steps.length > 0 && job.options.readBeside?.(steps.join('/'));
  try {
    return text ? parse(text) : null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${quote(path)} is damaged, or not from ${job.format}. Save it again.`);
  }
}
