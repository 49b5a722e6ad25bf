import { TICKS_PER_SECOND } from '../../../../engine/math/units';
import { NO_INPUT, type Input } from '../../../../engine/model/input';
import type { Recorder } from '../../../../engine/replay/recorder';

const CHUNK_TICKS = 30 * TICKS_PER_SECOND;
/** Half an hour in one room. A longer game is saved without its recording. */
const MOST_TICKS = 60 * CHUNK_TICKS;
/** The order is part of the stored form. */
const FIELDS = ['forward', 'turn', 'pitch', 'strafe', 'run', 'jump', 'crouch', 'use'] as const;

/**
 * A recording as chunks of text. Each is a list of runs, such as `12,100,-30`: so many ticks, and
 * then an input without its last zeros. Whole chunks among `known` are taken as they are.
 */
export function packWalk(recorder: Recorder, known: readonly string[] = []): string[] {
  const { tick } = recorder.state;
  if (!recorder.isWhole || tick > MOST_TICKS) return [];
  const { inputs } = recorder.timeline;
  const chunks = known.slice(0, Math.floor(tick / CHUNK_TICKS));
  for (let from = chunks.length * CHUNK_TICKS; from < tick;) {
    const end = Math.min(from + CHUNK_TICKS, tick);
    const runs: string[] = [];
    while (from < end) {
      const [ticks, input] = [inputs.runLength(from, end), inputs.at(from)];
      runs.push([ticks, ...FIELDS.map((name) => input[name])].join().replace(/(,0)+$/, ''));
      from += ticks;
    }
    chunks.push(runs.join(' '));
  }
  return chunks;
}

/** Plays chunks, as far as a tick. They may hold anything, so check where the recorder ends up. */
export function playWalk(recorder: Recorder, chunks: readonly string[], lastTick: number): void {
  const { state } = recorder;
  const end = Math.min(lastTick, MOST_TICKS);
  for (const run of chunks.join(' ').split(' ')) {
    const [ticks, ...values] = run.split(',').map(Number);
    const held = Object.fromEntries(FIELDS.map((name, i) => [name, values[i] ?? 0]));
    const input: Input = { ...NO_INPUT, ...held };
    for (let i = 0; i < ticks && state.tick < end && !state.finished; i++) recorder.step(input);
  }
}
