import { expect } from 'vitest';
import { runReplay } from '../../../../src/engine/replay/run';
import { newDirector } from '../../../../src/engine/solve/steps/direct';

/** Runs a script whose lines are parted by semicolons. */
export const run = (mapText: string, script: string) =>
  runReplay(script.split(/;\s*/).join('\n'), { mapText, direct: newDirector() });

export function passes(mapText: string, script: string) {
  const result = run(mapText, script);
  expect(result.failure?.message).toBeUndefined();
  return result;
}

/** The message with which a script fails, which must be on its last line. */
export function fails(mapText: string, script: string) {
  const { failure } = run(mapText, script);
  expect(failure?.line, failure?.message).toBe(script.split(';').length);
  return failure!.message;
}

export const thing = (kind: string, fields = {}) => ({ thing: { kind, ...fields } });

export const area = (name: string, from: number[], to = from) => ({ name, from, to });
